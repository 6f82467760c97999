//! Ready-made situations. Each only arranges the world; the tree does the rest.

use super::dice;
use crate::npc::{Change, Gait, Placement, Point, ROUTE, World};
use rewind_bt::debug::World as _;
use serde::{Deserialize, Serialize};

/// A situation to start from.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Scenario {
    /// No enemy, and no sleep.
    QuietPatrol,
    /// The patrol is nearly over, and a sleep is certain.
    Nap,
    /// The same, with an enemy coming from beyond sight.
    Ambush,
    /// An enemy stands far ahead.
    LongApproach,
    /// One round, against an enemy that takes five.
    LastBullet,
}

impl Scenario {
    /// Its world, which is the same every time.
    pub(super) fn world(self) -> World {
        let mut world = World::new(dice(0));
        let sleepy = matches!(self, Self::Nap | Self::Ambush);
        if sleepy {
            world.position = Point { x: ROUTE[4].x / 4.0, y: ROUTE[4].y / 4.0 };
            world.waypoint = 0;
        }
        let enemy = match self {
            Self::QuietPatrol | Self::Nap => None,
            Self::Ambush => {
                Some(Placement { gait: Some(Gait::Chase), ..Placement::at(48.0, -44.0) })
            }
            Self::LongApproach => Some(Placement::at(58.0, -14.0)),
            Self::LastBullet => Some(Placement::at(36.0, 6.0)),
        };
        let ammo = (self == Self::LastBullet).then_some(1);
        world.apply(&Change {
            enemy: Some(enemy),
            ammo,
            sleep_chance: Some(if sleepy { 1.0 } else { 0.0 }),
            ..Change::default()
        });
        world
    }
}
