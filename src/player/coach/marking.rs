//! Whether a move is right. A puzzle, a retry and a review all ask it here.

use crate::battle::{Move, Position};
use crate::player::champion::RatedMove;
use crate::player::puzzle::RIGHT_BELOW;
use crate::player::reason::{Why, why};
use serde::Serialize;

/// A legal move beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MarkedMove {
    /// The move and its value.
    #[serde(flatten)]
    pub rated: RatedMove,
    /// The win chance that it costs, between the values as they are shown, to a tenth of a point.
    pub loss: f64,
    /// Whether that is too little to call it a mistake.
    pub is_right: bool,
}

/// One choice beside all the others.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Marking {
    /// The move that was chosen.
    pub made: MarkedMove,
    /// The best move, unless the chosen one is right.
    pub better: Option<Move>,
    /// Every legal move.
    pub moves: Vec<MarkedMove>,
    /// Why a right move beats a tempting one, or the best beats a wrong one.
    pub why: Option<Why>,
}

impl Marking {
    /// None if `made` is not among `moves`.
    pub fn new(position: &Position, moves: &[RatedMove], made: Move) -> Option<Self> {
        Self::with_tolerance(position, moves, made, RIGHT_BELOW)
    }

    /// The same, where a move is right if it loses less than `tolerance`.
    pub(super) fn with_tolerance(
        position: &Position,
        moves: &[RatedMove],
        made: Move,
        tolerance: f64,
    ) -> Option<Self> {
        let top = moves.iter().map(|rated| rated.value).fold(0.0, f64::max);
        let mark = |&rated: &RatedMove| {
            let loss = ((top * 1e3).round() - (rated.value * 1e3).round()) / 1e3;
            MarkedMove { rated, loss, is_right: top - rated.value < tolerance }
        };
        let chosen = mark(moves.iter().find(|rated| rated.order() == made)?);
        // A right move is explained as itself, and not as a hair's breadth below another.
        let rivals: Vec<_> = moves
            .iter()
            .filter(|rated| rated.order() == made || !(chosen.is_right && mark(rated).is_right))
            .copied()
            .collect();
        let why = why(position, &rivals, Some(made));
        let better = why.filter(|_| !chosen.is_right).map(|why| why.better.order());
        Some(Self { made: chosen, better, moves: moves.iter().map(mark).collect(), why })
    }
}
