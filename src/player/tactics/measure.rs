//! The numbers that battle leaves ask about.

use crate::battle::{Odds, Position, Side, SquadId};
use serde::Serialize;
use strum::{EnumString, VariantNames};

/// Something about one squad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[allow(missing_docs, reason = "docs/opponents.md lists each")]
pub enum OfSquad {
    /// Living units times their mean damage.
    Strength,
    Units,
    Hp,
    /// The HP of the unit that is hit first.
    FrontHp,
    StrengthPerHp,
    /// Its strength over the strongest in its army, up to 1.
    RelativeStrength,
}

impl OfSquad {
    pub(super) fn value(self, position: &Position, side: Side, id: SquadId) -> f64 {
        let squad = &position.army(side)[id];
        let strength = |id| position.average_blow(side, id);
        match self {
            Self::Strength => strength(id),
            Self::Units => squad.count().into(),
            Self::Hp => squad.total_hp().into(),
            Self::FrontHp => squad.units().first().map_or(0.0, |&hp| hp.into()),
            Self::StrengthPerHp => strength(id) / f64::from(squad.total_hp().max(1)),
            Self::RelativeStrength => {
                strength(id) / SquadId::ALL.map(strength).into_iter().fold(0.0, f64::max)
            }
        }
    }
}

/// Something about one move, from its exact odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[allow(missing_docs, reason = "docs/opponents.md lists each")]
pub enum OfMove {
    Damage,
    Burned,
    Kills,
    /// The chance that the whole squad dies.
    FinishChance,
    /// The expected kills times their mean damage.
    StrengthKilled,
}

impl OfMove {
    pub(super) fn value(self, odds: &Odds, position: &Position, target: SquadId) -> f64 {
        let stats = position.unit(position.to_move().enemy(), target).stats();
        match self {
            Self::Damage => odds.dealt,
            Self::Burned => odds.burned,
            Self::Kills => odds.killed,
            Self::FinishChance => odds.kills.last().copied().unwrap_or_default(),
            Self::StrengthKilled => odds.killed * f64::from(stats.min_roll + stats.max_roll) / 2.0,
        }
    }
}

/// Something about a whole army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
#[allow(missing_docs, reason = "docs/opponents.md lists each")]
pub enum OfArmy {
    Squads,
    Units,
    Hp,
    /// That of its strongest squad, since only one attacks at a time.
    Strength,
}

impl OfArmy {
    pub(super) fn value(self, position: &Position, side: Side) -> f64 {
        let each = |measure: OfSquad| {
            position.living(side).into_iter().map(move |id| measure.value(position, side, id))
        };
        match self {
            Self::Squads => position.living(side).len() as f64,
            Self::Units => each(OfSquad::Units).sum(),
            Self::Hp => each(OfSquad::Hp).sum(),
            Self::Strength => each(OfSquad::Strength).fold(0.0, f64::max),
        }
    }
}
