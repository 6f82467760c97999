//! What a person sets in a tree's place: what leaves return, what scripts give, and what is assumed.

use super::Lab;
use super::source::LISTED;
use crate::tree::{Assumed, Builtin, Node, NodeId, Role, Status};
use serde::Serialize;
use std::collections::HashSet;
use strum::VariantArray;

/// An unknown control or decorator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Stranger {
    /// Its tag.
    pub tag: String,
    /// The built-in that it behaves as.
    pub alias: Option<Builtin>,
    /// The built-ins that take as many children as it has.
    pub choices: Vec<Builtin>,
}

/// Each thing to set, once.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Knobs {
    /// What each custom leaf returns, by name, where no world decides.
    pub answers: Vec<(String, Status)>,
    /// The value of each script. None lets its nodes run.
    pub switches: Vec<(String, Option<bool>)>,
    /// Counts and durations that the file does not give.
    pub values: Vec<Assumed>,
    /// Unknown controls and decorators.
    pub strangers: Vec<Stranger>,
    /// Whether there were too many to list.
    pub more: bool,
}

impl Lab {
    /// The knobs of one node, or with none of the whole tree.
    pub fn knobs(&self, only: Option<NodeId>) -> Knobs {
        let (history, mut knobs) = (self.debugger.history(), Knobs::default());
        let (tree, controls, is_live) = (history.tree(), history.controls(), self.live().is_some());
        let mut seen = HashSet::new();
        for node in
            self.drawing.outline().nodes().filter(|node| only.is_none_or(|only| only == node.id))
        {
            if seen.len() >= LISTED {
                knobs.more = true;
                break;
            }
            if node.role() == Role::Unknown && seen.insert(("stranger", node.tag())) {
                knobs.strangers.push(self.stranger(node));
            }
            if !is_live {
                continue;
            }
            if history.world().is_none()
                && tree.is_custom(node.id)
                && seen.insert(("answer", node.label()))
            {
                knobs.answers.push((
                    node.label().into(),
                    controls.answers.get(node.label()).copied().unwrap_or(Status::Success),
                ));
            }
            let scripts = node.guards().filter(|&(_, script)| seen.insert(("switch", script)));
            knobs.switches.extend(
                scripts.map(|(_, script)| (script.into(), controls.switches.get(script).copied())),
            );
            knobs.values.extend(
                tree.assumed_at(node.id)
                    .iter()
                    .filter(|value| seen.insert(("value", &value.key)))
                    .cloned(),
            );
        }
        knobs
    }

    fn stranger(&self, node: Node<'_>) -> Stranger {
        let count = node.children().count();
        let fits = |builtin: &Builtin| {
            (builtin.children().0..=builtin.children().1.unwrap_or(usize::MAX)).contains(&count)
        };
        let alias = self.draft.assumptions.aliases.get(node.tag()).copied();
        Stranger {
            tag: node.tag().into(),
            alias,
            choices: Builtin::VARIANTS.iter().copied().filter(fits).collect(),
        }
    }
}
