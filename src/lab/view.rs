//! What the lab shows of the present moment, and of its past.

use super::Lab;
use crate::explained::Explained;
use crate::npc::{self, Change, Enemy, Entry, Point, Scenario, Why};
use crate::tree::debug::{Band, Outcome};
use crate::tree::{Event, NodeId, Reason, Status, TICK_MS, TickError};
use serde::Serialize;
use std::collections::HashSet;

/// The step at the cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct StepView {
    /// Its node, unless the tree that runs is not the one drawn.
    pub node: Option<NodeId>,
    /// What that is called.
    pub label: String,
    /// How it ends the node's part, unless it begins it.
    pub outcome: Option<Outcome>,
    /// Where the status came from.
    pub reason: Option<Reason>,
    /// Its number in the tick, from 1.
    pub number: usize,
    /// How many steps the tick has.
    pub of: usize,
}

/// The NPC's world, ready to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// The scenario that it started from.
    pub scenario: Scenario,
    /// The waypoints, from the start.
    pub route: Vec<Point>,
    /// How far the NPC shoots.
    pub range: f64,
    /// How far it sees.
    pub sight: f64,
    /// Half the angle of its cone of view.
    pub half_cone: f64,
    /// Where it is.
    pub position: Point,
    /// Where it faces, in radians.
    pub heading: f64,
    /// Whether it follows the enemy all round.
    pub tracking: bool,
    /// Its rounds.
    pub ammo: u32,
    /// The most that it can be given.
    pub max_ammo: u32,
    /// The chance that it sleeps after a patrol.
    pub sleep_chance: f64,
    /// The seconds left of a sleep.
    pub sleep_seconds: f64,
    /// Its enemy.
    pub enemy: Option<Enemy>,
    /// A place for a new enemy.
    pub ahead: Point,
    /// Where a round is flying.
    pub shot: Option<Point>,
    /// What it does, and why.
    pub why: Why,
    /// What its leaves know.
    pub blackboard: Vec<Entry>,
}

/// The present moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The tick that is shown.
    pub tick: u32,
    /// The first tick of the history.
    pub first: u32,
    /// The last tick so far.
    pub last: u32,
    /// The simulated milliseconds of a tick.
    pub tick_ms: u32,
    /// The step at the cursor; none before the first tick.
    pub step: Option<StepView>,
    /// Whether a breakpoint waits for that step.
    pub at_breakpoint: bool,
    /// Whether something was changed after the tick, so that only the next will show its effect.
    pub change_pending: bool,
    /// What the root returned, once the tick is over.
    pub status: Option<Status>,
    /// What went wrong in the tick.
    pub error: Option<Explained<TickError>>,
    /// The leaf left running by the last tick that is over.
    pub running: Option<String>,
    /// The world, if the tree has one.
    pub scene: Option<Scene>,
}

/// What was running when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Timeline {
    /// In order.
    pub bands: Vec<Band>,
    /// What each leaf in them is called.
    pub leaves: Vec<(NodeId, String)>,
}

impl Lab {
    /// The present moment.
    pub fn view(&self) -> View {
        let (debugger, history) = (&self.debugger, self.debugger.history());
        let (first, last) = history.span();
        let result = debugger.trace().map(|trace| trace.status);
        View {
            tick: debugger.tick(),
            first,
            last,
            tick_ms: TICK_MS,
            step: self.step(),
            at_breakpoint: debugger.is_at_breakpoint(),
            change_pending: debugger.is_change_pending(),
            status: result.and_then(Result::ok).filter(|_| !debugger.is_mid_tick()),
            error: result.and_then(Result::err).map(Explained::new),
            running: history.running_leaf().map(|leaf| self.label(leaf)),
            scene: self.scene(),
        }
    }

    /// The whole history, no finer than `columns` can show.
    pub fn timeline(&self, columns: u32) -> Timeline {
        let bands = self.debugger.history().bands(columns);
        let mut seen = HashSet::new();
        let leaves = bands.iter().filter_map(|band| band.leaf).filter(|&leaf| seen.insert(leaf));
        Timeline { leaves: leaves.map(|leaf| (leaf, self.label(leaf))).collect(), bands }
    }

    fn label(&self, node: NodeId) -> String {
        crate::tree::shorten(self.debugger.history().tree().outline().node(node).label()).into()
    }

    fn step(&self) -> Option<StepView> {
        let steps = self.debugger.steps();
        let step = *steps.last()?;
        Some(StepView {
            node: self.live().map(|_| step.node),
            label: self.label(step.node),
            outcome: step.outcome(),
            reason: if let Event::Leave { reason, .. } = step.event { Some(reason) } else { None },
            number: steps.len(),
            of: self.debugger.trace()?.steps.len(),
        })
    }

    fn scene(&self) -> Option<Scene> {
        let (debugger, outline) = (&self.debugger, self.debugger.history().tree().outline());
        let world = debugger.world().as_ref()?;
        let before = debugger.trace().and_then(|trace| trace.world_after(0).as_ref());
        let why = debugger.trace().map(|trace| Why::read(outline, trace, debugger.steps().len()));
        Some(Scene {
            scenario: self.scenario,
            route: npc::ROUTE.to_vec(),
            range: npc::RANGE,
            sight: npc::SIGHT,
            half_cone: libm::acos(npc::HALF_CONE_COS),
            position: world.position,
            heading: world.facing.angle(),
            tracking: world.tracking,
            ammo: world.ammo,
            max_ammo: Change::MAX_COUNT,
            sleep_chance: world.sleep_chance,
            sleep_seconds: world.sleep_seconds(),
            enemy: world.enemy,
            ahead: world.ahead(),
            shot: world.last_shot.filter(|_| world.is_firing()),
            why: why.unwrap_or_default(),
            blackboard: world.blackboard(before.unwrap_or(world)),
        })
    }
}
