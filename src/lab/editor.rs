//! A draft's text as it is changed and read again.

use super::draft::Draft;
use super::environment::EnvironmentKind;
use rewind_bt::model::Builtin;
use rewind_bt::xml::edit::{Edit, EditError, Shift, Splice};
use rewind_bt::xml::{Documents, File, Outline, Project, editor_text};
use rewind_bt::{Cause, Diagnostic, NodeId};
use serde::Deserialize;
use std::collections::HashSet;

/// A change to the draft.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "fields are named by what they hold")]
pub enum Revision {
    /// An edit in the diagram.
    Edit(Edit),
    /// A file's whole text, as a text editor has it. It is kept even if it is broken. `from` is
    /// where the change starts, in UTF-16 units.
    Type { file: usize, text: String, from: Option<usize> },
    /// Makes the mend of the finding with that index.
    Mend(usize),
    /// Gives the draft a name. A blank one takes that back.
    Rename(String),
    /// Takes back the latest change of text.
    Undo,
    /// Makes it again.
    Redo,
    /// Shows another tree of the files in use.
    Main(String),
    /// Shows the main tree of another file.
    Entry(usize),
    /// Adds files for includes to find.
    AddFiles(#[cfg_attr(feature = "web", tsify(type = "TextFile[]"))] Vec<File>),
    /// Settles something that the files leave open.
    Assume(Assumption),
}

/// What a person can say of a tree, beside its text.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "fields are named by what they hold")]
pub enum Assumption {
    /// Sets a count or duration that the file does not give. None takes that back.
    Value { key: String, value: Option<f64> },
    /// Says which built-in an unknown node behaves as.
    Alias { tag: String, builtin: Option<Builtin> },
    /// Says which of its ports is that built-in's count or duration.
    CountPort { tag: String, port: Option<String> },
    /// Says whether a stub action repeats a finished result until it is reset.
    Stateful { tag: String, on: bool },
    /// Chooses where the tree runs. None lets that follow its leaves.
    Environment(Option<EnvironmentKind>),
}

/// Each try reads the whole folder.
const ENTRIES_TRIED: usize = 20;

pub(super) struct Editor {
    pub draft: Draft,
    documents: Documents,
    /// The files that any reading of the tree has used.
    used: HashSet<usize>,
    /// How the text has moved since the tree was last drawn.
    pub shifts: Vec<Shift>,
    /// The file and the line that the latest change has touched, if it was an undo or a redo.
    pub touched: Option<(usize, u32)>,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        let used = [draft.project.entry].into();
        Self { draft, documents: Documents::default(), used, shifts: Vec::new(), touched: None }
    }

    /// Files that were picked together.
    pub fn of_files(mut files: Vec<File>) -> Self {
        // Other XML, such as a package's manifest, comes along with a folder.
        let is_tree_file = |file: &File| rewind_bt::xml::is_tree_file(&file.text);
        if files.iter().any(is_tree_file) {
            files.retain(is_tree_file);
        }
        let mut documents = Documents::default();
        let entries: Vec<_> = documents.entries_of(&files).take(ENTRIES_TRIED).collect();
        let mut project = Project { entry: 0, files, main: None };
        // A broken file, or a project file whose trees are gone, must not hide the rest.
        let opens = |&&entry: &&usize| {
            project.entry = entry;
            Outline::read(&project, &mut documents).is_ok()
        };
        project.entry = entries.iter().find(opens).or(entries.first()).copied().unwrap_or_default();
        Self { documents, ..Self::new(Draft::new(project, EnvironmentKind::Stubs)) }
    }

    pub fn read(&mut self) -> Result<Outline, Diagnostic> {
        let project = &mut self.draft.project;
        let mut outline = Outline::read(project, &mut self.documents);
        // The tree that was switched to may have been renamed since.
        let is_gone = matches!(&outline, Err(Diagnostic { cause: Cause::UnknownTree { .. }, .. }));
        if is_gone && project.main.take().is_some() {
            outline = Outline::read(project, &mut self.documents);
        }
        outline.inspect(|outline| self.used.extend(outline.files()))
    }

    /// Makes an edit of the tree that is `drawn`. Returns the new tree, and the node to select in it.
    pub fn edit(
        &mut self,
        edit: &Edit,
        drawn: &Outline,
    ) -> Result<(Outline, Option<NodeId>), EditError> {
        let Draft { project, undo_stack, .. } = &mut self.draft;
        let plan = edit.plan(project, drawn, &mut self.documents)?;
        self.shifts.extend(undo_stack.apply(&mut project.files, plan.splices));
        Ok((plan.outline, plan.focus))
    }

    pub fn type_in(
        &mut self,
        file: usize,
        text: &str,
        from: Option<usize>,
    ) -> Result<(), EditError> {
        let Draft { project, undo_stack, .. } = &mut self.draft;
        let splice =
            Splice::typing(&project.files, file, text, from).ok_or(EditError::NoSuchNode)?;
        self.shifts.extend(undo_stack.type_in(&mut project.files, splice));
        Ok(())
    }

    pub fn undo(&mut self) {
        self.touched = self.place_of(self.draft.undo_stack.undoable.last());
        self.shifts.extend(self.draft.undo_stack.undo(&mut self.draft.project.files));
    }

    pub fn redo(&mut self) {
        self.touched = self.place_of(self.draft.undo_stack.redoable.last());
        self.shifts.extend(self.draft.undo_stack.redo(&mut self.draft.project.files));
    }

    fn place_of(&self, step: Option<&Vec<Splice>>) -> Option<(usize, u32)> {
        let Splice { file, span, .. } = step?.first()?;
        let before = self.draft.project.files.get(*file)?.text.get(..span.start)?;
        Some((*file, editor_text(before).matches('\n').count() as u32 + 1))
    }

    pub fn add_files(&mut self, added: Vec<File>) {
        let files = &mut self.draft.project.files;
        let known: HashSet<_> = files.iter().map(|file| file.path.clone()).collect();
        files.extend(added.into_iter().filter(|file| !known.contains(&file.path)));
    }

    /// Turns to another tree of the same files, unless that cannot be drawn.
    pub fn switch(&mut self, entry: usize, main: Option<String>) -> Result<Outline, Diagnostic> {
        let project = Project { entry, main, files: self.draft.project.files.clone() };
        let outline = Outline::read(&project, &mut self.documents)?;
        (self.draft.project, self.used) = (project, outline.files().collect());
        Ok(outline)
    }

    /// The files that the tree reads, that have been edited, or that `error` lies in.
    pub fn files_in_use(&self, error: Option<&Diagnostic>) -> HashSet<usize> {
        let files = &self.draft.project.files;
        let at_fault =
            error.and_then(|error| files.iter().position(|file| file.path == error.file));
        self.used.iter().copied().chain(self.draft.undo_stack.files()).chain(at_fault).collect()
    }
}
