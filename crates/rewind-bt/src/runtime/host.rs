//! What a tree's leaves act on.

use super::context::Context;
use crate::status::Status;

/// An agent and its world, as a tree sees them. It may borrow whatever it needs for one tick.
pub trait Host {
    /// What a [`Registry`](crate::Registry) binds each leaf's tag to. An enum serves well.
    type Leaf;

    /// Runs a leaf.
    fn tick(&mut self, leaf: &Self::Leaf, context: &mut Context<'_>) -> Status;

    /// Tells a running leaf that it is interrupted.
    fn halt(&mut self, _leaf: &Self::Leaf) {}

    /// [`Self::halt`] for a host that needs the node's ports then, or the time.
    fn interrupt(&mut self, leaf: &Self::Leaf, _context: &mut Context<'_>) {
        self.halt(leaf);
    }

    /// The value of a node's `_skipIf`, `_while`, `_failureIf` or `_successIf`, or of a Precondition's
    /// `if`, by its text, in place of what the script gives. None has it evaluated.
    fn precondition(&self, _script: &str) -> Option<bool> {
        None
    }
}

/// A host as the engine sees it, by node.
pub(crate) trait Leaves {
    fn tick(&mut self, context: &mut Context<'_>) -> Status;
    fn halt(&mut self, context: &mut Context<'_>);
    fn precondition(&self, script: &str) -> Option<bool>;
}

impl Leaves for &mut (dyn Leaves + '_) {
    fn tick(&mut self, context: &mut Context<'_>) -> Status {
        (**self).tick(context)
    }

    fn halt(&mut self, context: &mut Context<'_>) {
        (**self).halt(context);
    }

    fn precondition(&self, script: &str) -> Option<bool> {
        (**self).precondition(script)
    }
}

/// A host, with what each node is bound to.
pub(crate) struct Bound<'a, H: Host> {
    pub leaves: &'a [Option<H::Leaf>],
    pub host: &'a mut H,
}

impl<H: Host> Leaves for Bound<'_, H> {
    #[inline(always)]
    fn tick(&mut self, context: &mut Context<'_>) -> Status {
        match &self.leaves[context.id.index()] {
            Some(leaf) => self.host.tick(leaf, context),
            None => Status::Failure,
        }
    }

    fn halt(&mut self, context: &mut Context<'_>) {
        self.leaves[context.id.index()].iter().for_each(|leaf| self.host.interrupt(leaf, context));
    }

    #[inline(always)]
    fn precondition(&self, script: &str) -> Option<bool> {
        self.host.precondition(script)
    }
}
