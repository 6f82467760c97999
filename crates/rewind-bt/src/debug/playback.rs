//! Whatever a debugger can step through.

use super::bands::Band;
use crate::blackboard::Fault;
use crate::runtime::{Step, TickError};
use crate::status::{NodeId, Status};
use crate::xml::Outline;
use std::sync::Arc;
use std::time::Duration;
use thiserror::Error;

/// Why a history cannot go to a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum HistoryError {
    #[error("tick {tick} is outside the history, which runs from {first} to {last}")]
    NoSuchTick { tick: u32, first: u32, last: u32 },
    #[error("a run ends at tick {limit}")]
    EndOfTime { limit: u32 },
}

/// The record of one tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    /// Every step, in order.
    pub steps: Vec<Step>,
    /// The first places where BehaviorTree.CPP would have thrown over a value.
    pub faults: Vec<(NodeId, Fault)>,
    /// What the root returned.
    pub status: Result<Status, TickError>,
}

impl Trace {
    pub(super) fn new() -> Self {
        Self { steps: Vec::new(), faults: Vec::new(), status: Err(TickError::EmptyTree) }
    }
}

/// A run of one tree that can stand at any tick so far.
pub trait Playback {
    /// The tree's nodes.
    fn outline(&self) -> &Arc<Outline>;

    /// The first and the last tick so far.
    fn span(&self) -> (u32, u32);

    /// The tick that it stands after.
    fn tick(&self) -> u32;

    /// The simulated time of that tick.
    fn time(&self) -> Duration;

    /// The time from that tick to the next.
    fn next_period(&self) -> Duration;

    /// Goes to any tick so far.
    fn seek(&mut self, tick: u32) -> Result<(), HistoryError>;

    /// Goes on for one tick, and records it.
    fn trace(&mut self) -> Result<Trace, HistoryError>;

    /// The leaf that the last tick left running.
    fn running_leaf(&self) -> Option<NodeId>;

    /// What was running when, no finer than `columns` can show.
    fn bands(&self, columns: u32) -> Vec<Band>;

    /// Whether anything was changed from outside after the last tick.
    fn is_changed(&self) -> bool;

    /// What a tick costs besides its steps, in as many steps as take that long.
    fn work_a_tick(&self) -> usize;
}
