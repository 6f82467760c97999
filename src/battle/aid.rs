//! The help that a person had with a move.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// Why a move earns its player no credit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Aid {
    /// The best move was shown first.
    Hint,
    /// The battle had been played before, and was taken up again from an earlier turn.
    Retry,
    /// The computer made the move in the person's place.
    Computer,
}
