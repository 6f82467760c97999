//! What a person decides in a tree's place.

use super::stub_script::StubScript;
use crate::blackboard::{Board, Value};
use crate::runtime::Program;
use crate::status::{NodeId, Status};
use std::collections::BTreeMap;

/// Everything that has been decided by hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    /// What stub leaves return, by name.
    pub answers: BTreeMap<String, Status>,
    /// The scripts that they follow in place of that.
    pub scripts: BTreeMap<String, StubScript>,
    /// What they write whenever they are called, by name and then by port.
    pub outputs: BTreeMap<String, BTreeMap<String, Value>>,
    /// The value of conditions such as `_skipIf`, by their text.
    pub switches: BTreeMap<String, bool>,
    /// Nodes that return a status without running.
    pub forced: BTreeMap<NodeId, Status>,
    /// The values that entries start with.
    pub values: BTreeMap<EntryName, Value>,
}

/// One change to [`Overrides`]. A value of none takes the decision back.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each sets one entry of the field of that name")]
pub enum Override {
    Answer {
        leaf: String,
        status: Option<Status>,
    },
    #[cfg_attr(feature = "serde", serde(skip))]
    Script {
        leaf: String,
        script: Option<StubScript>,
    },
    Output {
        leaf: String,
        port: String,
        #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
        value: Option<Value>,
    },
    Switch {
        script: String,
        value: Option<bool>,
    },
    Force {
        node: NodeId,
        status: Option<Status>,
    },
    /// The entry takes the value at once, too.
    Value(ValueEdit),
}

/// An entry, by a name that leads to it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EntryName {
    /// The call of the subtree that the name is seen from; none for the main tree.
    pub subtree: Option<NodeId>,
    /// The name.
    pub name: String,
}

/// A value that a person gives an entry. Unlike a script, it may change the entry's kind.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ValueEdit {
    /// The entry.
    pub entry: EntryName,
    /// None takes its value away.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub value: Option<Value>,
}

impl ValueEdit {
    /// One that names no subtree, or one entry too many, does nothing.
    pub(super) fn make(&self, program: &Program, board: &mut Board) {
        let Some(scope) = program.scope(self.entry.subtree) else { return };
        let Ok(key) = program.scopes.find_or_add(board, scope, &self.entry.name) else { return };
        // `2` for an entry that holds 2.5 must not stop it from taking fractions.
        let value = match (&self.value, board.value(key.entry)) {
            (Some(Value::Integer(whole)), Some(Value::Real(_))) => Some(Value::Real(*whole as f64)),
            (value, _) => value.clone(),
        };
        board.replace(&key, value);
    }
}

impl Overrides {
    /// Makes a change.
    pub fn apply(&mut self, change: Override) {
        fn set<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) {
            match value {
                Some(value) => map.insert(key, value),
                None => map.remove(&key),
            };
        }
        match change {
            Override::Answer { leaf, status } => {
                self.scripts.remove(&leaf);
                set(&mut self.answers, leaf, status);
            }
            Override::Script { leaf, script } => set(&mut self.scripts, leaf, script),
            Override::Output { leaf, port, value } => {
                set(self.outputs.entry(leaf).or_default(), port, value);
                self.outputs.retain(|_, ports| !ports.is_empty());
            }
            Override::Switch { script, value } => set(&mut self.switches, script, value),
            Override::Force { node, status } => set(&mut self.forced, node, status),
            Override::Value(ValueEdit { entry, value }) => set(&mut self.values, entry, value),
        }
    }

    /// The changes that lead from none to these.
    pub fn changes(&self) -> impl Iterator<Item = Override> {
        let answers = self
            .answers
            .iter()
            .map(|(leaf, &status)| Override::Answer { leaf: leaf.clone(), status: Some(status) });
        let scripts = self.scripts.iter().map(|(leaf, script)| Override::Script {
            leaf: leaf.clone(),
            script: Some(script.clone()),
        });
        let outputs = self.outputs.iter().flat_map(|(leaf, ports)| {
            ports.iter().map(|(port, value)| Override::Output {
                leaf: leaf.clone(),
                port: port.clone(),
                value: Some(value.clone()),
            })
        });
        let switches = self.switches.iter().map(|(script, &value)| Override::Switch {
            script: script.clone(),
            value: Some(value),
        });
        let forced = self
            .forced
            .iter()
            .map(|(&node, &status)| Override::Force { node, status: Some(status) });
        answers
            .chain(scripts)
            .chain(outputs)
            .chain(switches)
            .chain(forced)
            .chain(self.first_values().map(Override::Value))
    }

    pub(super) fn first_values(&self) -> impl Iterator<Item = ValueEdit> {
        self.values
            .iter()
            .map(|(entry, value)| ValueEdit { entry: entry.clone(), value: Some(value.clone()) })
    }

    /// Whether a tick is the same without them.
    pub(super) fn is_empty(&self) -> bool {
        self.answers.is_empty()
            && self.scripts.is_empty()
            && self.outputs.is_empty()
            && self.switches.is_empty()
            && self.forced.is_empty()
    }
}
