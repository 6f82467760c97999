//! The two castles and their six unit types.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// A castle, which settles an army's three unit types.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Castle {
    /// Centaurs, elves and pegasi.
    Rampart,
    /// Skeletons, zombies and vampires.
    Necropolis,
}

impl Castle {
    /// Both castles, which is also the default pairing.
    pub const ALL: [Self; 2] = [Self::Rampart, Self::Necropolis];

    /// The unit type of each squad.
    pub const fn units(self) -> [Unit; 3] {
        match self {
            Self::Rampart => [Unit::Centaur, Unit::Elf, Unit::Pegasus],
            Self::Necropolis => [Unit::Skeleton, Unit::Zombie, Unit::Vampire],
        }
    }
}

/// A kind of unit, which settles its HP and its range of damage.
///
/// ```
/// use might_and_random::battle::Unit;
///
/// assert_eq!(Unit::Elf.stats().hp, 200);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Unit {
    /// Rampart's squad 0.
    Centaur,
    /// Rampart's squad 1.
    Elf,
    /// Rampart's squad 2.
    Pegasus,
    /// Necropolis's squad 0.
    Skeleton,
    /// Necropolis's squad 1.
    Zombie,
    /// Necropolis's squad 2.
    Vampire,
}

/// The HP and the damage range that all units of one type share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UnitStats {
    /// The type of unit that has these numbers.
    pub unit: Unit,
    /// The HP of a fresh unit.
    pub hp: u8,
    /// The lowest roll.
    pub min_roll: u16,
    /// The highest roll.
    pub max_roll: u16,
}

impl Unit {
    /// The HP of a fresh unit of this type, and the range that it rolls in.
    pub const fn stats(self) -> UnitStats {
        let (hp, min_roll, max_roll) = match self {
            Self::Centaur => (100, 20, 40),
            Self::Elf => (200, 20, 30),
            Self::Pegasus => (50, 5, 50),
            Self::Skeleton => (150, 15, 30),
            Self::Zombie => (50, 20, 30),
            Self::Vampire => (150, 10, 60),
        };
        UnitStats { unit: self, hp, min_roll, max_roll }
    }
}
