//! Ways to choose a move without thinking.

use crate::bounds::solves;
use might_and_random::battle::{Move, Position};
use might_and_random::player::champion::RatedMove;
use might_and_random::player::rule;

pub type Habit = fn(&Position) -> Option<Move>;

pub const HABITS: [(&str, Habit); 4] = [
    ("The rule", rule),
    ("Lowest best blow", lowest_best_blow),
    ("Most kills", most_kills),
    ("Most damage", most_damage),
];

/// Whether the two best habits both find the move. "Most damage" finds most of those that the rule
/// misses, so with these as well it would solve three puzzles in four.
pub fn is_obvious(position: &Position, moves: &[RatedMove]) -> bool {
    solves(moves, rule(position)) && solves(moves, most_damage(position))
}

fn lowest_best_blow(position: &Position) -> Option<Move> {
    most(position, |order| Some(-position.threat(order).ok()?.after))
}

fn most_kills(position: &Position) -> Option<Move> {
    most(position, |order| Some(position.odds(order).ok()?.killed))
}

fn most_damage(position: &Position) -> Option<Move> {
    most(position, |order| Some(position.odds(order).ok()?.dealt))
}

/// Of equal moves, the one on the strongest target.
fn most(position: &Position, measure: impl Fn(Move) -> Option<f64>) -> Option<Move> {
    let moves = position.moves_by_strength();
    let measured = moves.iter().rev().filter_map(|&order| Some((order, measure(order)?)));
    measured.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(order, _)| order)
}
