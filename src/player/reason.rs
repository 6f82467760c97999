//! Why one move is better than another, in terms that a player can check and learn.

use super::champion::RatedMove;
use super::puzzle::{RIGHT_WITHIN, WRONG_FROM};
use crate::battle::{Move, Position};
use serde::Serialize;

/// What a reason measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ReasonKind {
    /// The enemy's expected best blow after the move.
    BestBlow,
}

/// One measure of two moves, rounded as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Reason {
    /// What is measured.
    pub kind: ReasonKind,
    /// Its amount for the better move.
    pub better: f64,
    /// Its amount for the worse move.
    pub worse: f64,
}

/// The best move against a worse one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Why {
    /// The best move.
    pub better: RatedMove,
    /// The move that was made, or else the most tempting of the worse ones.
    pub worse: RatedMove,
    /// None if no simple reason holds.
    pub reason: Option<Reason>,
}

/// Compares the best of `moves` with `made` if that is worse, and else with the most tempting move
/// that is. There is nothing to say if all are equal.
pub fn why(position: &Position, moves: &[RatedMove], made: Option<Move>) -> Option<Why> {
    let rated = |order| moves.iter().copied().find(|rated| rated.order() == order);
    let by_appeal: Vec<_> = position.moves_by_strength().into_iter().filter_map(rated).collect();
    let better = *by_appeal.iter().rev().max_by(|one, other| one.value.total_cmp(&other.value))?;
    let tempting = |gap| by_appeal.iter().copied().find(|rated| better.value - rated.value > gap);
    let worse = made
        .and_then(rated)
        .filter(|made| made.value < better.value)
        .or_else(|| [WRONG_FROM, RIGHT_WITHIN, 0.0].into_iter().find_map(tempting))?;
    let after = |rated: RatedMove| Some(position.threat(rated.order()).ok()?.after.round());
    let reason =
        Reason { kind: ReasonKind::BestBlow, better: after(better)?, worse: after(worse)? };
    Some(Why { better, worse, reason: (reason.better < reason.worse).then_some(reason) })
}
