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
    /// The computer, making any legal move.
    Random,
    /// The computer, following its built-in behaviour tree.
    Tactician,
    /// The computer, with its network and search.
    Champion,
    /// The tree in [`Lineup::tree`].
    Custom,
}

/// Who plays a battle, so that a page can resume it with the same players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    /// The left side's player, then the right side's.
    pub players: [Player; 2],
    /// A saved tree for a custom player, packed as in a link.
    pub tree: Option<String>,
}
