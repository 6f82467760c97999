//! The `Arena` class.

use super::boundary::{JsResult, bytes, exactly, index, read, typed};
use crate::lab::Draft;
use crate::player::{self, Level, Score, Standing};
use tsify::Ts;
use wasm_bindgen::prelude::*;

const MAX_PAIRS: usize = 1_000_000;

/// A tree in paired even battles against a level.
#[wasm_bindgen]
pub struct Arena(player::Arena);

#[wasm_bindgen]
impl Arena {
    /// `draft` is what `Lab.share` gives. `score` goes on from an earlier standing.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] draft: JsValue,
        level: Ts<Level>,
        #[wasm_bindgen(unchecked_optional_param_type = "Score")] score: JsValue,
    ) -> JsResult<Arena> {
        let tactics = Draft::from_bytes(&bytes("draft", draft)?)?.tactics()?;
        let score = read::<Option<Vec<u32>>>("score", score)?
            .map(|score| exactly("score", score))
            .transpose()?;
        Ok(Self(player::Arena {
            tactics,
            level: read("level", level.js_value())?,
            score: Score(score.unwrap_or_default()),
        }))
    }

    /// Plays that many more pairs.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] pairs: JsValue,
    ) -> JsResult<Ts<Standing>> {
        typed(&self.0.play(index("pairs", pairs, MAX_PAIRS)? as u32)?)
    }
}
