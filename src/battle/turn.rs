//! The unit of a battle's history.

use super::{Blow, Position};

/// One move of a battle's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The position in which it was made.
    pub before: Position,
    /// The roll, the shares and the deaths that the move led to.
    pub blow: Blow,
}
