//! Who plays each side. The rules do not care, but a save must remember.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// Who makes one side's moves.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    /// A person, or whoever calls the API.
    #[default]
    Human,
    /// The random level.
    Random,
    /// The tactician.
    Tactician,
    /// The champion.
    Champion,
    /// The tree in [`Lineup::tree`].
    Custom,
}

/// Both players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    /// By side.
    pub players: [Player; 2],
    /// A saved tree for a custom player, packed as in a link.
    pub tree: Option<String>,
}
