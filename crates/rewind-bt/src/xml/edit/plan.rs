//! What each edit of a tree does to its text.

use super::changes::{Changes, splice};
use super::request::{Edit, EditError, Place};
use super::splice::{Splice, apply_all};
use super::start_tag::{
    rename_attribute, rename_section, replace, set_attribute, set_main, switch,
};
use super::structure::{extract, insert, insert_inside, paste, relocate, wrap};
use crate::status::NodeId;
use crate::xml::node::Node;
use crate::xml::outline::Outline;
use crate::xml::project::{Documents, Project};
use crate::xml::role::Role;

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
                put(outline, *place, *at, |_| new)
            }
            Self::Paste { xml, place, at } => {
                let file =
                    at.map_or(Ok(outline.main().1), |at| get(&at).map(Node::element))?.document;
                put(outline, *place, *at, paste(xml, file)?)
            }
            Self::Duplicate { node } => {
                let node = get(node)?;
                insert(node, Place::After, None, |indent| node.element().text_at(indent))
            }
            Self::Extract { node, id } => extract(outline, get(node)?, id),
            Self::Switch { node, on } => switch(get(node)?, *on),
            Self::RenameAttribute { node, name, to } => rename_attribute(get(node)?, name, to),
            Self::SetMain { id } => set_main(outline, id),
            Self::RenameSection { file, name, to } => rename_section(outline, *file, name, to),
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
                    vec![splice(
                        node,
                        node.element().with_lines(node.element().span()),
                        String::new(),
                    )],
                ))
            }
        }
    }
}

/// Inserts at a node, or with none as the root of an empty tree.
fn put(
    outline: &Outline,
    place: Place,
    at: Option<NodeId>,
    text: impl FnOnce(Option<&str>) -> String,
) -> Result<Changes, EditError> {
    match at.map(|at| outline.get(at)) {
        Some(Some(at)) => insert(at, place, None, text),
        None if outline.is_empty() => Ok(insert_inside(outline.main(), NodeId(0), text)),
        _ => Err(EditError::NoSuchNode),
    }
}
