//! `Progress`: a person's record, daily puzzles and practice, from their stored entries.

use super::battle::UncheckedMove;
use super::boundary::{JsResult, bad, bytes, index, plain, read, text, typed};
use super::puzzles::Puzzles;
use crate::player::progress::{self, DAILY, Daily, Day, Entry, Origin, Results};
use crate::player::puzzle::Puzzle;
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An entry, ready to store.
#[derive(Serialize, Tsify)]
pub struct StoredEntry {
    id: String,
    #[tsify(type = "Uint8Array")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    bytes: Uint8Array,
}

impl StoredEntry {
    pub(super) fn new(entry: &Entry) -> JsResult<Self> {
        Ok(Self { id: entry.id(), bytes: Uint8Array::from(&entry.to_bytes()?[..]) })
    }
}

/// A puzzle as it is set.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    /// Its answer is stored under this.
    id: String,
    is_own_mistake: bool,
    puzzle: Puzzle,
}

impl From<progress::Task> for Task {
    fn from(progress::Task { origin, puzzle }: progress::Task) -> Self {
        Self { id: origin.id(), is_own_mistake: matches!(origin, Origin::Mistake { .. }), puzzle }
    }
}

/// All that a person has done.
#[wasm_bindgen]
pub struct Progress(progress::Progress);

#[wasm_bindgen]
impl Progress {
    /// Reads stored entries, the earliest first. One that cannot be read counts for nothing.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array[]")] entries: Array,
    ) -> JsResult<Self> {
        let entry = |stored| Ok(Entry::from_bytes(&bytes("entries", stored)?));
        let entries = entries.iter().map(entry).filter_map(Result::transpose);
        Ok(Self(progress::Progress(entries.collect::<JsResult<_>>()?)))
    }

    /// The results against each opponent, and the points lost battle by battle.
    pub fn record(&self) -> JsResult<Ts<Results>> {
        typed(&self.0.record())
    }

    /// How the puzzles of a day stand. Days count from 1 January 1970.
    pub fn daily(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] day: JsValue,
    ) -> JsResult<Ts<Daily>> {
        typed(&self.0.daily(read_day(day)?))
    }

    /// The next puzzle to practise.
    #[wasm_bindgen(unchecked_return_type = "Task | null")]
    pub fn practice(
        &self,
        puzzles: &Puzzles,
        #[wasm_bindgen(unchecked_param_type = "number")] day: JsValue,
    ) -> JsResult<JsValue> {
        plain(&self.0.practice(&puzzles.0, read_day(day)?).map(Task::from))
    }

    /// The move that was given as the answer to a puzzle, if one was.
    #[wasm_bindgen(unchecked_return_type = "Move | null")]
    pub fn answer(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
    ) -> JsResult<JsValue> {
        plain(&self.0.answer(read_origin(&id)?))
    }
}

#[wasm_bindgen]
impl Puzzles {
    /// One of a day's five, from 0.
    #[wasm_bindgen(unchecked_return_type = "Task | null")]
    pub fn daily(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] day: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] slot: JsValue,
    ) -> JsResult<JsValue> {
        plain(&self.0.daily(read_day(day)?, index("slot", slot, DAILY - 1)?).map(Task::from))
    }
}

/// The entry that says how a puzzle was answered.
#[wasm_bindgen(js_name = answerEntry)]
pub fn answer_entry(
    #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Move")] made: JsValue,
    #[wasm_bindgen(js_name = isRight)] is_right: bool,
) -> JsResult<Ts<StoredEntry>> {
    let origin = read_origin(&id)?;
    let made = read::<UncheckedMove>("made", made)?.check()?;
    typed(&StoredEntry::new(&Entry::Answer { origin, made, is_right })?)
}

fn read_origin(id: &JsValue) -> JsResult<Origin> {
    Origin::from_id(&text("id", id)?).ok_or_else(|| bad("id", "no puzzle has it"))
}

fn read_day(day: JsValue) -> JsResult<Day> {
    Ok(index("day", day, Day::MAX as usize)? as Day)
}
