//! What a person decides in a tree's place.

use super::playback::Trace;
use crate::blackboard::Fault;
use crate::model::Precondition;
use crate::runtime::host::Leaves;
use crate::runtime::{Context, Host, Observer, Pass, Program, State, Step, Tree};
use crate::status::{NodeId, Status};
use crate::xml::Node;
use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

/// A loop may meet the same one many thousands of times in a tick.
const MAX_FAULTS: usize = 100;

/// Everything that has been decided by hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    /// What stub leaves return, by name.
    pub answers: HashMap<String, Status>,
    /// The value of preconditions such as `_skipIf`, by their text.
    pub switches: HashMap<String, bool>,
    /// Nodes that return a status without running.
    pub forced: HashMap<NodeId, Status>,
}

/// One change to [`Overrides`]. A value of none takes the decision back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each sets one entry of the field of that name")]
pub enum Override {
    Answer { leaf: String, status: Option<Status> },
    Switch { script: String, value: Option<bool> },
    Force { node: NodeId, status: Option<Status> },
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
        let pass = self.pass(tree, state, &mut tree.bind(host), elapsed, Some(&mut trace));
        Trace { status: pass.status, ..trace }
    }

    /// The one way to tick under these, with or without a record, so that a replay cannot differ.
    pub(super) fn pass(
        &self,
        program: &Program,
        state: &mut State,
        leaves: &mut dyn Leaves,
        elapsed: Duration,
        trace: Option<&mut Trace>,
    ) -> Pass {
        let leaves = Overridden { overrides: self, program, leaves };
        program.pass(state, leaves, &mut Recorder { overrides: self, trace }, elapsed)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.answers.is_empty() && self.switches.is_empty() && self.forced.is_empty()
    }

    pub(super) fn apply(&mut self, change: &Override) {
        fn set<K: Eq + Hash + Clone, V>(map: &mut HashMap<K, V>, key: &K, value: Option<V>) {
            match value {
                Some(value) => map.insert(key.clone(), value),
                None => map.remove(key),
            };
        }
        match change {
            Override::Answer { leaf, status } => set(&mut self.answers, leaf, *status),
            Override::Switch { script, value } => set(&mut self.switches, script, *value),
            Override::Force { node, status } => set(&mut self.forced, node, *status),
        }
    }

    fn answer(&self, node: Node<'_>) -> Option<Status> {
        self.answers.get(node.label()).or_else(|| self.answers.get(node.name())).copied()
    }
}

struct Overridden<'a> {
    overrides: &'a Overrides,
    program: &'a Program,
    leaves: &'a mut dyn Leaves,
}

impl Leaves for Overridden<'_> {
    fn tick(&mut self, context: &mut Context<'_>) -> Status {
        let status = self.leaves.tick(context);
        let is_answered = !self.overrides.answers.is_empty()
            && (self.program.is_stub(context.id) || !self.program.is_custom(context.id));
        is_answered.then(|| self.overrides.answer(context.node())).flatten().unwrap_or(status)
    }

    fn halt(&mut self, node: NodeId) {
        self.leaves.halt(node);
    }

    fn precondition(&self, node: Node<'_>, precondition: Precondition) -> Option<bool> {
        let switch = self.overrides.switches.get(node.script(precondition)?).copied();
        switch.or_else(|| self.leaves.precondition(node, precondition))
    }
}

struct Recorder<'a> {
    overrides: &'a Overrides,
    trace: Option<&'a mut Trace>,
}

impl Observer for Recorder<'_> {
    fn see(&mut self, step: Step) {
        self.trace.iter_mut().for_each(|trace| trace.steps.push(step));
    }

    fn fault(&mut self, node: NodeId, fault: &Fault) {
        let trace = self.trace.iter_mut().filter(|trace| trace.faults.len() < MAX_FAULTS);
        trace.for_each(|trace| trace.faults.push((node, fault.clone())));
    }

    fn forced(&self, node: NodeId) -> Option<Status> {
        self.overrides.forced.get(&node).copied()
    }
}
