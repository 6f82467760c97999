//! A search far deeper than the champion's, for values that are worked out ahead of time. The site
//! never calls it.
//!
//! A move's value starts as the network's mean over its outcomes. From some of those outcomes a
//! line of best play goes on, and at each step it notes how much one more blow of lookahead changes
//! the network's mind. The mean of those changes corrects the value. The dice only choose where
//! the changes are sampled, so their luck is not in the result, and a few lines are enough.

use super::grid::Grid;
use super::lattice::Lattice;
use super::search::Lookahead;
use super::{NETWORK, RatedMove, rate, solver};
use crate::battle::{Move, Position};
use crate::seed::{Purpose, Seed, Stream};
use rand::{RngExt, SeedableRng};

/// Outcomes of each move that is weighed along a line.
const LINE_POINTS: u32 = 16;
/// A line ends once the network is this sure, since it has little left to be wrong about.
const DECIDED: f32 = 0.003;

/// How much work a search does for each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The outcomes of the move that the network rates.
    pub outcomes: u32,
    /// The lines of play that correct their mean. With none, the search is one blow deep.
    pub lines: u32,
    /// The most blows in a line, after the move itself.
    pub blows: u32,
}

impl Effort {
    /// The network's mean over `outcomes`, and no deeper.
    pub const fn glance(outcomes: u32) -> Self {
        Self { outcomes, lines: 0, blows: 0 }
    }
}

/// Estimates each of `moves` that is legal. All meet the same dice, which `seed` settles.
pub fn search(position: &Position, moves: &[Move], effort: Effort, seed: Seed) -> Vec<RatedMove> {
    let lookahead = Lookahead::new(&NETWORK, position);
    let shift = seed.stream(Purpose::Draw, 0).random();
    let value = |order: Move| {
        let mean = lookahead.mean(order, Lattice { points: effort.outcomes.max(1), shift });
        let starts = lookahead.outcomes(order, Lattice { points: effort.lines.max(1), shift });
        let corrections = starts.zip(0..effort.lines).map(|(after, line)| {
            let estimate = lookahead.value(&after, order.target);
            correction(after, estimate, effort.blows, &mut seed.stream(Purpose::Dice, line))
        });
        f64::from(mean + corrections.sum::<f32>() / effort.lines.max(1) as f32)
    };
    let legal = moves.iter().copied().filter(|&order| position.check(order).is_ok());
    legal.map(|order| RatedMove::new(order, value(order))).collect()
}

/// Solves every legal move exactly, if that takes no more than `work` outcomes.
pub fn solve(position: &Position, work: usize) -> Option<Vec<RatedMove>> {
    Some(rate(position, solver::solve(position, work)?))
}

/// Solves every legal move exactly, with no limit on time or memory. None with over eight units.
pub fn solve_at_any_cost(position: &Position) -> Option<Vec<RatedMove>> {
    Some(rate(position, solver::solve_on(Grid::EXACT, position, usize::MAX)?))
}

/// What one line adds to `estimate`, the network's chance for the side that has just struck.
fn correction(mut position: Position, mut estimate: f32, blows: u32, rng: &mut Stream) -> f32 {
    let (mut sum, mut sign) = (0.0, 1.0);
    for _ in 0..blows {
        if !(DECIDED..1.0 - DECIDED).contains(&estimate) {
            break;
        }
        let lookahead = Lookahead::new(&NETWORK, &position);
        let (order, reply) = lookahead.best(Lattice { points: LINE_POINTS, shift: rng.random() });
        sum += sign * (1.0 - reply - estimate);
        // A blow takes as many throws as there are defenders, so each has a stream of its own.
        // That keeps the lines of two moves in step.
        let mut after = position;
        after.strike(order, &mut Stream::from_rng(rng));
        (estimate, sign) = (lookahead.value(&after, order.target), -sign);
        position = after;
    }
    sum
}
