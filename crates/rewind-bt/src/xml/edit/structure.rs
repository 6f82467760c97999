//! Edits that put nodes somewhere.

use super::changes::{Changes, splice};
use super::request::{EditError, Place, Stencil, attribute};
use super::spacing::line_end;
use super::splice::Splice;
use super::start_tag::main_splice;
use crate::status::NodeId;
use crate::xml::document::{Document, Element};
use crate::xml::encoding::editor_text;
use crate::xml::node::Node;
use crate::xml::outline::Outline;
use crate::xml::role::Role;

/// `text` gives the new element for an indentation. `moved` does not count against the room.
pub(super) fn insert(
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
    if !parent.has_room(moved) {
        return Err(EditError::NoRoom { tag: parent.tag().into() });
    }
    let element = at.element();
    Ok(match place {
        Place::Inside => insert_inside((at.file(), element), at.end(), text),
        Place::After => insert_after((at.file(), element), at.end(), text),
        Place::Before => {
            let (start, indent) = (element.start_with_comments(), element.indent());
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

pub(super) fn insert_inside(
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

pub(super) fn relocate(node: Node<'_>, place: Place, at: Node<'_>) -> Result<Changes, EditError> {
    let element = node.element();
    // By text and not by id, because a subtree's element may be drawn several times.
    if at.file() == node.file() && element.span().contains(&at.element().span().start) {
        return Err(EditError::IntoItself);
    }
    let mut text_before = 0;
    let mut changes = insert(at, place, Some(node), |indent| {
        let (above, beside) = element.comments_at(indent);
        text_before = above.len();
        above + &element.text_at(indent) + beside
    })?;
    changes.focus.1 += text_before;
    let whole = element.start_with_comments()..element.end_with_comment();
    let (mut old, new) = (element.with_lines(whole), &changes.splices[0]);
    // The last child, moved to the end of its parent, is put back within its own line.
    if new.file == node.file() && (old.start + 1..old.end).contains(&new.span.start) {
        old.end = new.span.start;
    }
    changes.splices.push(splice(node, old, String::new()));
    Ok(changes)
}

pub(super) fn wrap(node: Node<'_>, stencil: &Stencil) -> Result<Changes, EditError> {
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

/// The text of the one element in `xml` for an indentation, with the line ends of `file`.
pub(super) fn paste(
    xml: &str,
    file: &Document,
) -> Result<impl FnOnce(Option<&str>) -> String + use<>, EditError> {
    let ending = line_end(file.text());
    let text = format!("<root>\n{}\n</root>", editor_text(xml).trim_end()).replace('\n', ending);
    let pasted = Document::parse("", &text).map_err(|_| EditError::NotANode)?;
    let root = pasted.element(0);
    if root.span().end != text.len() || root.children().count() != 1 {
        return Err(EditError::NotANode);
    }
    Ok(move |indent: Option<&str>| pasted.element(1).text_at(indent))
}

pub(super) fn extract(outline: &Outline, node: Node<'_>, id: &str) -> Result<Changes, EditError> {
    // A bare tag that is the name of a tree calls it.
    let is_outside = |other: Element<'_>| {
        !std::ptr::eq(other.document, node.element().document)
            || !node.element().span().contains(&other.span().start)
    };
    let mut elements = outline.documents().flat_map(Document::elements);
    let is_a_tag = elements.any(|other| other.name() == id && is_outside(other));
    if id.trim().is_empty() || outline.tree_ids().contains(&id) || is_a_tag {
        return Err(EditError::TakenId { id: id.into() });
    }
    let (element, file, id) = (node.element(), node.file(), attribute("ID", id)?);
    let mut trees = element.document.trees();
    let home = trees
        .find(|tree| tree.span().contains(&element.span().start))
        .ok_or(EditError::NoSuchNode)?;
    let sharing = if node.is_version_3() { "__shared_blackboard" } else { "_autoremap" };
    let call = splice(node, element.span(), format!("<SubTree{id} {sharing}=\"true\"/>"));

    let (inner, outer) = (home.inner_indent(), home.line_break(home.indent()));
    let body = home.line_break(inner.as_deref()) + &element.text_at(inner.as_deref());
    let end = home.end_with_comment();
    let tree = Splice {
        file,
        span: end..end,
        text: format!("{outer}<BehaviorTree{id}>{body}{outer}</BehaviorTree>"),
    };
    let mut splices = vec![call, tree];

    // A file's only tree is its main one, and must stay that.
    let root = element.document.element(0);
    if root.attribute("main_tree_to_execute").is_none() && element.document.trees().count() == 1 {
        let main = home.attribute("ID").unwrap_or("Main");
        splices.push(main_splice(file, root, main)?);
        let end = home.head_end();
        splices.extend(home.attribute("ID").is_none().then(|| Splice {
            file,
            span: end..end,
            text: format!(" ID=\"{main}\""),
        }));
    }
    Ok(Changes::at(node, splices))
}

impl Node<'_> {
    /// Whether an edit may give it one more child. `moved` does not count among those that it has.
    pub fn has_room(self, moved: Option<Node<'_>>) -> bool {
        let most = match self.role() {
            Role::Builtin(builtin) => builtin.model().max_children,
            Role::Unknown => None,
            _ => Some(0),
        };
        let staying =
            self.children().filter(|child| moved.is_none_or(|moved| moved.id != child.id));
        most.is_none_or(|most| staying.count() < most)
    }

    /// Its element as it is written, to be pasted elsewhere.
    pub fn to_xml(self) -> String {
        editor_text(&self.element().text_at(Some("")))
    }
}
