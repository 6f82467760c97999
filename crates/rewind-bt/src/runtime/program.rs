//! The flat array that the engine runs, with what is known of its nodes.

use super::code::{Code, Op, id};
use super::control::Control;
use super::observer::TickError;
use super::state::State;
use super::wiring::Wiring;
use crate::blackboard::{Board, EntryId, Scopes, Value};
use crate::diagnostic::Diagnostic;
use crate::model::{Models, PortKind};
use crate::status::{NodeId, Status};
use crate::xml::Outline;
use std::sync::{Arc, LazyLock};

/// A count or duration that the file does not give.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Assumed {
    /// The node that needs it.
    pub node: NodeId,
    /// The `{port}`, or `Tag.attribute` where an alias needs an attribute that its node lacks.
    pub key: String,
    /// What it counts or measures.
    pub kind: PortKind,
    /// The value in use.
    pub value: f64,
    /// Whether the user has set it.
    pub is_set: bool,
}

/// A [`Tree`](crate::Tree) apart from what its leaves are bound to.
pub struct Program {
    /// Unlike that of any other, so that a state cannot be handed to the wrong tree.
    pub(crate) identity: u32,
    pub(crate) code: Box<[Code]>,
    pub(crate) state_bytes: usize,
    /// They act between ticks, so they are looked at before each.
    pub(crate) timeouts: Box<[NodeId]>,
    pub(crate) controls: Box<[Control]>,
    pub(crate) stubs: Box<[NodeId]>,
    /// By node.
    pub(crate) wiring: Box<[Option<Box<Wiring>>]>,
    pub(crate) scopes: Scopes,
    /// The entries that the host says that it writes.
    pub(crate) host_entries: Vec<EntryId>,
    /// Whether a tick goes on as if nothing were wrong after a [`Fault`](crate::Fault).
    pub(crate) is_lenient: bool,
    pub(crate) outline: Arc<Outline>,
    pub(crate) models: Arc<Models>,
    pub(crate) assumed: Vec<Assumed>,
    pub(crate) notices: Vec<Diagnostic>,
}

impl Program {
    /// The state of an agent that has not been ticked yet.
    pub fn start(&self) -> State {
        let board = Some(&self.scopes.start).filter(|board| board.len() > 0);
        State::new(self.identity, self.state_bytes, board.cloned().map(Box::new))
    }

    /// The value that `name` leads to, from the main tree or from inside the subtree that a node calls.
    pub fn get<'a>(
        &self,
        state: &'a State,
        name: &str,
        subtree: Option<NodeId>,
    ) -> Option<&'a Value> {
        let board = state.board.as_ref().filter(|_| state.program == self.identity)?;
        board.value(self.entry(board, name, subtree)?)
    }

    /// Writes the entry that [`Self::get`] reads, and creates it if need be.
    pub fn set(
        &self,
        state: &mut State,
        name: &str,
        value: Value,
        subtree: Option<NodeId>,
    ) -> Result<(), TickError> {
        let node = subtree.unwrap_or(NodeId(0));
        let scope = self.scope(subtree).ok_or(TickError::NotASubtree { node })?;
        if state.program != self.identity {
            return Err(TickError::ForeignState);
        }
        let board = state.board.get_or_insert_default();
        let key = self.scopes.find_or_add(board, scope, name);
        key.and_then(|key| board.write(&key, &value))
            .map_err(|fault| TickError::Fault { node, fault })
    }

    /// The entry that `name` leads to, from the main tree or from inside the subtree that a node calls.
    pub fn entry(&self, board: &Board, name: &str, subtree: Option<NodeId>) -> Option<EntryId> {
        Some(self.scopes.find(board, self.scope(subtree)?, name)?.entry)
    }

    /// What a node gives a port, or else its model's default.
    pub fn port_text(&self, node: NodeId, port: &str) -> Option<&str> {
        let node = self.outline.get(node)?;
        node.attribute(port)
            .or_else(|| node.model(&self.models)?.find_port(port)?.default.as_deref())
    }

    /// A port's value on `board`, if it is a number of the port's kind.
    pub fn number(&self, board: &Board, node: NodeId, port: &str) -> Option<f64> {
        let model =
            self.outline.get(node)?.model(&self.models).and_then(|model| model.find_port(port));
        let kind = model.map_or(PortKind::Number, |port| port.kind);
        let number = match self.wiring(node.index()).key(port) {
            Some(key) => board.value(key.entry)?.number(),
            None => kind.parse(self.port_text(node, port)?),
        };
        kind.check(Some(number?), usize::MAX).ok()
    }

    pub(crate) fn scope(&self, subtree: Option<NodeId>) -> Option<usize> {
        subtree.map_or(Some(0), |node| self.wiring.get(node.index())?.as_ref()?.inner_scope)
    }

    #[inline(always)]
    pub(crate) fn wiring(&self, at: usize) -> &Wiring {
        static NONE: LazyLock<Wiring> = LazyLock::new(Wiring::default);
        self.wiring[at].as_deref().unwrap_or_else(|| &NONE)
    }

    /// Its nodes, with their names and attributes.
    pub fn outline(&self) -> &Arc<Outline> {
        &self.outline
    }

    /// The counts and durations of one node that the file does not give.
    pub fn assumed_at(&self, node: NodeId) -> &[Assumed] {
        let from = |node: u32| self.assumed.partition_point(|value| value.node.0 < node);
        &self.assumed[from(node.0)..from(node.0.saturating_add(1))]
    }

    /// What was missing, or was read in some particular way.
    pub fn notices(&self) -> impl Iterator<Item = &Diagnostic> {
        self.outline.notices().iter().chain(&self.notices)
    }

    /// Whether the node is answered by the [`Host`](crate::Host).
    pub fn is_custom(&self, node: NodeId) -> bool {
        self.code
            .get(node.index())
            .is_some_and(|code| matches!(code.op, Op::StatefulLeaf | Op::Leaf))
    }

    /// Whether the node is an Inverter, or is said to behave as one.
    pub fn is_inverter(&self, node: NodeId) -> bool {
        self.code.get(node.index()).is_some_and(|code| {
            matches!(code.op, Op::Map { success: Status::Failure, failure: Status::Success })
        })
    }

    /// Whether the node is one that nothing handles, and so got the registry's stub.
    pub fn is_stub(&self, node: NodeId) -> bool {
        self.stubs.binary_search(&node).is_ok()
    }

    /// Makes a custom leaf idle with no halt, for a host that goes back to a snapshot from before that leaf ended.
    pub fn abandon(&self, state: &mut State, leaf: NodeId) {
        if self.is_custom(leaf) && state.program == self.identity {
            state.make_idle(leaf.index());
        }
    }

    /// The first leaf that the last tick left running.
    pub fn running_leaf(&self, state: &State) -> Option<NodeId> {
        let mut at = 0;
        while let Some(code) = self.code.get(at) {
            match (state.is_running(at), code.op.is_leaf()) {
                (true, true) => return Some(id(at)),
                (true, false) => at += 1,
                (false, _) => at = code.end(),
            }
        }
        None
    }
}
