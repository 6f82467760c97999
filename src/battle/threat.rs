//! The game's one idea: only one squad strikes at a time, so what counts is the strongest.

use super::{Move, MoveError, Odds, Position, Side, SquadId};
use serde::Serialize;
use std::cmp::Reverse;

/// The enemy's best average blow, before a move and after it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Threat {
    /// The average blow of its strongest squad now.
    pub before: f64,
    /// The expected average blow of whichever squad is then its strongest.
    pub after: f64,
    /// The HP that the target is expected to lose, if it has that blow and yet the blow stays as it
    /// is, to the nearest whole number. Then wounds are all the progress that a move can make.
    pub wounds: Option<f64>,
}

impl Position {
    /// A squad's living units times their mean roll.
    pub fn average_blow(&self, side: Side, squad: SquadId) -> f64 {
        f64::from(self.doubled_strength(side, squad)) / 2.0
    }

    /// The squad with the highest average blow. Of equals, the first is taken.
    #[inline]
    pub fn strongest(&self, side: Side) -> SquadId {
        let weakness = |&squad: &SquadId| Reverse(self.doubled_strength(side, squad));
        SquadId::ALL.into_iter().min_by_key(weakness).unwrap_or_default()
    }

    /// What a move does to the enemy's best blow, from the exact odds.
    pub fn threat(&self, order: Move) -> Result<Threat, MoveError> {
        let (Odds { kills, dealt, .. }, enemy) = (self.odds(order)?, self.to_move().enemy());
        let others = SquadId::ALL.into_iter().filter(|&squad| squad != order.target);
        let spared = others.map(|squad| self.average_blow(enemy, squad)).fold(0.0, f64::max);
        let struck = self.average_blow(enemy, order.target);
        let each = struck / f64::from(self.defenders(order).count());
        let left_after = |dead: u8| spared.max(struck - each * f64::from(dead));
        let after: f64 =
            kills.iter().zip(0..).map(|(chance, dead)| chance * left_after(dead)).sum();
        let before = spared.max(struck);
        let only_wounds = struck == before && after.round() == before.round();
        Ok(Threat { before, after, wounds: only_wounds.then_some(dealt) })
    }
}
