//! A tree that runs in some environment, under a debugger.

use super::interface::Environment;
use super::scene::{Request, Scene, SceneChange};
use super::setup::{Run, Setup};
use crate::npc::TICK;
use rewind_bt::debug::{
    Debugger, History, Input, Override, Overrides, Playback, Replay, ValueEdit, World,
};
use rewind_bt::xml::Outline;
use rewind_bt::{Assumptions, Diagnostic, Host, Program, Tree};
use std::sync::Arc;

/// A link repeats no more than this many nodes' worth of a run, which takes about a second.
const MOST_REPEATED_NODES: u64 = 30_000_000;
/// Its last ticks are repeated step by step, so that they are on record.
const RECORDED_TICKS: u32 = 200;

/// The one interface behind which the lab runs every tree. A recording takes no change.
pub(in crate::lab) trait Simulation {
    fn debugger(&self) -> &Debugger<dyn Playback>;
    fn debugger_mut(&mut self) -> &mut Debugger<dyn Playback>;
    fn overrides(&self) -> &Overrides;
    fn scene(&self) -> Scene;
    /// Starts again, with no node forced.
    fn restart(&mut self);
    /// Runs another tree. The world goes on from where it is, and the history starts there.
    fn follow(
        &mut self,
        outline: Arc<Outline>,
        assumptions: &Assumptions,
        setup: Setup,
    ) -> Result<(), Diagnostic>;
    /// What has led to the cursor.
    fn run(&self) -> Run;
    /// Goes through such a run, in place of its own. None if that does not belong here.
    fn repeat(&mut self, run: Run) -> Option<()>;

    fn set(&mut self, _change: Override) {}
    /// Changes an entry for this run alone.
    fn edit(&mut self, _edit: ValueEdit) {}
    fn change(&mut self, _change: SceneChange) {}

    /// The entries of the main tree that stand for the world.
    fn world_entries(&self) -> &'static [&'static str] {
        &[]
    }

    fn recording(&self) -> Option<&Replay> {
        None
    }

    fn program(&self) -> &Program {
        self.debugger().playback().program()
    }

    fn setup(&self) -> Setup {
        let Debugger { breakpoints, watches, .. } = self.debugger();
        Setup {
            overrides: self.overrides().clone(),
            breakpoints: breakpoints.iter().copied().collect(),
            watches: watches.clone(),
        }
    }
}

type Leaf<E> = <<E as Environment>::World as Host>::Leaf;

struct Running<E: Environment> {
    environment: E,
    debugger: Debugger<History<E::World>>,
}

pub(super) fn start<E: Environment<Scene: Into<Scene>, Request: Request>>(
    environment: E,
    outline: Arc<Outline>,
    assumptions: &Assumptions,
    setup: Setup,
) -> Result<Box<dyn Simulation>, Diagnostic>
where
    Leaf<E>: Clone + Send + Sync,
{
    let tree = E::registry().compile(outline, assumptions)?;
    let debugger = Running::<E>::take_over(tree.into(), environment.start(), setup, 0);
    Ok(Box::new(Running { environment, debugger }))
}

impl<E: Environment> Running<E> {
    fn take_over(
        tree: Arc<Tree<Leaf<E>>>,
        world: E::World,
        setup: Setup,
        tick: u32,
    ) -> Debugger<History<E::World>> {
        let mut debugger =
            Debugger::new(History::resume(tree, world, TICK, setup.overrides.clone(), tick));
        setup.give_stops_to(&mut debugger);
        debugger
    }
}

impl<E: Environment<Scene: Into<Scene>, Request: Request>> Simulation for Running<E>
where
    Leaf<E>: Clone + Send + Sync,
{
    fn debugger(&self) -> &Debugger<dyn Playback> {
        &self.debugger
    }

    fn debugger_mut(&mut self) -> &mut Debugger<dyn Playback> {
        &mut self.debugger
    }

    fn overrides(&self) -> &Overrides {
        self.debugger.playback().overrides()
    }

    fn scene(&self) -> Scene {
        self.environment.scene(&self.debugger).into()
    }

    fn set(&mut self, change: Override) {
        self.debugger.change(|history| history.set(change));
    }

    fn edit(&mut self, edit: ValueEdit) {
        self.debugger.edit(edit);
    }

    fn world_entries(&self) -> &'static [&'static str] {
        E::World::ENTRIES
    }

    fn change(&mut self, change: SceneChange) {
        match Request::of(change).map(|request| self.environment.grant(request)) {
            Some(Some(change)) => self.debugger.change(|history| history.change(change)),
            Some(None) => self.restart(),
            None => {}
        }
    }

    fn restart(&mut self) {
        let mut setup = self.setup();
        setup.overrides.forced.clear();
        let tree = self.debugger.playback().tree().clone();
        self.debugger = Self::take_over(tree, self.environment.start(), setup, 0);
    }

    fn follow(
        &mut self,
        outline: Arc<Outline>,
        assumptions: &Assumptions,
        setup: Setup,
    ) -> Result<(), Diagnostic> {
        let (tree, history) =
            (E::registry().compile(outline, assumptions)?, self.debugger.playback());
        let (described, tick) = (self.environment.describe(history.world()), history.tick());
        // A world that has strayed past every limit starts again.
        let world = E::restore(&described, tick)
            .map_or_else(|| self.environment.start(), |(_, world)| world);
        self.debugger = Self::take_over(tree.into(), world, setup, tick);
        Ok(())
    }

    fn run(&self) -> Run {
        let history = self.debugger.playback();
        let ((world, overrides), (first, _)) = (history.start(), history.span());
        let at_start = overrides.changes().map(|change| (first, Input::Override(change.into())));
        let later = history.inputs().iter().filter_map(|(tick, input)| {
            Some((*tick, input.converted(|change| Some(E::describe_change(change)))?))
        });
        Run {
            start: (first, self.environment.describe(world)),
            inputs: at_start.chain(later).collect(),
            cursor: (self.debugger.tick(), self.debugger.steps().len()),
        }
    }

    fn repeat(
        &mut self,
        Run { start: (first, described), inputs, cursor: (tick, steps) }: Run,
    ) -> Option<()> {
        let first = Some(first).filter(|&first| first <= History::<E::World>::MAX_TICK)?;
        let (environment, world) = E::restore(&described, first)?;
        let read = |(tick, input): &(u32, Input<String>)| {
            Some((*tick, input.converted(|text| E::restore_change(text))?))
        };
        let inputs = inputs.iter().map(read).collect::<Option<_>>()?;
        let tree = self.debugger.playback().tree().clone();
        let mut history = History::resume(tree, world, TICK, Overrides::default(), first);
        history.replay(inputs, tick.saturating_sub(RECORDED_TICKS), MOST_REPEATED_NODES);

        let (setup, mut debugger) = (self.setup(), Debugger::new(history));
        let tick = tick.min(debugger.tick() + RECORDED_TICKS);
        (debugger.tick()..tick).for_each(|_| debugger.tick_forward());
        debugger.seek_step(tick, steps);
        setup.give_stops_to(&mut debugger);
        (self.environment, self.debugger) = (environment, debugger);
        Some(())
    }
}
