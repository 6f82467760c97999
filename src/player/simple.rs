//! Players that need no look ahead.

use crate::battle::{Move, Position};
use rand::{Rng, RngExt};

/// Any legal move, uniformly; none after the end.
#[inline]
pub fn random(position: &Position, rng: &mut impl Rng) -> Option<Move> {
    let attackers = position.living(position.to_move());
    let targets = position.living(position.to_move().enemy());
    if attackers.is_empty() || targets.is_empty() {
        return None;
    }
    let mut pick = |count: usize| rng.random_range(0..count as u32) as usize;
    Some(Move { attacker: attackers[pick(attackers.len())], target: targets[pick(targets.len())] })
}

/// The rule: the strongest squad attacks the strongest squad. Of equals, the first is taken.
#[inline]
pub fn rule(position: &Position) -> Option<Move> {
    let side = position.to_move();
    let order =
        Move { attacker: position.strongest(side), target: position.strongest(side.enemy()) };
    position.check(order).is_ok().then_some(order)
}
