//! Changing the lab's tree while it runs.

use super::{Drawing, Lab};
use crate::draft::Subject;
use crate::player::tactics::Tactics;
use crate::tree::debug::{Controls, Debugger, History};
use crate::tree::edit::{Edit, EditError, Renumbering, Splice};
use crate::tree::{Assumptions, Builtin, Cause, File, NodeId, Outline, Problem, Project, Tree};
use serde::Deserialize;
use std::collections::HashSet;
use std::sync::Arc;

/// A change to the draft.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "fields are named by what they hold")]
pub enum Revision {
    /// An edit in the diagram.
    Edit(Edit),
    /// A file's whole text, as a text editor has it. It is kept even if it is broken. `from` is
    /// where the change starts, in UTF-16 units.
    Type { file: usize, text: String, from: Option<usize> },
    /// Takes back the latest change of text.
    Undo,
    /// Makes it again.
    Redo,
    /// Shows another tree of the files in use.
    Main(String),
    /// Shows the main tree of another file.
    Entry(usize),
    /// Adds files for includes to find.
    AddFiles(#[cfg_attr(target_family = "wasm", tsify(type = "TextFile[]"))] Vec<File>),
    /// Sets a count or duration that the file does not give. None takes that back.
    Assume { key: String, value: Option<f64> },
    /// Says which built-in an unknown node behaves as.
    Alias { tag: String, builtin: Option<Builtin> },
}

impl Lab {
    /// Makes a change, which the running tree follows at once unless it is broken. Returns the node
    /// to select in place of `selected`. A refused change changes nothing.
    pub fn revise(
        &mut self,
        revision: Revision,
        selected: Option<NodeId>,
    ) -> Result<Option<NodeId>, EditError> {
        let before = self.drawing.outline().clone();
        let (project, undo_stack) = (&mut self.draft.project, &mut self.draft.undo_stack);
        let files = &mut project.files;
        match revision {
            Revision::Edit(edit) => {
                let plan = edit.plan(project, &before)?;
                self.shifts.extend(undo_stack.apply(&mut project.files, plan.splices));
                self.adopt(plan.outline);
                return Ok(plan.focus);
            }
            Revision::Type { file, text, from } => {
                let splice =
                    Splice::typing(files, file, &text, from).ok_or(EditError::NoSuchNode)?;
                self.shifts.extend(undo_stack.type_in(files, splice));
            }
            Revision::Undo => self.shifts.extend(undo_stack.undo(files)),
            Revision::Redo => self.shifts.extend(undo_stack.redo(files)),
            Revision::Main(id) => return self.switch(self.draft.project.entry, Some(id)),
            Revision::Entry(file) => return self.switch(file, None),
            Revision::AddFiles(added) => {
                let known: HashSet<_> = files.iter().map(|file| file.path.clone()).collect();
                files.extend(added.into_iter().filter(|file| !known.contains(&file.path)));
            }
            Revision::Assume { key, value: None } => _ = self.draft.assumptions.values.remove(&key),
            Revision::Assume { key, value: Some(value) } => {
                self.assume(|draft| _ = draft.values.insert(key, value))?
            }
            Revision::Alias { tag, builtin: Some(builtin) } => {
                self.assume(|draft| _ = draft.aliases.insert(tag, builtin))?
            }
            Revision::Alias { tag, builtin: None } => {
                _ = self.draft.assumptions.aliases.remove(&tag)
            }
        }
        let renumbering = self.reread();
        Ok(selected.and_then(|node| renumbering.get(node)))
    }

    /// Reads the files again. If they cannot be drawn, the last tree that could stays.
    pub(super) fn reread(&mut self) -> Renumbering {
        let project = &mut self.draft.project;
        let mut outline = Outline::new(project);
        // The tree that was switched to may have been renamed since.
        if outline.as_ref().is_err_and(|problem| matches!(problem.cause, Cause::UnknownTree { .. }))
            && project.main.take().is_some()
        {
            outline = Outline::new(project);
        }
        match outline {
            Ok(outline) => self.adopt(outline),
            Err(problem) => {
                self.problem = Some(problem);
                Renumbering::identity(self.drawing.outline())
            }
        }
    }

    /// Draws an outline, and runs it if it compiles.
    pub(super) fn adopt(&mut self, outline: Outline) -> Renumbering {
        let shifts = std::mem::take(&mut self.shifts);
        let renumbering = Renumbering::between(self.drawing.outline(), &outline, &shifts);
        let collapsed =
            self.drawing.collapsed().iter().filter_map(|&node| renumbering.get(node)).collect();
        self.used.extend(outline.files());
        self.drawing = Drawing::new(outline.into(), collapsed);
        self.drawn_nodes = self.drawn_nodes.then(&renumbering);
        self.problem = self.run_drawn_tree().err();
        renumbering
    }

    /// The world goes on from where it is. The history starts again, since its nodes are gone.
    fn run_drawn_tree(&mut self) -> Result<(), Problem> {
        let tree =
            Arc::new(Tree::compile(self.drawing.outline().clone(), &self.draft.assumptions)?);
        let history = self.debugger.history();
        let world = history.world().as_ref().map(|world| world.run_by(&tree)).transpose()?;
        if self.draft.subject == Subject::Tactics {
            Tactics::new(tree.clone())?;
        }
        let renumber = |node| self.drawn_nodes.get(node);
        let overrides = history
            .controls()
            .overrides
            .iter()
            .filter_map(|(&node, &status)| Some((renumber(node)?, status)));
        let controls = Controls { overrides: overrides.collect(), ..history.controls().clone() };
        let breakpoints = self
            .debugger
            .breakpoints
            .iter()
            .filter_map(|&(node, outcome)| Some((renumber(node)?, outcome)))
            .collect();
        self.drawn_nodes = Renumbering::identity(tree.outline());
        self.debugger = Debugger::new(History::new(tree, world, controls, history.tick()));
        self.debugger.breakpoints = breakpoints;
        Ok(())
    }

    /// An assumption that the tree cannot take is refused, since no edit of the text could undo it.
    fn assume(&mut self, change: impl FnOnce(&mut Assumptions)) -> Result<(), Problem> {
        let mut assumptions = self.draft.assumptions.clone();
        change(&mut assumptions);
        Tree::compile(self.drawing.outline().clone(), &assumptions)?;
        self.draft.assumptions = assumptions;
        Ok(())
    }

    /// Starts afresh on another tree of the same files, and keeps what can be undone.
    fn switch(&mut self, entry: usize, main: Option<String>) -> Result<Option<NodeId>, EditError> {
        let mut other = Self::open(
            Project { entry, main, files: self.draft.project.files.clone() },
            &self.draft.assumptions,
        )?;
        other.draft.undo_stack = std::mem::take(&mut self.draft.undo_stack);
        *self = other;
        Ok(None)
    }
}
