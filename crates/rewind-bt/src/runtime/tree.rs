//! A compiled tree, and the ways to tick it.

use super::host::{Bound, Host, Leaves};
use super::observer::{Observer, TickError};
use super::program::Program;
use super::state::State;
use crate::status::Status;
use std::fmt;
use std::ops::Deref;
use std::time::Duration;

/// A compiled tree, whose leaves are bound to values of `L`. It never changes, and any number of
/// agents and threads can share it. A [`Registry`](crate::Registry) makes one.
pub struct Tree<L> {
    pub(crate) program: Program,
    /// What each node is bound to; none for a built-in.
    pub(crate) leaves: Box<[Option<L>]>,
}

impl<L> Tree<L> {
    /// Ticks one agent, `elapsed` after its last tick. With only numbers, it allocates nothing.
    ///
    /// An error ends the tick: no further node runs, and the next tick goes on from there.
    #[inline]
    pub fn tick(
        &self,
        state: &mut State,
        host: &mut impl Host<Leaf = L>,
        elapsed: Duration,
    ) -> Result<Status, TickError> {
        self.program.pass(state, self.bind(host), &mut (), elapsed).status
    }

    /// [`Self::tick`], telling `observer` of every step.
    pub fn tick_observed(
        &self,
        state: &mut State,
        host: &mut impl Host<Leaf = L>,
        elapsed: Duration,
        observer: &mut impl Observer,
    ) -> Result<Status, TickError> {
        // Dynamic, so that all hosts share one copy of the engine for each observer.
        let leaves: &mut dyn Leaves = &mut self.bind(host);
        self.program.pass(state, leaves, observer, elapsed).status
    }

    #[inline(always)]
    pub(crate) fn bind<'a, H: Host<Leaf = L>>(&'a self, host: &'a mut H) -> Bound<'a, H> {
        Bound { leaves: &self.leaves, host }
    }
}

impl<L> Deref for Tree<L> {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.program
    }
}

impl<L> fmt::Debug for Tree<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.outline.nodes().map(|node| node.label())).finish()
    }
}
