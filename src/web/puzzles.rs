//! `Puzzles`: the file of puzzles, opened.

use super::boundary::{self, JsResult, bad, typed};
use crate::player::puzzle::{self, Puzzle};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Positions with the value of every move. Those of the shipped file run from easy to hard.
#[wasm_bindgen]
pub struct Puzzles(pub(super) puzzle::Puzzles);

#[wasm_bindgen]
impl Puzzles {
    /// Opens the site's one file whose name starts with "puzzles".
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: JsValue,
    ) -> JsResult<Self> {
        Ok(Self(puzzle::Puzzles::from_bytes(&boundary::bytes("bytes", bytes)?)?))
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.as_slice().len()
    }

    /// One puzzle, counted from 0.
    pub fn get(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
    ) -> JsResult<Ts<Puzzle>> {
        let last = self.count().checked_sub(1).ok_or_else(|| bad("index", "there is no puzzle"))?;
        typed(&self.0.as_slice()[boundary::index("index", index, last)?])
    }
}
