//! The one way in which chance enters the rules.

use rand::{Rng, RngExt};

/// An amount of damage. The largest total is 600.
pub type Damage = u16;

/// A source of whole numbers. Play uses a random generator; search and replays bring their own.
pub trait Dice {
    /// A number from `low` to `high`, ends included.
    fn throw(&mut self, low: Damage, high: Damage) -> Damage;
}

impl<R: Rng> Dice for R {
    #[inline]
    fn throw(&mut self, low: Damage, high: Damage) -> Damage {
        self.random_range(low..=high)
    }
}
