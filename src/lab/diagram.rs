//! The tree as it is drawn: what is collapsed, what is in view, and what each node shows.

use super::Lab;
use crate::tree::debug::{Mark, Outcome};
use crate::tree::{Layout, Node, NodeId, Outline, Rect, Role, Shape, Status, shorten};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fmt::Write;
use std::sync::Arc;

/// Up to this many nodes are drawn one by one. More are too small to read, and become blocks.
const MAX_FIGURES: usize = 250;

/// A way to go from a node, for a keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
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
    pub(super) fn new(outline: Arc<Outline>, collapsed: HashSet<NodeId>) -> Self {
        Self { layout: Layout::new(&outline, &collapsed), outline, collapsed }
    }

    /// The nodes.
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
        self.layout = Layout::new(&self.outline, &self.collapsed);
    }

    pub(super) fn reveal(&mut self, node: NodeId) {
        if self.layout.rect(node).is_none() {
            let is_above = |id: NodeId| {
                id < node && self.outline.get(id).is_some_and(|above| node < above.end())
            };
            self.collapsed.retain(|&id| !is_above(id));
            self.layout = Layout::new(&self.outline, &self.collapsed);
        }
    }

    fn shown(&self) -> impl DoubleEndedIterator<Item = (Node<'_>, Rect)> + Clone {
        self.outline.nodes().filter_map(|node| Some((node, self.layout.rect(node.id)?)))
    }
}

/// Something about a node that must not pass unnoticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Flag {
    /// It calls a tree that is missing.
    Missing,
    /// It is an unknown control or decorator.
    Unknown,
    /// One of its values is assumed.
    Assumed,
}

/// One node, ready to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Figure {
    /// Which.
    pub id: NodeId,
    /// Where.
    pub rect: Rect,
    /// Its first line.
    pub label: String,
    /// Its second line.
    pub caption: Option<String>,
    /// Its family.
    pub shape: Shape,
    /// Its level; the root's is 1.
    pub level: usize,
    /// How many nodes lie below it.
    pub descendants: u32,
    /// Whether they are hidden.
    pub collapsed: bool,
    /// What has happened to it in this tick.
    pub mark: Mark,
    /// Whether it is on the active path.
    pub active: bool,
    /// Its override.
    pub forced: Option<Status>,
    /// Whether it has any breakpoint.
    pub breakpoint: bool,
    /// Whether it carries a condition such as `_skipIf`.
    pub guarded: bool,
    /// What must be noticed about it.
    pub flag: Option<Flag>,
}

/// Nodes too small to read, as an SVG path for each look.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is named by its look")]
pub struct Crowd {
    pub idle: String,
    pub active: String,
    pub success: String,
    pub failure: String,
}

/// The part of the tree that is in view.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    /// The nodes that are drawn one by one, in document order.
    pub figures: Vec<Figure>,
    /// The rest.
    pub crowd: Crowd,
    /// An SVG path of the lines.
    pub edges: String,
    /// An SVG path of the lines on the active path.
    pub active_edges: String,
}

impl Lab {
    /// What touches `view`, and always the `selected` node. A small tree comes whole, so that a
    /// screen reader finds all of it.
    pub fn diagram(&self, view: Rect, selected: Option<NodeId>) -> Diagram {
        let Drawing { outline, layout, .. } = &self.drawing;
        let marks = Mark::all(outline.len(), self.live().map_or(&[], |debugger| debugger.steps()));
        let shown = self.drawing.shown();
        let view = if shown.clone().nth(MAX_FIGURES).is_none() { layout.bounds() } else { view };
        let is_crowded =
            shown.clone().filter(|(_, rect)| rect.touches(&view)).nth(MAX_FIGURES).is_some();

        let mut diagram = Diagram::default();
        for (node, rect) in shown {
            let mark = marks[node.id.index()];
            let edges =
                if mark.is_active() { &mut diagram.active_edges } else { &mut diagram.edges };
            layout.trace_edge(node, &view, edges);
            if selected == Some(node.id) || !is_crowded && rect.touches(&view) {
                diagram.figures.push(self.figure(node, rect, mark));
            } else if rect.touches(&view) {
                diagram.crowd.add(rect, mark);
            }
        }
        diagram
    }

    fn figure(&self, node: Node<'_>, rect: Rect, mark: Mark) -> Figure {
        let (id, live) = (node.id, self.live());
        Figure {
            id,
            rect,
            label: shorten(node.label()).into(),
            caption: node.caption().map(|caption| shorten(caption).into()),
            shape: node.role().shape(),
            level: node.level(),
            descendants: node.end().0 - id.0 - 1,
            collapsed: self.drawing.collapsed.contains(&id),
            mark,
            active: mark.is_active(),
            forced: live.and_then(|live| live.history().controls().overrides.get(&id).copied()),
            breakpoint: live
                .is_some_and(|live| live.breakpoints.iter().any(|&(node, _)| node == id)),
            guarded: node.guards().next().is_some(),
            flag: self.flag(node),
        }
    }

    pub(super) fn flag(&self, node: Node<'_>) -> Option<Flag> {
        let tree = self.live().map(|live| live.history().tree());
        match node.role() {
            Role::MissingSubtree => Some(Flag::Missing),
            Role::Unknown if tree.is_none_or(|tree| tree.is_custom(node.id)) => Some(Flag::Unknown),
            _ => {
                tree?.assumed_at(node.id).iter().any(|value| !value.is_set).then_some(Flag::Assumed)
            }
        }
    }
}

impl Crowd {
    fn add(&mut self, rect: Rect, mark: Mark) {
        let path = match mark.outcome {
            _ if mark.is_active() => &mut self.active,
            Some(Outcome::Success) => &mut self.success,
            Some(Outcome::Failure) => &mut self.failure,
            _ => &mut self.idle,
        };
        let [x, y, width, height] =
            [rect.x, rect.y, rect.width, rect.height].map(|length| length as i32);
        // Writing to a string cannot fail.
        let _ = write!(path, "M{x} {y}h{width}v{height}H{x}z");
    }
}
