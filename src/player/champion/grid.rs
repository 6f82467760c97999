//! Blows whose wounds are rounded to a grid, which leaves the solver far fewer positions.
//!
//! The dice are uniform, so a chance to win is close to linear in a unit's HP over short stretches.
//! Rounding up or down with the odds that keep the mean HP therefore changes it little. Deaths are
//! never rounded.

use super::lattice::Point;
use crate::battle::{Damage, Dice, Hp, Move, Position, Squad};

/// A wounded unit is left with 1 HP, a multiple of this step, or the HP that it had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Grid(Damage);

impl Grid {
    pub const EXACT: Self = Self(1);
    /// A chance bends at the ends of the ranges of damage, which are all multiples of 5.
    pub const FINE: Self = Self(5);
    pub const COARSE: Self = Self(10);

    /// What a legal move leaves of its target with these dice.
    pub fn survivors(self, mut position: Position, order: Move, dice: &mut Point) -> Squad {
        let before = *position.defenders(order);
        let hits = position.strike(order, dice).hits;
        let (mut rounded, mut lowest) = (Squad::default(), Squad::default());
        for (index, &hit) in hits.as_slice().iter().enumerate() {
            let hp = Damage::from(before.units()[index]);
            if hit < hp {
                let left = hp - hit;
                let below = left - left % self.0;
                let low = if hit == 0 { hp } else { below.max(1) };
                let high = (below + self.0).min(hp);
                let is_raised = left > low && dice.throw(low, high - 1) < left;
                rounded.push_if_alive(if is_raised { high } else { low } as Hp);
                lowest.push_if_alive(low as Hp);
            }
        }
        // A blow must take something, or a position could repeat.
        if rounded == before { lowest } else { rounded }
    }
}
