//! The tree as it is laid out: what is collapsed, and how a keyboard and a search move through it.

use rewind_bt::NodeId;
use rewind_bt::layout::{Layout, Orientation, Rect};
use rewind_bt::xml::{Node, Outline};
use serde::Deserialize;
use std::collections::HashSet;
use std::sync::Arc;

/// A way to go from a node, for a keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "previous, next and last are in document order")]
pub enum Direction {
    Previous,
    Next,
    Parent,
    Child,
    Last,
}

/// An outline and its layout.
pub struct Drawing {
    outline: Arc<Outline>,
    collapsed: HashSet<NodeId>,
    layout: Layout,
}

impl Drawing {
    pub(super) fn new(
        outline: Arc<Outline>,
        collapsed: HashSet<NodeId>,
        orientation: Orientation,
    ) -> Self {
        Self { layout: Layout::oriented(&outline, &collapsed, orientation), outline, collapsed }
    }

    pub(super) fn orient(&mut self, orientation: Orientation) {
        self.layout = Layout::oriented(&self.outline, &self.collapsed, orientation);
    }

    /// The nodes that are drawn.
    pub fn outline(&self) -> &Arc<Outline> {
        &self.outline
    }

    /// Where they stand.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The node that a key leads to, among those that are not hidden.
    pub fn neighbour(&self, from: NodeId, direction: Direction) -> Option<NodeId> {
        let mut shown = self.shown().map(|(node, _)| node.id);
        match direction {
            Direction::Previous => shown.rfind(|&id| id < from),
            Direction::Next => shown.find(|&id| id > from),
            Direction::Last => shown.next_back(),
            Direction::Parent => self.outline.get(from)?.parent().map(|node| node.id),
            Direction::Child => self.outline.get(from)?.children().next().map(|node| node.id),
        }
    }

    /// The nodes whose tag or any attribute value holds `text`, in any case.
    pub fn search(&self, text: &str) -> Vec<NodeId> {
        let text = text.trim().to_lowercase();
        let holds = |words: &str| !text.is_empty() && words.to_lowercase().contains(&text);
        let matches =
            |node: &Node<'_>| holds(node.tag()) || node.attributes().any(|(_, value)| holds(value));
        self.outline.nodes().filter(matches).map(|node| node.id).collect()
    }

    pub(super) fn collapsed(&self) -> &HashSet<NodeId> {
        &self.collapsed
    }

    pub(super) fn collapse(&mut self, node: NodeId, hidden: bool) {
        if hidden {
            self.collapsed.insert(node)
        } else {
            self.collapsed.remove(&node)
        };
        self.orient(self.layout.orientation());
    }

    pub(super) fn reveal(&mut self, node: NodeId) {
        if self.layout.rect(node).is_none() {
            let is_above = |id: NodeId| {
                id < node && self.outline.get(id).is_some_and(|above| node < above.end())
            };
            self.collapsed.retain(|&id| !is_above(id));
            self.orient(self.layout.orientation());
        }
    }

    pub(super) fn shown(&self) -> impl DoubleEndedIterator<Item = (Node<'_>, Rect)> + Clone {
        self.outline.nodes().filter_map(|node| Some((node, self.layout.rect(node.id)?)))
    }
}
