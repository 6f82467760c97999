//! The three levels.

use super::tactics::Tactics;
use super::{champion, random};
use crate::battle::{Move, MoveError, Position};
use crate::seed::Stream;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A computer player.
///
/// ```
/// use might_and_random::battle::{Battle, Castle};
/// use might_and_random::player::Level;
/// use might_and_random::seed::Seed;
///
/// let mut battle = Battle::draw(Seed(7), Castle::ALL);
/// while battle.position().winner().is_none() {
///     battle.attack(Level::Tactician.choose(battle.position(), &mut battle.player_stream())?)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Level {
    /// Any legal move, uniformly.
    Random,
    /// A short behaviour tree.
    Tactician,
    /// A learned evaluation, with search.
    Champion,
}

/// Why a player has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ChoiceError {
    #[error("the tree picks no legal move: it must succeed with an attacker and a target picked")]
    NoMove { position: Position },
    #[error("the tree never finishes: it is still running after {ticks} ticks")]
    NeverFinishes { position: Position, ticks: u32 },
    #[error(transparent)]
    #[serde(untagged)]
    Illegal(#[from] MoveError),
}

impl Level {
    /// Its move. Only the random level draws from `stream`.
    pub fn choose(self, position: &Position, stream: &mut Stream) -> Result<Move, ChoiceError> {
        match self {
            Self::Random => Ok(random(position, stream).ok_or(MoveError::BattleOver)?),
            Self::Tactician => Tactics::tactician().choose(position),
            Self::Champion => Ok(champion::choose(position).ok_or(MoveError::BattleOver)?),
        }
    }
}
