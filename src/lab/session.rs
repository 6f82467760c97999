//! The [`Lab`] itself, which keeps the draft, the drawing and the simulation in step.

use super::catalogue::Catalogue;
use super::draft::Draft;
use super::drawing::Drawing;
use super::editor::{Assumption, Editor, Revision};
use super::environment::{Carried, EnvironmentKind, Scenario, SceneChange, Simulation};
use crate::npc::ChangeError;
use rewind_bt::debug::{EntryName, Outcome, Override, Search, ValueEdit};
use rewind_bt::model::Models;
use rewind_bt::xml::edit::{EditError, Renumbering};
use rewind_bt::xml::{File, Outline};
use rewind_bt::{Assumptions, Diagnostic, NodeId};
use serde::Deserialize;
use std::collections::HashSet;
use std::sync::Arc;

/// A run to the next change gives up after ten simulated minutes.
const SEARCH_TICKS: u32 = 6000;

/// What a person can ask of the lab's debugger and diagram.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Plays up to this many ticks, or as many as fit in a frame.
    Play(u32),
    /// Plays until another leaf is running. If that takes over a frame, the next such goes on.
    PlayToChange,
    /// Ends a run to the next change where it is.
    Stop,
    /// Goes to the end of this tick, or of the next if this one is over.
    TickForward,
    /// Goes to the end of the tick before.
    TickBack,
    /// Goes one node on.
    StepForward,
    /// Goes one node back.
    StepBack,
    /// Goes to the end of a tick.
    Seek(u32),
    /// Starts again, with no node forced.
    Reset,
    /// Starts the NPC again from a scenario.
    Scenario(Scenario),
    /// Starts a battle tree again from another even draw.
    Redraw,
    /// Sets an answer or a switch, or forces a node.
    Override(Override),
    /// Sets or clears a breakpoint.
    Breakpoint(NodeId, Outcome, bool),
    /// Gives an entry a value. That of an input, or one given before the first tick, is also what
    /// the entry starts with from then on.
    SetEntry(ValueEdit),
    /// Sets or clears a stop at each change of an entry.
    Watch(EntryName, bool),
    /// Lists only the entries whose names hold this.
    FilterEntries(String),
    /// Hides or shows what is below a node.
    Collapse(NodeId, bool),
    /// Shows a node that is hidden.
    Reveal(NodeId),
}

/// How many times each part has changed, so that a page can be sent only what has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Versions {
    pub draft: u32,
    /// Breakpoints, and what is collapsed.
    pub markings: u32,
}

/// A tree that is edited, drawn and debugged.
pub struct Lab {
    editor: Editor,
    /// The latest outline that could be read.
    drawing: Drawing,
    /// The latest tree that could be compiled.
    simulation: Box<dyn Simulation>,
    /// From the nodes that run to those that are drawn.
    drawn_nodes: Renumbering,
    /// Why the draft is not the tree that runs.
    error: Option<Diagnostic>,
    /// That of the tree that runs.
    catalogue: Catalogue,
    entry_filter: String,
    search: Option<Search>,
    versions: Versions,
}

impl Lab {
    /// Opens a draft. One that is broken opens too, with no tree until it is mended.
    pub fn new(draft: Draft) -> Self {
        let mut editor = Editor::new(draft);
        let outline = editor.read();
        Self::open(editor, outline)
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
            Carried::default(),
        );
        let mut lab = Self {
            editor,
            drawing: Drawing::new(nothing, HashSet::new()),
            simulation: simulation.expect("an empty tree runs anywhere"),
            drawn_nodes: Renumbering::default(),
            error: None,
            catalogue: Catalogue::default(),
            entry_filter: String::new(),
            search: None,
            versions: Versions::default(),
        };
        lab.adopt(outline);
        lab
    }

    /// The draft as it is.
    pub fn draft(&self) -> &Draft {
        &self.editor.draft
    }

    /// The draft for others, with only the files that are in use or have been edited, and no undo.
    /// So a link carries nothing that is not on show.
    pub fn shared_draft(&self) -> Draft {
        let in_use = self.files_in_use();
        self.draft().trimmed(|file| in_use.contains(&file))
    }

    /// The tree as it is laid out.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// Carries out a command. True if play must stop: at a breakpoint or an error, or because a
    /// run to the next change is over.
    pub fn act(&mut self, command: Command) -> bool {
        let (search, debugger) = (self.search.take(), self.simulation.debugger_mut());
        let marks = matches!(
            command,
            Command::Breakpoint(..)
                | Command::Watch(..)
                | Command::FilterEntries(_)
                | Command::Collapse(..)
                | Command::Reveal(_)
        );
        if marks {
            (self.search, self.versions.markings) = (search, self.versions.markings + 1);
        }
        match command {
            Command::Play(ticks) => return debugger.play(ticks),
            Command::PlayToChange => {
                let search = search.filter(|search| debugger.tick() < search.until);
                let search = search.unwrap_or_else(|| debugger.start_search(SEARCH_TICKS));
                // One that has given up stays, so that the page can say so.
                self.search = (!debugger.search(search)).then_some(search);
                return self.search.is_none_or(|search| debugger.tick() >= search.until);
            }
            Command::Stop => {}
            Command::TickForward => debugger.tick_forward(),
            Command::TickBack => debugger.tick_back(),
            Command::StepForward => debugger.step_forward(),
            Command::StepBack => debugger.step_back(),
            Command::Seek(tick) => debugger.seek(tick),
            Command::Breakpoint(node, outcome, true) => {
                _ = debugger.breakpoints.insert((node, outcome))
            }
            Command::Breakpoint(node, outcome, false) => {
                _ = debugger.breakpoints.remove(&(node, outcome))
            }
            Command::Watch(entry, true) => _ = debugger.watches.insert(entry),
            Command::Watch(entry, false) => _ = debugger.watches.remove(&entry),
            Command::SetEntry(edit) => self.set_entry(edit),
            Command::FilterEntries(text) => self.entry_filter = text,
            Command::Reset => self.simulation.restart(),
            Command::Scenario(scenario) => self.simulation.change(SceneChange::Scenario(scenario)),
            Command::Redraw => self.simulation.change(SceneChange::Redraw),
            Command::Override(change) => self.simulation.set(change),
            Command::Collapse(node, hidden) => self.drawing.collapse(node, hidden),
            Command::Reveal(node) => self.drawing.reveal(node),
        }
        false
    }

    fn set_entry(&mut self, mut edit: ValueEdit) {
        let (catalogue, EntryName { subtree, name }) = (&self.catalogue, &edit.entry);
        let id = catalogue.boards.get(subtree).and_then(|names| names.get(name));
        // Under one name, or an earlier value under another would come back with each reset.
        edit.entry = id.and_then(|id| catalogue.homes.get(id)).unwrap_or(&edit.entry).clone();
        let is_of_world = edit.entry.subtree.is_none()
            && self.simulation.world_entries().contains(&&*edit.entry.name);
        let is_at_start = self.simulation.debugger().trace().is_none();
        if catalogue.inputs.contains(&edit.entry) || is_at_start && !is_of_world {
            self.simulation.set(Override::Value(edit));
        } else {
            self.simulation.edit(edit);
        }
    }

    /// Changes the world, and drops any future. A tick that is not over runs again.
    pub fn change(&mut self, change: SceneChange) -> Result<(), ChangeError> {
        if let SceneChange::Npc(change) = change {
            change.checked()?;
        }
        self.simulation.change(change);
        Ok(())
    }

    /// Changes the draft, which the running tree follows at once unless it is broken. Returns the
    /// node to select in place of `selected`. A refused change changes nothing.
    pub fn revise(
        &mut self,
        revision: Revision,
        selected: Option<NodeId>,
    ) -> Result<Option<NodeId>, EditError> {
        match revision {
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
        (self.drawing, self.drawn_nodes) =
            (Drawing::new(Outline::empty().into(), HashSet::new()), Renumbering::default());
        self.adopt(Ok(outline));
        self.simulation.restart();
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
        self.drawing = Drawing::new(outline.into(), collapsed.collect());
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
        let (outline, draft) = (self.drawing.outline().clone(), &mut self.editor.draft);
        let start =
            if draft.is_environment_chosen { EnvironmentKind::Stubs } else { draft.environment };
        let environment = choice.unwrap_or_else(|| start.following(&outline));
        let carried = Carried::over_from(&*self.simulation, &self.drawn_nodes);
        if environment == draft.environment {
            self.simulation.follow(outline, &assumptions, carried)?;
        } else {
            self.simulation = environment.start(outline, &assumptions, carried)?;
        }
        (draft.environment, draft.is_environment_chosen) = (environment, choice.is_some());
        (draft.assumptions, self.catalogue) =
            (assumptions, Catalogue::of(self.simulation.program()));
        (self.drawn_nodes, self.search) = (Renumbering::identity(self.drawing.outline()), None);
        Ok(())
    }

    pub(super) fn simulation(&self) -> &dyn Simulation {
        &*self.simulation
    }

    /// The simulation, if it runs the very tree that is drawn.
    pub(super) fn live(&self) -> Option<&dyn Simulation> {
        Arc::ptr_eq(self.simulation.program().outline(), self.drawing.outline())
            .then(|| self.simulation())
    }

    /// The leaves of the tree's environment.
    pub(super) fn models(&self) -> &'static Models {
        self.draft().environment.models()
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    pub(super) fn entry_filter(&self) -> &str {
        &self.entry_filter
    }

    pub(super) fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    pub(super) fn search(&self) -> Option<Search> {
        self.search
    }

    pub(super) fn versions(&self) -> Versions {
        self.versions
    }

    pub(super) fn files_in_use(&self) -> HashSet<usize> {
        self.editor.files_in_use(self.error())
    }
}
