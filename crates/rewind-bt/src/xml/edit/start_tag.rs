//! Edits of one element's own tag and attributes.

use super::changes::{Changes, splice};
use super::request::{EditError, Stencil, attribute, checked};
use super::splice::Splice;
use crate::model::Precondition;
use crate::status::NodeId;
use crate::xml::document::Element;
use crate::xml::node::Node;
use crate::xml::outline::Outline;
use crate::xml::value::respell;

/// Where a node that is switched off keeps the condition that it had. BehaviorTree.CPP passes over it.
const KEPT_CONDITION: &str = "_skipIfWhenOn";

impl Node<'_> {
    /// Whether it is always skipped, as [`Edit::Switch`](super::Edit::Switch) leaves it.
    pub fn is_switched_off(self) -> bool {
        self.script(Precondition::SkipIf) == Some("true")
    }
}

pub(super) fn switch(node: Node<'_>, on: bool) -> Result<Changes, EditError> {
    let (element, skip_if) = (node.element(), <&str>::from(Precondition::SkipIf));
    let renamed = |name, to: &str| Some(splice(node, element.attribute_span(name)?.0, to.into()));
    let removed = |name| attribute_splice(node.file(), element, name, None);
    let splices = if on != node.is_switched_off() {
        [None, None, None]
    } else if on {
        [Some(removed(skip_if)?), renamed(KEPT_CONDITION, skip_if), None]
    } else if node.is_version_3() {
        return Err(EditError::NoSkipping);
    } else {
        // One may be left from an edit by hand, and an attribute cannot be given twice.
        let stale = node.attribute(KEPT_CONDITION).map(|_| removed(KEPT_CONDITION)).transpose()?;
        let off = splice(node, element.head_end()..element.head_end(), attribute(skip_if, "true")?);
        [stale, renamed(skip_if, KEPT_CONDITION), Some(off)]
    };
    Ok(Changes::at(node, splices.into_iter().flatten().collect()))
}

pub(super) fn replace(node: Node<'_>, stencil: &Stencil) -> Result<Changes, EditError> {
    let element = node.element();
    let is_new = |(name, _): &&(String, String)| name == "ID" || node.attribute(name).is_none();
    let attributes = stencil.attributes.iter().filter(is_new).cloned().collect();
    let mut head = Stencil { tag: stencil.tag.clone(), attributes }.head()?;
    let kept = node.attributes().filter(|&(name, _)| name != "ID");
    head.extend(
        kept.filter_map(|(name, _)| element.attribute_with_blanks(name))
            .map(|span| &element.document.text()[span]),
    );
    let mut splices = vec![splice(node, element.span().start..element.head_end(), head)];
    splices.extend(end_tag(node.file(), element, &stencil.tag));
    Ok(Changes::at(node, splices))
}

pub(super) fn set_attribute(
    node: Node<'_>,
    name: &str,
    value: Option<&str>,
) -> Result<Changes, EditError> {
    Ok(Changes::at(node, vec![attribute_splice(node.file(), node.element(), name, value)?]))
}

pub(super) fn rename_attribute(node: Node<'_>, name: &str, to: &str) -> Result<Changes, EditError> {
    let (span, _) = node.element().attribute_span(name).ok_or(EditError::NoSuchNode)?;
    Ok(Changes::at(node, vec![splice(node, span, checked(to)?.into())]))
}

/// Names the main tree of a file.
pub(super) fn main_splice(file: usize, root: Element<'_>, id: &str) -> Result<Splice, EditError> {
    attribute_splice(file, root, "main_tree_to_execute", Some(id))
}

pub(super) fn set_main(outline: &Outline, id: &str) -> Result<Changes, EditError> {
    let (file, entry) =
        outline.files().zip(outline.documents()).next().ok_or(EditError::NoSuchNode)?;
    Ok(outside_the_tree(vec![main_splice(file, entry.element(0), id)?]))
}

pub(super) fn rename_section(
    outline: &Outline,
    file: usize,
    name: &str,
    to: &str,
) -> Result<Changes, EditError> {
    let document = outline.files().zip(outline.documents()).find(|&(own, _)| own == file);
    let section = document.and_then(|(_, document)| {
        document.element(0).children().find(|child| child.name() == name)
    });
    let section = section.ok_or(EditError::NoSuchNode)?;
    let start = section.span().start + 1;
    let start_tag = Splice { file, span: start..start + name.len(), text: checked(to)?.into() };
    Ok(outside_the_tree([start_tag].into_iter().chain(end_tag(file, section, to)).collect()))
}

/// No node starts a file, so none gets the focus.
fn outside_the_tree(splices: Vec<Splice>) -> Changes {
    Changes { splices, focus: (usize::MAX, 0), near: NodeId(0) }
}

fn end_tag(file: usize, element: Element<'_>, tag: &str) -> Option<Splice> {
    Some(Splice {
        file,
        span: element.content_span()?.end..element.span().end,
        text: format!("</{tag}>"),
    })
}

fn attribute_splice(
    file: usize,
    element: Element<'_>,
    name: &str,
    value: Option<&str>,
) -> Result<Splice, EditError> {
    let end = element.head_end();
    let (span, text) = match (element.attribute_span(name), value) {
        (Some((_, old)), Some(value)) => {
            let text = element.document.text();
            let quote = char::from(text.as_bytes()[old.end]);
            (old.clone(), respell(&text[old], quote, value))
        }
        (None, Some(value)) => (end..end, attribute(name, value)?),
        (_, None) => (element.attribute_with_blanks(name).unwrap_or(end..end), String::new()),
    };
    Ok(Splice { file, span, text })
}
