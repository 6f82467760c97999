//! Whose moves a battle's are.

use super::{Aid, Battle, Player, Side};

impl Battle {
    /// Notes that the next move has help, if a person is to make it. The first help stands.
    pub fn aid(&mut self, aid: Aid) {
        let next = self.turns().len();
        let is_open = self.position.winner().is_none() && self.chronicle.aids()[next].is_none();
        if is_open && self.is_persons(next) {
            self.chronicle.aid(aid);
        }
    }

    /// The help that a person had with the move that follows `turn` moves.
    pub fn aid_of(&self, turn: usize) -> Option<Aid> {
        let is_retried = self.lineup().retry_from.is_some_and(|from| from <= turn);
        let marked = self.chronicle.aids().get(turn).copied().flatten();
        marked.or((is_retried && self.is_persons(turn)).then_some(Aid::Retry))
    }

    /// Whether a person is to make the first move of a retry.
    pub fn awaits_retry(&self) -> bool {
        let next = self.turns().len();
        let first = |from| (from..=next).find(|&turn| self.is_persons(turn));
        self.lineup().retry_from.and_then(first) == Some(next)
    }

    /// The side of the person at this screen, if one plays alone and the battle is not shared.
    pub fn you(&self) -> Option<Side> {
        match self.lineup().players.map(|player| player == Player::Human && !self.is_shared) {
            [true, false] => Some(Side::Left),
            [false, true] => Some(Side::Right),
            _ => None,
        }
    }

    /// Whether the move that follows `turn` moves is a person's.
    pub fn is_persons(&self, turn: usize) -> bool {
        self.lineup().players[self.position_at(turn).to_move()] == Player::Human
    }
}
