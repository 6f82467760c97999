//! A battle in progress: a position, the seed of its dice, and what has happened so far.

use super::chronicle::Chronicle;
use super::lineup::Lineup;
use super::{Blow, Castle, Dice, Move, MoveError, Position, Turn};
use crate::list::ListRand;
use crate::seed::{Purpose, Seed, Stream};

/// A battle with its history. The dice of a turn depend on the seed and the turn number alone.
///
/// ```
/// use might_and_random::battle::{Battle, Castle};
/// use might_and_random::seed::Seed;
///
/// let mut battle = Battle::draw(Seed(7), Castle::ALL);
/// let blow = battle.attack(battle.position().moves()[0])?;
/// assert_eq!(blow.dealt + blow.burned, blow.total);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Battle {
    pub(super) seed: Seed,
    pub(super) position: Position,
    #[cfg(feature = "pages")]
    lineup: Lineup,
    /// Whether it is someone else's. That is no part of a save, which goes back and forth.
    #[cfg(feature = "pages")]
    pub is_shared: bool,
    pub(super) chronicle: Chronicle,
    /// The chronicle's blows, ready to use.
    turns: Vec<Turn>,
}

impl Battle {
    /// Starts from a given position.
    pub fn new(seed: Seed, position: Position) -> Self {
        Self::start(seed, position, Lineup::default())
    }

    /// Starts from a given position, and remembers who plays.
    #[cfg(feature = "pages")]
    pub fn with_lineup(seed: Seed, position: Position, lineup: Lineup) -> Self {
        Self::start(seed, position, lineup)
    }

    /// Every save names its players, so loading needs a lineup even where there are no pages.
    pub(super) fn start(seed: Seed, position: Position, lineup: Lineup) -> Self {
        log::debug!("battle starts with {seed:?} from {position:?}");
        let chronicle = Chronicle::new(seed, &position, &lineup);
        Self {
            seed,
            position,
            #[cfg(feature = "pages")]
            lineup,
            #[cfg(feature = "pages")]
            is_shared: false,
            chronicle,
            turns: Vec::new(),
        }
    }

    /// Starts from the classic draw.
    pub fn draw(seed: Seed, castles: [Castle; 2]) -> Self {
        Self::new(seed, Position::draw(castles, &mut seed.stream(Purpose::Draw, 0)))
    }

    /// The position after the latest move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Who plays each side, as the save records it.
    #[cfg(feature = "pages")]
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The history as it is saved.
    pub fn chronicle(&self) -> &ListRand {
        self.chronicle.list()
    }

    /// The numbers of the earlier blows on the squad that blow `turn` hit, the latest first.
    pub fn earlier(&self, turn: usize) -> impl Iterator<Item = usize> {
        self.chronicle.earlier(turn)
    }

    /// Every move so far, the first one first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position after `turn` moves, or the present one if there have not been that many.
    pub fn position_at(&self, turn: usize) -> &Position {
        self.turns.get(turn).map_or(&self.position, |turn| &turn.before)
    }

    /// Randomness for a computer player in this turn. It says nothing about the dice.
    pub fn player_stream(&self) -> Stream {
        self.stream(Purpose::Player)
    }

    /// Makes a move for the side whose turn it is. A refused move changes nothing.
    pub fn attack(&mut self, order: Move) -> Result<Blow, MoveError> {
        self.attack_with(order, &mut self.stream(Purpose::Dice))
    }

    pub(super) fn attack_with(
        &mut self,
        order: Move,
        dice: &mut impl Dice,
    ) -> Result<Blow, MoveError> {
        let before = self.position;
        let blow = self.position.attack(order, dice)?;
        self.record(Turn { before, blow });
        log::debug!("turn {}: side {} strikes, {blow:?}", self.turns.len(), before.to_move());
        if let Some(winner) = self.position.winner() {
            log::debug!("side {winner} wins after {} turns", self.turns.len());
        }
        Ok(blow)
    }

    pub(super) fn record(&mut self, turn: Turn) {
        self.chronicle.record(&turn);
        self.turns.push(turn);
    }

    fn stream(&self, purpose: Purpose) -> Stream {
        self.seed.stream(purpose, self.turns.len() as u32)
    }
}
