//! What each edit of a tree does to its text.

use super::splice::{Splice, apply_all};
use crate::diagnostic::Diagnostic;
use crate::status::NodeId;
use crate::xml::document::{Element, is_name};
use crate::xml::outline::{Node, Outline};
use crate::xml::project::{Documents, Project};
use crate::xml::role::Role;
use crate::xml::value::{respell, spell};
use std::ops::Range;
use thiserror::Error;

/// A node to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stencil {
    /// The name of its element.
    pub tag: String,
    /// Its attributes, in order.
    pub attributes: Vec<(String, String)>,
}

/// Where a node goes, from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum Place {
    /// As its last child.
    Inside,
    /// As the sibling before it.
    Before,
    /// As the sibling after it.
    After,
}

/// A change to a tree. A node of a subtree is changed where that is defined, and so for every call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[allow(missing_docs, reason = "fields are named by what they hold")]
pub enum Edit {
    /// Adds a node. With no `at`, it is the root of an empty tree.
    Add { stencil: Stencil, place: Place, at: Option<NodeId> },
    /// Moves a node, with all below it.
    Move { node: NodeId, place: Place, at: NodeId },
    /// Moves a node past the sibling before or after it.
    Shift { node: NodeId, earlier: bool },
    /// Puts a new node around one.
    Wrap { node: NodeId, stencil: Stencil },
    /// Makes a node another kind. It keeps its name, its conditions and its children.
    Replace { node: NodeId, stencil: Stencil },
    /// Sets or removes an attribute. `name` renames the node.
    SetAttribute { node: NodeId, name: String, value: Option<String> },
    /// Removes a node, with all below it.
    Delete { node: NodeId },
}

/// Why an edit is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum EditError {
    #[error("there is no such node or file")]
    NoSuchNode,
    #[error("\"{name}\" cannot be a tag or an attribute's name: use letters, digits and _")]
    NotAName { name: String },
    #[error("<{tag}> has no room for another child")]
    NoRoom { tag: String },
    #[error("a tree has one root; wrap it in a Sequence to give it siblings")]
    OneRoot,
    #[error("a node cannot be moved into itself")]
    IntoItself,
    #[error("the node has no sibling on that side")]
    NoSibling,
    #[error("the XML has an error, so the diagram is out of date: fix or undo that first")]
    BrokenText,
    #[error(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Unreadable(#[from] Diagnostic),
}

/// An edit that has been tried, and not yet made.
#[derive(Debug)]
pub struct Plan {
    /// What it does to the files, for an [`UndoStack`](super::UndoStack) to apply.
    pub splices: Vec<Splice>,
    /// The tree that results.
    pub outline: Outline,
    /// The node that it has made or changed, or the parent of one that it has removed.
    pub focus: Option<NodeId>,
}

impl Edit {
    /// Tries the edit on `project`, whose outline is `outline`. One that would leave nothing to draw
    /// is refused. One that only leaves a node short of a child is not, for the next edit adds it.
    pub fn plan(
        &self,
        project: &mut Project,
        outline: &Outline,
        documents: &mut Documents,
    ) -> Result<Plan, EditError> {
        if !outline.files().zip(outline.documents()).all(|(file, document)| {
            project.files.get(file).is_some_and(|file| file.text == document.text())
        }) {
            return Err(EditError::BrokenText);
        }
        let Changes { mut splices, focus: (file, mut offset), near } = self.changes(outline)?;
        // Where the focus lies once the splices before it have been made.
        let main = splices.first().map_or(0, |main| main.span.start);
        for other in
            splices.iter().skip(1).filter(|other| other.file == file && other.span.end <= main)
        {
            offset = offset + other.text.len() - other.span.len();
        }
        splices.sort_by_key(|splice| (splice.file, splice.span.start, splice.span.end));

        let undoing = apply_all(&mut project.files, splices.clone());
        let outline = Outline::read(project, documents);
        apply_all(&mut project.files, undoing);
        let outline = outline?;
        let copies = outline
            .nodes()
            .filter(|node| node.file() == file && node.element().span().start == offset);
        let focus = copies.map(|node| node.id).min_by_key(|id| id.0.abs_diff(near.0));
        Ok(Plan { splices, outline, focus })
    }

    fn changes(&self, outline: &Outline) -> Result<Changes, EditError> {
        let get = |id: &NodeId| outline.get(*id).ok_or(EditError::NoSuchNode);
        match self {
            Self::Add { stencil, place, at } => {
                let new = format!("{}/>", stencil.head()?);
                match at {
                    Some(at) => insert(get(at)?, *place, None, |_| new),
                    None if outline.is_empty() => {
                        Ok(insert_inside(outline.main(), NodeId(0), |_| new))
                    }
                    None => Err(EditError::NoSuchNode),
                }
            }
            Self::Move { node, place, at } => relocate(get(node)?, *place, get(at)?),
            Self::Shift { node, earlier } => {
                let node = get(node)?;
                let mut siblings = node.parent().into_iter().flat_map(Node::children);
                let sibling = siblings.find(|other| {
                    if *earlier { other.end() == node.id } else { other.id == node.end() }
                });
                relocate(
                    node,
                    if *earlier { Place::Before } else { Place::After },
                    sibling.ok_or(EditError::NoSibling)?,
                )
            }
            Self::Wrap { node, stencil } => wrap(get(node)?, stencil),
            Self::Replace { node, stencil } => replace(get(node)?, stencil),
            Self::SetAttribute { node, name, value } => {
                set_attribute(get(node)?, name, value.as_deref())
            }
            Self::Delete { node } => {
                let node = get(node)?;
                let parent =
                    node.parent().filter(|parent| parent.role() != Role::Subtree).unwrap_or(node);
                Ok(Changes::at(
                    parent,
                    vec![splice(node, node.element().span_with_line(), String::new())],
                ))
            }
        }
    }
}

/// Splices, the main one first, and the file and offset of the element to focus after that one.
struct Changes {
    splices: Vec<Splice>,
    focus: (usize, usize),
    /// Of a subtree's copies, the focus is the one nearest to this.
    near: NodeId,
}

impl Changes {
    fn at(node: Node<'_>, splices: Vec<Splice>) -> Self {
        Self { splices, focus: (node.file(), node.element().span().start), near: node.id }
    }

    /// `span` becomes `before`, then the element to focus, then `after`.
    fn around(
        file: usize,
        span: Range<usize>,
        [before, element, after]: [String; 3],
        near: NodeId,
    ) -> Self {
        let focus = (file, span.start + before.len());
        Self { splices: vec![Splice { file, span, text: before + &element + &after }], focus, near }
    }
}

fn splice(node: Node<'_>, span: Range<usize>, text: String) -> Splice {
    Splice { file: node.file(), span, text }
}

/// `text` gives the new element for an indentation. `moved` does not count against the room.
fn insert(
    at: Node<'_>,
    place: Place,
    moved: Option<Node<'_>>,
    text: impl FnOnce(Option<&str>) -> String,
) -> Result<Changes, EditError> {
    let parent = if place == Place::Inside {
        Some(at)
    } else {
        at.parent().filter(|parent| parent.role() != Role::Subtree)
    };
    let parent = parent.ok_or(EditError::OneRoot)?;
    let most = match parent.role() {
        Role::Builtin(builtin) => builtin.model().max_children,
        Role::Unknown => None,
        _ => Some(0),
    };
    let staying = parent.children().filter(|child| moved.is_none_or(|moved| moved.id != child.id));
    if most.is_some_and(|most| staying.count() >= most) {
        return Err(EditError::NoRoom { tag: parent.tag().into() });
    }
    let element = at.element();
    Ok(match place {
        Place::Inside => insert_inside((at.file(), element), at.end(), text),
        Place::After => insert_after((at.file(), element), at.end(), text),
        Place::Before => {
            let (start, indent) = (element.span().start, element.indent());
            Changes::around(
                at.file(),
                start..start,
                [String::new(), text(indent), element.line_break(indent)],
                at.id,
            )
        }
    })
}

fn insert_after(
    (file, sibling): (usize, Element<'_>),
    near: NodeId,
    text: impl FnOnce(Option<&str>) -> String,
) -> Changes {
    let (end, indent) = (sibling.end_with_comment(), sibling.indent());
    Changes::around(file, end..end, [sibling.line_break(indent), text(indent), String::new()], near)
}

fn insert_inside(
    (file, parent): (usize, Element<'_>),
    near: NodeId,
    text: impl FnOnce(Option<&str>) -> String,
) -> Changes {
    if let Some(last) = parent.children().last() {
        return insert_after((file, last), near, text);
    }
    let inner = parent.inner_indent();
    let (opening, closing) =
        (parent.line_break(inner.as_deref()), parent.line_break(parent.indent()));
    let text = text(inner.as_deref());
    match parent.content_span() {
        Some(content) => {
            let closing = if content.is_empty() { closing } else { String::new() };
            Changes::around(file, content.start..content.start, [opening, text, closing], near)
        }
        None => {
            let parts = [format!(">{opening}"), text, format!("{closing}</{}>", parent.name())];
            Changes::around(file, parent.head_end()..parent.span().end, parts, near)
        }
    }
}

fn relocate(node: Node<'_>, place: Place, at: Node<'_>) -> Result<Changes, EditError> {
    let element = node.element();
    // By text and not by id, because a subtree's element may be drawn several times.
    if at.file() == node.file() && element.span().contains(&at.element().span().start) {
        return Err(EditError::IntoItself);
    }
    let mut changes = insert(at, place, Some(node), |indent| element.text_at(indent))?;
    let (mut old, new) = (element.span_with_line(), &changes.splices[0]);
    // The last child, moved to the end of its parent, is put back within its own line.
    if new.file == node.file() && (old.start + 1..old.end).contains(&new.span.start) {
        old.end = new.span.start;
    }
    changes.splices.push(splice(node, old, String::new()));
    Ok(changes)
}

fn wrap(node: Node<'_>, stencil: &Stencil) -> Result<Changes, EditError> {
    let element = node.element();
    let inner = element.inner_indent();
    let (opening, closing) =
        (element.line_break(inner.as_deref()), element.line_break(element.indent()));
    let text = format!(
        "{}>{opening}{}{closing}</{}>",
        stencil.head()?,
        element.text_at(inner.as_deref()),
        stencil.tag
    );
    Ok(Changes::at(node, vec![splice(node, element.span(), text)]))
}

fn replace(node: Node<'_>, stencil: &Stencil) -> Result<Changes, EditError> {
    let element = node.element();
    let mut head = stencil.head()?;
    let kept = node.attributes().filter(|(name, _)| *name == "name" || name.starts_with('_'));
    head.extend(
        kept.filter_map(|(name, _)| element.attribute_with_blanks(name))
            .map(|span| &element.document.text()[span]),
    );
    let mut splices = vec![splice(node, element.span().start..element.head_end(), head)];
    splices.extend(element.content_span().map(|content| {
        splice(node, content.end..element.span().end, format!("</{}>", stencil.tag))
    }));
    Ok(Changes::at(node, splices))
}

fn set_attribute(node: Node<'_>, name: &str, value: Option<&str>) -> Result<Changes, EditError> {
    let element = node.element();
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
    Ok(Changes::at(node, vec![splice(node, span, text)]))
}

impl Stencil {
    /// Its start tag, without the end of that.
    fn head(&self) -> Result<String, EditError> {
        let attributes: Result<String, _> =
            self.attributes.iter().map(|(name, value)| attribute(name, value)).collect();
        Ok(format!("<{}{}", checked(&self.tag)?, attributes?))
    }
}

fn attribute(name: &str, value: &str) -> Result<String, EditError> {
    Ok(format!(" {}=\"{}\"", checked(name)?, spell(value)))
}

fn checked(name: &str) -> Result<&str, EditError> {
    if is_name(name) { Ok(name) } else { Err(EditError::NotAName { name: name.into() }) }
}
