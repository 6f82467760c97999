//! The [`Lab`] itself, which keeps the draft, the drawing and the simulation in step.

use super::catalogue::Catalogue;
use super::draft::Draft;
use super::drawing::Drawing;
use super::editor::{Assumption, Editor, Revision};
use super::environment::{EnvironmentKind, Recorded, SceneChange, Setup, Simulation};
use super::settings::Line;
use crate::npc::ChangeError;
use rewind_bt::check::{self, Finding};
use rewind_bt::debug::{Recording, RecordingError, Search};
use rewind_bt::layout::Orientation;
use rewind_bt::model::Models;
use rewind_bt::xml::edit::{EditError, Renumbering};
use rewind_bt::xml::{File, Outline, Project};
use rewind_bt::{Assumptions, Cause, Diagnostic, NodeId};
use std::collections::HashSet;
use std::sync::Arc;

/// How many times each part has changed, so that a page can be sent only what has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Versions {
    pub draft: u32,
    /// Breakpoints, and what is collapsed.
    pub markings: u32,
    /// The draft's settings.
    pub settings: u32,
}

/// A tree that is edited, drawn and debugged.
pub struct Lab {
    pub(super) editor: Editor,
    /// The latest outline that could be read.
    pub(super) drawing: Drawing,
    /// The latest tree that could be compiled.
    pub(super) simulation: Box<dyn Simulation>,
    /// From the nodes that run to those that are drawn.
    pub(super) drawn_nodes: Renumbering,
    /// Why the draft is not the tree that runs.
    error: Option<Diagnostic>,
    /// Those of the tree that runs.
    findings: Vec<Finding>,
    pub(super) catalogue: Catalogue,
    pub(super) entry_filter: String,
    /// The settings that wait for another tree of the draft.
    pub(super) parked: Vec<Line>,
    /// The node that was selected when the link that it has come by was made.
    pub(super) linked_node: Option<NodeId>,
    pub(super) search: Option<Search>,
    pub(super) versions: Versions,
}

impl Lab {
    /// Opens a draft. One that is broken opens too, with no tree until it is mended.
    pub fn new(draft: Draft) -> Self {
        let recording = draft.recording.as_ref().and_then(|log| Recording::read(log).ok());
        if let Some((recording, recorded)) =
            recording.and_then(|log| Some((log.outline.clone(), Recorded::new(&log).ok()?)))
        {
            return Self::play_back(draft, recording, recorded);
        }
        let mut editor = Editor::new(Draft { recording: None, ..draft });
        let outline = editor.read();
        Self::open(editor, outline)
    }

    /// Opens a `.btlog` file.
    pub fn from_log(path: &str, log: Vec<u8>) -> Result<Self, RecordingError> {
        let recording = Recording::read(&log)?;
        let text = recording.outline.documents().map(|document| document.text()).collect();
        let files = vec![File { path: format!("{}.xml", path.trim_end_matches(".btlog")), text }];
        let tree = Draft::new(Project { files, entry: 0, main: None }, EnvironmentKind::Stubs);
        let draft = Draft { name: Some(path.into()), recording: Some(log.into()), ..tree };
        Ok(Self::play_back(draft, recording.outline.clone(), Recorded::new(&recording)?))
    }

    /// Opens files that were picked together, unless they cannot be drawn.
    pub fn from_files(files: Vec<File>) -> Result<Self, Diagnostic> {
        let mut editor = Editor::of_files(files);
        let outline = editor.read()?;
        Ok(Self::open(editor, Ok(outline)))
    }

    fn open(editor: Editor, outline: Result<Outline, Diagnostic>) -> Self {
        let nothing = Arc::new(Outline::empty());
        let simulation = editor.draft.environment.start(
            nothing.clone(),
            &Assumptions::default(),
            Setup::default(),
        );
        let mut lab =
            Self::around(editor, nothing, simulation.expect("an empty tree runs anywhere"));
        lab.adopt(outline);
        lab.repeat_linked_run();
        lab
    }

    /// A log has lost what the checks need, such as `_autoremap`, and its tree has already run.
    fn play_back(draft: Draft, outline: Arc<Outline>, recorded: Recorded) -> Self {
        let mut lab = Self::around(Editor::new(draft), outline.clone(), Box::new(recorded));
        let (setup, _) = lab.unpark(Setup::default());
        _ = lab.simulation.follow(outline, &Assumptions::default(), setup);
        lab.parked.clear();
        lab.repeat_linked_run();
        lab
    }

    fn around(editor: Editor, outline: Arc<Outline>, simulation: Box<dyn Simulation>) -> Self {
        Self {
            parked: editor.draft.settings.clone(),
            editor,
            drawn_nodes: Renumbering::identity(&outline),
            drawing: Drawing::new(outline, HashSet::new(), Orientation::default()),
            simulation,
            error: None,
            findings: Vec::new(),
            catalogue: Catalogue::default(),
            entry_filter: String::new(),
            linked_node: None,
            search: None,
            versions: Versions::default(),
        }
    }

    /// The draft as it is.
    pub fn draft(&self) -> &Draft {
        &self.editor.draft
    }

    /// The tree as it is laid out.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// Changes the world, and drops any future. A tick that is not over runs again.
    pub fn change(&mut self, change: SceneChange) -> Result<(), ChangeError> {
        if let SceneChange::Npc(change) = change {
            change.checked()?;
        }
        self.simulation.change(change);
        self.search = None;
        self.note_settings();
        Ok(())
    }

    /// Changes the draft, which the running tree follows at once unless it is broken. Returns the
    /// node to select in place of `selected`. A refused change changes nothing.
    pub fn revise(
        &mut self,
        revision: Revision,
        selected: Option<NodeId>,
    ) -> Result<Option<NodeId>, EditError> {
        self.editor.touched = None;
        let selected = self.make(revision, selected)?;
        self.editor.draft.run.clear();
        self.note_settings();
        Ok(selected)
    }

    fn make(
        &mut self,
        revision: Revision,
        selected: Option<NodeId>,
    ) -> Result<Option<NodeId>, EditError> {
        match revision {
            Revision::Rename(name) => {
                self.editor.draft.name =
                    Some(name.trim().to_owned()).filter(|name| !name.is_empty());
                self.versions.draft += 1;
                return Ok(selected);
            }
            _ if self.simulation.recording().is_some() => return Err(EditError::Recorded),
            Revision::Mend(finding) => {
                let mend = self.findings().get(finding).and_then(|finding| finding.mend.clone());
                return self
                    .make(Revision::Edit(mend.ok_or(EditError::NoSuchNode)?.edit), selected);
            }
            Revision::Edit(edit) => {
                let (outline, focus) = self.editor.edit(&edit, self.drawing.outline())?;
                self.adopt(Ok(outline));
                return Ok(focus);
            }
            Revision::Main(id) => return self.switch(self.draft().project.entry, Some(id)),
            Revision::Entry(file) => return self.switch(file, None),
            Revision::Assume(assumption) => return self.assume(assumption).map(|()| selected),
            Revision::Type { file, text, from } => self.editor.type_in(file, &text, from)?,
            Revision::Undo => self.editor.undo(),
            Revision::Redo => self.editor.redo(),
            Revision::AddFiles(added) => self.editor.add_files(added),
        }
        let outline = self.editor.read();
        let renumbering = self.adopt(outline);
        Ok(selected.and_then(|node| renumbering.get(node)))
    }

    /// One that the tree cannot take is refused, since no edit of the text could undo it.
    fn assume(&mut self, assumption: Assumption) -> Result<(), EditError> {
        let (mut assumptions, mut choice) =
            (self.draft().assumptions.clone(), self.draft().chosen_environment());
        match assumption {
            Assumption::Value { key, value: Some(value) } => {
                _ = assumptions.values.insert(key, value)
            }
            Assumption::Value { key, value: None } => _ = assumptions.values.remove(&key),
            Assumption::Alias { tag, builtin: Some(builtin) } => {
                assumptions.count_ports.remove(&tag);
                _ = assumptions.aliases.insert(tag, builtin)
            }
            Assumption::Alias { tag, builtin: None } => _ = assumptions.aliases.remove(&tag),
            Assumption::CountPort { tag, port: Some(port) } => {
                _ = assumptions.count_ports.insert(tag, port)
            }
            Assumption::CountPort { tag, port: None } => _ = assumptions.count_ports.remove(&tag),
            Assumption::Stateful { tag, on } => {
                assumptions.stateful.retain(|other| *other != tag);
                assumptions.stateful.extend(on.then_some(tag));
            }
            Assumption::Environment(chosen) => choice = chosen,
        }
        self.run_drawn_tree(choice, assumptions)?;
        // The text may still be unreadable, but the drawn tree now compiles.
        self.error = self.error.take().and_then(|_| self.editor.read().err());
        self.versions.draft += 1;
        Ok(())
    }

    /// Starts afresh on another tree of the same files.
    fn switch(&mut self, entry: usize, main: Option<String>) -> Result<Option<NodeId>, EditError> {
        let outline = self.editor.switch(entry, main)?;
        self.parked = self.settings();
        self.drawing = Drawing::new(
            Outline::empty().into(),
            HashSet::new(),
            self.drawing.layout().orientation(),
        );
        self.simulation.follow(
            self.drawing.outline().clone(),
            &Assumptions::default(),
            Setup::default(),
        )?;
        self.simulation.restart();
        self.drawn_nodes = Renumbering::default();
        self.adopt(Ok(outline));
        Ok(None)
    }

    /// Draws an outline, and runs it if it compiles. If there is none, the last one stays.
    fn adopt(&mut self, outline: Result<Outline, Diagnostic>) -> Renumbering {
        self.versions.draft += 1;
        let outline = match outline {
            Ok(outline) => outline,
            Err(error) => {
                self.error = Some(error);
                return Renumbering::identity(self.drawing.outline());
            }
        };
        let shifts = std::mem::take(&mut self.editor.shifts);
        let renumbering = Renumbering::between(self.drawing.outline(), &outline, &shifts);
        let collapsed = self.drawing.collapsed().iter().filter_map(|&node| renumbering.get(node));
        self.drawing =
            Drawing::new(outline.into(), collapsed.collect(), self.drawing.layout().orientation());
        self.drawn_nodes = self.drawn_nodes.then(&renumbering);
        self.error = self
            .run_drawn_tree(self.draft().chosen_environment(), self.draft().assumptions.clone())
            .err();
        renumbering
    }

    fn run_drawn_tree(
        &mut self,
        choice: Option<EnvironmentKind>,
        assumptions: Assumptions,
    ) -> Result<(), Diagnostic> {
        let (setup, parked) = self.unpark(self.simulation.setup().renumbered(&self.drawn_nodes));
        let (outline, draft) = (self.drawing.outline().clone(), &mut self.editor.draft);
        let start =
            if draft.is_environment_chosen { EnvironmentKind::Stubs } else { draft.environment };
        let environment = choice.unwrap_or_else(|| start.following(&outline));
        if environment == draft.environment {
            self.simulation.follow(outline, &assumptions, setup)?;
        } else {
            self.simulation = environment.start(outline, &assumptions, setup)?;
        }
        (draft.environment, draft.is_environment_chosen) = (environment, choice.is_some());
        (draft.assumptions, self.catalogue) =
            (assumptions, Catalogue::of(self.simulation.program()));
        let is_settled = |finding: &Finding| matches!(&finding.diagnostic.cause, Cause::UnknownNode { tag } if draft.assumptions.aliases.contains_key(tag));
        self.findings = check::tree(self.simulation.program());
        self.findings.retain(|finding| !is_settled(finding));
        self.parked = parked;
        (self.drawn_nodes, self.search) = (Renumbering::identity(self.drawing.outline()), None);
        Ok(())
    }

    /// The simulation, if it runs the very tree that is drawn.
    pub(super) fn live(&self) -> Option<&dyn Simulation> {
        Arc::ptr_eq(self.simulation.program().outline(), self.drawing.outline())
            .then_some(&*self.simulation)
    }

    /// The leaves of the tree's environment.
    pub(super) fn models(&self) -> &'static Models {
        self.draft().environment.models()
    }

    /// None while the tree that is drawn does not run.
    pub(super) fn findings(&self) -> &[Finding] {
        if self.live().is_some() { &self.findings } else { &[] }
    }

    pub(super) fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    pub(super) fn files_in_use(&self) -> HashSet<usize> {
        self.editor.files_in_use(self.error())
    }
}
