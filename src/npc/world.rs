//! The ground, the NPC's body and its enemy. Speeds are in metres a tick.

use super::entries::Entry;
use super::{Change, Gait, Point};
use crate::seed::{Purpose, Seed, Stream};
use rand::RngExt;
use rewind_bt::{Status, Value, debug};
use serde::Serialize;
use std::f64::consts::TAU;
use std::time::Duration;
use strum::{VariantArray, VariantNames};

/// The time from one tick to the next.
pub const TICK: Duration = Duration::from_millis(100);
pub(super) const TICKS_A_SECOND: f64 = 1000.0 / TICK.as_millis() as f64;
/// The waypoints of a patrol. It starts and ends at the first.
pub const ROUTE: [Point; 5] = [
    Point { x: 0.0, y: 0.0 },
    Point { x: 36.0, y: 0.0 },
    Point { x: 44.0, y: 15.0 },
    Point { x: 20.0, y: 27.0 },
    Point { x: -5.0, y: 18.0 },
];
/// The cosine of half its 120° cone of view.
pub const HALF_CONE_COS: f64 = 0.5;

const DEFAULT_AMMO: u32 = 8;
const DEFAULT_ENEMY_HP: u32 = 5;
/// In view, and too far to shoot.
const AHEAD: f64 = 42.0;
const WANDER_SPEED: f64 = 0.15;
const WANDER_TURN_CHANCE: f64 = 0.04;
/// A wanderer further than this from the route's start turns back.
const WANDER_RADIUS: f64 = 60.0;
const CHASE_SPEED: f64 = 0.35;
const CHASE_STOPS_AT: f64 = 4.0;

/// The nearest whole number of ticks.
pub(super) fn ticks(seconds: f64) -> u32 {
    (seconds * TICKS_A_SECOND).round() as u32
}

/// How long that many ticks take.
pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / TICKS_A_SECOND
}

/// The NPC's enemy.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Enemy {
    /// Where it is.
    pub position: Point,
    /// How many more rounds kill it.
    pub hp: u32,
    /// How it moves.
    pub gait: Gait,
    #[serde(skip)]
    course: Option<Point>,
    /// It has just been moved by hand, and the next tick must find it where it was put.
    #[serde(skip)]
    held: bool,
}

/// All that the leaves sense and change.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    /// Where the NPC is.
    pub position: Point,
    /// The direction that it faces.
    pub facing: Point,
    /// How many rounds the NPC has left.
    pub ammo: u32,
    /// The one enemy on the field, seen or not.
    pub enemy: Option<Enemy>,
    /// Whether it has seen the enemy, and follows it all round.
    pub tracking: bool,
    /// The index in [`ROUTE`] that it is heading for.
    pub waypoint: usize,
    /// The ticks left of a sleep.
    pub sleep_left: u32,
    /// The chance that it sleeps after a patrol.
    pub sleep_chance: f64,
    /// The ticks until the gun can fire again.
    pub reload_left: u32,
    /// Where the last round went.
    pub last_shot: Option<Point>,
    pub(super) sleep_dice: Stream,
    wander_dice: Stream,
}

impl World {
    /// At the start of the route, with no enemy.
    pub fn new(seed: Seed) -> Self {
        Self {
            position: ROUTE[0],
            facing: Point { x: 1.0, y: 0.0 },
            ammo: DEFAULT_AMMO,
            enemy: None,
            tracking: false,
            waypoint: 1,
            sleep_left: 0,
            sleep_chance: 0.5,
            reload_left: 0,
            last_shot: None,
            sleep_dice: seed.stream(Purpose::Sleep, 0),
            wander_dice: seed.stream(Purpose::Wander, 0),
        }
    }

    /// The distance to the enemy.
    pub fn distance(&self) -> Option<f64> {
        self.enemy.map(|enemy| (enemy.position - self.position).length())
    }

    /// A place for a new enemy, which the NPC will see and have to approach.
    pub fn ahead(&self) -> Point {
        self.position + self.facing * AHEAD
    }

    pub(super) fn remove_enemy(&mut self) {
        (self.enemy, self.tracking) = (None, false);
    }
}

impl Enemy {
    fn chase(&mut self, quarry: Point) {
        if let (Some(direction), distance) = self.position.bearing(quarry) {
            self.position =
                self.position + direction * (distance - CHASE_STOPS_AT).clamp(0.0, CHASE_SPEED);
        }
    }

    fn wander(&mut self, dice: &mut Stream) {
        if self.course.is_none() || dice.random_bool(WANDER_TURN_CHANCE) {
            self.course = match self.position.bearing(ROUTE[0]) {
                (homeward, distance) if distance > WANDER_RADIUS => homeward,
                _ => Some(Point::from_angle(dice.random::<f64>() * TAU)),
            };
        }
        self.position =
            self.course.map_or(self.position, |course| self.position + course * WANDER_SPEED);
    }
}

impl debug::World for World {
    type Change = Change;

    const ENTRIES: &[&str] = <Entry as VariantNames>::VARIANTS;

    fn entry(&self, index: usize) -> Option<Value> {
        Some(<Entry as VariantArray>::VARIANTS.get(index)?.read(self))
    }

    fn set_entry(&mut self, index: usize, value: &Value) {
        if let Some((entry, number)) =
            <Entry as VariantArray>::VARIANTS.get(index).zip(value.number())
        {
            entry.write(self, number);
        }
    }

    fn advance(&mut self, _: Option<Status>) {
        self.reload_left = self.reload_left.saturating_sub(1);
        let Some(enemy) = &mut self.enemy else { return };
        match enemy.gait {
            _ if enemy.held => enemy.held = false,
            Gait::Stand => {}
            Gait::Wander => enemy.wander(&mut self.wander_dice),
            Gait::Chase => enemy.chase(self.position),
        }
    }

    fn apply(&mut self, change: &Change) {
        match change.enemy {
            // An enemy that is placed again has been moved, so it stays tracked.
            Some(Some(placed)) => {
                let (hp, gait) =
                    (placed.hp.unwrap_or(DEFAULT_ENEMY_HP), placed.gait.unwrap_or(Gait::Stand));
                self.enemy = Some(Enemy {
                    position: Point { x: placed.x, y: placed.y },
                    hp,
                    gait,
                    course: None,
                    held: false,
                });
            }
            Some(None) => self.remove_enemy(),
            None => {}
        }
        if let Some(enemy) = &mut self.enemy {
            enemy.position = change.enemy_position.unwrap_or(enemy.position);
            enemy.held |= change.enemy_position.is_some();
            enemy.gait = change.enemy_gait.unwrap_or(enemy.gait);
        }
        self.ammo = change.ammo.unwrap_or(self.ammo);
        self.sleep_chance = change.sleep_chance.unwrap_or(self.sleep_chance);
    }
}
