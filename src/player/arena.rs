//! The lab's match between a tree and a level.

use super::tactics::Tactics;
use super::{ChoiceError, Level, Score, Standing, Strategy, even, play_pair};
use crate::battle::Castle;
use crate::seed::{Purpose, Seed};

/// A tree in paired even battles against a level. Every tree meets the same armies and dice, so a
/// small gain is not lost in the luck of another run.
#[derive(Debug)]
pub struct Arena {
    /// The player whose wins are counted.
    pub tactics: Tactics,
    /// The level that the tree plays against.
    pub level: Level,
    /// The pairs played so far. Their number picks the next armies and dice, so a run can resume.
    pub score: Score,
}

impl Arena {
    const SEED: Seed = Seed(3);

    /// Plays that many more pairs. If the tree fails to move, none of them counts.
    pub fn play(&mut self, pairs: u32) -> Result<Standing, ChoiceError> {
        let (player, opponent): (Strategy<'_>, Strategy<'_>) =
            (&|position, _| self.tactics.choose(position), &|position, stream| {
                self.level.choose(position, stream)
            });
        let mut score = self.score;
        for _ in 0..pairs {
            let start =
                even::draw(Castle::ALL, &mut Self::SEED.stream(Purpose::Draw, score.pairs()));
            score.add(play_pair(start, Self::SEED, score.pairs(), player, opponent)?);
        }
        self.score = score;
        Ok(score.standing())
    }
}
