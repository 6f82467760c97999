//! What makes a position a puzzle.

use might_and_random::battle::Move;
use might_and_random::player::champion::RatedMove;
use might_and_random::player::puzzle::{RIGHT_BELOW, RIGHT_WITHIN, WRONG_FROM};

const LEAST_CHANCE: f64 = 0.15;

/// How far inside each bound the values must be, to allow for their error.
#[derive(Clone, Copy)]
pub struct Slack {
    pub right: f64,
    pub wrong: f64,
    pub chance: f64,
}

pub fn best(moves: &[RatedMove]) -> RatedMove {
    *moves.iter().max_by(|one, other| one.value.total_cmp(&other.value)).expect("there is a move")
}

/// How far each move is below the best.
pub fn losses(moves: &[RatedMove]) -> impl Iterator<Item = f64> {
    let best = best(moves).value;
    moves.iter().map(move |rated| best - rated.value)
}

/// The moves that lose no more than `most`.
pub fn within(moves: &[RatedMove], most: f64) -> Vec<Move> {
    let near = moves.iter().zip(losses(moves)).filter(|&(_, loss)| loss <= most);
    near.map(|(rated, _)| rated.order()).collect()
}

/// Whether `order` is nearer to being right than to being wrong.
pub fn solves(moves: &[RatedMove], order: Option<Move>) -> bool {
    order.is_some_and(|order| within(moves, RIGHT_BELOW).contains(&order))
}

/// The battle is open, and each of `moves` is right or wrong.
pub fn is_clear(moves: &[RatedMove], slack: Slack) -> bool {
    let least = LEAST_CHANCE + slack.chance;
    (least..=1.0 - least).contains(&best(moves).value)
        && losses(moves)
            .all(|loss| loss <= RIGHT_WITHIN - slack.right || loss >= WRONG_FROM + slack.wrong)
}

/// It is clear, and at least half of the moves are wrong.
pub fn is_puzzle(moves: &[RatedMove], slack: Slack) -> bool {
    is_clear(moves, slack) && within(moves, RIGHT_WITHIN).len() * 2 <= moves.len()
}
