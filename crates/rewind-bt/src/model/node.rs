//! What one kind of node is: its tag, its children and its ports.

use super::port::PortModel;
use crate::status::Status;
use std::ops::RangeInclusive;

/// The family of a node, which settles how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum NodeKind {
    /// It has several children.
    Control,
    /// It has one child.
    Decorator,
    /// It calls another tree.
    Subtree,
    /// A leaf that acts.
    Action,
    /// A leaf that checks.
    Condition,
}

/// The description of a tag, whoever runs it.
///
/// ```
/// use rewind_bt::model::{NodeModel, PortKind, PortModel};
///
/// let shoot = NodeModel::action("Shoot").port(PortModel::input("range").of(PortKind::Number).or(30));
/// assert_eq!(shoot.find_port("range").and_then(|port| port.default.as_deref()), Some("30"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeModel {
    /// What a file calls it.
    pub tag: String,
    /// Whether it is a control, a decorator, a subtree or a kind of leaf.
    pub kind: NodeKind,
    /// The fewest children that it takes.
    pub min_children: usize,
    /// The most, unless there is no limit.
    pub max_children: Option<usize>,
    /// Its attributes, in the order to show them in.
    pub ports: Vec<PortModel>,
    /// Whether, as a leaf, it repeats a finished result until it is reset.
    pub is_stateful: bool,
    /// What it never returns, as a leaf. The checks and the debugger go by this.
    pub never_returns: &'static [Status],
}

impl NodeModel {
    /// A node with no ports, and as many children as its kind usually has.
    pub fn new(tag: &str, kind: NodeKind) -> Self {
        let (min_children, max_children) = match kind {
            NodeKind::Control => (1, None),
            NodeKind::Decorator => (1, Some(1)),
            NodeKind::Subtree | NodeKind::Action | NodeKind::Condition => (0, Some(0)),
        };
        Self {
            tag: tag.into(),
            kind,
            min_children,
            max_children,
            ports: Vec::new(),
            is_stateful: false,
            never_returns: if kind == NodeKind::Condition { &[Status::Running] } else { &[] },
        }
    }

    /// A leaf that may take several ticks.
    pub fn action(tag: &str) -> Self {
        Self::new(tag, NodeKind::Action)
    }

    /// A leaf that answers at once.
    pub fn condition(tag: &str) -> Self {
        Self::new(tag, NodeKind::Condition)
    }

    /// A node with one or more children.
    pub fn control(tag: &str) -> Self {
        Self::new(tag, NodeKind::Control)
    }

    /// A node with one child.
    pub fn decorator(tag: &str) -> Self {
        Self::new(tag, NodeKind::Decorator)
    }

    /// With one more port.
    #[must_use]
    pub fn port(mut self, port: PortModel) -> Self {
        self.ports.push(port);
        self
    }

    /// As BehaviorTree.CPP's `StatefulActionNode`: once finished, the leaf repeats its result with
    /// no call until it is reset. Otherwise it is called whenever it is ticked.
    #[must_use]
    pub fn stateful(self) -> Self {
        Self { is_stateful: true, ..self }
    }

    /// As a leaf that never returns these.
    #[must_use]
    pub fn never_returning(self, never_returns: &'static [Status]) -> Self {
        Self { never_returns, ..self }
    }

    /// With these numbers of children.
    #[must_use]
    pub fn children(self, counts: RangeInclusive<usize>) -> Self {
        Self { min_children: *counts.start(), max_children: Some(*counts.end()), ..self }
    }

    /// Whether it can have that many children.
    pub fn takes(&self, children: usize) -> bool {
        (self.min_children..=self.max_children.unwrap_or(usize::MAX)).contains(&children)
    }

    /// The port that has this name, or once had it.
    pub fn find_port(&self, name: &str) -> Option<&PortModel> {
        self.ports.iter().find(|port| port.names().any(|known| known == name))
    }
}
