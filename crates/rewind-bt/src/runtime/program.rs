//! The flat array that the engine runs, with what is known of its nodes.

use super::code::{Code, Op, id};
use super::control::Control;
use super::state::State;
use crate::diagnostic::Diagnostic;
use crate::model::{Models, PortKind};
use crate::status::NodeId;
use crate::xml::Outline;
use std::sync::Arc;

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
    pub(crate) outline: Arc<Outline>,
    pub(crate) models: Arc<Models>,
    pub(crate) assumed: Vec<Assumed>,
    pub(crate) notices: Vec<Diagnostic>,
}

impl Program {
    /// The state of an agent that has not been ticked yet.
    pub fn start(&self) -> State {
        State::new(self.identity, self.state_bytes)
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

    /// Whether the node is one that nothing handles, and so got the registry's stub.
    pub fn is_stub(&self, node: NodeId) -> bool {
        self.stubs.binary_search(&node).is_ok()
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
