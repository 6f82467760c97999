//! What the lab says of its files.

use super::environment::EnvironmentKind;
use super::session::Lab;
use crate::explained::Explained;
use rewind_bt::{Cause, Diagnostic};
use serde::Serialize;

/// A list in a page shows no more than this.
pub(super) const LISTED: usize = 100;

/// A file of the project, as the file chooser lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileView {
    /// Its path within what was opened.
    pub path: String,
    /// Whether the tree reads it, or it has been edited.
    pub in_use: bool,
}

/// The draft, apart from its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Source {
    /// Where it runs.
    pub environment: EnvironmentKind,
    /// Whether its user has chosen that.
    pub is_environment_chosen: bool,
    /// Every file that was opened with it.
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
    pub error: Option<Explained<Diagnostic>>,
    /// What is missing, or was read in some particular way.
    pub notices: Vec<Explained<Diagnostic>>,
    /// Whether there is a change to undo.
    pub can_undo: bool,
    /// Whether there is one to redo.
    pub can_redo: bool,
    /// Whether it is the NPC's or the tactician's own file, changed.
    pub can_restore: bool,
}

impl Source {
    /// That of a lab.
    pub fn of(lab: &Lab) -> Self {
        let (draft, outline, in_use) = (lab.draft(), lab.drawing().outline(), lab.files_in_use());
        let (project, environment) = (&draft.project, draft.environment);
        let notices: Vec<_> = match lab.live() {
            Some(live) => live.program().notices().collect(),
            None => outline.notices().iter().collect(),
        };
        let is_settled = |notice: &Diagnostic| match &notice.cause {
            Cause::UnknownNode { tag } => draft.assumptions.aliases.contains_key(tag),
            _ => false,
        };
        let notices = notices.into_iter().filter(|notice| !is_settled(notice)).take(LISTED);
        let files = project.files.iter().enumerate();
        let (shown, original) = (&project.files[project.entry], environment.original());
        Self {
            environment,
            is_environment_chosen: draft.is_environment_chosen,
            files: files
                .map(|(index, file)| FileView {
                    path: file.path.clone(),
                    in_use: in_use.contains(&index),
                })
                .collect(),
            entry: project.entry,
            trees: outline.tree_ids().into_iter().map(String::from).collect(),
            main: outline.main_id().map(String::from),
            nodes: outline.len(),
            error: lab.error().cloned().map(Explained::new),
            notices: notices.cloned().map(Explained::new).collect(),
            can_undo: !draft.undo_stack.undoable.is_empty(),
            can_redo: !draft.undo_stack.redoable.is_empty(),
            can_restore: environment != EnvironmentKind::Stubs
                && shown.path == original.path
                && shown.text != original.text,
        }
    }
}
