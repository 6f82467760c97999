//! How hard a puzzle is, by the habits that it defeats and by how narrowly it is decided.

use crate::bounds::{losses, solves};
use crate::habits::HABITS;
use might_and_random::player::puzzle::{Puzzle, WRONG_FROM};

/// The sum of three parts, each from 0 to 1: the share of the habits that fail, the share of the
/// moves that are wrong, and how little the nearest wrong move loses.
pub fn difficulty(Puzzle { position, moves, .. }: &Puzzle) -> f64 {
    let failing = HABITS.iter().filter(|(_, habit)| !solves(moves, habit(position))).count();
    let wrong: Vec<f64> = losses(moves).filter(|&loss| loss >= WRONG_FROM).collect();
    let narrowness = WRONG_FROM / wrong.iter().copied().fold(1.0, f64::min);
    failing as f64 / HABITS.len() as f64 + wrong.len() as f64 / moves.len() as f64 + narrowness
}
