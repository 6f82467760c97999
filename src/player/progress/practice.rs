//! Puzzles without end: shipped ones near the person's level, and their own mistakes in between.

use super::{DAILY, Day, Entry, Origin, Progress, Task};
use crate::player::puzzle::{Puzzle, Puzzles};
use rustc_hash::FxHashMap;

/// A level and a difficulty are both places in the file, from 0 to 1.
const FIRST_LEVEL: f64 = 0.3;
/// How far one surprising answer moves the level.
const STEP: f64 = 0.1;
/// At their level, a person gets two in three right.
const ODDS_AT_LEVEL: f64 = 2.0;
/// How fast those odds fall as puzzles get harder.
const STEEPNESS: f64 = 4.0;
/// Practice keeps clear of the daily puzzles of this many days, past and to come.
const RESERVED_DAYS: usize = 30;
/// How many other answers come before a mistake that was made again.
const REST: usize = 3;

/// What a person has done with one puzzle.
#[derive(Clone, Copy, Default)]
struct Tries {
    count: u32,
    is_solved: bool,
    /// How many answers there were up to the last of them.
    answers: usize,
}

impl Progress {
    /// The next puzzle to practise. None only if there are no puzzles.
    pub fn practice(&self, puzzles: &Puzzles, today: Day) -> Option<Task> {
        let was_mistake = matches!(self.answers().last(), Some((Origin::Mistake { .. }, _)));
        self.due_mistake().filter(|_| !was_mistake).or_else(|| self.near_level(puzzles, today))
    }

    /// The person's level among `count` puzzles, from 0 to 1, moved by each answer as a rating is.
    pub fn level(&self, count: usize) -> f64 {
        self.answers().fold(FIRST_LEVEL, |level, (origin, is_right)| {
            let difficulty = match origin {
                Origin::Daily { slot, .. } => (f64::from(slot) + 0.5) / DAILY as f64,
                Origin::Practice { index, .. } => f64::from(index) / count as f64,
                Origin::Mistake { .. } => return level,
            };
            let odds = ODDS_AT_LEVEL * libm::exp(STEEPNESS * (level - difficulty));
            (level + STEP * (f64::from(is_right) - odds / (1.0 + odds))).clamp(0.0, 1.0)
        })
    }

    /// The latest mistake that has not been put right, and has not just been tried.
    fn due_mistake(&self) -> Option<Task> {
        let mut tried = FxHashMap::<u32, Tries>::default();
        for ((origin, is_right), answers) in self.answers().zip(1..) {
            if let Origin::Mistake { digest, tries } = origin {
                let is_solved = is_right || tried.get(&digest).is_some_and(|so| so.is_solved);
                tried.insert(digest, Tries { count: tries.saturating_add(1), is_solved, answers });
            }
        }
        let answers = self.answers().count();
        let as_task = |puzzle: &Puzzle| {
            let digest = puzzle.position.digest();
            let tries = tried.get(&digest).copied().unwrap_or_default();
            let is_due = !tries.is_solved && (tries.count == 0 || answers >= tries.answers + REST);
            let origin = Origin::Mistake { digest, tries: tries.count };
            is_due.then(|| Task::new(origin, puzzle))
        };
        self.0.iter().rev().find_map(|entry| match entry {
            Entry::Battle { mistakes, .. } => mistakes.iter().find_map(as_task),
            Entry::Answer { .. } => None,
        })
    }

    /// Of the puzzles that have been seen least, the nearest to the level.
    fn near_level(&self, puzzles: &Puzzles, today: Day) -> Option<Task> {
        let all = puzzles.as_slice();
        let mut tries = vec![0; all.len()];
        for (origin, _) in self.answers() {
            if let Origin::Practice { index, tries: earlier } = origin
                && let Some(count) = tries.get_mut(index as usize)
            {
                *count = earlier.saturating_add(1).max(*count);
            }
        }
        let first = today.saturating_sub(RESERVED_DAYS as Day);
        let days_around = |slot| puzzles.daily_indices(slot, first).take(2 * RESERVED_DAYS);
        let mut is_reserved = vec![false; all.len()];
        (0..DAILY).flat_map(days_around).for_each(|index| is_reserved[index] = true);
        let place = (self.level(all.len()) * all.len() as f64) as usize;
        let index = (0..all.len())
            .min_by_key(|&index| (is_reserved[index], tries[index], index.abs_diff(place)))?;
        let origin = Origin::Practice { index: index as u32, tries: tries[index] };
        Some(Task::new(origin, &all[index]))
    }

    fn answers(&self) -> impl Iterator<Item = (Origin, bool)> {
        self.0.iter().filter_map(|entry| match *entry {
            Entry::Answer { origin, is_right, .. } => Some((origin, is_right)),
            Entry::Battle { .. } => None,
        })
    }
}
