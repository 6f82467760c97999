//! What a person decides in a tree's place: answers, switches and overrides.

use crate::tree::{Guard, Leaves, NodeId, Outline, Status};
use serde::Deserialize;
use std::collections::HashMap;
use std::hash::Hash;

/// Everything that has been decided by hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// What custom leaves return, by name.
    pub answers: HashMap<String, Status>,
    /// The value of conditions such as `_skipIf`, by their text.
    pub switches: HashMap<String, bool>,
    /// Nodes that return a status without running.
    pub overrides: HashMap<NodeId, Status>,
}

/// One change to [`Controls`]. A value of none takes the decision back.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "each sets the field of that name")]
pub enum Control {
    Answer { leaf: String, status: Option<Status> },
    Switch { script: String, value: Option<bool> },
    Override { node: NodeId, status: Option<Status> },
}

impl Controls {
    pub(super) fn is_empty(&self) -> bool {
        self.answers.is_empty() && self.switches.is_empty() && self.overrides.is_empty()
    }

    pub(super) fn apply(&mut self, control: &Control) {
        fn set<K: Eq + Hash + Clone, V>(map: &mut HashMap<K, V>, key: &K, value: Option<V>) {
            match value {
                Some(value) => map.insert(key.clone(), value),
                None => map.remove(key),
            };
        }
        match control {
            Control::Answer { leaf, status } => set(&mut self.answers, leaf, *status),
            Control::Switch { script, value } => set(&mut self.switches, script, *value),
            Control::Override { node, status } => set(&mut self.overrides, node, *status),
        }
    }
}

/// Leaves that answer as they are told, and succeed when they are not.
pub struct Script<'a> {
    /// The tree's nodes.
    pub outline: &'a Outline,
    /// The answers and switches.
    pub controls: &'a Controls,
}

impl Script<'_> {
    pub(super) fn answer(&self, node: NodeId) -> Option<Status> {
        let (answers, node) = (&self.controls.answers, self.outline.node(node));
        if answers.is_empty() {
            return None;
        }
        answers.get(node.label()).or_else(|| answers.get(node.name())).copied()
    }
}

impl Leaves for Script<'_> {
    fn tick(&mut self, node: NodeId, _: bool) -> Status {
        self.answer(node).unwrap_or(Status::Success)
    }

    fn guard(&self, node: NodeId, guard: Guard) -> Option<bool> {
        let (_, script) = self.outline.node(node).guards().find(|&(kind, _)| kind == guard)?;
        self.controls.switches.get(script).copied()
    }
}
