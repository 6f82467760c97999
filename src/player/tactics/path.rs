//! What a tree looked for on its way to a move, and what it found.

use super::choice::Choice;
use super::leaves::{Leaf, Measure};
use super::measure::{OfArmy, OfMove, OfSquad};
use super::{TICK, Tactics};
use crate::battle::{Position, SquadId};
use crate::player::ChoiceError;
use rewind_bt::debug::Overrides;
use rewind_bt::{Context, Host, Program, Status};
use serde::Serialize;
use std::collections::VecDeque;

/// Only the last so many leaves are listed, since it is they that settle the move.
const MAX_PATH: usize = 200;

/// A leaf that was reached: a pick, a check, or a move's pick and the check of the same number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PathNode {
    /// What was picked or checked.
    pub subject: PathSubject,
    /// What it was judged by.
    pub measure: PathMeasure,
    /// How much of that it has; none if the leaf needed a squad that was not picked yet.
    pub value: Option<f64>,
    /// For a pick, which end of the measure it went for.
    pub prefers: Option<PathPreference>,
    /// For a check, what the value was held against.
    pub check: Option<PathCheck>,
    /// The mover's squad that was picked once the leaf had run.
    pub attacker: Option<SquadId>,
    /// The enemy's squad that was picked once the leaf had run.
    pub target: Option<SquadId>,
}

/// What a leaf picks or checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the names say it")]
pub enum PathSubject {
    Attacker,
    Target,
    Move,
    OwnArmy,
    EnemyArmy,
}

/// A measure, with what it is a measure of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "of", content = "name", rename_all = "camelCase")]
#[allow(missing_docs, reason = "the names say it")]
pub enum PathMeasure {
    Squad(OfSquad),
    Move(OfMove),
    Army(OfArmy),
}

/// The end of a measure that a pick goes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the names say it")]
pub enum PathPreference {
    Most,
    Least,
}

/// A check as the tree means it, which an Inverter above it turns round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PathCheck {
    /// The leaf's `atLeast`.
    pub bar: f64,
    /// Whether the tree wants a value under the bar, and not one that reaches it.
    pub wants_under: bool,
    /// Whether it got what it wants.
    pub is_met: bool,
}

impl From<Measure> for PathMeasure {
    fn from(measure: Measure) -> Self {
        match measure {
            Measure::Squad(measure) => Self::Squad(measure),
            Measure::Move(measure) => Self::Move(measure),
        }
    }
}

impl Tactics {
    /// The leaves that it goes through to choose its move in a position, in order.
    pub fn path(&self, position: &Position) -> Result<Vec<PathNode>, ChoiceError> {
        let mut path = VecDeque::new();
        self.run(position, |state, choice| {
            Overrides::default()
                .trace(
                    &self.0,
                    state,
                    &mut Witness { tree: &self.0, choice, path: &mut path },
                    TICK,
                )
                .status
        })?;
        Ok(path.into())
    }
}

/// Lets a choice be made, and notes each leaf.
struct Witness<'a> {
    tree: &'a Program,
    choice: &'a mut Choice,
    path: &'a mut VecDeque<PathNode>,
}

impl Host for Witness<'_> {
    type Leaf = Option<Leaf>;

    fn tick(&mut self, leaf: &Option<Leaf>, context: &mut Context<'_>) -> Status {
        let status = self.choice.tick(leaf, context);
        if let Some(leaf) = *leaf {
            let above = context.node().ancestors();
            let is_inverted = above.filter(|node| self.tree.is_inverter(node.id)).count() % 2 == 1;
            let node = self.describe(leaf, status == Status::Success, is_inverted);
            self.note(node);
        }
        status
    }
}

impl Witness<'_> {
    fn describe(&mut self, leaf: Leaf, has_succeeded: bool, is_inverted: bool) -> PathNode {
        let pick = |sign: f64| {
            (Some(if sign < 0.0 { PathPreference::Least } else { PathPreference::Most }), None)
        };
        let check = |bar| {
            let is_met = has_succeeded != is_inverted;
            (None, Some(PathCheck { bar, wants_under: is_inverted, is_met }))
        };
        let (subject, measure, (prefers, check)) = match leaf {
            Leaf::PickAttacker { by, sign } => (PathSubject::Attacker, by.into(), pick(sign)),
            Leaf::PickTarget { by, sign } => (PathSubject::Target, by.into(), pick(sign)),
            Leaf::PickMove { by, sign } => (PathSubject::Move, PathMeasure::Move(by), pick(sign)),
            Leaf::CheckAttacker { of, at_least } => {
                (PathSubject::Attacker, of.into(), check(at_least))
            }
            Leaf::CheckTarget { of, at_least } => (PathSubject::Target, of.into(), check(at_least)),
            Leaf::CheckArmy { of, at_least, enemy } => {
                let subject = if enemy { PathSubject::EnemyArmy } else { PathSubject::OwnArmy };
                (subject, PathMeasure::Army(of), check(at_least))
            }
        };
        // A pick that fails leaves an earlier one standing, whose value is not its own.
        let value = self.choice.measured(leaf).filter(|_| has_succeeded || check.is_some());
        let Choice { attacker, target, .. } = *self.choice;
        PathNode { subject, measure, value, prefers, check, attacker, target }
    }

    fn note(&mut self, node: PathNode) {
        match self.path.back_mut() {
            // A loop may run one leaf many times over.
            Some(last) if *last == node => {}
            // To pick the best move and check that same number is to ask one question.
            Some(last)
                if last.subject == PathSubject::Move
                    && last.check.is_none()
                    && node.check.is_some()
                    && last.measure == node.measure =>
            {
                last.check = node.check;
            }
            _ => self.path.push_back(node),
        }
        if self.path.len() > MAX_PATH {
            self.path.pop_front();
        }
    }
}
