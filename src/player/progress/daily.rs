//! Five puzzles a day, easy to hard, the same for everyone.

use super::{Day, Entry, Origin, Progress, Task};
use crate::player::puzzle::Puzzles;
use crate::seed::{Purpose, Seed};
use rand::seq::SliceRandom;
use rustc_hash::FxHashMap;
use serde::Serialize;

/// How many puzzles a day has.
pub const DAILY: usize = 5;

/// One day's puzzles, as far as a person has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Daily {
    /// Whether each was answered right; none if it is still to come.
    #[cfg_attr(feature = "web", tsify(type = "(boolean | null)[]"))]
    pub marks: [Option<bool>; DAILY],
    /// The first that is still to come.
    pub next: Option<usize>,
    /// The days in a row with all five answered, up to this day, or up to the day before while this
    /// one is unfinished.
    pub streak: u32,
    /// A square for each answer, which gives no move away.
    pub squares: String,
}

impl Puzzles {
    /// The places in the file of one slot's puzzles, day after day. Each slot has its own fifth of
    /// the file, in a fixed shuffle, so none comes again until all of that fifth have come.
    pub(super) fn daily_indices(&self, slot: usize, first: Day) -> impl Iterator<Item = usize> {
        let size = self.as_slice().len() / DAILY;
        let mut band: Vec<_> = (slot * size..(slot + 1) * size).collect();
        band.shuffle(&mut Seed(0).stream(Purpose::Draw, slot as u32));
        band.into_iter().cycle().skip(first as usize % size.max(1))
    }

    /// Puzzle number `slot` of a day, from 0. None if there is no such slot, or too few puzzles.
    pub fn daily(&self, day: Day, slot: usize) -> Option<Task> {
        let index = (slot < DAILY).then(|| self.daily_indices(slot, day).next())??;
        Some(Task::new(Origin::Daily { day, slot: slot as u32 }, &self.as_slice()[index]))
    }
}

impl Progress {
    /// How a day stands.
    pub fn daily(&self, day: Day) -> Daily {
        let mut days = FxHashMap::<Day, [Option<bool>; DAILY]>::default();
        for entry in &self.0 {
            if let &Entry::Answer { origin: Origin::Daily { day, slot }, is_right, .. } = entry
                && let Some(mark) = days.entry(day).or_default().get_mut(slot as usize)
            {
                mark.get_or_insert(is_right);
            }
        }
        let marks_of = |day| days.get(&day).copied().unwrap_or_default();
        let is_done = |&day: &Day| !marks_of(day).contains(&None);
        let streak = u32::from(is_done(&day)) + (0..day).rev().take_while(is_done).count() as u32;
        let marks = marks_of(day);
        let square = |mark| match mark {
            Some(true) => '🟩',
            Some(false) => '🟥',
            None => '⬜',
        };
        let next = marks.iter().position(Option::is_none);
        Daily { marks, next, streak, squares: marks.map(square).iter().collect() }
    }
}
