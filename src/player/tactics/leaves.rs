//! The battle leaves: some pick squads, and the others check what is picked.

use super::measure::{OfArmy, OfMove, OfSquad};
use crate::battle::{Move, Odds, Position, SquadId};
use crate::tree::{Cause, Expected, Leaves, Node, NodeId, Status};
use std::str::FromStr;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

/// Exact odds that should be equal can differ in their last digits.
const TOLERANCE: f64 = 1e-9;

/// The tag of a battle leaf.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub enum Tag {
    /// Picks the mover's squad with the most of something.
    PickAttacker,
    /// Picks the enemy's squad with the most of something.
    PickTarget,
    /// Picks both, by the odds of every legal move.
    PickMove,
    /// Succeeds if the picked attacker has enough of something.
    CheckAttacker,
    /// Succeeds if the picked target, or the move against it, has enough of something.
    CheckTarget,
    /// Succeeds if an army has enough of something.
    CheckArmy,
}

/// An attribute of a battle leaf.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attribute {
    /// Its name.
    pub name: &'static str,
    /// The words that it takes; none if it takes a number.
    pub choices: Vec<&'static str>,
    /// Whether it must be given. If not, it is its first choice.
    pub required: bool,
}

impl Tag {
    /// Every tag.
    pub fn names() -> Vec<&'static str> {
        Self::VARIANTS.iter().map(Into::into).collect()
    }

    /// Its attributes.
    pub fn attributes(self) -> Vec<Attribute> {
        let required = |name, choices: &[&[&'static str]]| Attribute {
            name,
            choices: choices.concat(),
            required: true,
        };
        let optional = |name, choices: [&'static str; 2]| Attribute {
            name,
            choices: choices.to_vec(),
            required: false,
        };
        let (prefer, at_least) = (optional("prefer", ["most", "least"]), required("atLeast", &[]));
        match self {
            Self::PickAttacker | Self::PickTarget => {
                vec![required("by", &[OfSquad::VARIANTS, OfMove::VARIANTS]), prefer]
            }
            Self::PickMove => vec![required("by", &[OfMove::VARIANTS]), prefer],
            Self::CheckAttacker | Self::CheckTarget => {
                vec![required("of", &[OfSquad::VARIANTS, OfMove::VARIANTS]), at_least]
            }
            Self::CheckArmy => vec![
                required("of", &[OfArmy::VARIANTS]),
                at_least,
                optional("side", ["own", "enemy"]),
            ],
        }
    }
}

/// Something about a squad: about itself, or about the move between it and the other picked squad.
#[derive(Clone, Copy, Debug)]
pub(super) enum Measure {
    Squad(OfSquad),
    Move(OfMove),
}

impl FromStr for Measure {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        name.parse().map(Self::Squad).or_else(|_| name.parse().map(Self::Move))
    }
}

/// A leaf with its attributes read. `sign` is −1 to prefer the least.
#[derive(Clone, Copy, Debug)]
pub(super) enum Leaf {
    PickAttacker { by: Measure, sign: f64 },
    PickTarget { by: Measure, sign: f64 },
    PickMove { by: OfMove, sign: f64 },
    CheckAttacker { of: Measure, at_least: f64 },
    CheckTarget { of: Measure, at_least: f64 },
    CheckArmy { of: OfArmy, at_least: f64, enemy: bool },
}

impl Leaf {
    pub fn read(node: Node<'_>) -> Result<Self, Cause> {
        let tag = node.tag().parse::<Tag>().ok().filter(|_| node.children().next().is_none());
        let tag = tag.ok_or_else(|| Cause::UnknownLeaf {
            tag: node.label().into(),
            known: Tag::names().join(", "),
        })?;
        check_attributes(node, &tag.attributes())?;
        let sign = if node.attribute("prefer") == Some("least") { -1.0 } else { 1.0 };
        Ok(match tag {
            Tag::PickAttacker => Self::PickAttacker { by: required(node, "by")?, sign },
            Tag::PickTarget => Self::PickTarget { by: required(node, "by")?, sign },
            Tag::PickMove => Self::PickMove { by: required(node, "by")?, sign },
            Tag::CheckAttacker => Self::CheckAttacker {
                of: required(node, "of")?,
                at_least: required(node, "atLeast")?,
            },
            Tag::CheckTarget => Self::CheckTarget {
                of: required(node, "of")?,
                at_least: required(node, "atLeast")?,
            },
            Tag::CheckArmy => Self::CheckArmy {
                of: required(node, "of")?,
                at_least: required(node, "atLeast")?,
                enemy: node.attribute("side") == Some("enemy"),
            },
        })
    }
}

/// A misspelt `prefer` would silently change how the tree plays, so it is an error.
fn check_attributes(node: Node<'_>, known: &[Attribute]) -> Result<(), Cause> {
    let given = node
        .attributes()
        .filter(|(name, _)| !name.starts_with('_') && !matches!(*name, "name" | "ID"));
    for (name, value) in given {
        let expected = match known
            .iter()
            .find(|attribute| attribute.name == name)
            .map(|attribute| &attribute.choices[..])
        {
            None => Expected::Absent,
            Some([]) if !value.trim().parse().is_ok_and(f64::is_finite) => Expected::Number,
            Some(choices @ [_, ..]) if !choices.contains(&value) => {
                Expected::OneOf { choices: choices.join(", ").into() }
            }
            Some(_) => continue,
        };
        return Err(Cause::BadAttribute {
            tag: node.tag().into(),
            attribute: name.into(),
            value: value.into(),
            expected,
        });
    }
    Ok(())
}

fn required<T: FromStr>(node: Node<'_>, name: &str) -> Result<T, Cause> {
    let value = node.attribute(name).and_then(|value| value.trim().parse().ok());
    value.ok_or_else(|| Cause::MissingAttribute { tag: node.tag().into(), attribute: name.into() })
}

/// One move in the making. A later pick replaces an earlier one.
pub(super) struct Choice<'a> {
    position: &'a Position,
    leaves: &'a [Option<Leaf>],
    attacker: Option<SquadId>,
    target: Option<SquadId>,
    /// Worked out only when a leaf asks, and then once.
    odds: Vec<(Move, Odds)>,
}

impl<'a> Choice<'a> {
    pub fn new(position: &'a Position, leaves: &'a [Option<Leaf>]) -> Self {
        Self { position, leaves, attacker: None, target: None, odds: Vec::new() }
    }

    pub fn order(&self) -> Option<Move> {
        Some(Move { attacker: self.attacker?, target: self.target? })
    }

    /// Whether the leaf succeeds; none if it needs a squad that is not picked yet.
    fn run(&mut self, leaf: Leaf) -> Option<bool> {
        let position = self.position;
        let (own, foe) = (position.to_move(), position.to_move().enemy());
        let (value, at_least) = match leaf {
            Leaf::PickAttacker { by, sign } => {
                self.attacker =
                    Some(best(position.living(own), |id| Some(sign * self.of_attacker(by, id)?))?);
                return Some(true);
            }
            Leaf::PickTarget { by, sign } => {
                self.target =
                    Some(best(position.living(foe), |id| Some(sign * self.of_target(by, id)?))?);
                return Some(true);
            }
            Leaf::PickMove { by, sign } => {
                // Of moves that are equal by the measure, the one between the strongest squads is taken.
                let order = best(position.moves_by_strength(), |order| {
                    Some(sign * self.of_move(by, order)?)
                })?;
                (self.attacker, self.target) = (Some(order.attacker), Some(order.target));
                return Some(true);
            }
            Leaf::CheckAttacker { of, at_least } => {
                (self.of_attacker(of, self.attacker?)?, at_least)
            }
            Leaf::CheckTarget { of, at_least } => (self.of_target(of, self.target?)?, at_least),
            Leaf::CheckArmy { of, at_least, enemy } => {
                (of.value(position, if enemy { foe } else { own }), at_least)
            }
        };
        Some(value >= at_least - TOLERANCE)
    }

    fn of_attacker(&mut self, measure: Measure, attacker: SquadId) -> Option<f64> {
        match measure {
            Measure::Squad(measure) => {
                Some(measure.value(self.position, self.position.to_move(), attacker))
            }
            Measure::Move(measure) => {
                self.of_move(measure, Move { attacker, target: self.target? })
            }
        }
    }

    fn of_target(&mut self, measure: Measure, target: SquadId) -> Option<f64> {
        match measure {
            Measure::Squad(measure) => {
                Some(measure.value(self.position, self.position.to_move().enemy(), target))
            }
            Measure::Move(measure) => {
                self.of_move(measure, Move { attacker: self.attacker?, target })
            }
        }
    }

    fn of_move(&mut self, measure: OfMove, order: Move) -> Option<f64> {
        if self.odds.iter().all(|(known, _)| *known != order) {
            self.odds.push((order, self.position.odds(order).ok()?));
        }
        let (_, odds) = self.odds.iter().find(|(known, _)| *known == order)?;
        Some(measure.value(odds, self.position, order.target))
    }
}

impl Leaves for Choice<'_> {
    fn tick(&mut self, node: NodeId, _: bool) -> Status {
        Status::from_check(self.leaves[node.index()].and_then(|leaf| self.run(leaf)) == Some(true))
    }
}

/// The first of those with the highest score.
fn best<T: Copy>(
    candidates: impl IntoIterator<Item = T>,
    mut score: impl FnMut(T) -> Option<f64>,
) -> Option<T> {
    let mut best: Option<(T, f64)> = None;
    for candidate in candidates {
        let score = score(candidate)?;
        if best.is_none_or(|(_, highest)| score > highest + TOLERANCE) {
            best = Some((candidate, score));
        }
    }
    best.map(|(candidate, _)| candidate)
}
