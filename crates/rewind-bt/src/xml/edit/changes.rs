//! What an edit does to the text, before it is tried.

use super::splice::Splice;
use crate::status::NodeId;
use crate::xml::node::Node;
use std::ops::Range;

/// Splices, the main one first, and the file and offset of the element to focus after that one.
pub(super) struct Changes {
    pub splices: Vec<Splice>,
    pub focus: (usize, usize),
    /// Of a subtree's copies, the focus is the one nearest to this.
    pub near: NodeId,
}

impl Changes {
    pub fn at(node: Node<'_>, splices: Vec<Splice>) -> Self {
        Self { splices, focus: (node.file(), node.element().span().start), near: node.id }
    }

    /// `span` becomes `before`, then the element to focus, then `after`.
    pub fn around(
        file: usize,
        span: Range<usize>,
        [before, element, after]: [String; 3],
        near: NodeId,
    ) -> Self {
        let focus = (file, span.start + before.len());
        Self { splices: vec![Splice { file, span, text: before + &element + &after }], focus, near }
    }
}

pub(super) fn splice(node: Node<'_>, span: Range<usize>, text: String) -> Splice {
    Splice { file: node.file(), span, text }
}
