//! A blow's rank among all that its move could have done.

use super::{Blow, Position};
use serde::Serialize;

/// How a blow compares with what might have been.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Luck {
    /// The share of outcomes that are worse, by kills and then by roll. Equal ones count half.
    pub rank: f64,
    /// That rank in a word.
    pub fortune: Fortune,
    /// The HP that it was expected to take.
    pub expected_dealt: f64,
    /// The deaths that it was expected to cause.
    pub expected_killed: f64,
}

/// The worst quarter of outcomes, the middle half, and the best quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "they are in that order")]
pub enum Fortune {
    Unlucky,
    Ordinary,
    Lucky,
}

impl Position {
    /// How lucky a blow that was struck in this position was.
    pub fn luck(&self, blow: &Blow) -> Luck {
        let (order, killed) = (blow.order(), usize::from(blow.killed));
        let with_rolls = |rolls| self.odds_with(order, rolls);
        let lower = with_rolls(*self.rolls(order).start()..=blow.roll - 1).kills[killed];
        let equal = with_rolls(blow.roll..=blow.roll).kills[killed];
        let all = with_rolls(self.rolls(order));
        let rank = all.kills[..killed].iter().sum::<f64>() + lower + equal / 2.0;
        let fortune = match rank {
            ..0.25 => Fortune::Unlucky,
            ..=0.75 => Fortune::Ordinary,
            _ => Fortune::Lucky,
        };
        Luck { rank, fortune, expected_dealt: all.dealt, expected_killed: all.killed }
    }
}
