//! What a robot really did, from a log of BehaviorTree.CPP's `FileLogger2`.

mod file;
mod replay;

pub use file::{Recording, RecordingError, Transition};
pub use replay::{Replay, Totals};
