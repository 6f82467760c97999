//! A tidy layout: subtrees are pushed together until their outlines touch, and each
//! parent stands midway over its children.

use crate::status::NodeId;
use crate::xml::{Node, Outline};
use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::Write;

const NODE_HEIGHT: f32 = 44.0;
const LEVEL_GAP: f32 = 26.0;
const SIBLING_GAP: f32 = 14.0;
/// From left to right it is height that runs short. These are for one line, and for two.
const ROW_HEIGHTS: [f32; 2] = [26.0, 34.0];
const ROW_GAP: f32 = 7.0;
/// There, a child starts right after its own parent, on a grid of this many pixels.
const COLUMN_WIDTH: f32 = 12.0;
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

    /// The smallest that holds both.
    #[must_use]
    pub fn around(&self, other: &Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (
            (self.x + self.width).max(other.x + other.width),
            (self.y + self.height).max(other.y + other.height),
        );
        Self { x, y, width: right - x, height: bottom - y }
    }

    pub(crate) fn middle(&self) -> f32 {
        self.x + self.width / 2.0
    }
}

/// Which way a tree grows from its root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum Orientation {
    /// Each level is a row.
    #[default]
    TopDown,
    /// Siblings stand below each other, which suits long names.
    LeftToRight,
}

impl Orientation {
    /// How many bands of depth a node takes with the gap after it, and how long those are together.
    fn depth(self, length: f32) -> (usize, f32) {
        match self {
            Self::TopDown => (1, length + LEVEL_GAP),
            Self::LeftToRight => {
                let bands = ((length + LEVEL_GAP) / COLUMN_WIDTH).floor();
                (bands as usize, bands * COLUMN_WIDTH)
            }
        }
    }

    /// How far before its children a line turns.
    fn stem(self) -> f32 {
        if self == Self::TopDown { LEVEL_GAP / 2.0 } else { COLUMN_WIDTH * 0.75 }
    }

    /// A layout is worked out from the top down, and mirrored along its diagonal if need be.
    fn turn(self, rect: Rect) -> Rect {
        match self {
            Self::TopDown => rect,
            Self::LeftToRight => {
                Rect { x: rect.y, y: rect.x, width: rect.height, height: rect.width }
            }
        }
    }
}

/// Where each node of an outline stands.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    orientation: Orientation,
    /// From the top down. None below a collapsed node.
    rects: Vec<Option<Rect>>,
    bounds: Rect,
}

/// A subtree's left and right edge in each band of depth, the deepest first, from its root's middle.
type Contour = Vec<(f32, f32)>;

impl Layout {
    /// Lays out all that is not below a `collapsed` node, from the top down.
    pub fn new(outline: &Outline, collapsed: &HashSet<NodeId>) -> Self {
        Self::oriented(outline, collapsed, Orientation::TopDown)
    }

    /// The same in either direction.
    pub fn oriented(
        outline: &Outline,
        collapsed: &HashSet<NodeId>,
        orientation: Orientation,
    ) -> Self {
        let mut layout =
            Self { orientation, rects: vec![None; outline.len()], bounds: Rect::default() };
        let Some(root) = outline.get(NodeId(0)) else { return layout };
        let contour = layout.place_from_parent(root, collapsed);
        let left = contour.iter().fold(0.0, |left, edges| edges.0.min(left));
        let right = contour.iter().fold(0.0, |right, edges| edges.1.max(right));
        let mut height = 0.0_f32;
        for node in outline.nodes() {
            let parent = node.parent().and_then(|parent| layout.rects[parent.id.index()]);
            let (x, y) = parent.map_or((-left, 0.0), |parent| {
                (parent.middle(), parent.y + orientation.depth(parent.height).1)
            });
            if let Some(rect) = &mut layout.rects[node.id.index()] {
                (rect.x, rect.y) = (rect.x + x, y);
                height = height.max(y + rect.height);
            }
        }
        layout.bounds = Rect { x: 0.0, y: 0.0, width: right - left, height };
        layout
    }

    /// Which way it grows.
    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// Where a node stands, unless it is hidden.
    pub fn rect(&self, node: NodeId) -> Option<Rect> {
        self.rects.get(node.index())?.map(|rect| self.orientation.turn(rect))
    }

    /// The whole diagram.
    pub fn bounds(&self) -> Rect {
        self.orientation.turn(self.bounds)
    }

    /// Adds the line from `node` up to its parent to an SVG path, if it passes through `view`.
    pub fn trace_edge(&self, node: Node<'_>, view: &Rect, path: &mut String) -> Option<()> {
        let (child, parent) =
            (self.rects[node.id.index()]?, self.rects[node.parent()?.id.index()]?);
        let (from, to, top) = (parent.middle(), child.middle(), parent.y + parent.height);
        let span =
            Rect { x: from.min(to), y: top, width: (from - to).abs(), height: child.y - top };
        self.orientation.turn(span).touches(view).then_some(())?;
        // Whole numbers print several times faster.
        let [from, to, top, turn, end] =
            [from, to, top, child.y - self.orientation.stem(), child.y]
                .map(|length| length.round() as i32);
        match self.orientation {
            Orientation::TopDown => write!(path, "M{from} {top}V{turn}H{to}V{end}").ok(),
            Orientation::LeftToRight => write!(path, "M{top} {from}H{turn}V{to}H{end}").ok(),
        }
    }

    /// Places `node` around 0, and its descendants relative to their parents' middles.
    fn place_from_parent(&mut self, node: Node<'_>, collapsed: &HashSet<NodeId>) -> Contour {
        let children = node.children().filter(|_| !collapsed.contains(&node.id));
        let is_top_down = self.orientation == Orientation::TopDown;
        let gap = if is_top_down { SIBLING_GAP } else { ROW_GAP };
        let (mut contour, mut last_offset) = (Contour::new(), 0.0);
        for child in children.clone() {
            let next = self.place_from_parent(child, collapsed);
            last_offset = append(&mut contour, next, gap);
            self.shift(child.id, last_offset);
        }
        let middle = last_offset / 2.0;
        children.for_each(|child| self.shift(child.id, -middle));
        contour.iter_mut().for_each(|edges| *edges = (edges.0 - middle, edges.1 - middle));

        let letters = letters(&shorten(node.label()))
            .max(caption(node).map_or(0.0, |caption| letters(&shorten(caption)) * 0.85));
        let width = (letters * LETTER_WIDTH + PADDING).max(MIN_WIDTH).round();
        let (width, height) = if is_top_down {
            (width, NODE_HEIGHT)
        } else {
            (ROW_HEIGHTS[usize::from(caption(node).is_some())], width)
        };
        self.rects[node.id.index()] = Some(Rect { x: -width / 2.0, y: 0.0, width, height });
        let (bands, _) = self.orientation.depth(height);
        // Its last band is kept free for the line that runs along its children.
        let reach = if bands > 1 { (width / 2.0).max(middle) } else { width / 2.0 };
        contour.push((-reach, reach));
        contour.extend(std::iter::repeat_n((-width / 2.0, width / 2.0), bands - 1));
        contour
    }

    fn shift(&mut self, node: NodeId, by: f32) {
        if let Some(rect) = &mut self.rects[node.index()] {
            rect.x += by;
        }
    }
}

/// Puts `next` as near to the right of `contour` as it fits, and returns its offset.
fn append(contour: &mut Contour, mut next: Contour, gap: f32) -> f32 {
    let shared = contour.iter().rev().zip(next.iter().rev());
    let offset = shared.fold(0.0, |offset, (left, right)| (left.1 - right.0 + gap).max(offset));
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
