//! Ticking a tree under what has been decided by hand.

use super::overrides::{Overrides, ValueEdit};
use super::playback::Trace;
use super::stub_script::Progress;
use crate::blackboard::{Board, Fault, Value};
use crate::runtime::host::Leaves;
use crate::runtime::{Context, Host, Observer, Pass, Program, State, Step, Tree};
use crate::status::{NodeId, Status};
use crate::xml::Node;
use std::collections::BTreeMap;
use std::time::Duration;

/// What is under way among the things that a person has asked for.
#[derive(Clone, Debug, Default)]
pub(super) struct Agenda {
    /// The edits to make in the next tick, each after that many of its steps.
    pub edits: Vec<(usize, ValueEdit)>,
    /// That of each script, by its leaf's name.
    pub progress: BTreeMap<String, Progress>,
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
        let pass = self.pass(
            tree,
            state,
            &mut tree.bind(host),
            elapsed,
            &mut Agenda::default(),
            Some(&mut trace),
        );
        Trace { status: pass.status, ..trace }
    }

    /// The one way to tick under these, with or without a record, so that a replay cannot differ.
    pub(super) fn pass(
        &self,
        program: &Program,
        state: &mut State,
        leaves: &mut dyn Leaves,
        elapsed: Duration,
        agenda: &mut Agenda,
        mut trace: Option<&mut Trace>,
    ) -> Pass {
        let (mut faults, edits) = (Vec::new(), &std::mem::take(&mut agenda.edits));
        let leaves = Overridden {
            overrides: self,
            program,
            leaves,
            progress: &mut agenda.progress,
            faults: &mut faults,
        };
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
}

fn by_name<'a, V>(map: &'a BTreeMap<String, V>, node: Node<'_>) -> Option<(&'a String, &'a V)> {
    if map.is_empty() {
        return None;
    }
    map.get_key_value(node.label()).or_else(|| map.get_key_value(node.name()))
}

struct Overridden<'a> {
    overrides: &'a Overrides,
    program: &'a Program,
    leaves: &'a mut dyn Leaves,
    progress: &'a mut BTreeMap<String, Progress>,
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
        if let Some((_, outputs)) = by_name(&self.overrides.outputs, node) {
            self.write(outputs, context);
        }
        if let Some((leaf, script)) = by_name(&self.overrides.scripts, node) {
            let progress = self.progress.entry(leaf.clone()).or_default();
            return script.answer(progress, context.time(), context.resumed());
        }
        by_name(&self.overrides.answers, node).map_or(status, |(_, &answer)| answer)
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
