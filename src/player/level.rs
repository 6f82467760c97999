//! The three levels.

use super::tactics::Tactics;
use super::{ChoiceError, champion, random};
use crate::battle::{Move, MoveError, Position};
use crate::seed::Stream;
use serde::Deserialize;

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
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Level {
    /// Any legal move, uniformly.
    Random,
    /// A short behaviour tree.
    Tactician,
    /// A learned evaluation, with search.
    Champion,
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
