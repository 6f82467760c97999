//! Whether a move is right. A puzzle, a retry and a review all ask it here.

use crate::battle::{Move, Position};
use crate::player::champion::RatedMove;
use crate::player::puzzle::{RIGHT_WITHIN, WRONG_FROM};
use crate::player::reason::{Why, why};
use serde::Serialize;

/// A position from a battle can have moves between right and wrong. Each goes to the nearer.
const RIGHT_BELOW: f64 = (RIGHT_WITHIN + WRONG_FROM) / 2.0;

/// A legal move beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MarkedMove {
    /// The move and its value.
    #[serde(flatten)]
    pub rated: RatedMove,
    /// The win chance that it costs.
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
    /// The best move, which is the chosen one if nothing beats that.
    pub best: MarkedMove,
    /// Every legal move.
    pub moves: Vec<MarkedMove>,
    /// Why a right move beats a tempting one, or the best beats a wrong one.
    pub why: Option<Why>,
}

impl Marking {
    /// None if `made` is not among `moves`.
    pub fn new(position: &Position, moves: &[RatedMove], made: Move) -> Option<Self> {
        let top = moves.iter().map(|rated| rated.value).fold(0.0, f64::max);
        let mark = |&rated: &RatedMove| {
            let loss = top - rated.value;
            MarkedMove { rated, loss, is_right: loss < RIGHT_BELOW }
        };
        let chosen = mark(moves.iter().find(|rated| rated.order() == made)?);
        // A right move is explained as itself, and not as a hair's breadth below another.
        let rivals: Vec<_> = moves
            .iter()
            .filter(|rated| rated.order() == made || !(chosen.is_right && mark(rated).is_right))
            .copied()
            .collect();
        let why = why(position, &rivals, Some(made));
        let best = match why {
            _ if chosen.loss == 0.0 => chosen,
            Some(why) if !chosen.is_right => mark(&why.better),
            _ => mark(moves.iter().find(|rated| rated.value == top)?),
        };
        Some(Self { made: chosen, best, moves: moves.iter().map(mark).collect(), why })
    }
}
