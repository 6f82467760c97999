//! Everything that one tick depends on, and how it is ticked with and without a trace.

use super::overrides::Overrides;
use super::playback::Trace;
use super::world::World;
use crate::model::Precondition;
use crate::runtime::host::{Bound, Leaves};
use crate::runtime::{Context, Pass, State, Tree};
use crate::status::{NodeId, Status};
use crate::xml::Node;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Debug)]
pub(super) struct Moment<W> {
    pub state: State,
    pub world: W,
    pub overrides: Arc<Overrides>,
    /// The time that had passed before that state began.
    pub earlier: Duration,
    /// What the last tick returned.
    pub last: Option<Status>,
    /// At most how many nodes have been ticked on the way here.
    pub work: u64,
}

impl<W: World> Moment<W> {
    #[inline]
    pub fn tick(&mut self, tree: &Tree<W::Leaf>, period: Duration) {
        self.begin(tree);
        let period = W::next_period(&self.state, period);
        let mut leaves = tree.bind(&mut self.world);
        let pass = if self.overrides.is_empty() {
            tree.pass(&mut self.state, leaves, &mut (), period)
        } else {
            self.overrides.pass(tree, &mut self.state, &mut leaves, period, None)
        };
        self.end(tree, &pass);
    }

    /// `worlds` becomes the world before the tree is ticked, and then after each call of a leaf.
    pub fn trace(&mut self, tree: &Tree<W::Leaf>, period: Duration, worlds: &mut Vec<W>) -> Trace {
        self.begin(tree);
        let period = W::next_period(&self.state, period);
        *worlds = vec![self.world.clone()];
        let (leaves, mut trace) =
            (&mut Copying { bound: tree.bind(&mut self.world), worlds }, Trace::new());
        let pass = self.overrides.pass(tree, &mut self.state, leaves, period, Some(&mut trace));
        self.end(tree, &pass);
        Trace { status: pass.status, ..trace }
    }

    #[inline(always)]
    fn begin(&mut self, tree: &Tree<W::Leaf>) {
        if W::STARTS_AFRESH && self.last.is_some_and(Status::is_finished) {
            self.earlier += self.state.time();
            self.state = tree.start();
        }
        self.world.advance(self.last);
    }

    /// An error leaves the state sound, and the trace of that tick shows it.
    #[inline(always)]
    fn end(&mut self, tree: &Tree<W::Leaf>, pass: &Pass) {
        self.last = pass.status.as_ref().ok().copied();
        self.work +=
            (tree.code.len().max(1) + W::WORK_A_TICK) as u64 + u64::from(pass.retried_nodes);
    }
}

/// A world that is copied after every call.
struct Copying<'a, W: World> {
    bound: Bound<'a, W>,
    worlds: &'a mut Vec<W>,
}

impl<W: World> Leaves for Copying<'_, W> {
    fn tick(&mut self, context: &mut Context<'_>) -> Status {
        let status = self.bound.tick(context);
        self.worlds.push(self.bound.host.clone());
        status
    }

    fn halt(&mut self, node: NodeId) {
        self.bound.halt(node);
    }

    fn precondition(&self, node: Node<'_>, precondition: Precondition) -> Option<bool> {
        self.bound.precondition(node, precondition)
    }
}
