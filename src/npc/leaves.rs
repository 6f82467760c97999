//! The eight leaves. None of them chooses what to do next: that is the tree's job.

use super::{HALF_CONE_COS, Point, RANGE, ROUTE, SIGHT, World};
use rand::RngExt;
use rewind_bt::{Context, Host, NodeModel, Registry, Status};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

const TRACKING_RANGE: f64 = 60.0;
/// In metres a tick.
const WALK_SPEED: f64 = 0.4;
const RUN_SPEED: f64 = 0.5;
const SLEEP_TICKS: u32 = 1200;
const RELOAD_TICKS: u32 = 5;
/// So that rounding does not hide an enemy on the very edge of the cone.
const EDGE_TOLERANCE: f64 = 1e-9;

/// A leaf of the NPC's tree, named by its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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
    /// All eight, each under its tag. Any other attribute on them is passed over with a notice.
    pub fn registry() -> Registry<Option<Self>> {
        Self::VARIANTS.iter().fold(Registry::new().ignoring_unknown_ports(), |registry, &leaf| {
            match leaf {
                Self::LookForEnemy | Self::CheckAmmo | Self::CheckDistance => {
                    registry.condition(leaf.into(), Some(leaf))
                }
                _ => registry.leaf(NodeModel::action(leaf.into()).stateful(), Some(leaf)),
            }
        })
    }
}

impl Host for World {
    /// None is a stub, which succeeds.
    type Leaf = Option<Leaf>;

    #[inline]
    fn tick(&mut self, leaf: &Option<Leaf>, context: &mut Context<'_>) -> Status {
        let Some(leaf) = leaf else { return Status::Success };
        match leaf {
            Leaf::LookForEnemy => Status::from_check(self.look()),
            Leaf::CheckAmmo => Status::from_check(self.ammo > 0),
            Leaf::CheckDistance => {
                Status::from_check(self.distance().is_some_and(|metres| metres < RANGE))
            }
            Leaf::GetClose => self.get_close(),
            Leaf::Shoot => self.shoot(),
            Leaf::RunAway => self.run_away(),
            Leaf::Patrol => self.patrol(),
            Leaf::TryToSleep => self.try_to_sleep(context.resumed()),
        }
    }

    fn halt(&mut self, leaf: &Option<Leaf>) {
        if *leaf == Some(Leaf::TryToSleep) {
            self.sleep_left = 0;
        }
    }
}

impl World {
    /// Whether a round was fired in the last two ticks.
    pub fn is_firing(&self) -> bool {
        self.reload_left + 2 > RELOAD_TICKS
    }

    fn look(&mut self) -> bool {
        let Some(enemy) = &self.enemy else { return false };
        let offset = enemy.position - self.position;
        let distance = offset.length();
        let in_cone = self.facing.dot(offset) >= distance * HALF_CONE_COS - EDGE_TOLERANCE;
        self.tracking =
            if self.tracking { distance <= TRACKING_RANGE } else { distance <= SIGHT && in_cone };
        self.tracking
    }

    fn get_close(&mut self) -> Status {
        if let Some(enemy) = self.enemy {
            self.step_toward(enemy.position, RUN_SPEED);
        }
        Status::Running
    }

    /// The reload belongs to the gun and not to this leaf, so re-entering cannot speed it up.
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

    fn run_away(&mut self) -> Status {
        if let Some(enemy) = self.enemy {
            self.turn(enemy.position.bearing(self.position).0);
            self.position = self.position + self.facing * RUN_SPEED;
        }
        Status::Running
    }

    fn patrol(&mut self) -> Status {
        if self.step_toward(ROUTE[self.waypoint], WALK_SPEED) > 0.0 {
            return Status::Running;
        }
        let is_home = self.waypoint == 0;
        self.waypoint = (self.waypoint + 1) % ROUTE.len();
        if is_home { Status::Success } else { Status::Running }
    }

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
        self.facing = direction.unwrap_or(self.facing);
    }
}
