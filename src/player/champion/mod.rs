//! The champion: a small learned evaluation, a deeper search as the armies shrink, and solving at
//! the end: exactly if it can, and otherwise with rounded wounds.
//!
//! Its budgets count work and not time, and its sampling is a fixed lattice, so its answer depends
//! on the position alone, on every platform.

pub mod deep;
mod features;
mod grid;
mod lattice;
mod search;
mod solver;
pub mod training;

use super::rule;
use crate::battle::{Move, Position, SquadId};
use serde::Serialize;
use std::sync::LazyLock;
use value_network::Network;

/// If every move is this near to a win, or to a loss, the choice hardly matters.
const DECIDED: f64 = 0.01;
/// Past this chance, a battle is not worth playing by hand.
const ALL_BUT_WON: f64 = 0.97;
/// The solver's budgets, in outcomes that it lists or weighs.
const FULL_EFFORT: usize = 8_000_000;
const ROUGH_EFFORT: usize = 4_000_000;
const SLIGHT_EFFORT: usize = 50_000;

static NETWORK: LazyLock<Box<Network>> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// A legal move and the chance of winning after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct RatedMove {
    /// The mover's squad that strikes.
    pub attacker: SquadId,
    /// The enemy's squad that is struck.
    pub target: SquadId,
    /// The mover's chance of winning the battle if it makes this move, from 0 to 1.
    pub value: f64,
}

impl RatedMove {
    fn new(Move { attacker, target }: Move, value: f64) -> Self {
        Self { attacker, target, value: value.clamp(0.0, 1.0) }
    }

    /// The attacker and the target, as a move to make.
    pub fn order(&self) -> Move {
        Move { attacker: self.attacker, target: self.target }
    }
}

/// The chance that the side to move wins, now and after each legal move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Analysis {
    /// The chance with the best move; 0 or 1 after the end.
    pub value: f64,
    /// Every legal move, ordered by attacker and then by target.
    pub moves: Vec<RatedMove>,
    /// The champion's move; none after the end.
    pub best: Option<Move>,
    /// Whether the values are solved, and not estimated.
    pub exact: bool,
    /// Whether either side's chance is over 97%.
    #[serde(rename = "isDecided")]
    pub is_decided: bool,
}

impl Analysis {
    /// What a move picked at random would lose on average.
    pub fn stake(&self) -> f64 {
        let losses = self.moves.iter().map(|rated| self.value - rated.value);
        losses.sum::<f64>() / self.moves.len().max(1) as f64
    }

    /// The value of a legal move.
    pub fn value_of(&self, order: Move) -> Option<f64> {
        self.moves.iter().find(|rated| rated.order() == order).map(|rated| rated.value)
    }
}

/// Rates every legal move.
pub fn analyse(position: &Position) -> Analysis {
    if let Some(winner) = position.winner() {
        return Analysis {
            value: f64::from(winner == position.to_move()),
            moves: Vec::new(),
            best: None,
            exact: true,
            is_decided: true,
        };
    }
    let estimates = search::estimate(&NETWORK, position);
    let is_open = estimates.iter().any(|&value| value > DECIDED)
        && estimates.iter().any(|&value| value < 1.0 - DECIDED);
    let solved = solver::solve(position, if is_open { FULL_EFFORT } else { SLIGHT_EFFORT });
    let exact = solved.is_some();
    let roughly = || if is_open { solver::solve_roughly(position, ROUGH_EFFORT) } else { None };
    let moves = rate(position, solved.or_else(roughly).unwrap_or(estimates));

    let by_rule = |rated: &&RatedMove| Some(rated.order()) == rule(position);
    let best = moves.iter().max_by(|one, other| {
        one.value.total_cmp(&other.value).then(by_rule(one).cmp(&by_rule(other)))
    });
    let value = best.map_or(0.0, |best| best.value);
    Analysis {
        value,
        is_decided: value.max(1.0 - value) > ALL_BUT_WON,
        best: best.map(RatedMove::order),
        moves,
        exact,
    }
}

/// Pairs each legal move with its value.
fn rate(position: &Position, values: Vec<f64>) -> Vec<RatedMove> {
    let moves = position.moves().into_iter().zip(values);
    moves.map(|(order, value)| RatedMove::new(order, value)).collect()
}

/// The champion's move; none after the end.
pub fn choose(position: &Position) -> Option<Move> {
    match position.moves()[..] {
        [only] => Some(only),
        _ => analyse(position).best,
    }
}
