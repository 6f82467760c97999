//! All that is said when a battle is over.

use super::scorecard::in_tenths;
use super::{Marking, Scorecard};
use crate::battle::{Aid, Battle, Player, Side};
use crate::player::Review;
use crate::player::champion::Analysis;
use crate::player::puzzle::{Puzzle, WRONG_FROM};
use crate::player::review::analyse_turns;
use serde::Serialize;
use std::collections::BinaryHeap;

const LESSONS: usize = 3;
/// A lesson shows the better move unless the loss is below this, where the champion cannot tell.
const SLIGHT: f64 = 0.0015;

/// A move worth a second look.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    /// How many moves came before it.
    pub turn: usize,
    /// The side that made it.
    pub side: Side,
    /// The move beside the others.
    pub marking: Marking,
}

/// A review, with a grade and lessons for the people who played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Debrief {
    /// Both sides' play and luck.
    pub review: Review,
    /// One for each person.
    pub scorecards: Vec<Scorecard>,
    /// Their three costliest moves, whatever those cost, the costliest first.
    pub lessons: Vec<Lesson>,
    /// Those of the lessons that were wrong moves, to be set again.
    #[serde(skip)]
    pub mistakes: Vec<Puzzle>,
}

impl Debrief {
    /// Analyses every turn, and tells `progress` the share that is done.
    pub fn of(battle: &Battle, progress: impl FnMut(f64)) -> Self {
        let analyses = analyse_turns(battle, progress);
        let review = Review::from_analyses(battle, &analyses);
        let people =
            Side::ALL.into_iter().filter(|&side| battle.lineup().players[side] == Player::Human);
        let scorecards =
            people.map(|side| Scorecard::new(battle, side, &review, &analyses)).collect();
        let lessons = lessons(battle, &review, &analyses);
        let as_puzzle = |&Lesson { turn, .. }: &Lesson| Puzzle {
            position: *battle.position_at(turn),
            moves: analyses[turn].moves.clone(),
            exact: analyses[turn].exact,
        };
        let wrong = lessons.iter().filter(|lesson| lesson.marking.made.loss >= WRONG_FROM);
        Self { review, scorecards, mistakes: wrong.map(as_puzzle).collect(), lessons }
    }
}

fn lessons(battle: &Battle, review: &Review, analyses: &[Analysis]) -> Vec<Lesson> {
    let was_a_choice = |&turn: &usize| {
        battle.is_persons(turn)
            && battle.aid_of(turn) != Some(Aid::Computer)
            && analyses[turn].moves.len() > 1
    };
    // Of moves that cost the same as shown, those with most at stake teach most.
    let weigh = |turn: usize| {
        (in_tenths(review.judgements[turn].loss), in_tenths(analyses[turn].stake()), turn)
    };
    let mut turns: BinaryHeap<_> =
        (0..battle.turns().len()).filter(was_a_choice).map(weigh).collect();
    let lesson = |turn: usize| {
        let (position, made) = (battle.position_at(turn), review.judgements[turn].made);
        let marking = Marking::with_tolerance(position, &analyses[turn].moves, made, SLIGHT)?;
        Some(Lesson { turn, side: position.to_move(), marking })
    };
    std::iter::from_fn(|| turns.pop()).filter_map(|(.., turn)| lesson(turn)).take(LESSONS).collect()
}
