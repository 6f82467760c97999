//! Positions with the value of every move, and the file that holds them.

mod format;

pub use format::PuzzleError;

use super::champion::RatedMove;
use crate::battle::Position;
use serde::Serialize;

/// A move this near to the best is right.
pub const RIGHT_WITHIN: f64 = 0.01;
/// A move this far below the best is wrong. The shipped puzzles have no move in between.
pub const WRONG_FROM: f64 = 0.03;
/// A position from a battle can have moves between right and wrong. Each goes to the nearer.
pub const RIGHT_BELOW: f64 = (RIGHT_WITHIN + WRONG_FROM) / 2.0;

/// A position, and what each move in it is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Puzzle {
    /// The armies, and the side that is to find the move.
    pub position: Position,
    /// Every legal move, ordered by attacker and then by target.
    pub moves: Vec<RatedMove>,
    /// Whether the values are solved, and not estimated.
    pub exact: bool,
}

/// Puzzles in order. Those of the shipped file run from easy to hard.
///
/// ```
/// use might_and_random::player::puzzle::Puzzles;
///
/// let puzzles = Puzzles::from_bytes(&std::fs::read("data/puzzles.bin")?)?;
/// let easiest = &puzzles.as_slice()[0];
/// assert_eq!(easiest.moves.len(), easiest.position.moves().len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzles(Vec<Puzzle>);

impl Puzzles {
    /// All of them, in order.
    pub fn as_slice(&self) -> &[Puzzle] {
        &self.0
    }
}

impl From<Vec<Puzzle>> for Puzzles {
    fn from(puzzles: Vec<Puzzle>) -> Self {
        Self(puzzles)
    }
}
