//! The computer's part in a saved battle, by its lineup.

use super::tactics::Tactics;
use super::{ChoiceError, Level};
use crate::battle::{Battle, Move, Player, Side};
use rewind_bt::debug::Mark;
use rewind_bt::layout::shorten;
use serde::Serialize;

/// One node of a tree, and its part in a choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PathNode {
    /// The node's label in the diagram, cut short if it is long.
    pub label: String,
    /// Its attributes, as they are written.
    pub attributes: String,
    /// How deep in the tree it is; the root is at 1.
    pub level: usize,
    /// Whether it was reached, and what it returned.
    pub mark: Mark,
}

/// Whoever the computer plays each side as.
pub struct Seats {
    players: [Player; 2],
    custom: Option<Tactics>,
}

impl Seats {
    /// Only this many nodes of a path are listed.
    const MAX_PATH: usize = 200;

    /// `custom` is the tree of a [`Player::Custom`].
    pub fn new(players: [Player; 2], custom: Option<Tactics>) -> Self {
        Self { players, custom }
    }

    /// The move for the side whose turn it is. The champion stands in for a person.
    pub fn choose(&self, battle: &Battle) -> Result<Move, ChoiceError> {
        let (position, side) = (battle.position(), battle.position().to_move());
        match (self.tactics(side), self.players[side]) {
            (Some(tactics), _) => tactics.choose(position),
            (None, Player::Random) => Level::Random.choose(position, &mut battle.player_stream()),
            (None, _) => Level::Champion.choose(position, &mut battle.player_stream()),
        }
    }

    /// How a tree chooses in the position of blow `turn`, from 1; none if no tree had that turn.
    pub fn path(&self, battle: &Battle, turn: usize) -> Option<Vec<PathNode>> {
        let position = battle.turns().get(turn.checked_sub(1)?)?.before;
        let tactics = self.tactics(position.to_move())?;
        let outline = tactics.outline();
        let marks = Mark::all(outline.len(), &tactics.decide(&position).ok()?.1);
        let nodes = outline.nodes().zip(marks).take(Self::MAX_PATH).map(|(node, mark)| {
            let attributes = node
                .attributes()
                .filter(|(name, _)| *name != "name")
                .map(|(name, value)| format!("{name}=\"{}\"", shorten(value)));
            PathNode {
                label: shorten(node.label()).into(),
                attributes: attributes.collect::<Vec<_>>().join(" "),
                level: node.level(),
                mark,
            }
        });
        Some(nodes.collect())
    }

    fn tactics(&self, side: Side) -> Option<&Tactics> {
        match self.players[side] {
            Player::Tactician => Some(Tactics::tactician()),
            Player::Custom => self.custom.as_ref(),
            _ => None,
        }
    }
}
