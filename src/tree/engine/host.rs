//! What plugs into a tick: the leaves, and whoever watches.

use crate::tree::{Guard, NodeId, Status};
use serde::Serialize;
use thiserror::Error;

/// The custom leaves of a tree, and the world that they act on.
pub trait Leaves {
    /// Runs a leaf. `resumed` is true if it returned running and has not been halted since.
    fn tick(&mut self, node: NodeId, resumed: bool) -> Status;

    /// Tells a running leaf that it is interrupted.
    fn halt(&mut self, _node: NodeId) {}

    /// The value of a condition that a node carries. None lets the node run.
    fn guard(&self, _node: NodeId, _guard: Guard) -> Option<bool> {
        None
    }
}

/// Watches a tick. `()` watches nothing, and costs nothing.
pub trait Observer {
    /// Called for every step, in order.
    fn see(&mut self, _step: Step) {}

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
    /// To which node.
    pub node: NodeId,
    /// What.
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
        /// Why.
        reason: Reason,
    },
    /// A running node is interrupted.
    Halt,
}

/// Where a node's status came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    /// A built-in's logic.
    Logic,
    /// A call of [`Leaves::tick`].
    Called,
    /// A finished action repeats its result.
    Latched,
    /// A condition such as `_skipIf`.
    Guard,
    /// [`Observer::forced`].
    Forced,
}

/// Why a tick has no status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum TickError {
    #[error("the tree is empty, so there is nothing to tick")]
    EmptyTree,
    #[error("the state belongs to another tree")]
    ForeignState,
    #[error("the first child of node {} is its condition, and must not be skipped", node.0)]
    SkippedCondition { node: NodeId },
}
