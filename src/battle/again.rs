//! New battles that come from an old one.

use super::{Battle, Challenge, Lineup};
use crate::seed::Seed;

impl Battle {
    /// A retry: this battle as it stood after `turn` moves, with other dice from there on.
    #[must_use]
    pub fn branch(&self, turn: usize, seed: Seed) -> Self {
        let kept = &self.turns()[..turn.min(self.turns().len())];
        let lineup = Lineup { retry_from: Some(kept.len()), ..self.same_players() };
        let mut branch = Self::with_lineup(seed, *self.position_at(0), lineup);
        for (index, &past) in kept.iter().enumerate() {
            self.aid_of(index).into_iter().for_each(|aid| branch.chronicle.aid(aid));
            branch.record(past);
        }
        branch.position = *self.position_at(turn);
        branch
    }

    /// This battle from its start, with each player in command of the other's army.
    ///
    /// The armies change sides and the players stay, because two people are told apart only by side.
    #[must_use]
    pub fn rematch(&self, seed: Seed) -> Self {
        Self::with_lineup(seed, self.position_at(0).swapped(), self.same_players())
    }

    /// This battle from its start, for someone else. It keeps the seed, so that a challenge that is
    /// sent twice is one battle.
    #[must_use]
    pub fn challenge(&self, challenge: Challenge) -> Self {
        let lineup = Lineup { challenge: Some(challenge), ..self.same_players() };
        Self::with_lineup(self.seed, *self.position_at(0), lineup)
    }

    /// Whether this is `earlier`, with any number of further blows and aids.
    pub fn continues(&self, earlier: &Self) -> bool {
        let mut aids = earlier.chronicle.aids().iter().zip(self.chronicle.aids());
        (self.seed, self.lineup()) == (earlier.seed, earlier.lineup())
            && self.position_at(0) == earlier.position_at(0)
            && self.turns().starts_with(earlier.turns())
            && aids.all(|(then, now)| then.is_none() || then == now)
    }

    /// The same for every battle with these armies and dice, however it goes on.
    pub fn identity(&self) -> String {
        let start = self.position_at(0).digest();
        format!("{:x}-{start:x}", self.seed.0)
    }

    fn same_players(&self) -> Lineup {
        Lineup { retry_from: None, challenge: None, ..self.lineup().clone() }
    }
}
