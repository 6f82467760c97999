//! Battles against a tree from the lab. Such a save carries its tree, packed as in a link.

use super::draft::{Draft, DraftError};
use crate::battle::{Battle, Castle, Lineup, Player};
use crate::link::{self, LinkError};
use crate::player::tactics::Tactics;
use crate::player::{Seats, even};
use crate::seed::{Purpose, Seed};
use rewind_bt::Diagnostic;
use rewind_bt::xml::Outline;
use serde::Serialize;
use thiserror::Error;

/// Why a tree cannot play.
#[derive(Debug, Error, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "each is the error that it holds")]
pub enum ChallengeError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Draft(#[from] DraftError),
    #[error(transparent)]
    Tree(#[from] Diagnostic),
}

impl Draft {
    /// Its tree as a player, which takes no stubs.
    pub fn tactics(&self) -> Result<Tactics, Diagnostic> {
        Tactics::compile(Outline::new(&self.project)?.into(), &self.assumptions)
    }
}

/// An even battle of a person against a draft's tree.
pub fn challenge(draft: &Draft, seed: Seed) -> Result<Battle, ChallengeError> {
    draft.tactics()?;
    let tree = Some(link::pack(&draft.to_bytes().map_err(DraftError::from)?)?);
    let position = even::draw(Castle::ALL, &mut seed.stream(Purpose::Draw, 0));
    Ok(Battle::with_lineup(
        seed,
        position,
        Lineup { players: [Player::Human, Player::Custom], tree, ..Lineup::default() },
    ))
}

/// The computer's players in any battle.
pub fn seats(battle: &Battle) -> Result<Seats, ChallengeError> {
    let Lineup { players, tree, .. } = battle.lineup();
    let read = || -> Result<_, ChallengeError> {
        Ok(Draft::from_bytes(&link::unpack(tree.as_deref().unwrap_or_default())?)?.tactics()?)
    };
    Ok(Seats::new(*players, players.contains(&Player::Custom).then(read).transpose()?))
}
