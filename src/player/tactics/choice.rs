//! One move in the making, which is what battle leaves act on.

use super::leaves::{Leaf, Measure};
use super::measure::OfMove;
use crate::battle::{Move, Odds, Position, SquadId};
use rewind_bt::{Context, Host, Status};

/// Exact odds that should be equal can differ in their last digits.
const TOLERANCE: f64 = 1e-9;

/// The picks so far. A later one replaces an earlier one.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The position to move in.
    pub position: Position,
    /// The mover's squad that is picked.
    pub attacker: Option<SquadId>,
    /// The enemy's squad that is picked.
    pub target: Option<SquadId>,
    /// Worked out only when a leaf asks, and then once.
    odds: Vec<(Move, Odds)>,
}

impl Choice {
    /// With nothing picked.
    pub fn new(position: Position) -> Self {
        Self { position, attacker: None, target: None, odds: Vec::new() }
    }

    /// The move, once both squads are picked.
    pub fn order(&self) -> Option<Move> {
        Some(Move { attacker: self.attacker?, target: self.target? })
    }

    /// Whether the leaf succeeds; none if it needs a squad that is not picked yet.
    fn run(&mut self, leaf: Leaf) -> Option<bool> {
        let position = self.position;
        let (own, foe) = (position.to_move(), position.to_move().enemy());
        match leaf {
            Leaf::PickAttacker { by, sign } => {
                self.attacker =
                    Some(best(position.living(own), |id| Some(sign * self.of_attacker(by, id)?))?);
            }
            Leaf::PickTarget { by, sign } => {
                self.target =
                    Some(best(position.living(foe), |id| Some(sign * self.of_target(by, id)?))?);
            }
            Leaf::PickMove { by, sign } => {
                // Of moves that are equal by the measure, the one between the strongest squads is taken.
                let order = best(position.moves_by_strength(), |order| {
                    Some(sign * self.of_move(by, order)?)
                })?;
                (self.attacker, self.target) = (Some(order.attacker), Some(order.target));
            }
            Leaf::CheckAttacker { at_least, .. }
            | Leaf::CheckTarget { at_least, .. }
            | Leaf::CheckArmy { at_least, .. } => {
                return Some(self.measured(leaf)? >= at_least - TOLERANCE);
            }
        }
        Some(true)
    }

    /// The leaf's measure of what is picked now; none if it needs a squad that is not.
    pub(super) fn measured(&mut self, leaf: Leaf) -> Option<f64> {
        match leaf {
            Leaf::PickAttacker { by: of, .. } | Leaf::CheckAttacker { of, .. } => {
                self.of_attacker(of, self.attacker?)
            }
            Leaf::PickTarget { by: of, .. } | Leaf::CheckTarget { of, .. } => {
                self.of_target(of, self.target?)
            }
            Leaf::PickMove { by, .. } => self.of_move(by, self.order()?),
            Leaf::CheckArmy { of, enemy, .. } => {
                let own = self.position.to_move();
                Some(of.value(&self.position, if enemy { own.enemy() } else { own }))
            }
        }
    }

    fn of_attacker(&mut self, measure: Measure, attacker: SquadId) -> Option<f64> {
        match measure {
            Measure::Squad(measure) => {
                Some(measure.value(&self.position, self.position.to_move(), attacker))
            }
            Measure::Move(measure) => {
                self.of_move(measure, Move { attacker, target: self.target? })
            }
        }
    }

    fn of_target(&mut self, measure: Measure, target: SquadId) -> Option<f64> {
        match measure {
            Measure::Squad(measure) => {
                Some(measure.value(&self.position, self.position.to_move().enemy(), target))
            }
            Measure::Move(measure) => {
                self.of_move(measure, Move { attacker: self.attacker?, target })
            }
        }
    }

    fn of_move(&mut self, measure: OfMove, order: Move) -> Option<f64> {
        if self.odds.iter().all(|(known, _)| *known != order) {
            self.odds.push((order, self.position.odds(order).ok()?));
        }
        let (_, odds) = self.odds.iter().find(|(known, _)| *known == order)?;
        Some(measure.value(odds, &self.position, order.target))
    }
}

impl Host for Choice {
    /// None is a stub, which succeeds.
    type Leaf = Option<Leaf>;

    fn tick(&mut self, leaf: &Option<Leaf>, _: &mut Context<'_>) -> Status {
        Status::from_check(leaf.is_none_or(|leaf| self.run(leaf) == Some(true)))
    }
}

/// The first of those with the highest score.
fn best<T: Copy>(
    candidates: impl IntoIterator<Item = T>,
    mut score: impl FnMut(T) -> Option<f64>,
) -> Option<T> {
    let mut best: Option<(T, f64)> = None;
    for candidate in candidates {
        let score = score(candidate)?;
        if best.is_none_or(|(_, highest)| score > highest + TOLERANCE) {
            best = Some((candidate, score));
        }
    }
    best.map(|(candidate, _)| candidate)
}
