//! A puzzle as it is set.

use super::Origin;
use crate::battle::Side;
use crate::player::puzzle::Puzzle;

/// A puzzle, with where it comes from.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// Its answer is filed under this.
    pub origin: Origin,
    /// The position and its values.
    pub puzzle: Puzzle,
}

impl Task {
    /// The person always commands the left army, as in a battle.
    pub(super) fn new(origin: Origin, puzzle: &Puzzle) -> Self {
        let mut puzzle = puzzle.clone();
        if puzzle.position.to_move() == Side::Right {
            puzzle.position = puzzle.position.swapped();
        }
        Self { origin, puzzle }
    }
}
