//! A tree as a picture that stands alone.

use super::tidy::{Layout, Rect, caption, shorten};
use crate::model::NodeKind;
use crate::xml::{Node, Outline};
use std::collections::HashSet;

const MARGIN: f32 = 12.0;

/// The whole outline as an SVG document.
pub fn svg(outline: &Outline) -> String {
    let layout = Layout::new(outline, &HashSet::new());
    let bounds = layout.bounds();
    let (width, height) = (bounds.width + 2.0 * MARGIN, bounds.height + 2.0 * MARGIN);
    let (mut edges, mut nodes) = (String::new(), String::new());
    for node in outline.nodes() {
        layout.trace_edge(node, &bounds, &mut edges);
        nodes.extend(layout.rect(node.id).map(|rect| figure(node, rect)));
    }
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-{MARGIN} -{MARGIN} {width} {height}" font-family="system-ui, sans-serif" font-size="14" text-anchor="middle">
<rect x="-{MARGIN}" y="-{MARGIN}" width="{width}" height="{height}" fill="#fbf6e9"/>
<path d="{edges}" fill="none" stroke="#6b5a36"/>
{nodes}</svg>
"##
    )
}

fn figure(node: Node<'_>, rect: Rect) -> String {
    let (radius, fill) = match node.role().kind() {
        NodeKind::Control => (3, "#e9d9ac"),
        NodeKind::Decorator | NodeKind::Subtree => (3, "#ddd3ee"),
        NodeKind::Action => (9, "#d3e8c4"),
        NodeKind::Condition => (22, "#cfe3f0"),
    };
    let (Rect { x, y, width, height }, middle) = (rect, rect.middle());
    let line = |down: f32, size: u8, words: &str| {
        format!(
            r#"<text x="{middle}" y="{}" font-size="{size}">{}</text>"#,
            y + height / 2.0 + down,
            escape(&shorten(words))
        )
    };
    let lines = match caption(node) {
        Some(caption) => line(-2.0, 14, node.label()) + &line(13.0, 11, caption),
        None => line(5.0, 14, node.label()),
    };
    format!(
        r##"<g><title>{}</title><rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="#6b5a36"/>{lines}</g>
"##,
        escape(node.label())
    )
}

/// XML has no way to write most control characters.
fn escape(words: &str) -> String {
    quick_xml::escape::escape(
        words.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " "),
    )
    .into()
}
