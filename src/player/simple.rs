//! Players that need no look ahead.

use crate::battle::{Move, Position, SquadId};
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
    let strongest = |side| {
        let (id, strength) = SquadId::ALL.into_iter().fold((SquadId::First, 0), |best, id| {
            let strength = position.doubled_strength(side, id);
            if strength > best.1 { (id, strength) } else { best }
        });
        (strength > 0).then_some(id)
    };
    Some(Move {
        attacker: strongest(position.to_move())?,
        target: strongest(position.to_move().enemy())?,
    })
}
