//! The computer's part in a saved battle, by its lineup.

use super::tactics::Tactics;
use super::{ChoiceError, Level};
use crate::battle::{Battle, Move, Player, Side};

pub use super::tactics::PathNode;

/// Whoever the computer plays each side as.
pub struct Seats {
    players: [Player; 2],
    custom: Option<Tactics>,
}

impl Seats {
    /// `custom` is the tree of a [`Player::Custom`].
    pub fn new(players: [Player; 2], custom: Option<Tactics>) -> Self {
        Self { players, custom }
    }

    /// The move for the side whose turn it is. The champion stands in for a person.
    pub fn choose(&self, battle: &Battle) -> Result<Move, ChoiceError> {
        let (position, side) = (battle.position(), battle.position().to_move());
        match (self.tactics(side), self.players[side]) {
            (Some(tactics), _) => tactics.choose(position),
            (None, Player::Random) => Level::Random.choose(position, &mut battle.player_stream()),
            (None, _) => Level::Champion.choose(position, &mut battle.player_stream()),
        }
    }

    /// How a tree chooses in the position of blow `turn`, from 1; none if no tree had that turn.
    pub fn path(&self, battle: &Battle, turn: usize) -> Option<Vec<PathNode>> {
        let position = battle.turns().get(turn.checked_sub(1)?)?.before;
        self.tactics(position.to_move())?.path(&position).ok()
    }

    fn tactics(&self, side: Side) -> Option<&Tactics> {
        match self.players[side] {
            Player::Tactician => Some(Tactics::tactician()),
            Player::Custom => self.custom.as_ref(),
            _ => None,
        }
    }
}
