//! A tree that runs in some environment, under a debugger.

use super::interface::Environment;
use super::scene::{Request, Scene, SceneChange};
use crate::npc::TICK;
use rewind_bt::debug::{
    Debugger, EntryName, History, Outcome, Override, Overrides, Playback, ValueEdit, World,
};
use rewind_bt::xml::Outline;
use rewind_bt::xml::edit::Renumbering;
use rewind_bt::{Assumptions, Diagnostic, Host, NodeId, Program, Tree};
use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

/// The one interface behind which the lab runs every tree.
pub(in crate::lab) trait Simulation {
    fn debugger(&self) -> &Debugger<dyn Playback>;
    fn debugger_mut(&mut self) -> &mut Debugger<dyn Playback>;
    fn program(&self) -> &Program;
    fn overrides(&self) -> &Overrides;
    fn scene(&self) -> Scene;
    fn set(&mut self, change: Override);
    /// Changes an entry for this run alone.
    fn edit(&mut self, edit: ValueEdit);
    /// The entries of the main tree that stand for the world.
    fn world_entries(&self) -> &'static [&'static str];
    fn change(&mut self, change: SceneChange);
    /// Starts again, with no node forced.
    fn restart(&mut self);
    /// Runs another tree. The world goes on from where it is, and the history starts there.
    fn follow(
        &mut self,
        outline: Arc<Outline>,
        assumptions: &Assumptions,
        carried: Carried,
    ) -> Result<(), Diagnostic>;
}

/// What a person has set, and what therefore outlasts an edit.
#[derive(Default)]
pub(in crate::lab) struct Carried {
    overrides: Overrides,
    breakpoints: HashSet<(NodeId, Outcome)>,
    watches: BTreeSet<EntryName>,
}

impl Carried {
    pub fn over_from(simulation: &dyn Simulation, nodes: &Renumbering) -> Self {
        let (overrides, breakpoints) = (simulation.overrides(), &simulation.debugger().breakpoints);
        let forced =
            overrides.forced.iter().filter_map(|(&node, &status)| Some((nodes.get(node)?, status)));
        let follow = |entry: &EntryName| {
            let subtree = entry.subtree.map_or(Some(None), |call| nodes.get(call).map(Some))?;
            Some(EntryName { subtree, ..entry.clone() })
        };
        let values = overrides
            .values
            .iter()
            .filter_map(|(entry, value)| Some((follow(entry)?, value.clone())));
        Self {
            overrides: Overrides {
                forced: forced.collect(),
                values: values.collect(),
                ..overrides.clone()
            },
            watches: simulation.debugger().watches.iter().filter_map(follow).collect(),
            breakpoints: breakpoints
                .iter()
                .filter_map(|&(node, outcome)| Some((nodes.get(node)?, outcome)))
                .collect(),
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
    carried: Carried,
) -> Result<Box<dyn Simulation>, Diagnostic>
where
    Leaf<E>: Clone + Send + Sync,
{
    let tree = E::registry().compile(outline, assumptions)?;
    let debugger = Running::<E>::take_over(tree.into(), environment.start(), carried, 0);
    Ok(Box::new(Running { environment, debugger }))
}

impl<E: Environment> Running<E> {
    fn take_over(
        tree: Arc<Tree<Leaf<E>>>,
        world: E::World,
        carried: Carried,
        tick: u32,
    ) -> Debugger<History<E::World>> {
        let mut debugger =
            Debugger::new(History::resume(tree, world, TICK, carried.overrides, tick));
        (debugger.breakpoints, debugger.watches) = (carried.breakpoints, carried.watches);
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

    fn program(&self) -> &Program {
        self.debugger.playback().tree()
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
        let overrides = Overrides { forced: Default::default(), ..self.overrides().clone() };
        let Debugger { breakpoints, watches, .. } = &self.debugger;
        let carried =
            Carried { overrides, breakpoints: breakpoints.clone(), watches: watches.clone() };
        let tree = self.debugger.playback().tree().clone();
        self.debugger = Self::take_over(tree, self.environment.start(), carried, 0);
    }

    fn follow(
        &mut self,
        outline: Arc<Outline>,
        assumptions: &Assumptions,
        carried: Carried,
    ) -> Result<(), Diagnostic> {
        let (tree, history) =
            (E::registry().compile(outline, assumptions)?, self.debugger.playback());
        self.debugger =
            Self::take_over(tree.into(), E::interrupted(history.world()), carried, history.tick());
        Ok(())
    }
}
