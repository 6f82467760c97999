//! The rules that a newcomer must notice, each at a blow that shows it.

use super::Turn;
use serde::Serialize;

/// A rule, with the numbers of one blow.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each variant's line names its fields")]
pub enum Tip {
    /// A squad hits by its count: deaths cut the target's average blow from `before` to `after`.
    Count { before: f64, after: f64 },
    /// The front takes most: its share was `hit` of the `total`.
    Front { hit: u16, total: u16 },
    /// Overkill is `wasted`.
    Wasted { wasted: u16 },
}

impl Turn {
    /// The rules that this blow shows.
    pub(super) fn tips(&self) -> Vec<Tip> {
        let Self { before: position, blow } = self;
        let before = position.average_blow(position.to_move().enemy(), blow.target);
        let defenders = blow.hits.len() as u8;
        let after = before / f64::from(defenders) * f64::from(defenders - blow.killed);
        let (hit, behind) = (blow.hits[0], &blow.hits[1..]);
        let took_most = behind.iter().max().is_some_and(|&other| hit > other);
        [
            (1..defenders).contains(&blow.killed).then_some(Tip::Count { before, after }),
            took_most.then_some(Tip::Front { hit, total: blow.total }),
            (blow.burned > 0).then_some(Tip::Wasted { wasted: blow.burned }),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
