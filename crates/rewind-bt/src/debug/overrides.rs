//! What a person decides in a tree's place.

use super::playback::Trace;
use crate::blackboard::{Board, Fault, Value};
use crate::runtime::host::Leaves;
use crate::runtime::{Context, Host, Observer, Pass, Program, State, Step, Tree};
use crate::status::{NodeId, Status};
use crate::xml::Node;
use std::collections::BTreeMap;
use std::time::Duration;

/// Everything that has been decided by hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    /// What stub leaves return, by name.
    pub answers: BTreeMap<String, Status>,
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
    pub(super) fn make(&self, program: &Program, board: &mut Board) -> Option<()> {
        let key = program
            .scopes
            .find_or_add(board, program.scope(self.entry.subtree)?, &self.entry.name)
            .ok()?;
        // `2` for an entry that holds 2.5 must not stop it from taking fractions.
        let value = match (&self.value, board.value(key.entry)) {
            (Some(Value::Integer(whole)), Some(Value::Real(_))) => Some(Value::Real(*whole as f64)),
            (value, _) => value.clone(),
        };
        board.replace(&key, value);
        Some(())
    }
}

impl Overrides {
    /// Ticks a tree under these, and records its steps.
    pub fn trace<H: Host>(
        &self,
        tree: &Tree<H::Leaf>,
        state: &mut State,
        host: &mut H,
        elapsed: Duration,
    ) -> Trace {
        let mut trace = Trace::new();
        let pass = self.pass(tree, state, &mut tree.bind(host), elapsed, &[], Some(&mut trace));
        Trace { status: pass.status, ..trace }
    }

    /// Makes a change.
    pub fn apply(&mut self, change: Override) {
        fn set<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) {
            match value {
                Some(value) => map.insert(key, value),
                None => map.remove(&key),
            };
        }
        match change {
            Override::Answer { leaf, status } => set(&mut self.answers, leaf, status),
            Override::Output { leaf, port, value } => {
                set(self.outputs.entry(leaf).or_default(), port, value);
                self.outputs.retain(|_, ports| !ports.is_empty());
            }
            Override::Switch { script, value } => set(&mut self.switches, script, value),
            Override::Force { node, status } => set(&mut self.forced, node, status),
            Override::Value(ValueEdit { entry, value }) => set(&mut self.values, entry, value),
        }
    }

    /// The one way to tick under these, with or without a record, so that a replay cannot differ.
    pub(super) fn pass(
        &self,
        program: &Program,
        state: &mut State,
        leaves: &mut dyn Leaves,
        elapsed: Duration,
        edits: &[(usize, ValueEdit)],
        mut trace: Option<&mut Trace>,
    ) -> Pass {
        let mut faults = Vec::new();
        let leaves = Overridden { overrides: self, program, leaves, faults: &mut faults };
        let recorder = &mut Recorder {
            overrides: self,
            program,
            edits,
            steps: 0,
            trace: trace.as_deref_mut(),
        };
        let pass = program.pass(state, leaves, recorder, elapsed);
        if let Some(trace) = trace {
            faults.iter().for_each(|(node, fault)| trace.add_fault(*node, fault));
        }
        pass
    }

    pub(super) fn first_values(&self) -> impl Iterator<Item = ValueEdit> {
        self.values
            .iter()
            .map(|(entry, value)| ValueEdit { entry: entry.clone(), value: Some(value.clone()) })
    }

    /// Whether a tick is the same without them.
    pub(super) fn is_empty(&self) -> bool {
        self.answers.is_empty()
            && self.outputs.is_empty()
            && self.switches.is_empty()
            && self.forced.is_empty()
    }
}

fn by_name<'a, V>(map: &'a BTreeMap<String, V>, node: Node<'_>) -> Option<&'a V> {
    if map.is_empty() { None } else { map.get(node.label()).or_else(|| map.get(node.name())) }
}

struct Overridden<'a> {
    overrides: &'a Overrides,
    program: &'a Program,
    leaves: &'a mut dyn Leaves,
    faults: &'a mut Vec<(NodeId, Fault)>,
}

impl Overridden<'_> {
    fn write(&mut self, outputs: &BTreeMap<String, Value>, context: &mut Context<'_>) {
        let node = context.node();
        // In the file's order, in case two ports name one entry.
        let given = node.ports().filter_map(|(port, _)| outputs.get_key_value(port));
        for (port, value) in
            given.chain(outputs.iter().filter(|(port, _)| node.attribute(port).is_none()))
        {
            self.faults
                .extend(context.output(port, value.clone()).err().map(|fault| (node.id, fault)));
        }
    }
}

impl Leaves for Overridden<'_> {
    fn tick(&mut self, context: &mut Context<'_>) -> Status {
        let (status, node) = (self.leaves.tick(context), context.node());
        if self.program.is_custom(node.id) && !self.program.is_stub(node.id) {
            return status;
        }
        if let Some(outputs) = by_name(&self.overrides.outputs, node) {
            self.write(outputs, context);
        }
        by_name(&self.overrides.answers, node).copied().unwrap_or(status)
    }

    fn halt(&mut self, context: &mut Context<'_>) {
        self.leaves.halt(context);
    }

    fn precondition(&self, script: &str) -> Option<bool> {
        self.overrides.switches.get(script).copied().or_else(|| self.leaves.precondition(script))
    }
}

struct Recorder<'a> {
    overrides: &'a Overrides,
    program: &'a Program,
    edits: &'a [(usize, ValueEdit)],
    steps: usize,
    trace: Option<&'a mut Trace>,
}

impl Observer for Recorder<'_> {
    fn see(&mut self, step: Step) {
        self.steps += 1;
        self.trace.iter_mut().for_each(|trace| trace.steps.push(step));
    }

    fn fault(&mut self, node: NodeId, fault: &Fault) {
        self.trace.iter_mut().for_each(|trace| trace.add_fault(node, fault));
    }

    fn settle(&mut self, board: &mut Board) {
        for (_, edit) in self.edits.iter().filter(|&&(step, _)| step == self.steps) {
            edit.make(self.program, board);
        }
        self.trace.iter_mut().for_each(|trace| trace.take_writes(board));
    }

    fn forced(&self, node: NodeId) -> Option<Status> {
        self.overrides.forced.get(&node).copied()
    }
}
