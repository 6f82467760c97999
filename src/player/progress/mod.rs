//! A person's progress: their record, their daily puzzles and their practice.
//!
//! It is stored as entries that never change, and is worked out from them afresh. So two tabs, or a
//! backup from elsewhere, merge by adding the entries that are missing.

mod daily;
mod entry;
mod practice;
mod record;
mod task;

pub use daily::{DAILY, Daily};
pub use entry::{Day, Entry, Origin};
pub use record::{Results, Tally};
pub use task::Task;

use crate::battle::Move;

/// Every entry, the earliest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress(pub Vec<Entry>);

impl Progress {
    /// The move that was given as the answer to a puzzle, if one was.
    pub fn answer(&self, to: Origin) -> Option<Move> {
        self.0.iter().find_map(|entry| match *entry {
            Entry::Answer { origin, made, .. } if origin == to => Some(made),
            _ => None,
        })
    }
}
