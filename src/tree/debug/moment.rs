//! Everything that one tick depends on, and how it is ticked with and without a trace.

use super::{Controls, Script};
use crate::tree::{
    Event, Guard, Leaves, NodeId, Observer, Reason, State, Status, Step, TickError, Tree,
};
use std::rc::Rc;

/// What a tree's leaves act on. It must be deterministic, and cheap to clone.
pub trait World: Leaves + Clone {
    /// A change from outside.
    type Change;

    /// Lets one tick of time pass, before the tree is ticked.
    fn advance(&mut self);

    /// Makes a change, between ticks.
    fn apply(&mut self, change: &Self::Change);

    /// Runs for `ticks` with nothing watching.
    fn run(&mut self, tree: &Tree, state: &mut State, ticks: u32) {
        for _ in 0..ticks {
            self.advance();
            // An error leaves the state sound, and the trace of that tick shows it.
            let _ = tree.tick(state, self);
        }
    }
}

/// With no world, every leaf succeeds unless it is given another answer.
impl<W: World> Leaves for Option<W> {
    fn tick(&mut self, node: NodeId, resumed: bool) -> Status {
        self.as_mut().map_or(Status::Success, |world| world.tick(node, resumed))
    }

    fn halt(&mut self, node: NodeId) {
        self.iter_mut().for_each(|world| world.halt(node));
    }
}

impl<W: World> World for Option<W> {
    type Change = W::Change;

    fn advance(&mut self) {
        self.iter_mut().for_each(W::advance);
    }

    fn apply(&mut self, change: &W::Change) {
        self.iter_mut().for_each(|world| world.apply(change));
    }

    /// Both ways use a copy of the engine that exists anyway; a third would weigh on the download.
    fn run(&mut self, tree: &Tree, state: &mut State, ticks: u32) {
        match self {
            Some(world) => world.run(tree, state, ticks),
            None => (0..ticks).for_each(|_| _ = Controls::default().trace(tree, state, self)),
        }
    }
}

/// The record of one tick.
#[derive(Clone, Debug)]
pub struct Trace<W> {
    /// Every step, in order.
    pub steps: Vec<Step>,
    /// What the root returned.
    pub status: Result<Status, TickError>,
    /// The world before the tick, and then after each call of a leaf.
    worlds: Vec<W>,
}

impl<W> Trace<W> {
    /// The world after the first `steps` steps.
    pub fn world_after(&self, steps: usize) -> &W {
        let is_call =
            |step: &&Step| matches!(step.event, Event::Leave { reason: Reason::Called, .. });
        &self.worlds[self.steps.iter().take(steps).filter(is_call).count()]
    }
}

#[derive(Clone, Debug)]
pub(super) struct Moment<W> {
    pub state: State,
    pub world: W,
    pub controls: Rc<Controls>,
}

impl<W: World> Moment<W> {
    pub fn run(&mut self, tree: &Tree, ticks: u32) {
        if self.controls.is_empty() {
            self.world.run(tree, &mut self.state, ticks);
        } else {
            (0..ticks).for_each(|_| drop(self.trace(tree)));
        }
    }

    pub fn trace(&mut self, tree: &Tree) -> Trace<W> {
        let worlds = vec![self.world.clone()];
        self.world.advance();
        let script = Script { outline: tree.outline(), controls: &self.controls };
        let mut rig = Rig { script, world: &mut self.world, worlds };
        let (steps, status) = self.controls.trace(tree, &mut self.state, &mut rig);
        Trace { steps, status, worlds: rig.worlds }
    }
}

impl Controls {
    /// Ticks under these overrides, and returns the steps. `leaves` is dynamic, so that all tracing
    /// shares one copy of the engine.
    pub fn trace(
        &self,
        tree: &Tree,
        state: &mut State,
        leaves: &mut dyn Leaves,
    ) -> (Vec<Step>, Result<Status, TickError>) {
        let mut recorder = Recorder { controls: self, steps: Vec::new() };
        let status = tree.tick_observed(state, leaves, &mut recorder);
        (recorder.steps, status)
    }
}

/// A world with the controls laid over it, which keeps a copy after every call.
struct Rig<'a, W> {
    script: Script<'a>,
    world: &'a mut W,
    worlds: Vec<W>,
}

impl<W: World> Leaves for Rig<'_, W> {
    fn tick(&mut self, node: NodeId, resumed: bool) -> Status {
        let status = self.script.answer(node).unwrap_or_else(|| self.world.tick(node, resumed));
        self.worlds.push(self.world.clone());
        status
    }

    fn halt(&mut self, node: NodeId) {
        self.world.halt(node);
    }

    fn guard(&self, node: NodeId, guard: Guard) -> Option<bool> {
        self.script.guard(node, guard)
    }
}

struct Recorder<'a> {
    controls: &'a Controls,
    steps: Vec<Step>,
}

impl Observer for Recorder<'_> {
    fn see(&mut self, step: Step) {
        self.steps.push(step);
    }

    fn forced(&self, node: NodeId) -> Option<Status> {
        self.controls.overrides.get(&node).copied()
    }
}
