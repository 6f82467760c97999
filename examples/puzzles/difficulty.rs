//! How hard a puzzle is, by the habits that it defeats and by how narrowly it is decided.

use crate::bounds::{losses, solves};
use crate::habits::HABITS;
use might_and_random::player::puzzle::{Puzzle, WRONG_FROM};

/// At full weight the habits sort the file by themselves, and a puzzle's place in the day gives its
/// answer away.
const HABIT_WEIGHT: f64 = 0.4;

/// The sum of three parts: the share of the habits that fail, the share of the moves that are wrong,
/// and how little the nearest wrong move loses.
pub fn difficulty(Puzzle { position, moves, .. }: &Puzzle) -> f64 {
    let failing = HABITS.iter().filter(|(_, habit)| !solves(moves, habit(position))).count();
    let wrong: Vec<f64> = losses(moves).filter(|&loss| loss >= WRONG_FROM).collect();
    let narrowness = WRONG_FROM / wrong.iter().copied().fold(1.0, f64::min);
    HABIT_WEIGHT * failing as f64 / HABITS.len() as f64
        + wrong.len() as f64 / moves.len() as f64
        + narrowness
}
