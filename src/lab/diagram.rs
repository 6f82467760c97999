//! What is in view of the tree, and what each node shows.

use super::crowd::{Crowd, Gathering};
use super::session::Lab;
use rewind_bt::debug::Mark;
use rewind_bt::layout::{Rect, caption, shorten};
use rewind_bt::model::NodeKind;
use rewind_bt::xml::{Node, Role};
use rewind_bt::{NodeId, Severity, Status};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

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
    /// Whether a node can be dropped inside it.
    pub has_room: bool,
    /// What has happened to it in this tick.
    pub mark: Mark,
    /// Whether it is on the active path.
    pub active: bool,
    /// The status that it is forced to return, if it is.
    pub forced: Option<Status>,
    /// What it has been told to answer, if it is a stub.
    #[cfg_attr(feature = "web", tsify(type = "Status | \"script\" | null"))]
    pub answer: Option<String>,
    /// Whether it has any breakpoint, or hides one.
    pub breakpoint: bool,
    /// How many nodes it hides that are forced or have been given an answer.
    pub hidden_overrides: usize,
    /// The gravest mistake at it, or hidden by it.
    pub mistake: Option<Severity>,
    /// Whether it, or a node above it, has been switched off.
    pub is_off: bool,
    /// Whether it carries a condition such as `_skipIf`.
    pub has_precondition: bool,
    /// What must be noticed about it.
    pub flag: Option<Flag>,
    /// Whether BehaviorTree.CPP would have thrown when it last ran, or at a node that it hides.
    pub throws: bool,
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
        let marks = lab
            .live()
            .map_or_else(|| Mark::all(outline.len(), &[]), |live| live.debugger().marks());
        let shown = lab.drawing().shown();
        let view = if shown.clone().nth(MAX_FIGURES).is_none() { layout.bounds() } else { view };
        let is_crowded =
            shown.clone().filter(|(_, rect)| rect.touches(&view)).nth(MAX_FIGURES).is_some();

        let notes = Notes::of(lab);
        let (mut diagram, mut crowd) =
            (Self::default(), Gathering::new(view, layout.orientation()));
        for (node, rect) in shown {
            let mark = marks[node.id.index()];
            let mut has_line = true;
            if selected == Some(node.id) || !is_crowded && rect.touches(&view) {
                diagram.figures.push(Figure::of(lab, node, rect, mark, &notes));
            } else if rect.touches(&view) {
                has_line = crowd.add(rect, mark);
            }
            if has_line {
                layout.trace_edge(
                    node,
                    &view,
                    if mark.is_active() { &mut diagram.active_edges } else { &mut diagram.edges },
                );
            }
        }
        diagram.crowd = crowd.finish();
        diagram
    }
}

/// What is said of single nodes, in an order in which all that lie below one stand together.
#[derive(Default)]
struct Notes {
    breakpoints: BTreeSet<NodeId>,
    faults: BTreeSet<NodeId>,
    mistakes: BTreeMap<NodeId, Severity>,
}

impl Notes {
    fn of(lab: &Lab) -> Self {
        let Some(debugger) = lab.live().map(|live| live.debugger()) else { return Self::default() };
        // The gravest come first, and must be the last to be put in.
        let mistakes = lab
            .findings()
            .iter()
            .rev()
            .map(|finding| &finding.diagnostic)
            .filter(|found| found.severity != Severity::Note);
        Self {
            breakpoints: debugger.breakpoints.iter().map(|&(node, _)| node).collect(),
            faults: debugger.faults().into_keys().collect(),
            mistakes: mistakes.filter_map(|found| Some((found.node?, found.severity))).collect(),
        }
    }
}

/// What a stub has been told, unless that is to succeed.
fn answer(lab: &Lab, node: Node<'_>) -> Option<String> {
    let overrides = lab.live().filter(|live| live.program().is_stub(node.id))?.overrides();
    let status = overrides.answers.get(node.label()).filter(|&&status| status != Status::Success);
    overrides.scripts.get(node.label()).map(|_| "script".into()).or(status.map(Status::to_string))
}

impl Figure {
    fn of(lab: &Lab, node: Node<'_>, rect: Rect, mark: Mark, notes: &Notes) -> Self {
        let (id, live) = (node.id, lab.live());
        let collapsed = lab.drawing().collapsed().contains(&id);
        let covered = id..if collapsed { node.end() } else { NodeId(id.0 + 1) };
        let hidden =
            (id.0 + 1..covered.end.0).filter_map(|id| lab.drawing().outline().get(NodeId(id)));
        let is_forced = |node: &Node<'_>| {
            live.is_some_and(|live| live.overrides().forced.contains_key(&node.id))
        };
        Self {
            id,
            rect,
            label: shorten(node.label()).into(),
            caption: caption(node).map(|caption| shorten(caption).into()),
            kind: node.kind(lab.models()),
            level: node.level(),
            descendants: node.end().0 - id.0 - 1,
            collapsed,
            has_room: node.has_room(None),
            mark,
            active: mark.is_active(),
            forced: live.and_then(|live| live.overrides().forced.get(&id).copied()),
            answer: answer(lab, node),
            breakpoint: notes.breakpoints.range(covered.clone()).next().is_some(),
            hidden_overrides: hidden
                .filter(|node| is_forced(node) || answer(lab, *node).is_some())
                .count(),
            mistake: notes.mistakes.range(covered.clone()).map(|(_, &severity)| severity).min(),
            is_off: node.is_switched_off() || node.ancestors().any(Node::is_switched_off),
            has_precondition: node.preconditions().next().is_some(),
            flag: Flag::of(lab, node),
            throws: notes.faults.range(covered).next().is_some(),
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
