//! What is in view of the tree, and what each node shows.

use super::session::Lab;
use rewind_bt::debug::{Mark, Outcome};
use rewind_bt::layout::{Rect, caption, shorten};
use rewind_bt::model::NodeKind;
use rewind_bt::xml::{Node, Role};
use rewind_bt::{NodeId, Status};
use serde::Serialize;
use std::fmt::Write;

/// Up to this many nodes are drawn one by one. More are too small to read, and become blocks.
const MAX_FIGURES: usize = 250;

/// Something about a node that must not pass unnoticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Figure {
    /// Its place in the tree.
    pub id: NodeId,
    /// Its place in the diagram.
    pub rect: Rect,
    /// Its first line.
    pub label: String,
    /// Its second line.
    pub caption: Option<String>,
    /// Whether it is a control, a decorator, a subtree or a kind of leaf.
    pub kind: NodeKind,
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
    /// The status that it is forced to return, if it is.
    pub forced: Option<Status>,
    /// Whether it has any breakpoint.
    pub breakpoint: bool,
    /// Whether it carries a condition such as `_skipIf`.
    pub has_precondition: bool,
    /// What must be noticed about it.
    pub flag: Option<Flag>,
    /// Whether BehaviorTree.CPP would have thrown when it last ran.
    pub throws: bool,
}

/// Nodes too small to read, as an SVG path for each look.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is named by its look")]
pub struct Crowd {
    pub idle: String,
    pub active: String,
    pub success: String,
    pub failure: String,
}

/// The part of the tree that is in view.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    /// The nodes that are drawn one by one, in document order.
    pub figures: Vec<Figure>,
    /// The nodes in view that are too small or too many to draw one by one.
    pub crowd: Crowd,
    /// An SVG path of the lines.
    pub edges: String,
    /// An SVG path of the lines on the active path.
    pub active_edges: String,
}

impl Diagram {
    /// What touches `view`, and always the `selected` node. A small tree comes whole, so that a
    /// screen reader finds all of it.
    pub fn of(lab: &Lab, view: Rect, selected: Option<NodeId>) -> Self {
        let (outline, layout) = (lab.drawing().outline(), lab.drawing().layout());
        let marks =
            Mark::all(outline.len(), lab.live().map_or(&[], |live| live.debugger().steps()));
        let shown = lab.drawing().shown();
        let view = if shown.clone().nth(MAX_FIGURES).is_none() { layout.bounds() } else { view };
        let is_crowded =
            shown.clone().filter(|(_, rect)| rect.touches(&view)).nth(MAX_FIGURES).is_some();

        let faults = lab.live().map(|live| live.debugger().faults()).unwrap_or_default();
        let mut diagram = Self::default();
        for (node, rect) in shown {
            let mark = marks[node.id.index()];
            let edges =
                if mark.is_active() { &mut diagram.active_edges } else { &mut diagram.edges };
            layout.trace_edge(node, &view, edges);
            if selected == Some(node.id) || !is_crowded && rect.touches(&view) {
                diagram.figures.push(Figure::of(
                    lab,
                    node,
                    rect,
                    mark,
                    faults.contains_key(&node.id),
                ));
            } else if rect.touches(&view) {
                diagram.crowd.add(rect, mark);
            }
        }
        diagram
    }
}

impl Figure {
    fn of(lab: &Lab, node: Node<'_>, rect: Rect, mark: Mark, throws: bool) -> Self {
        let (id, live) = (node.id, lab.live());
        Self {
            id,
            rect,
            label: shorten(node.label()).into(),
            caption: caption(node).map(|caption| shorten(caption).into()),
            kind: node.kind(lab.models()),
            level: node.level(),
            descendants: node.end().0 - id.0 - 1,
            collapsed: lab.drawing().collapsed().contains(&id),
            mark,
            active: mark.is_active(),
            forced: live.and_then(|live| live.overrides().forced.get(&id).copied()),
            breakpoint: live.is_some_and(|live| {
                live.debugger().breakpoints.iter().any(|&(node, _)| node == id)
            }),
            has_precondition: node.preconditions().next().is_some(),
            flag: Flag::of(lab, node),
            throws,
        }
    }
}

impl Flag {
    pub(super) fn of(lab: &Lab, node: Node<'_>) -> Option<Self> {
        let program = lab.live().map(|live| live.program());
        match node.role() {
            Role::MissingSubtree => Some(Self::Missing),
            Role::Unknown if program.is_none_or(|program| program.is_stub(node.id)) => {
                Some(Self::Unknown)
            }
            _ => program?
                .assumed_at(node.id)
                .iter()
                .any(|value| !value.is_set)
                .then_some(Self::Assumed),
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
