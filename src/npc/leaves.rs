//! The eight leaves. None of them chooses what to do next: that is the tree's job.

use super::{HALF_CONE_COS, Point, RANGE, ROUTE, SIGHT, World};
use crate::tree::{Cause, Leaves, Node, NodeId, Shape, Status};
use rand::RngExt;
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

const TRACKING_RANGE: f64 = 60.0;
/// In metres a tick.
const WALK_SPEED: f64 = 0.4;
const RUN_SPEED: f64 = 0.5;
const SLEEP_TICKS: u32 = 1200;
const RELOAD_TICKS: u32 = 5;
/// So that rounding does not hide an enemy on the very edge of the cone.
const EDGE_TOLERANCE: f64 = 1e-9;

/// A leaf of the NPC's tree, named by its tag.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub enum Leaf {
    /// Succeeds if an enemy is in view, or is still tracked.
    LookForEnemy,
    /// Succeeds if there is a round left.
    CheckAmmo,
    /// Succeeds if the enemy is under 30 m away.
    CheckDistance,
    /// Runs toward the enemy.
    GetClose,
    /// Fires a round every half second.
    Shoot,
    /// Runs directly away from the enemy.
    RunAway,
    /// Walks the route, and succeeds back at its start.
    Patrol,
    /// Fails if the NPC stays awake, and else succeeds on waking.
    TryToSleep,
}

impl Leaf {
    /// Whether it checks or acts.
    pub fn shape(self) -> Shape {
        match self {
            Self::LookForEnemy | Self::CheckAmmo | Self::CheckDistance => Shape::Condition,
            _ => Shape::Action,
        }
    }

    /// The tags of those that check.
    pub fn conditions() -> Vec<&'static str> {
        let all = <Self as VariantArray>::VARIANTS.iter();
        all.filter(|leaf| leaf.shape() == Shape::Condition).map(Into::into).collect()
    }

    pub(super) fn read(node: Node<'_>) -> Result<Self, Cause> {
        let known = || <Self as VariantNames>::VARIANTS.join(", ");
        let leaf = node.tag().parse().ok().filter(|_| node.children().next().is_none());
        leaf.ok_or_else(|| Cause::UnknownLeaf { tag: node.label().into(), known: known() })
    }
}

impl Leaves for World {
    /// Inlined with the leaves of a patrol, where an NPC spends most ticks.
    #[inline(always)]
    fn tick(&mut self, node: NodeId, resumed: bool) -> Status {
        match self.leaf(node) {
            Some(Leaf::LookForEnemy) => Status::from_check(self.look()),
            Some(Leaf::CheckAmmo) => Status::from_check(self.ammo > 0),
            Some(Leaf::CheckDistance) => {
                Status::from_check(self.distance().is_some_and(|metres| metres < RANGE))
            }
            Some(Leaf::GetClose) => self.get_close(),
            Some(Leaf::Shoot) => self.shoot(),
            Some(Leaf::RunAway) => self.run_away(),
            Some(Leaf::Patrol) => self.patrol(),
            Some(Leaf::TryToSleep) => self.try_to_sleep(resumed),
            None => Status::Failure,
        }
    }

    fn halt(&mut self, node: NodeId) {
        if self.leaf(node) == Some(Leaf::TryToSleep) {
            self.sleep_left = 0;
        }
    }
}

impl World {
    /// The leaf that a node is.
    #[inline(always)]
    pub fn leaf(&self, node: NodeId) -> Option<Leaf> {
        *self.leaves.get(node.index())?
    }

    /// Whether a round was fired in the last two ticks.
    pub fn is_firing(&self) -> bool {
        self.reload_left + 2 > RELOAD_TICKS
    }

    #[inline(always)]
    fn look(&mut self) -> bool {
        let Some(enemy) = &self.enemy else { return false };
        let offset = enemy.position - self.position;
        let distance = offset.length();
        let in_cone = self.facing.dot(offset) >= distance * HALF_CONE_COS - EDGE_TOLERANCE;
        self.tracking =
            if self.tracking { distance <= TRACKING_RANGE } else { distance <= SIGHT && in_cone };
        self.tracking
    }

    #[inline(never)]
    fn get_close(&mut self) -> Status {
        if let Some(enemy) = self.enemy {
            self.step_toward(enemy.position, RUN_SPEED);
        }
        Status::Running
    }

    /// The reload belongs to the gun and not to this leaf, so re-entering cannot speed it up.
    #[inline(never)]
    fn shoot(&mut self) -> Status {
        self.turn(self.enemy.and_then(|enemy| self.position.bearing(enemy.position).0));
        let Some(enemy) = &mut self.enemy else { return Status::Running };
        if self.reload_left == 0 && self.ammo > 0 {
            self.ammo -= 1;
            self.reload_left = RELOAD_TICKS;
            self.last_shot = Some(enemy.position);
            enemy.hp = enemy.hp.saturating_sub(1);
            if enemy.hp == 0 {
                self.remove_enemy();
            }
        }
        Status::Running
    }

    #[inline(never)]
    fn run_away(&mut self) -> Status {
        if let Some(enemy) = self.enemy {
            self.turn(enemy.position.bearing(self.position).0);
            self.position = self.position + self.facing * RUN_SPEED;
        }
        Status::Running
    }

    #[inline(always)]
    fn patrol(&mut self) -> Status {
        if self.straight_ahead > 2.0 * WALK_SPEED {
            self.straight_ahead -= WALK_SPEED;
            self.position = self.position + self.facing * WALK_SPEED;
            return Status::Running;
        }
        self.take_bearing()
    }

    #[inline(never)]
    fn take_bearing(&mut self) -> Status {
        self.straight_ahead = self.step_toward(ROUTE[self.waypoint], WALK_SPEED);
        if self.straight_ahead > 0.0 {
            return Status::Running;
        }
        let is_home = self.waypoint == 0;
        self.waypoint = (self.waypoint + 1) % ROUTE.len();
        if is_home { Status::Success } else { Status::Running }
    }

    #[inline(never)]
    fn try_to_sleep(&mut self, resumed: bool) -> Status {
        if !resumed {
            if self.sleep_dice.random::<f64>() >= self.sleep_chance {
                return Status::Failure;
            }
            self.sleep_left = SLEEP_TICKS;
        } else {
            self.sleep_left = self.sleep_left.saturating_sub(1);
        }
        if self.sleep_left > 0 { Status::Running } else { Status::Success }
    }

    /// Turns and moves toward `target`, and returns the distance that is left.
    fn step_toward(&mut self, target: Point, speed: f64) -> f64 {
        let (direction, distance) = self.position.bearing(target);
        self.turn(direction);
        self.position =
            if distance <= speed { target } else { self.position + self.facing * speed };
        (distance - speed).max(0.0)
    }

    fn turn(&mut self, direction: Option<Point>) {
        (self.facing, self.straight_ahead) = (direction.unwrap_or(self.facing), 0.0);
    }
}
