//! A tidy top-down layout: subtrees are pushed together until their outlines touch, and each
//! parent stands midway over its children.

use crate::status::NodeId;
use crate::xml::{Node, Outline};
use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::Write;

const NODE_HEIGHT: f32 = 44.0;
const LEVEL_GAP: f32 = 26.0;
const SIBLING_GAP: f32 = 14.0;
/// Generous for 14 px text in a system font, which cannot be measured here.
const LETTER_WIDTH: f32 = 7.6;
const PADDING: f32 = 24.0;
const MIN_WIDTH: f32 = 64.0;
/// Longer labels are cut short.
const MAX_LETTERS: usize = 30;

/// A rectangle in the diagram, in pixels at full size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rect {
    /// Its left edge.
    pub x: f32,
    /// Its top edge.
    pub y: f32,
    /// From its left edge to its right.
    pub width: f32,
    /// From its top edge to its bottom.
    pub height: f32,
}

impl Rect {
    /// Whether the two share any point.
    pub fn touches(&self, other: &Self) -> bool {
        self.x <= other.x + other.width
            && other.x <= self.x + self.width
            && self.y <= other.y + other.height
            && other.y <= self.y + self.height
    }

    pub(crate) fn middle(&self) -> f32 {
        self.x + self.width / 2.0
    }
}

/// Where each node of an outline stands.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// None below a collapsed node.
    rects: Vec<Option<Rect>>,
    bounds: Rect,
}

/// A subtree's left and right edge at each level, the deepest first, from its root's middle.
type Contour = Vec<(f32, f32)>;

impl Layout {
    /// Lays out all that is not below a `collapsed` node.
    pub fn new(outline: &Outline, collapsed: &HashSet<NodeId>) -> Self {
        let Some(root) = outline.get(NodeId(0)) else { return Self::default() };
        let mut layout = Self { rects: vec![None; outline.len()], bounds: Rect::default() };
        let contour = layout.place_from_parent(root, collapsed);
        let left = contour.iter().fold(0.0, |left, edges| edges.0.min(left));
        let right = contour.iter().fold(0.0, |right, edges| edges.1.max(right));
        for node in outline.nodes() {
            let origin = node
                .parent()
                .and_then(|parent| layout.rect(parent.id))
                .map_or(-left, |parent| parent.middle());
            layout.shift(node.id, origin);
        }
        let height = contour.len() as f32 * (NODE_HEIGHT + LEVEL_GAP) - LEVEL_GAP;
        layout.bounds = Rect { x: 0.0, y: 0.0, width: right - left, height };
        layout
    }

    /// Where a node stands, unless it is hidden.
    pub fn rect(&self, node: NodeId) -> Option<Rect> {
        *self.rects.get(node.index())?
    }

    /// The whole diagram.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Adds the line from `node` up to its parent to an SVG path, if it passes through `view`.
    pub fn trace_edge(&self, node: Node<'_>, view: &Rect, path: &mut String) -> Option<()> {
        let (child, parent) = (self.rect(node.id)?, self.rect(node.parent()?.id)?);
        let (from, to, top) = (parent.middle(), child.middle(), parent.y + parent.height);
        let span = Rect { x: from.min(to), y: top, width: (from - to).abs(), height: LEVEL_GAP };
        // Whole numbers print several times faster.
        let [from, to, top, half] =
            [from, to, top, LEVEL_GAP / 2.0].map(|length| length.round() as i32);
        span.touches(view).then(|| write!(path, "M{from} {top}v{half}H{to}v{half}").ok())?
    }

    /// Places `node` around 0, and its descendants relative to their parents' middles.
    fn place_from_parent(&mut self, node: Node<'_>, collapsed: &HashSet<NodeId>) -> Contour {
        let children = node.children().filter(|_| !collapsed.contains(&node.id));
        let (mut contour, mut last_offset) = (Contour::new(), 0.0);
        for child in children.clone() {
            let next = self.place_from_parent(child, collapsed);
            last_offset = append(&mut contour, next);
            self.shift(child.id, last_offset);
        }
        let middle = last_offset / 2.0;
        children.for_each(|child| self.shift(child.id, -middle));
        contour.iter_mut().for_each(|edges| *edges = (edges.0 - middle, edges.1 - middle));

        let letters = letters(&shorten(node.label()))
            .max(caption(node).map_or(0.0, |caption| letters(&shorten(caption)) * 0.85));
        let width = (letters * LETTER_WIDTH + PADDING).max(MIN_WIDTH).round();
        let y = (node.level() - 1) as f32 * (NODE_HEIGHT + LEVEL_GAP);
        self.rects[node.id.index()] = Some(Rect { x: -width / 2.0, y, width, height: NODE_HEIGHT });
        contour.push((-width / 2.0, width / 2.0));
        contour
    }

    fn shift(&mut self, node: NodeId, by: f32) {
        if let Some(rect) = &mut self.rects[node.index()] {
            rect.x += by;
        }
    }
}

/// Puts `next` as near to the right of `contour` as it fits, and returns its offset.
fn append(contour: &mut Contour, mut next: Contour) -> f32 {
    let shared = contour.iter().rev().zip(next.iter().rev());
    let offset =
        shared.fold(0.0, |offset, (left, right)| (left.1 - right.0 + SIBLING_GAP).max(offset));
    next.iter_mut().for_each(|edges| *edges = (edges.0 + offset, edges.1 + offset));
    for (left, right) in contour.iter_mut().rev().zip(next.iter_mut().rev()) {
        *left = (left.0, right.1);
        *right = *left;
    }
    if next.len() > contour.len() {
        *contour = next;
    }
    offset
}

/// As much of a label as a node has room for.
pub fn shorten(label: &str) -> Cow<'_, str> {
    label
        .char_indices()
        .nth(MAX_LETTERS)
        .map_or(label.into(), |(end, _)| format!("{}…", &label[..end]).into())
}

/// Capitals and non-Latin letters are wider, and East Asian ones twice as wide.
fn letters(text: &str) -> f32 {
    let width = |letter: char| match letter {
        'm' | 'w' | 'M' | 'W' => 1.7,
        'A'..='Z' | '\u{80}'..'\u{2e80}' => 1.2,
        '\u{2e80}'.. => 1.9,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}

/// A second line for a node: its tag if it is labelled otherwise, or else its first port's value.
pub fn caption(node: Node<'_>) -> Option<&str> {
    if node.label() != node.tag() {
        return Some(node.tag());
    }
    node.ports().next().map(|(_, value)| value).filter(|value| !value.is_empty())
}
