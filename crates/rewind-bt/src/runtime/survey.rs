//! What a tree does with its blackboard, for tools that show or check it. No tick uses this.

use super::code::{DataOp, Op, id};
use super::data::{ITEMS, SENSE, TARGET};
use super::program::Program;
use super::wiring::{Access, Port};
use crate::blackboard::{Board, EntryId, Fault};
use crate::script::{Assignment, Script};
use crate::status::NodeId;
use std::collections::HashSet;

/// One place where a node names an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use<'a> {
    /// The node.
    pub node: NodeId,
    /// The call of the subtree that it lies in.
    pub subtree: Option<NodeId>,
    /// The port or the script. None for an entry that stands for a robot's answer.
    pub attribute: Option<&'a str>,
    /// The name as the node has it.
    pub name: &'a str,
    /// Where that leads.
    pub entry: EntryId,
    /// What the node does with it.
    pub access: Access,
}

/// An entry, where it belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Home<'a> {
    /// The call of the subtree whose own entry it is; none for the main tree.
    pub subtree: Option<NodeId>,
    /// Its name there.
    pub name: &'a str,
    /// The entry.
    pub entry: EntryId,
}

/// A condition of a node, on some board.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict<'a> {
    /// The attribute, such as `_skipIf`.
    pub attribute: &'static str,
    /// Its script.
    pub script: &'a str,
    /// The same with a value after each name: `battery (15) > 90`.
    pub with_values: String,
    /// Whether it holds.
    pub truth: Result<bool, Fault>,
}

impl Program {
    /// Every entry that a node or the host names, in no order.
    pub fn homes(&self) -> impl Iterator<Item = Home<'_>> {
        self.scopes.homes().map(|(entry, subtree, name)| Home { subtree, name, entry })
    }

    /// The entries that were made on `board` as the tree ran, by name.
    pub fn added_homes<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Home<'a>> {
        self.scopes.added_homes(board).map(|(entry, subtree, name)| Home { subtree, name, entry })
    }

    /// Every place where a node names an entry, in document order.
    pub fn uses(&self) -> impl Iterator<Item = Use<'_>> {
        (0..self.code.len())
            .filter(|&at| self.wiring[at].is_some())
            .flat_map(|at| self.uses_at(id(at)))
    }

    /// Those of one node.
    pub fn uses_at(&self, node: NodeId) -> impl Iterator<Item = Use<'_>> {
        let wiring = self.wiring(node.index());
        let ports = wiring.ports.iter().filter_map(|(port, wired)| match (&**port, wired) {
            (ITEMS, _) | (_, Port::Literal(_)) => None,
            (SENSE, Port::Entry(key, access)) => Some((None, key, *access)),
            (TARGET, Port::Entry(key, access)) => Some((Some("output_key"), key, *access)),
            (port, Port::Entry(key, access)) => Some((Some(port), key, *access)),
        });
        let scripts = wiring.scripts().flat_map(move |(attribute, script)| {
            script.mentions.iter().map(move |mention| {
                let exists = || self.scopes.start.writes(mention.key.entry).is_some();
                let access = match mention.assignment {
                    Some(Assignment::Create) => Access::Write,
                    Some(Assignment::Set) if exists() => Access::Write,
                    Some(_) => Access::Update,
                    None => Access::Read,
                };
                (Some(attribute), &mention.key, access)
            })
        });
        let subtree = self.scopes.call(wiring.scope);
        ports.chain(scripts).map(move |(attribute, key, access)| Use {
            node,
            subtree,
            attribute,
            name: &key.name,
            entry: key.entry,
            access,
        })
    }

    /// The entries that have a value from the start, or that a node or the host is known to write.
    pub fn written(&self) -> HashSet<EntryId> {
        let literals = self
            .homes()
            .map(|home| home.entry)
            .filter(|&entry| self.scopes.start.value(entry).is_some());
        let outputs =
            self.uses().filter(|used| used.access == Access::Write).map(|used| used.entry);
        literals.chain(outputs).chain(self.host_entries.iter().copied()).collect()
    }

    /// A node's scripts that decide something, each with its attribute.
    pub(crate) fn conditions(&self, node: NodeId) -> impl Iterator<Item = (&'static str, &Script)> {
        let (wiring, op) = (self.wiring(node.index()), self.code[node.index()].op);
        let is_test =
            matches!(op, Op::Script { is_condition: true } | Op::Data(DataOp::Precondition));
        wiring.scripts().take(wiring.conditions.len() + usize::from(is_test))
    }

    /// A node's conditions as they would turn out on `board`, which they do not change.
    pub fn verdicts(&self, board: &Board, node: NodeId) -> Vec<Verdict<'_>> {
        let verdicts = self.conditions(node).map(|(attribute, script)| Verdict {
            attribute,
            script: &script.text,
            with_values: script.with_values(board),
            truth: script.holds(&mut board.clone()).map_err(|fault| *fault),
        });
        verdicts.collect()
    }

    /// The entry that a node's port names.
    pub fn port_entry(&self, node: NodeId, port: &str) -> Option<EntryId> {
        let wiring = self.wiring(node.index());
        Some(wiring.key(port).or(wiring.key(TARGET).filter(|_| port == "output_key"))?.entry)
    }
}
