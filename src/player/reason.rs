//! Why one move is better than another, in terms that a player can check and learn.
//!
//! Each kind of reason is kept because the move that it favours is usually the better one in the
//! shipped puzzles. `docs/puzzles.md` has the figures, and the kinds that failed.

use super::champion::RatedMove;
use super::puzzle::{RIGHT_WITHIN, WRONG_FROM};
use super::rule;
use crate::battle::{Move, Odds, Position};
use serde::Serialize;

/// A smaller difference, in damage or in percentage points, would convince no one.
const LEAST_LEAD: u16 = 5;
/// The exact odds are sums of many terms, and miss 0 and 1 by their rounding.
const ROUNDING: f64 = 1e-9;

/// What a reason measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ReasonKind {
    /// Of two blows on one squad, a higher chance of wiping it out, in percent.
    Finish,
    /// Of two blows on one squad, the higher average.
    HeavierBlow,
    /// Less expected damage wasted, by a blow that also takes more HP.
    Wasted,
    /// A lower expected best blow left to the enemy.
    BestBlow,
    /// A target whose own average blow is higher.
    StrongerTarget,
    /// More expected HP taken.
    Damage,
}

/// One measure of two moves, rounded as it is shown.
// TypeScript has one namespace, and the engine has a `Reason` in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(rename = "MoveReason"))]
pub struct Reason {
    /// What is measured.
    pub kind: ReasonKind,
    /// Its amount for the better move.
    pub better: u16,
    /// Its amount for the worse move.
    pub worse: u16,
}

/// The best move against a worse one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Why {
    /// The best move.
    pub better: RatedMove,
    /// The move that was made, or else the most tempting of the worse ones.
    pub worse: RatedMove,
    /// None if no simple reason holds.
    #[cfg_attr(feature = "web", tsify(type = "MoveReason | null"))]
    pub reason: Option<Reason>,
}

/// Compares the best of `moves` with `made` if that is worse, and else with the most tempting move
/// that is. There is nothing to say if all are equal.
///
/// ```
/// use might_and_random::battle::{Castle, Position, Side};
/// use might_and_random::player::champion::analyse;
/// use might_and_random::player::reason::{ReasonKind, why};
///
/// // An elf is sure to kill a vampire with 20 HP, and a pegasus is not.
/// let squads: [[&[u32]; 3]; 2] = [[&[], &[10], &[10]], [&[], &[], &[20]]];
/// let position = Position::new(Castle::ALL, &squads, Side::Left)?;
/// let reason = why(&position, &analyse(&position).moves, None).and_then(|why| why.reason);
/// assert_eq!(reason.map(|it| (it.kind, it.better, it.worse)), Some((ReasonKind::Finish, 100, 67)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn why(position: &Position, moves: &[RatedMove], made: Option<Move>) -> Option<Why> {
    let rated = |order| moves.iter().copied().find(|rated| rated.order() == order);
    // Reversed, since `max_by` takes the last of equals.
    let legal: Vec<_> = position.moves_by_strength().into_iter().rev().filter_map(rated).collect();
    let better = *legal.iter().max_by(|one, other| one.value.total_cmp(&other.value))?;
    let losing = |gap| legal.iter().copied().filter(move |rated| better.value - rated.value > gap);
    let tempting = |gap| most_tempting(position, losing(gap));
    let worse = losing(ROUNDING)
        .find(|rated| Some(rated.order()) == made)
        .or_else(|| [WRONG_FROM, RIGHT_WITHIN, ROUNDING].into_iter().find_map(tempting))?;
    let reason = reasons(position, better.order(), worse.order()).first().copied();
    Some(Why { better, worse, reason })
}

/// All that speaks for `one` against `other`, the most telling first. It does not know which of
/// them is better.
pub fn reasons(position: &Position, one: Move, other: Move) -> Vec<Reason> {
    use ReasonKind::*;
    let (Ok(its), Ok(others)) = (position.odds(one), position.odds(other)) else {
        return Vec::new();
    };
    let (same_target, takes_more) = (one.target == other.target, its.dealt > others.dealt);
    let holding = |kind: ReasonKind| {
        let (better, worse) =
            (kind.amount(position, one, &its)?, kind.amount(position, other, &others)?);
        let (more, less) = (better >= worse + LEAST_LEAD, better + LEAST_LEAD <= worse);
        let holds = match kind {
            // Between targets, the likelier finish is nearly always the wrong move.
            Finish | HeavierBlow => more && same_target,
            // Or it would favour any feeble blow.
            Wasted => less && takes_more,
            BestBlow => less,
            StrongerTarget | Damage => more,
        };
        holds.then_some(Reason { kind, better, worse })
    };
    ReasonKind::ALL.into_iter().filter_map(holding).collect()
}

impl ReasonKind {
    /// Every kind, the most telling first.
    pub const ALL: [Self; 6] = [
        Self::Finish,
        Self::HeavierBlow,
        Self::Wasted,
        Self::BestBlow,
        Self::StrongerTarget,
        Self::Damage,
    ];

    fn amount(self, position: &Position, order: Move, odds: &Odds) -> Option<u16> {
        let amount = match self {
            Self::Finish => percent(*odds.kills.last()?),
            Self::HeavierBlow => position.average_blow(position.to_move(), order.attacker),
            Self::Wasted => odds.burned,
            Self::BestBlow => position.threat(order).ok()?.after,
            Self::StrongerTarget => position.average_blow(position.to_move().enemy(), order.target),
            Self::Damage => odds.dealt,
        };
        Some(amount.round() as u16)
    }
}

/// Only the certain and the impossible round to 100 and 0.
fn percent(chance: f64) -> f64 {
    let is_open = (ROUNDING..1.0 - ROUNDING).contains(&chance);
    if is_open { (chance * 100.0).clamp(1.0, 99.0) } else { chance * 100.0 }
}

/// The rule's move, or else the one that takes the most HP.
fn most_tempting(position: &Position, moves: impl Iterator<Item = RatedMove>) -> Option<RatedMove> {
    let appeal = |rated: RatedMove| {
        let dealt = position.odds(rated.order()).map_or(0.0, |odds| odds.dealt);
        (rated, if rule(position) == Some(rated.order()) { f64::INFINITY } else { dealt })
    };
    moves.map(appeal).max_by(|one, other| one.1.total_cmp(&other.1)).map(|(rated, _)| rated)
}
