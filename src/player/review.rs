//! A battle's result, split into the draw, each side's skill and the dice.
//!
//! Each turn moves the win chance twice: the choice moves it from the best move's value to the
//! chosen one's, and the dice from there to the next position's. So the parts must add up.

use super::champion::{Analysis, analyse};
use crate::battle::{Battle, Move, Side};
use serde::Serialize;

/// How much a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    /// 5 points or more.
    Inaccuracy,
    /// 10 points or more.
    Mistake,
    /// 15 points or more.
    Blunder,
}

/// One move beside the best.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Judgement {
    /// The side that made the move, and bears its loss.
    pub side: Side,
    /// The move that was made.
    pub made: Move,
    /// The champion's move.
    pub best: Move,
    /// The win chance that the choice cost.
    pub loss: f64,
    /// That cost in a word, if it is large.
    pub verdict: Option<Verdict>,
}

/// One side's account, in whole points. The first four add up to the last exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Ledger {
    /// Its chance at the start.
    pub start: i32,
    /// What its own choices changed: 0 or less.
    pub own: i32,
    /// What the enemy's choices changed: 0 or more.
    pub enemy: i32,
    /// What the dice changed. It takes up the rounding of the others.
    pub dice: i32,
    /// Its chance at the end: 100 or 0 if the battle is over.
    pub result: i32,
}

/// The champion's view of a whole battle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Review {
    /// Side 0's chance after each number of moves, from none.
    pub chances: Vec<f64>,
    /// One for each move of the battle, in order.
    pub judgements: Vec<Judgement>,
    /// The left side's account, then the right side's, which mirrors it.
    pub ledgers: [Ledger; 2],
}

impl Review {
    /// Analyses every turn, and tells `progress` the share that is done.
    pub fn of(battle: &Battle, progress: impl FnMut(f64)) -> Self {
        Self::from_analyses(battle, &analyse_turns(battle, progress))
    }

    pub(super) fn from_analyses(battle: &Battle, analyses: &[Analysis]) -> Self {
        let (mut chances, mut judgements) = (Vec::new(), Vec::new());
        let turns = battle.turns();
        for (turn, analysis) in analyses.iter().enumerate() {
            let side = battle.position_at(turn).to_move();
            chances.push(if side == Side::Left { analysis.value } else { 1.0 - analysis.value });
            if let (Some(made), Some(best)) =
                (turns.get(turn).map(|turn| turn.blow.order()), analysis.best)
            {
                let loss = analysis.value - analysis.value_of(made).unwrap_or(analysis.value);
                judgements.push(Judgement { side, made, best, loss, verdict: verdict(loss) });
            }
        }
        let points = |chance: f64| (chance * 100.0).round() as i32;
        let lost_by = |side| {
            points(
                judgements.iter().filter(|move_| move_.side == side).map(|move_| move_.loss).sum(),
            )
        };
        let (start, result) = (points(chances[0]), points(chances[turns.len()]));
        let (own, enemy) = (-lost_by(Side::Left), lost_by(Side::Right));
        let dice = result - start - own - enemy;
        let right = Ledger {
            start: 100 - start,
            own: -enemy,
            enemy: -own,
            dice: -dice,
            result: 100 - result,
        };
        Self { chances, judgements, ledgers: [Ledger { start, own, enemy, dice, result }, right] }
    }
}

/// One for the position before each move, and one for the last.
pub(super) fn analyse_turns(battle: &Battle, mut progress: impl FnMut(f64)) -> Vec<Analysis> {
    let positions = battle.turns().len() + 1;
    let at = |turn| {
        let analysis = analyse(battle.position_at(turn));
        progress((turn + 1) as f64 / positions as f64);
        analysis
    };
    (0..positions).map(at).collect()
}

fn verdict(loss: f64) -> Option<Verdict> {
    match loss {
        0.15.. => Some(Verdict::Blunder),
        0.10.. => Some(Verdict::Mistake),
        0.05.. => Some(Verdict::Inaccuracy),
        _ => None,
    }
}
