//! Paired matches: the same armies and dice twice, with the players swapped.

use super::ChoiceError;
use crate::battle::{Move, Position, Side};
use crate::seed::{Purpose, Seed, Stream};
use serde::Serialize;

/// A player as a function: from a position and a random stream of its own to a move.
pub type Strategy<'a> = &'a (dyn Fn(&Position, &mut Stream) -> Result<Move, ChoiceError> + Sync);

/// Plays pair number `pair` from `start`, and returns how many of the two battles `player` won.
pub fn play_pair(
    start: Position,
    seed: Seed,
    pair: u32,
    player: Strategy<'_>,
    opponent: Strategy<'_>,
) -> Result<u32, ChoiceError> {
    let mut wins = 0;
    for side in Side::ALL {
        let (mut dice, mut choices) =
            (seed.stream(Purpose::Dice, pair), seed.stream(Purpose::Player, pair));
        let mut position = start;
        while position.winner().is_none() {
            let mover = if position.to_move() == side { player } else { opponent };
            position.attack(mover(&position, &mut choices)?, &mut dice)?;
        }
        wins += u32::from(position.winner() == Some(side));
    }
    Ok(wins)
}

/// How many pairs ended with no win, with one, and with two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Score(pub [u32; 3]);

/// A win rate so far.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Standing {
    /// How many battles it rests on.
    pub battles: u32,
    /// The share of them that were won.
    pub rate: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
    /// Whether the margin is down to one percentage point.
    pub settled: bool,
    /// The pairs behind these figures, from which a match can go on.
    pub score: Score,
}

impl Score {
    /// Counts a pair with that many wins.
    pub fn add(&mut self, wins: u32) {
        let pairs = &mut self.0[wins.min(2) as usize];
        *pairs = pairs.saturating_add(1);
    }

    /// The pair is the unit of the interval, since its two battles are not independent.
    pub fn standing(self) -> Standing {
        let [lost, split, won] = self.0.map(f64::from);
        let pairs = (lost + split + won).max(1.0);
        let rate = (won + split / 2.0) / pairs;
        // One more pair at each extreme, so that a short run of like results does not look certain.
        let squares = (lost + 1.0) * rate * rate
            + split * (0.5 - rate) * (0.5 - rate)
            + (won + 1.0) * (1.0 - rate) * (1.0 - rate);
        let margin = 1.96 * squares.sqrt() / pairs;
        Standing {
            battles: self.pairs().saturating_mul(2),
            rate,
            margin,
            settled: margin <= 0.01,
            score: self,
        }
    }

    pub(super) fn pairs(self) -> u32 {
        self.0.into_iter().fold(0, u32::saturating_add)
    }
}
