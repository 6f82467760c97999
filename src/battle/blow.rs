//! A move, and what came of it.

use super::{Hits, SquadId};
use serde::Serialize;

/// One of the mover's squads and one of the enemy's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Move {
    /// The mover's squad that strikes.
    pub attacker: SquadId,
    /// The enemy's squad that is struck.
    pub target: SquadId,
}

/// Everything that happened in one attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Blow {
    /// The squad that struck.
    pub attacker: SquadId,
    /// The squad that was struck.
    pub target: SquadId,
    /// What each attacker dealt.
    pub roll: u16,
    /// The roll times the living attackers.
    pub total: u16,
    /// Each living defender's share, before any of it burns.
    #[cfg_attr(feature = "web", tsify(type = "number[]"))]
    pub hits: Hits,
    /// The HP that the defenders lost.
    pub dealt: u16,
    /// The damage beyond the HP of those who died.
    pub burned: u16,
    /// How many defenders died.
    pub killed: u8,
}

impl Blow {
    /// The attacker and the target, as the move that was made.
    pub fn order(&self) -> Move {
        Move { attacker: self.attacker, target: self.target }
    }
}
