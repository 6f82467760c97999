//! Why a computer player may have no move.

use crate::battle::{MoveError, Position};
use serde::Serialize;
use thiserror::Error;

/// Why a player has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ChoiceError {
    #[error("the tree picks no legal move: it must succeed with an attacker and a target picked")]
    NoMove { position: Position },
    #[error("the tree never finishes: it is still running after {ticks} ticks")]
    NeverFinishes { position: Position, ticks: u32 },
    #[error(transparent)]
    #[serde(untagged)]
    Illegal(#[from] MoveError),
}
