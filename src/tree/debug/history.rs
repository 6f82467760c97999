//! Rewind by replay: checkpoints now and then, and a log of what was changed from outside.

use super::bands::Samples;
use super::moment::Moment;
use super::{Band, Control, Controls, Trace, World};
use crate::tree::{NodeId, Tree};
use serde::Serialize;
use std::rc::Rc;
use std::sync::Arc;
use thiserror::Error;

/// A seek replays about this many nodes, until the checkpoints have to be thinned.
const NODES_BETWEEN_CHECKPOINTS: usize = 16_384;
const CHECKPOINT_BYTES: usize = 8 << 20;
const TIMELINE_SAMPLES: usize = 16_384;

/// Why a history cannot go to a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum HistoryError {
    #[error("tick {tick} is outside the history, which runs from {first} to {last}")]
    NoSuchTick { tick: u32, first: u32, last: u32 },
    #[error("a run ends at tick {limit}")]
    EndOfTime { limit: u32 },
}

/// A change from outside, between two ticks.
#[derive(Clone, Debug)]
pub enum Input<C> {
    /// To the world.
    World(C),
    /// To the controls.
    Control(Box<Control>),
}

/// A tree running in a world, which can go back to any tick so far.
///
/// The moment at tick *t* comes after *t* ticks and after the inputs made there.
pub struct History<W: World> {
    tree: Arc<Tree>,
    now: Moment<W>,
    tick: u32,
    first: u32,
    last: u32,
    /// Taken before the inputs of their tick, so that an input never spoils one.
    checkpoints: Samples<Moment<W>>,
    running: Samples<Option<NodeId>>,
    inputs: Vec<(u32, Input<W::Change>)>,
    /// How many inputs `now` has seen.
    applied: usize,
}

impl<W: World> History<W> {
    /// The last tick of any run: over a year and a half of simulated time.
    pub const MAX_TICK: u32 = 500_000_000;

    /// Starts a history at tick `first`.
    pub fn new(tree: Arc<Tree>, world: W, controls: Controls, first: u32) -> Self {
        let now = Moment { state: tree.start(), world, controls: Rc::new(controls) };
        let spacing = (NODES_BETWEEN_CHECKPOINTS / tree.outline().len().max(16)).max(1) as u32;
        let capacity = CHECKPOINT_BYTES / (size_of::<Moment<W>>() + now.state.size());
        let checkpoints = Samples::new(now.clone(), spacing, capacity);
        let running = Samples::new(None, 1, TIMELINE_SAMPLES);
        Self {
            tree,
            now,
            tick: first,
            first,
            last: first,
            checkpoints,
            running,
            inputs: Vec::new(),
            applied: 0,
        }
    }

    /// The tree.
    pub fn tree(&self) -> &Arc<Tree> {
        &self.tree
    }

    /// The world now.
    pub fn world(&self) -> &W {
        &self.now.world
    }

    /// The controls now.
    pub fn controls(&self) -> &Controls {
        &self.now.controls
    }

    /// The tick now.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The first and the last tick so far.
    pub fn span(&self) -> (u32, u32) {
        (self.first, self.last)
    }

    /// The leaf that the last tick left running.
    pub fn running_leaf(&self) -> Option<NodeId> {
        self.tree.running_leaf(&self.now.state)
    }

    /// Whether anything was changed from outside after the last tick.
    pub fn is_changed(&self) -> bool {
        self.inputs[..self.applied].last().is_some_and(|&(at, _)| at == self.tick)
    }

    /// What was running when, no finer than `columns` can show.
    pub fn bands(&self, columns: u32) -> Vec<Band> {
        self.running.bands(self.first, self.last, columns)
    }

    /// Makes a change now. Any future is dropped.
    pub fn input(&mut self, input: Input<W::Change>) {
        self.inputs.truncate(self.applied);
        self.checkpoints.drop_after(self.tick - self.first);
        self.running.drop_after(self.tick - self.first);
        self.last = self.tick;
        self.inputs.push((self.tick, input));
        self.apply_inputs();
    }

    /// Goes on for `ticks`, through the recorded future as far as there is one.
    pub fn run(&mut self, ticks: u32) -> Result<(), HistoryError> {
        let target = self.tick_after(ticks)?;
        while self.tick < target {
            let next_input = self.inputs.get(self.applied).map_or(target, |&(tick, _)| tick);
            let next_sample = self.first + self.checkpoints.due().min(self.running.due());
            let stop = target.min(next_input).min(next_sample);
            self.now.run(&self.tree, stop - self.tick);
            self.arrive(stop);
        }
        Ok(())
    }

    /// Goes on for one tick, and records it.
    pub fn trace(&mut self) -> Result<Trace<W>, HistoryError> {
        let next = self.tick_after(1)?;
        let trace = self.now.trace(&self.tree);
        self.arrive(next);
        Ok(trace)
    }

    /// Goes to any tick so far.
    pub fn seek(&mut self, tick: u32) -> Result<(), HistoryError> {
        let (first, last) = self.span();
        if !(first..=last).contains(&tick) {
            return Err(HistoryError::NoSuchTick { tick, first, last });
        }
        let (age, checkpoint) = self.checkpoints.before(tick - first);
        if !(first + age..=tick).contains(&self.tick) {
            self.now = checkpoint.clone();
            self.tick = first + age;
            self.applied = self.inputs.partition_point(|&(at, _)| at < self.tick);
            self.apply_inputs();
        }
        self.run(tick - self.tick)
    }

    fn tick_after(&self, ticks: u32) -> Result<u32, HistoryError> {
        let limit = Self::MAX_TICK;
        self.tick
            .checked_add(ticks)
            .filter(|&tick| tick <= limit)
            .ok_or(HistoryError::EndOfTime { limit })
    }

    fn arrive(&mut self, tick: u32) {
        self.tick = tick;
        self.last = self.last.max(tick);
        if tick - self.first == self.checkpoints.due() {
            self.checkpoints.push(self.now.clone());
        }
        if tick - self.first == self.running.due() {
            self.running.push(self.running_leaf());
        }
        self.apply_inputs();
    }

    fn apply_inputs(&mut self) {
        while let Some((_, input)) =
            self.inputs.get(self.applied).filter(|&&(at, _)| at == self.tick)
        {
            match input {
                Input::World(change) => self.now.world.apply(change),
                Input::Control(control) => Rc::make_mut(&mut self.now.controls).apply(control),
            }
            self.applied += 1;
        }
    }
}
