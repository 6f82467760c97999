//! Changes to the world from outside.

use super::Point;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use thiserror::Error;

/// Further than a chase can carry anyone in the longest run.
pub(super) const MAX_COORDINATE: f64 = 1e9;

/// How an enemy moves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Gait {
    /// Not at all.
    Stand,
    /// At random, near the route.
    Wander,
    /// Toward the NPC.
    Chase,
}

/// Where an enemy is put.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// East, in metres.
    pub x: f64,
    /// South, in metres.
    pub y: f64,
    /// 5 if left out.
    pub hp: Option<u32>,
    /// It stands still if left out.
    pub gait: Option<Gait>,
}

impl Placement {
    /// A fresh enemy that stands still.
    pub fn at(x: f64, y: f64) -> Self {
        Self { x, y, hp: None, gait: None }
    }
}

/// A change. What is left out stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Change {
    /// Places the enemy, or with `Some(None)` removes it.
    pub enemy: Option<Option<Placement>>,
    /// Moves the enemy that there is. It stays there through the next tick, whatever its gait.
    pub enemy_position: Option<Point>,
    /// Sets how the enemy that there is moves.
    pub enemy_gait: Option<Gait>,
    /// The NPC's rounds.
    pub ammo: Option<u32>,
    /// The chance that it sleeps after a patrol.
    pub sleep_chance: Option<f64>,
}

/// Why a change is refused.
#[derive(Clone, Debug, PartialEq, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ChangeError {
    #[error("{field} must be from {min} to {max}, but is {found}")]
    OutOfRange { field: &'static str, min: f64, max: f64, found: f64 },
}

impl Change {
    /// The most rounds, and the most HP.
    pub const MAX_COUNT: u32 = 1_000_000;

    /// The change, if every value in it is possible.
    pub fn checked(self) -> Result<Self, ChangeError> {
        let placed = self.enemy.flatten();
        let points = [placed.map(|Placement { x, y, .. }| Point { x, y }), self.enemy_position];
        for point in points {
            within("enemy.x", point.map(|point| point.x), -MAX_COORDINATE..=MAX_COORDINATE)?;
            within("enemy.y", point.map(|point| point.y), -MAX_COORDINATE..=MAX_COORDINATE)?;
        }
        within(
            "enemy.hp",
            placed.and_then(|enemy| enemy.hp).map(f64::from),
            1.0..=Self::MAX_COUNT.into(),
        )?;
        within("ammo", self.ammo.map(f64::from), 0.0..=Self::MAX_COUNT.into())?;
        within("sleepChance", self.sleep_chance, 0.0..=1.0)?;
        Ok(self)
    }
}

fn within(
    field: &'static str,
    value: Option<f64>,
    range: RangeInclusive<f64>,
) -> Result<(), ChangeError> {
    match value.filter(|value| !range.contains(value)) {
        Some(found) => {
            Err(ChangeError::OutOfRange { field, min: *range.start(), max: *range.end(), found })
        }
        None => Ok(()),
    }
}
