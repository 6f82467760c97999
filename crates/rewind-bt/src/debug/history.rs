//! Rewind by replay: checkpoints now and then, and a log of what was changed from outside.

use super::bands::{Band, Samples};
use super::mirror::Mirror;
use super::moment::{Moment, Stage};
use super::overrides::{Override, Overrides, ValueEdit};
use super::playback::{HistoryError, Playback, Trace};
use super::world::World;
use crate::blackboard::Board;
use crate::runtime::{Event, Program, Reason, Step, Tree};
use crate::status::NodeId;
use std::sync::Arc;
use std::time::Duration;

/// A seek replays about this many nodes, until the checkpoints have to be thinned.
const WORK_BETWEEN_CHECKPOINTS: u64 = 16_384;
const CHECKPOINT_BYTES: usize = 8 << 20;
const TIMELINE_SAMPLES: usize = 16_384;

/// A change from outside.
#[derive(Clone, Debug, PartialEq)]
pub enum Input<C> {
    /// To the world.
    World(C),
    /// To what has been decided by hand.
    Override(Box<Override>),
    /// To an entry: at once, or after so many steps of the next tick.
    Edit(usize, Box<ValueEdit>),
}

impl<C> Input<C> {
    /// With a change to the world in another form, unless it has none.
    pub fn converted<D>(&self, convert: impl FnOnce(&C) -> Option<D>) -> Option<Input<D>> {
        Some(match self {
            Self::World(change) => Input::World(convert(change)?),
            Self::Override(change) => Input::Override(change.clone()),
            Self::Edit(steps, edit) => Input::Edit(*steps, edit.clone()),
        })
    }
}

/// A tree running in a world, which can go back to any tick so far through [`Playback`].
///
/// The moment at tick *t* comes after *t* ticks and after the changes made there.
pub struct History<W: World> {
    stage: Stage<W>,
    now: Moment<W>,
    tick: u32,
    first: u32,
    last: u32,
    /// Taken before the inputs of their tick, so that an input never spoils one.
    checkpoints: Vec<(u32, Moment<W>)>,
    work_between_checkpoints: u64,
    running: Samples<Option<NodeId>>,
    inputs: Vec<(u32, Input<W::Change>)>,
    /// How many inputs `now` has seen.
    applied: usize,
    /// Those of the tick that was traced last.
    worlds: Vec<W>,
}

impl<W: World> History<W> {
    /// The last tick of any run: over a year and a half, at ten ticks a second.
    pub const MAX_TICK: u32 = 500_000_000;

    /// Starts a history whose ticks are `period` apart.
    pub fn new(tree: Arc<Tree<W::Leaf>>, world: W, period: Duration) -> Self {
        Self::resume(tree, world, period, Overrides::default(), 0)
    }

    /// The same, numbered from tick `first` and with some overrides in force.
    pub fn resume(
        tree: Arc<Tree<W::Leaf>>,
        world: W,
        period: Duration,
        overrides: Overrides,
        first: u32,
    ) -> Self {
        let stage = Stage { mirror: Mirror::new::<W>(&tree), tree, period };
        let now = Moment::new(&stage, world, overrides, period.saturating_mul(first));
        Self {
            stage,
            tick: first,
            first,
            last: first,
            checkpoints: vec![(first, now.clone())],
            work_between_checkpoints: WORK_BETWEEN_CHECKPOINTS,
            now,
            running: Samples::new(None, 1, TIMELINE_SAMPLES),
            inputs: Vec::new(),
            applied: 0,
            worlds: Vec::new(),
        }
    }

    /// The tree that runs.
    pub fn tree(&self) -> &Arc<Tree<W::Leaf>> {
        &self.stage.tree
    }

    /// The world now.
    pub fn world(&self) -> &W {
        &self.now.world
    }

    /// The world after `steps`, which start the tick that was traced last.
    pub fn world_after(&self, steps: &[Step]) -> &W {
        let is_call =
            |step: &&Step| matches!(step.event, Event::Leave { reason: Reason::Called, .. });
        self.worlds.get(steps.iter().filter(is_call).count()).unwrap_or(self.world())
    }

    /// The overrides now.
    pub fn overrides(&self) -> &Overrides {
        &self.now.overrides
    }

    /// Changes the world now. Any future is dropped.
    pub fn change(&mut self, change: W::Change) {
        self.input(Input::World(change));
    }

    /// Changes the overrides now. Any future is dropped.
    pub fn set(&mut self, change: Override) {
        self.input(Input::Override(change.into()));
    }

    /// The world and the overrides that it began with.
    pub fn start(&self) -> (&W, &Overrides) {
        let (_, moment) = &self.checkpoints[0];
        (&moment.world, &moment.overrides)
    }

    /// The changes up to now, each with the tick that it was made after.
    pub fn inputs(&self) -> &[(u32, Input<W::Change>)] {
        &self.inputs[..self.applied]
    }

    /// Takes the [inputs](Self::inputs) of another history as its recorded future, and follows that up
    /// to `tick`, or as far as it gets by ticking `most_nodes`.
    pub fn replay(&mut self, mut inputs: Vec<(u32, Input<W::Change>)>, tick: u32, most_nodes: u64) {
        inputs.retain(|&(at, _)| at >= self.tick);
        inputs.sort_by_key(|&(at, _)| at);
        self.inputs.truncate(self.applied);
        self.inputs.extend(inputs);
        self.apply_inputs();
        while self.tick < tick && self.now.work < most_nodes && self.run(1).is_ok() {}
    }

    /// Goes on for `ticks`, through the recorded future as far as there is one.
    pub fn run(&mut self, ticks: u32) -> Result<(), HistoryError> {
        let target = self.tick_after(ticks)?;
        while self.tick < target {
            let next_input = self.inputs.get(self.applied).map_or(target, |&(tick, _)| tick);
            let stop = target.min(next_input).min(self.first + self.running.due());
            let (mut tick, checkpoint_due) = (self.tick, self.checkpoint_due());
            while tick < stop && self.now.work < checkpoint_due {
                self.now.tick(&self.stage);
                tick += 1;
            }
            self.arrive(tick);
        }
        Ok(())
    }

    /// Makes any change now. Any future is dropped.
    pub fn input(&mut self, input: Input<W::Change>) {
        self.inputs.truncate(self.applied);
        self.checkpoints.truncate(self.checkpoints.partition_point(|&(tick, _)| tick <= self.tick));
        self.running.drop_after(self.tick - self.first);
        self.last = self.tick;
        self.inputs.push((self.tick, input));
        self.apply_inputs();
    }

    fn tick_after(&self, ticks: u32) -> Result<u32, HistoryError> {
        let limit = Self::MAX_TICK;
        self.tick
            .checked_add(ticks)
            .filter(|&tick| tick <= limit)
            .ok_or(HistoryError::EndOfTime { limit })
    }

    fn checkpoint_due(&self) -> u64 {
        self.checkpoints.last().map_or(0, |(_, moment)| moment.work) + self.work_between_checkpoints
    }

    fn arrive(&mut self, tick: u32) {
        self.tick = tick;
        self.last = self.last.max(tick);
        if self.now.work >= self.checkpoint_due() {
            self.take_checkpoint();
        }
        if tick - self.first == self.running.due() {
            self.running.push(self.running_leaf());
        }
        self.apply_inputs();
    }

    /// When they are too many, every other goes.
    fn take_checkpoint(&mut self) {
        let bytes = size_of::<Moment<W>>() + self.now.state.size();
        if self.checkpoints.len() >= (CHECKPOINT_BYTES / bytes).max(2) {
            self.checkpoints =
                std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
            self.work_between_checkpoints *= 2;
        }
        self.checkpoints.push((self.tick, self.now.clone()));
    }

    fn apply_inputs(&mut self) {
        while let Some((_, input)) =
            self.inputs.get(self.applied).filter(|&&(at, _)| at == self.tick)
        {
            match input {
                Input::World(change) => {
                    self.now.world.apply(change);
                    self.now.publish(&self.stage);
                }
                Input::Override(change) => {
                    match &**change {
                        Override::Value(edit) => self.now.edit(&self.stage, edit),
                        Override::Script { leaf, .. } => _ = self.now.agenda.progress.remove(leaf),
                        _ => {}
                    }
                    Arc::make_mut(&mut self.now.overrides).apply((**change).clone());
                }
                Input::Edit(steps, edit) => {
                    // Those that come later in the tick are part of the future.
                    self.now.agenda.edits.retain(|(earlier, _)| earlier <= steps);
                    match steps {
                        0 => self.now.edit(&self.stage, edit),
                        _ => self.now.agenda.edits.push((*steps, (**edit).clone())),
                    }
                }
            }
            self.applied += 1;
        }
    }
}

impl<W: World> Playback for History<W> {
    fn program(&self) -> &Program {
        self.tree()
    }

    fn span(&self) -> (u32, u32) {
        (self.first, self.last)
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn time(&self) -> Duration {
        self.now.earlier.saturating_add(self.now.state.time())
    }

    fn time_of_next(&self, _steps: usize) -> Duration {
        self.time() + W::next_period(&self.now.state, self.stage.period)
    }

    fn seek(&mut self, tick: u32) -> Result<(), HistoryError> {
        let (first, last) = self.span();
        if !(first..=last).contains(&tick) {
            return Err(HistoryError::NoSuchTick { tick, first, last });
        }
        let (taken, checkpoint) =
            &self.checkpoints[self.checkpoints.partition_point(|&(at, _)| at <= tick) - 1];
        if !(*taken..=tick).contains(&self.tick) {
            (self.now, self.tick) = (checkpoint.clone(), *taken);
            self.applied = self.inputs.partition_point(|&(at, _)| at < self.tick);
            self.apply_inputs();
        }
        self.run(tick - self.tick)
    }

    fn trace(&mut self) -> Result<Trace, HistoryError> {
        let next = self.tick_after(1)?;
        let trace = self.now.trace(&self.stage, &mut self.worlds);
        self.arrive(next);
        Ok(trace)
    }

    fn board(&self) -> &Board {
        self.now.state.board()
    }

    fn period(&self) -> Duration {
        self.stage.period
    }

    fn running_leaf(&self) -> Option<NodeId> {
        self.tree().running_leaf(&self.now.state)
    }

    fn bands(&self, columns: u32) -> Vec<Band> {
        Band::all(self.span(), columns, |tick| *self.running.before(tick - self.first).1)
    }

    fn is_changed(&self) -> bool {
        self.inputs[..self.applied]
            .last()
            .is_some_and(|(at, input)| *at == self.tick && !matches!(input, Input::Edit(1.., _)))
    }

    fn work_a_tick(&self) -> usize {
        W::WORK_A_TICK
    }
}
