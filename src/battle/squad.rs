//! A squad, and the rule that splits damage over it.

use super::{Damage, Dice};
use serde::{Serialize, Serializer};
use tinyvec::ArrayVec;

/// One unit's hit points.
pub type Hp = u8;

/// Each living defender's share of a blow, in squad order.
pub type Hits = ArrayVec<[Damage; Squad::MAX_UNITS]>;

/// The HP of a squad's living units, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squad {
    /// Zero past `count`, so that equal squads are equal bytes.
    hp: [Hp; Self::MAX_UNITS],
    count: u8,
}

impl Squad {
    /// The fewest units in a fresh squad.
    pub const MIN_UNITS: usize = 5;
    /// The most units in any squad.
    pub const MAX_UNITS: usize = 10;

    /// The squad of those in `units` that have any HP. Callers keep to `MAX_UNITS`.
    pub(crate) fn of(units: impl IntoIterator<Item = Hp>) -> Self {
        let mut squad = Self::default();
        for hp in units {
            squad.push_if_alive(hp);
        }
        squad
    }

    /// The HP of each living unit.
    #[inline]
    pub fn units(&self) -> &[Hp] {
        &self.hp[..usize::from(self.count)]
    }

    /// How many of its units are alive.
    #[inline]
    pub fn count(&self) -> u8 {
        self.count
    }

    /// Whether any unit lives.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.count > 0
    }

    /// The HP of all its units together.
    #[inline]
    pub fn total_hp(&self) -> Damage {
        self.hp.iter().map(|&hp| Damage::from(hp)).sum()
    }

    /// Splits `total` over the living units in order; the last takes what is left.
    /// Returns the shares, and the HP that they took.
    #[inline]
    pub(crate) fn suffer(&mut self, total: Damage, dice: &mut impl Dice) -> (Hits, Damage) {
        let count = usize::from(std::mem::take(&mut self.count));
        let mut shares = [0; Self::MAX_UNITS];
        let (mut left, mut dealt) = (total, 0);
        for (index, share) in shares[..count].iter_mut().enumerate() {
            *share = if index + 1 == count { left } else { dice.throw(0, left) };
            left -= *share;
            let before = std::mem::take(&mut self.hp[index]);
            let after = wound(before, *share);
            dealt += Damage::from(before - after);
            self.push_if_alive(after);
        }
        (Hits::from_array_len(shares, count), dealt)
    }

    /// Deaths are unpredictable, so this writes either way in place of branching.
    #[inline]
    pub(crate) fn push_if_alive(&mut self, hp: Hp) {
        self.hp[usize::from(self.count)] = hp;
        self.count += u8::from(hp > 0);
    }
}

/// The HP left after a hit. Damage beyond a unit's HP passes to no one.
#[inline]
pub(super) fn wound(hp: Hp, hit: Damage) -> Hp {
    Damage::from(hp).saturating_sub(hit) as Hp
}

impl Serialize for Squad {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.units().serialize(serializer)
    }
}
