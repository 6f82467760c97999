//! Even draws: those in which each side wins 45–55% when [`rule`] plays both.
//!
//! Telling 54% from 56% takes many thousands of battles, and few draws are even. So every draw is
//! measured once, by `examples/even.rs`, and a table keeps the verdicts.

use super::rule;
use crate::battle::{Castle, Position, Side, Squad, SquadId};
use rand::Rng;
use std::ops::RangeInclusive;

/// The chances that count as even.
pub const EVEN: RangeInclusive<f64> = 0.45..=0.55;

const SIZES: usize = Squad::MAX_UNITS - Squad::MIN_UNITS + 1;
const ARMIES: usize = Castle::ALL.len() * SIZES.pow(3);
/// How many draws there are, as the mover's army against the other.
pub const DRAWS: usize = ARMIES * ARMIES;

/// A bit for each draw, the lowest first.
static TABLE: &[u8; DRAWS / 8] = include_bytes!("even.bin");

/// Draws again and again until the armies are even.
pub fn draw(castles: [Castle; 2], rng: &mut impl Rng) -> Position {
    loop {
        let position = Position::draw(castles, rng);
        let index = army_index(&position, position.to_move()) * ARMIES
            + army_index(&position, position.to_move().enemy());
        if TABLE[index / 8] >> (index % 8) & 1 == 1 {
            return position;
        }
    }
}

/// Draw number `index` of the table, with the left side to move.
pub fn nth_draw(index: usize) -> Position {
    let armies = [index / ARMIES % ARMIES, index % ARMIES];
    let counts = |army: usize| {
        [2, 1, 0].map(|digit| (army / SIZES.pow(digit) % SIZES + Squad::MIN_UNITS) as u8)
    };
    Position::fresh(
        armies.map(|army| Castle::ALL[army / SIZES.pow(3)]),
        armies.map(counts),
        Side::Left,
    )
}

fn army_index(position: &Position, side: Side) -> usize {
    let sizes = SquadId::ALL.map(|id| position.army(side)[id].units().len() - Squad::MIN_UNITS);
    sizes.into_iter().fold(position.castles()[side] as usize, |index, size| index * SIZES + size)
}

/// How many of `battles` from `start` the left side wins, with the rule playing both.
pub fn left_wins(start: &Position, battles: u32, rng: &mut impl Rng) -> u32 {
    let mut wins = 0;
    for _ in 0..battles {
        let mut position = *start;
        while let Some(order) = rule(&position) {
            position.strike(order, rng);
        }
        wins += u32::from(position.winner() == Some(Side::Left));
    }
    wins
}
