//! The NPC's world, from one of its scenarios.

mod explain;
mod scenario;
mod text;

pub use scenario::Scenario;

use super::interface::Environment;
use crate::npc::{self, Change, Enemy, Leaf, Point, Task, World, seconds};
use crate::seed::Seed;
use explain::{NpcWhy, setting};
use rewind_bt::debug::{Debugger, History, Playback, World as _};
use rewind_bt::{Board, Program, Registry};
use serde::Serialize;
use std::sync::LazyLock;

const PLACED_HP: u32 = 10;

/// The NPC's world, ready to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NpcScene {
    /// The scenario that it started from.
    pub scenario: Scenario,
    /// The waypoints, from the start.
    pub route: Vec<Point>,
    /// The distances that its tree checks.
    pub ranges: Vec<f64>,
    /// How far its tree looks.
    pub sights: Vec<f64>,
    /// Half the angle of its cone of view.
    pub half_cone: f64,
    /// Where it is.
    pub position: Point,
    /// Where it faces, in radians.
    pub heading: f64,
    /// Whether it follows the enemy all round.
    pub tracking: bool,
    /// How many rounds the NPC has left.
    pub ammo: u32,
    /// The most that it can be given.
    pub max_ammo: u32,
    /// The chance that it sleeps after a patrol.
    pub sleep_chance: f64,
    /// The seconds left of a sleep.
    pub sleep_seconds: f64,
    /// The one enemy on the field, seen or not.
    pub enemy: Option<Enemy>,
    /// A place for a new enemy.
    pub ahead: Point,
    /// The HP of one that is placed by hand. It outlasts a full gun, so that the whole tree is seen to work.
    pub placed_hp: u32,
    /// Where a round is flying.
    pub shot: Option<Point>,
    /// What it does, and why.
    pub why: NpcWhy,
}

pub(super) enum NpcRequest {
    Change(Change),
    Scenario(Scenario),
}

#[derive(Clone)]
pub(super) struct NpcEnvironment(pub Scenario);

impl Environment for NpcEnvironment {
    type World = World;
    type Scene = NpcScene;
    type Request = NpcRequest;

    fn registry() -> &'static Registry<Option<Task>> {
        static REGISTRY: LazyLock<Registry<Option<Task>>> = LazyLock::new(|| {
            World::ENTRIES
                .iter()
                .fold(Leaf::registry().stubs(None), |registry, name| registry.entry(name))
        });
        &REGISTRY
    }

    fn start(&self) -> World {
        self.0.world()
    }

    fn describe(&self, world: &World) -> String {
        text::of_world(self.0, world)
    }

    fn restore(described: &str, tick: u32) -> Option<(Self, World)> {
        text::to_world(described, dice(tick)).map(|(scenario, world)| (Self(scenario), world))
    }

    fn describe_change(change: &Change) -> String {
        text::of_change(change)
    }

    fn restore_change(described: &str) -> Option<Change> {
        text::to_change(described)
    }

    fn scene(&self, debugger: &Debugger<History<World>>) -> NpcScene {
        let (program, board, world) =
            (debugger.playback().program(), debugger.board(), debugger.world());
        NpcScene {
            scenario: self.0,
            route: npc::ROUTE.to_vec(),
            ranges: settings(program, &board, Leaf::CheckDistance),
            sights: settings(program, &board, Leaf::LookForEnemy),
            half_cone: libm::acos(npc::HALF_CONE_COS),
            position: world.position,
            heading: world.facing.angle(),
            tracking: world.tracking,
            ammo: world.ammo,
            max_ammo: Change::MAX_COUNT,
            sleep_chance: world.sleep_chance,
            sleep_seconds: seconds(world.sleep_left),
            enemy: world.enemy,
            ahead: world.ahead(),
            placed_hp: PLACED_HP,
            shot: world.last_shot.filter(|_| world.is_firing()),
            why: NpcWhy::read(debugger, &board),
        }
    }

    fn grant(&mut self, request: NpcRequest) -> Option<Change> {
        match request {
            NpcRequest::Change(change) => return Some(change),
            NpcRequest::Scenario(scenario) => self.0 = scenario,
        }
        None
    }
}

/// The smallest few different numbers that the tree gives one kind of leaf.
fn settings(program: &Program, board: &Board, leaf: Leaf) -> Vec<f64> {
    const MOST_DRAWN: usize = 8;
    let nodes = program.outline().nodes().filter(|node| node.tag() == <&str>::from(leaf));
    let mut settings: Vec<_> =
        nodes.filter_map(|node| setting(program, board, node.id, leaf)).collect();
    settings.sort_by(f64::total_cmp);
    settings.dedup();
    settings.truncate(MOST_DRAWN);
    settings
}

/// Those of a history that begins at `tick`.
fn dice(tick: u32) -> Seed {
    Seed(1 + u64::from(tick))
}
