//! The eight leaves. None of them chooses what to do next: that is the tree's job.

use super::world::{TICKS_A_SECOND, ticks};
use super::{HALF_CONE_COS, Point, ROUTE, World};
use rand::RngExt;
use rewind_bt::model::PortKind;
use rewind_bt::xml::Node;
use rewind_bt::{Context, Host, NodeModel, PortModel, Registry, Status};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// An enemy that has been seen is tracked this much further, in metres.
const TRACKING_MARGIN: f64 = 10.0;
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
    /// Succeeds if the enemy is under `max` metres away.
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

/// One leaf of a tree, with the number that its port gives.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    leaf: Leaf,
    /// None if the port names an entry, which is then read at each call.
    setting: Option<f64>,
}

impl Leaf {
    /// All eight, each under its tag. Any other attribute on them is passed over with a notice.
    pub fn registry() -> Registry<Option<Task>> {
        Self::VARIANTS.iter().fold(Registry::new().ignoring_unknown_ports(), |registry, &leaf| {
            registry.leaf_with(leaf.model(), move |node| {
                Ok(Some(Task { leaf, setting: leaf.setting(node) }))
            })
        })
    }

    /// Its one port, with the default: in metres, metres a second, or seconds.
    pub fn port(self) -> Option<(&'static str, f64)> {
        match self {
            Self::LookForEnemy => Some(("range", 50.0)),
            Self::CheckDistance => Some(("max", 30.0)),
            Self::GetClose | Self::RunAway => Some(("speed", 5.0)),
            Self::Patrol => Some(("speed", 4.0)),
            Self::TryToSleep => Some(("seconds", 120.0)),
            Self::CheckAmmo | Self::Shoot => None,
        }
    }

    fn model(self) -> NodeModel {
        let model = match self {
            Self::LookForEnemy | Self::CheckAmmo | Self::CheckDistance => {
                NodeModel::condition(self.into())
            }
            Self::GetClose | Self::Shoot | Self::RunAway => {
                NodeModel::action(self.into()).never_returning(&[Status::Success, Status::Failure])
            }
            Self::Patrol => {
                NodeModel::action(self.into()).stateful().never_returning(&[Status::Failure])
            }
            Self::TryToSleep => NodeModel::action(self.into()).stateful(),
        };
        let ports = self
            .port()
            .map(|(name, default)| PortModel::input(name).of(PortKind::Amount).or(default));
        ports.into_iter().fold(model, NodeModel::port)
    }

    fn setting(self, node: Node<'_>) -> Option<f64> {
        let (port, default) = self.port().unwrap_or_default();
        node.attribute(port).map_or(Some(default), |text| text.trim().parse().ok())
    }
}

impl Host for World {
    /// None is a stub, which succeeds.
    type Leaf = Option<Task>;

    #[inline]
    fn tick(&mut self, task: &Option<Task>, context: &mut Context<'_>) -> Status {
        let Some(Task { leaf, setting }) = *task else { return Status::Success };
        let Some(setting) = setting.or_else(|| context.number(leaf.port()?.0)) else {
            self.halt(task);
            return Status::Failure;
        };
        match leaf {
            Leaf::LookForEnemy => Status::from_check(self.look(setting)),
            Leaf::CheckAmmo => Status::from_check(self.ammo > 0),
            Leaf::CheckDistance => {
                Status::from_check(self.distance().is_some_and(|metres| metres < setting))
            }
            Leaf::GetClose => self.get_close(setting / TICKS_A_SECOND),
            Leaf::Shoot => self.shoot(),
            Leaf::RunAway => self.run_away(setting / TICKS_A_SECOND),
            Leaf::Patrol => self.patrol(setting / TICKS_A_SECOND),
            Leaf::TryToSleep => self.try_to_sleep(setting, context.resumed()),
        }
    }

    fn halt(&mut self, task: &Option<Task>) {
        if task.is_some_and(|task| task.leaf == Leaf::TryToSleep) {
            self.sleep_left = 0;
        }
    }
}

impl World {
    /// Whether a round was fired in the last two ticks.
    pub fn is_firing(&self) -> bool {
        self.reload_left + 2 > RELOAD_TICKS
    }

    fn look(&mut self, range: f64) -> bool {
        let Some(enemy) = &self.enemy else { return false };
        let offset = enemy.position - self.position;
        let distance = offset.length();
        let in_cone = self.facing.dot(offset) >= distance * HALF_CONE_COS - EDGE_TOLERANCE;
        self.tracking = if self.tracking {
            distance <= range + TRACKING_MARGIN
        } else {
            distance <= range && in_cone
        };
        self.tracking
    }

    fn get_close(&mut self, stride: f64) -> Status {
        if let Some(enemy) = self.enemy {
            self.step_toward(enemy.position, stride);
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

    fn run_away(&mut self, stride: f64) -> Status {
        if let Some(enemy) = self.enemy {
            self.turn(enemy.position.bearing(self.position).0);
            self.position = self.position + self.facing * stride;
        }
        Status::Running
    }

    fn patrol(&mut self, stride: f64) -> Status {
        if self.step_toward(ROUTE[self.waypoint], stride) > 0.0 {
            return Status::Running;
        }
        let is_home = self.waypoint == 0;
        self.waypoint = (self.waypoint + 1) % ROUTE.len();
        if is_home { Status::Success } else { Status::Running }
    }

    fn try_to_sleep(&mut self, seconds: f64, resumed: bool) -> Status {
        if !resumed {
            if self.sleep_dice.random::<f64>() >= self.sleep_chance {
                return Status::Failure;
            }
            self.sleep_left = ticks(seconds);
        } else {
            self.sleep_left = self.sleep_left.saturating_sub(1);
        }
        if self.sleep_left > 0 { Status::Running } else { Status::Success }
    }

    /// Turns and moves toward `target`, and returns the distance that is left.
    fn step_toward(&mut self, target: Point, stride: f64) -> f64 {
        let (direction, distance) = self.position.bearing(target);
        self.turn(direction);
        self.position =
            if distance <= stride { target } else { self.position + self.facing * stride };
        (distance - stride).max(0.0)
    }

    fn turn(&mut self, direction: Option<Point>) {
        self.facing = direction.unwrap_or(self.facing);
    }
}
