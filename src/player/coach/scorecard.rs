//! A grade for the player, and none for the dice.

use crate::battle::{Aid, Battle, Side};
use crate::player::champion::Analysis;
use crate::player::{Ledger, Review};
use serde::Serialize;
use std::cmp::Ordering;

/// With less than this at stake in a player's own moves, any play would have scored well.
const LEAST_STAKE: f64 = 0.1;

/// How well one side played. `docs/opponents.md` says how often each style of play earns each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    /// Under half a point lost.
    NearPerfect,
    /// Under 6.
    Strong,
    /// Under 20.
    Fair,
    /// 20 or more.
    Loose,
}

impl Grade {
    fn of(tenths: u32) -> Self {
        match tenths {
            ..5 => Self::NearPerfect,
            5..60 => Self::Strong,
            60..200 => Self::Fair,
            _ => Self::Loose,
        }
    }
}

/// What did most to bring the result about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Decider {
    /// The armies and the first move.
    Draw,
    /// A loser's own mistakes, or a winner's lead in skill.
    Choices,
    /// The rolls and the shares.
    Dice,
}

/// How a score stands against the one to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "fewer points lost, as many, or more")]
pub enum Contest {
    Beaten,
    Tied,
    Missed,
}

/// One person's play in one battle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Scorecard {
    /// The side that they played.
    pub side: Side,
    /// The win chance that they gave away, in tenths of a point. It includes `forfeited`.
    pub tenths: u32,
    /// The part that is charged for moves with help, each at least what a random move would lose.
    pub forfeited: u32,
    /// How many moves had help while the battle was open.
    pub aided: usize,
    /// None for a retry, or if next to nothing was at stake in their own moves.
    pub grade: Option<Grade>,
    /// What did most for their win, or their loss.
    pub decider: Decider,
    /// How they did against a challenge, if there is one and they have a grade.
    pub contest: Option<Contest>,
}

impl Scorecard {
    /// `analyses` has one for each turn.
    pub(super) fn new(battle: &Battle, side: Side, review: &Review, analyses: &[Analysis]) -> Self {
        let (mut lost, mut forfeited, mut own_stake, mut aided) = (0.0, 0.0, 0.0, 0);
        let turns = review.judgements.iter().zip(analyses).enumerate();
        for (turn, (judgement, analysis)) in turns.filter(|(_, (made, _))| made.side == side) {
            match battle.aid_of(turn) {
                None => {
                    lost += judgement.loss;
                    own_stake += analysis.stake();
                }
                // Taking up the offer to play out a decided battle costs nothing.
                Some(Aid::Computer) if analyses[first_played_out(battle, side)].is_decided => {}
                Some(_) => {
                    forfeited += analysis.stake().max(judgement.loss);
                    aided += 1;
                }
            }
        }
        let (forfeited, is_retry) = (in_tenths(forfeited), battle.lineup().retry_from.is_some());
        let tenths = in_tenths(lost) + forfeited;
        let grade = (own_stake >= LEAST_STAKE && !is_retry).then(|| Grade::of(tenths));
        let to_beat = grade.and(battle.lineup().challenge.as_ref());
        let contest = to_beat.map(|challenge| match tenths.cmp(&challenge.tenths) {
            Ordering::Less => Contest::Beaten,
            Ordering::Equal => Contest::Tied,
            Ordering::Greater => Contest::Missed,
        });
        let decider = decider(review, side);
        Self { side, tenths, forfeited, aided, grade, decider, contest }
    }
}

/// The turn at which the computer took over from a side.
fn first_played_out(battle: &Battle, side: Side) -> usize {
    let is_played_out = |&turn: &usize| {
        battle.position_at(turn).to_move() == side && battle.aid_of(turn) == Some(Aid::Computer)
    };
    (0..battle.turns().len()).find(is_played_out).unwrap_or_default()
}

fn decider(review: &Review, side: Side) -> Decider {
    let Ledger { start, own, enemy, dice, result } = review.ledgers[side];
    // The enemy's mistakes are no excuse for a loser's own.
    let (sign, choices) = if result > 50 { (1, enemy + own) } else { (-1, -own) };
    let parts = [
        (Decider::Dice, sign * dice),
        (Decider::Draw, sign * (start - 50)),
        (Decider::Choices, choices),
    ];
    parts.into_iter().max_by_key(|&(_, points)| points).map_or(Decider::Dice, |(part, _)| part)
}

/// A chance in tenths of a point.
pub(super) fn in_tenths(chance: f64) -> u32 {
    (chance * 1000.0).round() as u32
}
