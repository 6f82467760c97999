//! Controls and decorators of the host's own.

use super::code::At;
use super::context::Context;
use crate::status::Status;
use std::sync::Arc;

pub(crate) type Logic = Arc<dyn Fn(&mut ControlContext<'_>) -> Status + Send + Sync>;

/// One node that runs such logic.
pub(crate) struct Control {
    pub logic: Logic,
    pub children: Box<[At]>,
}

/// The tick in progress, with its types hidden.
pub(super) trait Parent {
    /// None is a child that the node does not have.
    fn tick_child(&mut self, at: At, index: usize, child: Option<At>) -> Status;
    fn reset_child(&mut self, child: At);
    fn context(&mut self, at: At) -> Context<'_>;
}

/// A control's or a decorator's children and memory.
///
/// When the node finishes or is halted, its children are reset for it.
pub struct ControlContext<'a> {
    /// Two numbers that this node keeps for this agent. They start as 0, outlast a finish or a
    /// halt, and rewind with the state.
    pub memory: [u64; 2],
    pub(super) run: &'a mut dyn Parent,
    pub(super) at: At,
    pub(super) children: &'a [At],
}

impl ControlContext<'_> {
    /// How many children the node has.
    pub fn children(&self) -> usize {
        self.children.len()
    }

    /// Ticks a child. One that is not there fails, and makes the whole tick an error.
    pub fn tick_child(&mut self, index: usize) -> Status {
        self.run.tick_child(self.at, index, self.children.get(index).copied())
    }

    /// Halts a child if it is running, and lets it start afresh.
    pub fn reset_child(&mut self, index: usize) {
        self.children.get(index).into_iter().for_each(|&child| self.run.reset_child(child));
    }

    /// The node's ports, and the time.
    pub fn context(&mut self) -> Context<'_> {
        self.run.context(self.at)
    }
}
