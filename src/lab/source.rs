//! What the lab says of its files, and what can be added to or set in its tree.

use super::Lab;
use crate::draft::Subject;
use crate::explained::Explained;
use crate::npc::Leaf;
use crate::player::tactics::Tag;
use crate::tree::edit::Stencil;
use crate::tree::{Builtin, Cause, Node, PortKind, Problem, Role, Shape};
use serde::Serialize;
use std::collections::HashSet;
use strum::VariantArray;

/// A list in a page shows no more than this.
pub(super) const LISTED: usize = 100;

/// One file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileView {
    /// Its path.
    pub path: String,
    /// Whether the tree reads it, or it has been edited.
    pub in_use: bool,
}

/// The draft, apart from its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Source {
    /// What it is about.
    pub subject: Subject,
    /// Its files.
    pub files: Vec<FileView>,
    /// The index of the one that is shown.
    pub entry: usize,
    /// The ID of each tree in use.
    pub trees: Vec<String>,
    /// The ID of the one that is shown.
    pub main: Option<String>,
    /// How many nodes are drawn.
    pub nodes: usize,
    /// What is wrong. The last good tree then goes on running.
    pub problem: Option<Explained<Problem>>,
    /// What is missing, or was read in some particular way.
    pub notices: Vec<Explained<Problem>>,
    /// Whether there is a change to undo.
    pub can_undo: bool,
    /// Whether there is one to redo.
    pub can_redo: bool,
    /// Whether it is the NPC's or the tactician's own file, changed.
    pub can_restore: bool,
}

/// A node that can be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Swatch {
    /// What it is called.
    pub label: String,
    /// Its family.
    pub shape: Shape,
    /// Whether it is a built-in.
    pub builtin: bool,
    /// What to make.
    pub stencil: Stencil,
}

/// An attribute that a node has, or can have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Setting {
    /// Its name.
    pub name: String,
    /// Its value, if it is given.
    pub value: Option<String>,
    /// The words that it takes; none if it takes any text.
    pub choices: Vec<&'static str>,
}

impl Lab {
    /// The draft, apart from its text.
    pub fn source(&self) -> Source {
        let (project, subject, outline) =
            (&self.draft.project, self.draft.subject, self.drawing.outline());
        let in_use = self.files_in_use();
        let notices: Vec<_> = match self.live() {
            Some(live) => live.history().tree().notices().collect(),
            None => outline.notices().iter().collect(),
        };
        let is_settled = |notice: &&Problem| matches!(&notice.cause, Cause::UnknownNode { tag } if self.draft.assumptions.aliases.contains_key(tag));
        let (can_undo, can_redo) = self.draft.undo_stack.can();
        let (shown, original) = (&project.files[project.entry], subject.original());
        Source {
            subject,
            files: project
                .files
                .iter()
                .enumerate()
                .map(|(index, file)| FileView {
                    path: file.path.clone(),
                    in_use: in_use.contains(&index),
                })
                .collect(),
            entry: project.entry,
            trees: outline.tree_ids().into_iter().map(String::from).collect(),
            main: outline.main_id().map(String::from),
            nodes: outline.len(),
            problem: self.problem.clone().map(Explained::new),
            notices: notices
                .into_iter()
                .filter(|notice| !is_settled(notice))
                .take(LISTED)
                .cloned()
                .map(Explained::new)
                .collect(),
            can_undo,
            can_redo,
            can_restore: subject != Subject::Other
                && shown.path == original.path
                && shown.text != original.text,
        }
    }

    /// The subject's leaves or the tree's own, then calls of the other trees, then the built-ins.
    pub fn palette(&self) -> Vec<Swatch> {
        let outline = self.drawing.outline();
        let mut palette: Vec<_> = match self.draft.subject {
            Subject::Npc => {
                Leaf::VARIANTS.iter().map(|leaf| swatch(leaf.into(), leaf.shape(), [])).collect()
            }
            Subject::Tactics => Tag::VARIANTS.iter().map(battle_swatch).collect(),
            Subject::Other => {
                let mut seen = HashSet::new();
                let leaves = outline.nodes().filter(|node| {
                    matches!(node.role(), Role::Action | Role::Condition) && seen.insert(node.tag())
                });
                leaves.take(LISTED).map(own_swatch).collect()
            }
        };
        let others =
            outline.tree_ids().into_iter().filter(|&id| Some(id) != outline.main_id()).take(LISTED);
        palette.extend(others.map(|id| Swatch {
            label: id.into(),
            ..swatch("SubTree", Shape::Subtree, [("ID", id.into())])
        }));
        palette.extend(Builtin::VARIANTS.iter().map(|builtin| {
            let required = builtin.ports().iter().filter(|port| port.default.is_none());
            Swatch {
                builtin: true,
                ..swatch(
                    builtin.tag(),
                    builtin.shape(),
                    required.map(|port| (port.names[0], port.assumed().to_string())),
                )
            }
        }));
        palette
    }

    /// A node's name, the attributes that its kind has, and any others that it is given.
    pub(super) fn settings(&self, node: Node<'_>) -> Vec<Setting> {
        let mut known = vec![("name", Vec::new())];
        if let Role::Builtin(builtin) = node.role() {
            known.extend(builtin.ports().iter().map(|port| {
                let name = port
                    .names
                    .iter()
                    .find(|name| node.attribute(name).is_some())
                    .unwrap_or(&port.names[0]);
                (
                    *name,
                    if port.kind == PortKind::Flag { vec!["true", "false"] } else { Vec::new() },
                )
            }));
        } else if let (Subject::Tactics, Ok(tag)) = (self.draft.subject, node.tag().parse::<Tag>())
        {
            known.extend(
                tag.attributes().into_iter().map(|attribute| (attribute.name, attribute.choices)),
            );
        }
        let others: Vec<_> = node
            .attributes()
            .filter(|(name, _)| known.iter().all(|(known, _)| known != name))
            .take(LISTED)
            .collect();
        known.extend(others.into_iter().map(|(name, _)| (name, Vec::new())));
        known
            .into_iter()
            .map(|(name, choices)| Setting {
                name: name.into(),
                value: node.attribute(name).map(String::from),
                choices,
            })
            .collect()
    }
}

fn swatch(
    tag: &str,
    shape: Shape,
    attributes: impl IntoIterator<Item = (&'static str, String)>,
) -> Swatch {
    let attributes = attributes.into_iter().map(|(name, value)| (name.into(), value)).collect();
    Swatch {
        label: tag.into(),
        shape,
        builtin: false,
        stencil: Stencil { tag: tag.into(), attributes },
    }
}

fn battle_swatch(tag: &Tag) -> Swatch {
    let required = tag.attributes().into_iter().filter(|attribute| attribute.required);
    swatch(
        tag.into(),
        Shape::Condition,
        required.map(|attribute| {
            (attribute.name, attribute.choices.first().unwrap_or(&"1").to_string())
        }),
    )
}

/// In the form that the file uses: `<X/>` or `<Action ID="X"/>`.
fn own_swatch(node: Node<'_>) -> Swatch {
    let (name, tag) = (node.element().name(), node.tag());
    Swatch {
        label: tag.into(),
        ..swatch(name, node.role().shape(), (name != tag).then(|| ("ID", tag.into())))
    }
}
