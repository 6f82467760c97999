//! The NPC's world, from one of its scenarios.

mod explain;
mod scenario;

pub use scenario::Scenario;

use super::interface::Environment;
use crate::npc::{self, Change, Enemy, Leaf, Point, World};
use explain::{Entry, NpcWhy, blackboard, seconds};
use rewind_bt::Registry;
use rewind_bt::debug::{Debugger, History};
use serde::Serialize;
use std::sync::LazyLock;

/// The NPC's world, ready to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NpcScene {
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
    /// Where a round is flying.
    pub shot: Option<Point>,
    /// What it does, and why.
    pub why: NpcWhy,
    /// What its leaves know.
    pub blackboard: Vec<Entry>,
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

    fn registry() -> &'static Registry<Option<Leaf>> {
        static REGISTRY: LazyLock<Registry<Option<Leaf>>> =
            LazyLock::new(|| Leaf::registry().stubs(None));
        &REGISTRY
    }

    fn start(&self) -> World {
        self.0.world()
    }

    fn interrupted(world: &World) -> World {
        let mut awake = world.clone();
        awake.sleep_left = 0;
        awake
    }

    fn scene(&self, debugger: &Debugger<History<World>>) -> NpcScene {
        let (history, world) = (debugger.playback(), debugger.world());
        let before = debugger.trace().map_or(world, |_| history.world_after(&[]));
        NpcScene {
            scenario: self.0,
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
            sleep_seconds: seconds(world.sleep_left),
            enemy: world.enemy,
            ahead: world.ahead(),
            shot: world.last_shot.filter(|_| world.is_firing()),
            why: NpcWhy::read(history, debugger.steps()),
            blackboard: blackboard(world, before),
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
