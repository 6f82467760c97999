//! A puzzle as it is set.

use super::Origin;
use crate::player::puzzle::Puzzle;
use serde::Serialize;

/// A puzzle, with where it comes from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Task {
    /// Its answer is filed under this.
    pub origin: Origin,
    /// The position and its values.
    pub puzzle: Puzzle,
}
