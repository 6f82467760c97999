//! The methods of `Battle` that play, advise and review.

use super::battle::{Battle, UncheckedMove, order};
use super::boundary::{JsResult, bad, function, plain, read, typed};
use super::progress::StoredEntry;
use crate::battle::{Move, Odds, Side, Threat};
use crate::lab::seats;
use crate::player::champion::{self, Analysis, RatedMove};
use crate::player::coach::{Debrief, Marking};
use crate::player::progress::Entry;
use crate::player::{Level, Review};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Battle {
    /// The exact odds of a move.
    pub fn odds(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] attacker: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] target: JsValue,
    ) -> JsResult<Ts<Odds>> {
        typed(&self.0.position().odds(order(attacker, target)?)?)
    }

    /// The move that `level` would make now. It changes nothing, not even later dice.
    pub fn suggest(&self, level: Ts<Level>) -> JsResult<Ts<Move>> {
        let level: Level = read("level", level.js_value())?;
        typed(&level.choose(self.0.position(), &mut self.0.player_stream())?)
    }

    /// The move of the player whose turn it is. The champion stands in for a person.
    #[wasm_bindgen(js_name = playerMove)]
    pub fn player_move(&self) -> JsResult<Ts<Move>> {
        typed(&seats(&self.0)?.choose(&self.0)?)
    }

    /// The path through its tree of the player of blow `turn`, if that player is a tree.
    #[wasm_bindgen(unchecked_return_type = "PathNode[] | null")]
    pub fn path(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] turn: JsValue,
    ) -> JsResult<JsValue> {
        plain(&seats(&self.0)?.path(&self.0, self.turn(turn)?))
    }

    /// The chance that the side to move wins, now and after each legal move.
    pub fn analyse(&self) -> JsResult<Ts<Analysis>> {
        typed(&champion::analyse(self.0.position()))
    }

    /// Each side's rolls in the first `turn` moves, beside what fair dice give.
    #[wasm_bindgen(unchecked_return_type = "[RollRecord, RollRecord]")]
    pub fn rolls(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] turn: JsValue,
    ) -> JsResult<JsValue> {
        let turn = self.turn(turn)?;
        plain(&Side::ALL.map(|side| self.0.rolls(side, turn)))
    }

    /// Judges every move, and splits the result into draw, skill and dice. `progress` is told the
    /// share that is done.
    pub fn review(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "(done: number) => void")] progress: JsValue,
    ) -> JsResult<Ts<Review>> {
        typed(&Review::of(&self.0, reporter(progress)?))
    }

    /// The review, with grades and lessons for the people who played.
    pub fn debrief(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "(done: number) => void")] progress: JsValue,
    ) -> JsResult<Ts<Debriefing>> {
        let debrief = Debrief::of(&self.0, reporter(progress)?);
        let entry = Entry::of_battle(&self.0, &debrief);
        typed(&Debriefing { debrief, entry: entry.as_ref().map(StoredEntry::new).transpose()? })
    }

    /// What a move does to the enemy's best blow.
    pub fn threat(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] attacker: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] target: JsValue,
    ) -> JsResult<Ts<Threat>> {
        typed(&self.0.position().threat(order(attacker, target)?)?)
    }

    /// Marks a move in the present position, given the values of all of them.
    pub fn mark(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RatedMove[]")] moves: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Move")] made: JsValue,
    ) -> JsResult<Ts<Marking>> {
        let position = self.0.position();
        let rated = |unchecked: &UncheckedMove| {
            let order @ Move { attacker, target } = unchecked.check()?;
            position.check(order)?;
            Ok(RatedMove { attacker, target, value: unchecked.value })
        };
        let moves = read::<Vec<UncheckedMove>>("moves", moves)?;
        let moves = moves.iter().map(rated).collect::<JsResult<Vec<_>>>()?;
        let marking = Marking::new(position, &moves, read::<UncheckedMove>("made", made)?.check()?);
        typed(&marking.ok_or_else(|| bad("made", "it has no value"))?)
    }
}

/// A debrief, with what it adds to the person's progress.
#[derive(Serialize, Tsify)]
pub struct Debriefing {
    debrief: Debrief,
    entry: Option<StoredEntry>,
}

/// Calls `progress`, if that is given. What it throws must not end the work.
fn reporter(progress: JsValue) -> JsResult<impl FnMut(f64)> {
    let progress =
        (!progress.is_undefined()).then(|| function("progress", progress)).transpose()?;
    Ok(move |done: f64| {
        if let Some(Err(error)) =
            progress.as_ref().map(|progress| progress.call1(&JsValue::NULL, &done.into()))
        {
            web_sys::console::error_1(&error);
        }
    })
}
