//! Whatever a debugger can step through.

use super::bands::Band;
use super::marks::Mark;
use crate::blackboard::{Board, Fault, Write};
use crate::runtime::{Program, Step, TickError};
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
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// Every step, in order.
    pub steps: Vec<Step>,
    /// The first places where BehaviorTree.CPP would have thrown over a value.
    pub faults: Vec<(NodeId, Fault)>,
    /// In a history, every write of an entry, with how many steps have happened once it shows.
    pub writes: Vec<(usize, Write)>,
    /// In a history, the entries at the tick's end.
    pub(super) board: Board,
    /// What the root returned.
    pub status: Result<Status, TickError>,
}

impl Trace {
    /// A loop may meet the same one many thousands of times in a tick.
    const MAX_FAULTS: usize = 100;

    pub(super) fn new() -> Self {
        let (steps, faults, writes, board) = Default::default();
        Self { steps, faults, writes, board, status: Err(TickError::EmptyTree) }
    }

    /// The entries without the writes that `is_later` picks, by their step.
    pub(super) fn board_without(&self, is_later: impl Fn(usize, &Write) -> bool) -> Board {
        let mut board = self.board.clone();
        let later = self.writes.iter().rev().filter(|(step, write)| is_later(*step, write));
        later.for_each(|(_, write)| board.undo(write));
        board
    }

    pub(super) fn add_fault(&mut self, node: NodeId, fault: &Fault) {
        let is_new = || !self.faults.iter().any(|known| (known.0, &known.1) == (node, fault));
        if self.faults.len() < Self::MAX_FAULTS && is_new() {
            self.faults.push((node, fault.clone()));
        }
    }

    pub(super) fn take_writes(&mut self, board: &mut Board) {
        let journal = board.journal.iter_mut().flat_map(|journal| journal.drain(..));
        self.writes.extend(journal.map(|write| (self.steps.len(), write)));
    }
}

/// A run of one tree that can stand at any tick so far.
pub trait Playback {
    /// The tree.
    fn program(&self) -> &Program;

    /// Its nodes.
    fn outline(&self) -> &Arc<Outline> {
        self.program().outline()
    }

    /// The first and the last tick so far.
    fn span(&self) -> (u32, u32);

    /// The tick that it stands after.
    fn tick(&self) -> u32;

    /// The simulated time of that tick.
    fn time(&self) -> Duration;

    /// The time of the next tick, after that many of its steps.
    fn time_of_next(&self, steps: usize) -> Duration;

    /// The usual time from one tick to the next.
    fn period(&self) -> Duration;

    /// The nearest tick after or before `tick` in which anything happens.
    fn eventful(&self, tick: u32, is_later: bool) -> u32 {
        if is_later { tick.saturating_add(1) } else { tick.saturating_sub(1) }
    }

    /// How every node stands after `steps`, which start `tick`.
    fn marks(&self, _tick: u32, steps: &[Step]) -> Vec<Mark> {
        Mark::all(self.outline().len(), steps)
    }

    /// Goes to any tick so far.
    fn seek(&mut self, tick: u32) -> Result<(), HistoryError>;

    /// Goes on for one tick, and records it.
    fn trace(&mut self) -> Result<Trace, HistoryError>;

    /// The entries as they are now.
    fn board(&self) -> &Board;

    /// The leaf that the last tick left running.
    fn running_leaf(&self) -> Option<NodeId>;

    /// What was running when, no finer than `columns` can show.
    fn bands(&self, columns: u32) -> Vec<Band>;

    /// Whether anything was changed from outside after the last tick.
    fn is_changed(&self) -> bool;

    /// What a tick costs besides its steps, in as many steps as take that long.
    fn work_a_tick(&self) -> usize;
}
