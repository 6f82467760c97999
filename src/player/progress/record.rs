//! Results against each opponent, and skill over time.

use super::{Entry, Progress};
use crate::battle::Player;
use serde::Serialize;

/// As many battles as a small chart can show.
const CHARTED: usize = 40;

/// Battles against one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the opponent, and the person's wins and losses")]
pub struct Tally {
    pub opponent: Player,
    pub won: u32,
    pub lost: u32,
}

/// A person's battles against the computer.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Results {
    /// One for each opponent that has been met, the weakest first.
    pub tallies: Vec<Tally>,
    /// The points lost in each of the latest graded battles, in tenths, the earliest first.
    pub tenths: Vec<u32>,
    /// The mean of those.
    pub mean_tenths: f64,
}

impl Progress {
    /// Counts the battles.
    pub fn record(&self) -> Results {
        let mut tallies = [Player::Random, Player::Tactician, Player::Champion, Player::Custom]
            .map(|opponent| Tally { opponent, won: 0, lost: 0 });
        let mut all_tenths = Vec::new();
        for entry in &self.0 {
            let Entry::Battle { opponent, is_won, tenths, .. } = entry else { continue };
            for tally in tallies.iter_mut().filter(|tally| tally.opponent == *opponent) {
                *(if *is_won { &mut tally.won } else { &mut tally.lost }) += 1;
            }
            all_tenths.extend(*tenths);
        }
        let tenths: Vec<u32> = all_tenths.split_off(all_tenths.len().saturating_sub(CHARTED));
        let sum: f64 = tenths.iter().copied().map(f64::from).sum();
        Results {
            tallies: tallies.into_iter().filter(|tally| tally.won + tally.lost > 0).collect(),
            mean_tenths: sum / tenths.len().max(1) as f64,
            tenths,
        }
    }
}
