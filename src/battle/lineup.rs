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

/// The score that whoever sent a battle made with the same armies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Challenge {
    /// The sender's name, which may be empty.
    name: String,
    /// The points that the sender lost, in tenths.
    pub tenths: u32,
}

impl Challenge {
    const MAX_NAME_CHARS: usize = 24;

    /// The name is cut to one short line.
    pub fn new(name: &str, tenths: u32) -> Self {
        // A direction override would turn the sentence around the name backwards.
        let is_plain = |letter: &char| {
            !letter.is_control()
                && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name: String = name
            .chars()
            .filter(is_plain)
            .skip_while(|letter| letter.is_whitespace())
            .take(Self::MAX_NAME_CHARS)
            .collect();
        Self { name: name.trim_end().into(), tenths }
    }

    /// The sender's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// Who plays a battle and on what terms, so that a page can resume it as it was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    /// The left side's player, then the right side's.
    pub players: [Player; 2],
    /// A saved tree for a custom player, packed as in a link.
    pub tree: Option<String>,
    /// How many moves were taken over from an earlier battle, if this is a retry of one.
    pub retry_from: Option<usize>,
    /// The score to beat.
    pub challenge: Option<Challenge>,
}
