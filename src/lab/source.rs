//! What the lab says of its files.

use super::environment::EnvironmentKind;
use super::session::Lab;
use rewind_bt::Explained;
use rewind_bt::check::Finding;
use rewind_bt::{Diagnostic, Severity};
use serde::Serialize;
use std::collections::HashSet;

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
    /// Whether it has been edited.
    pub is_changed: bool,
}

/// Something that the checks have found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct FindingView {
    /// What it is, and where.
    pub notice: Explained<Diagnostic>,
    /// If one press mends it: its index, and the markup that the press writes, or none for a removal.
    pub mend: Option<(usize, Option<String>)>,
}

impl FindingView {
    pub(super) fn new((index, Finding { diagnostic, mend }): (usize, &Finding)) -> Self {
        Self {
            notice: Explained::new(diagnostic.clone()),
            mend: mend.as_ref().map(|mend| (index, mend.markup.clone())),
        }
    }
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
    /// The first of its mistakes and notices, the gravest first.
    pub findings: Vec<FindingView>,
    /// How many errors, warnings and notes there are in all.
    pub counts: [usize; 3],
    /// What its user calls it.
    pub name: Option<String>,
    /// Whether it is a log that is played back.
    pub is_recording: bool,
    /// The file and the line that the latest change has touched, if it was an undo or a redo.
    pub touched: Option<(usize, u32)>,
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
        let count = |severity| {
            lab.findings().iter().filter(|finding| finding.diagnostic.severity == severity).count()
        };
        let changed: HashSet<_> = draft.undo_stack.files().collect();
        let files = project.files.iter().enumerate();
        let (shown, original) = (&project.files[project.entry], environment.original());
        Self {
            environment,
            is_environment_chosen: draft.is_environment_chosen,
            files: files
                .map(|(index, file)| FileView {
                    path: file.path.clone(),
                    in_use: in_use.contains(&index),
                    is_changed: changed.contains(&index),
                })
                .collect(),
            entry: project.entry,
            trees: outline.tree_ids().into_iter().map(String::from).collect(),
            main: outline.main_id().map(String::from),
            nodes: outline.len(),
            error: lab.error().cloned().map(Explained::new),
            findings: lab
                .findings()
                .iter()
                .enumerate()
                .take(LISTED)
                .map(FindingView::new)
                .collect(),
            counts: [Severity::Error, Severity::Warning, Severity::Note].map(count),
            name: draft.name.clone(),
            is_recording: draft.recording.is_some(),
            touched: lab.editor.touched,
            can_undo: !draft.undo_stack.undoable.is_empty(),
            can_redo: !draft.undo_stack.redoable.is_empty(),
            can_restore: environment != EnvironmentKind::Stubs
                && shown.path == original.path
                && shown.text != original.text,
        }
    }
}
