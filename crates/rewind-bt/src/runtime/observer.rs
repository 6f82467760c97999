//! Watching a tick, and what can go wrong in one.

use crate::blackboard::{Board, Fault};
use crate::status::{NodeId, Status};
use thiserror::Error;

/// Watches a tick. `()` watches nothing, and costs nothing.
pub trait Observer {
    /// Called for every step, in order.
    fn see(&mut self, _step: Step) {}

    /// Called wherever BehaviorTree.CPP would throw over a value.
    fn fault(&mut self, _node: NodeId, _fault: &Fault) {}

    /// Called with the agent's entries, if it has any: after every step, and after a script such as
    /// `_post`, which belongs to the step before it.
    fn settle(&mut self, _board: &mut Board) {}

    /// A status that the node must return. It is then halted if need be, and its logic is not run.
    fn forced(&self, _node: NodeId) -> Option<Status> {
        None
    }
}

impl Observer for () {}

impl Observer for Vec<Step> {
    fn see(&mut self, step: Step) {
        self.push(step);
    }
}

/// One thing that happens in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The node that it happens to.
    pub node: NodeId,
    /// Whether that node is entered, returns or is halted.
    pub event: Event,
}

/// The kinds of [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A node with children is ticked. A leaf only leaves.
    Enter,
    /// A node returns.
    Leave {
        /// What it returns.
        status: Status,
        /// Where that status came from.
        reason: Reason,
    },
    /// A running node is interrupted.
    Halt,
}

/// Where a node's status came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum Reason {
    /// The logic of a built-in, or of a host's control.
    Logic,
    /// A call of [`Host::tick`](crate::Host::tick).
    Called,
    /// A finished action repeats its result.
    Latched,
    /// A condition such as `_skipIf`.
    Precondition,
    /// [`Observer::forced`].
    Forced,
}

/// Why a tick has no status.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum TickError {
    #[error("the tree is empty, so there is nothing to tick")]
    EmptyTree,
    #[error("the state belongs to another tree")]
    ForeignState,
    #[error("the first child of node {} is its condition, and must not be skipped", node.0)]
    SkippedCondition { node: NodeId },
    #[error("a child of a NonblockingSequence was skipped, which Nav2 does not allow")]
    SkippedChild { node: NodeId },
    #[error("node {}: {fault}", node.0)]
    Fault { node: NodeId, fault: Box<Fault> },
    #[error("node {} calls no subtree", node.0)]
    NotASubtree { node: NodeId },
    #[error("node {} has no child number {index}", node.0)]
    NoSuchChild { node: NodeId, index: usize },
}
