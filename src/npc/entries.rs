//! The entries of the NPC's blackboard that stand for its world. Writing one changes the world.

use super::change::MAX_COORDINATE;
use super::world::{seconds, ticks};
use super::{Change, Placement, ROUTE, World};
use rewind_bt::Value;
use rewind_bt::debug::World as _;
use strum::{VariantArray, VariantNames};

#[derive(Clone, Copy, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Entry {
    Ammo,
    /// Infinite with no enemy, so that a script can always compare it.
    DistanceM,
    EnemyHp,
    EnemySeen,
    ReloadS,
    SleepS,
    Waypoint,
    X,
    Y,
}

impl Entry {
    pub fn read(self, world: &World) -> Value {
        match self {
            Self::Ammo => i64::from(world.ammo).into(),
            Self::DistanceM => world.distance().unwrap_or(f64::INFINITY).into(),
            Self::EnemyHp => world.enemy.map_or(0, |enemy| i64::from(enemy.hp)).into(),
            Self::EnemySeen => world.tracking.into(),
            Self::ReloadS => seconds(world.reload_left).into(),
            Self::SleepS => seconds(world.sleep_left).into(),
            Self::Waypoint => (world.waypoint as i64).into(),
            Self::X => world.position.x.into(),
            Self::Y => world.position.y.into(),
        }
    }

    /// Takes the nearest value that the world can have.
    pub fn write(self, world: &mut World, number: f64) {
        if number.is_nan() {
            return;
        }
        let count = (number as u32).min(Change::MAX_COUNT);
        let metres = number.clamp(-MAX_COORDINATE, MAX_COORDINATE);
        match self {
            Self::Ammo => world.ammo = count,
            Self::DistanceM if number.is_infinite() => world.remove_enemy(),
            Self::DistanceM => world.put_enemy_at(metres.max(0.0)),
            Self::EnemyHp if count == 0 => world.remove_enemy(),
            Self::EnemyHp => world.enemy.iter_mut().for_each(|enemy| enemy.hp = count),
            Self::EnemySeen => world.tracking = number > 0.0 && world.enemy.is_some(),
            Self::ReloadS => world.reload_left = ticks(number).min(Change::MAX_COUNT),
            Self::SleepS => world.sleep_left = ticks(number),
            Self::Waypoint => world.waypoint = (count as usize).min(ROUTE.len() - 1),
            Self::X => world.position.x = metres,
            Self::Y => world.position.y = metres,
        }
    }
}

impl World {
    /// Moves the enemy along its bearing, or places one ahead.
    fn put_enemy_at(&mut self, metres: f64) {
        let bearing = self.enemy.and_then(|enemy| self.position.bearing(enemy.position).0);
        let at = self.position + bearing.unwrap_or(self.facing) * metres;
        let enemy = self.enemy.is_none().then_some(Some(Placement::at(at.x, at.y)));
        self.apply(&Change { enemy, enemy_position: Some(at), ..Change::default() });
    }
}
