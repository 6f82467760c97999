//! The battle leaves: some pick squads, and the others check what is picked.

use super::measure::{OfArmy, OfMove, OfSquad};
use rewind_bt::model::PortKind;
use rewind_bt::xml::Node;
use rewind_bt::{Cause, Expected, NodeModel, PortModel, Registry};
use std::str::FromStr;
use strum::VariantNames;

/// Something about a squad: about itself, or about the move between it and the other picked squad.
#[derive(Clone, Copy, Debug)]
pub enum Measure {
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
#[allow(missing_docs, reason = "docs/opponents.md describes each")]
pub enum Leaf {
    PickAttacker { by: Measure, sign: f64 },
    PickTarget { by: Measure, sign: f64 },
    PickMove { by: OfMove, sign: f64 },
    CheckAttacker { of: Measure, at_least: f64 },
    CheckTarget { of: Measure, at_least: f64 },
    CheckArmy { of: OfArmy, at_least: f64, enemy: bool },
}

impl Leaf {
    /// All six, each under its tag. They are conditions, because none of them ever runs.
    pub fn registry() -> Registry<Option<Self>> {
        let measure = |name, choices: &[&str]| PortModel::input(name).one_of(choices).required();
        let of_squad = [OfSquad::VARIANTS, OfMove::VARIANTS].concat();
        let pick = |tag, measures| {
            let prefer = PortModel::input("prefer").one_of(&["most", "least"]).or("most");
            NodeModel::condition(tag).port(measure("by", measures)).port(prefer)
        };
        let check = |tag, measures| {
            let at_least = PortModel::input("atLeast").of(PortKind::Number).required();
            NodeModel::condition(tag).port(measure("of", measures)).port(at_least)
        };
        let side = PortModel::input("side").one_of(&["own", "enemy"]).or("own");
        // A battle goes on whatever a script of its player does.
        Registry::new()
            .lenient()
            .leaf_with(pick("PickAttacker", &of_squad), |node| {
                Ok(Some(Self::PickAttacker { by: read(node, "by")?, sign: sign(node)? }))
            })
            .leaf_with(pick("PickTarget", &of_squad), |node| {
                Ok(Some(Self::PickTarget { by: read(node, "by")?, sign: sign(node)? }))
            })
            .leaf_with(pick("PickMove", OfMove::VARIANTS), |node| {
                Ok(Some(Self::PickMove { by: read(node, "by")?, sign: sign(node)? }))
            })
            .leaf_with(check("CheckAttacker", &of_squad), |node| {
                Ok(Some(Self::CheckAttacker {
                    of: read(node, "of")?,
                    at_least: read(node, "atLeast")?,
                }))
            })
            .leaf_with(check("CheckTarget", &of_squad), |node| {
                Ok(Some(Self::CheckTarget {
                    of: read(node, "of")?,
                    at_least: read(node, "atLeast")?,
                }))
            })
            .leaf_with(check("CheckArmy", OfArmy::VARIANTS).port(side), |node| {
                let enemy = is_second(node, "side", "enemy")?;
                Ok(Some(Self::CheckArmy {
                    of: read(node, "of")?,
                    at_least: read(node, "atLeast")?,
                    enemy,
                }))
            })
    }
}

fn sign(node: Node<'_>) -> Result<f64, Cause> {
    Ok(if is_second(node, "prefer", "least")? { -1.0 } else { 1.0 })
}

/// Whether a port of two choices is given the one that is not its default.
fn is_second(node: Node<'_>, port: &str, choice: &str) -> Result<bool, Cause> {
    Ok(read::<String>(node, port)? == choice)
}

/// The engine has checked the value against its port, but lets a blackboard entry through.
fn read<T: FromStr>(node: Node<'_>, port: &str) -> Result<T, Cause> {
    let value = node.attribute(port).unwrap_or_default();
    let literal = Some(value.trim()).filter(|value| !value.ends_with('}'));
    literal.and_then(|value| value.parse().ok()).ok_or_else(|| Cause::BadAttribute {
        tag: node.tag().into(),
        attribute: port.into(),
        value: value.into(),
        expected: Expected::Literal,
    })
}
