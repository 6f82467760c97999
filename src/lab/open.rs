//! Opening trees in the lab, and saving them from it.

use super::{Drawing, Lab};
use crate::draft::{Draft, Subject};
use crate::npc::Scenario;
use crate::tree::debug::{Controls, Debugger, History};
use crate::tree::edit::Renumbering;
use crate::tree::{Assumptions, Cause, Document, File, Outline, Problem, Project};
use std::collections::HashSet;

impl Lab {
    /// Opens a draft. If that is broken, it runs its subject's own tree until it is mended.
    pub fn new(draft: Draft) -> Result<Self, Problem> {
        let mut lab = Self::with_original_tree(draft)?;
        lab.used.insert(lab.draft.project.entry);
        lab.reread();
        Ok(lab)
    }

    /// Opens files that were picked together. The one to show is one that no other includes.
    pub fn from_files(mut files: Vec<File>) -> Result<Self, Problem> {
        // Other XML, such as a package's manifest, comes along with a folder.
        let is_tree_file = |file: &File| file.text.contains("<root");
        if files.iter().any(is_tree_file) {
            files.retain(is_tree_file);
        }
        let documents: Vec<_> =
            files.iter().map(|file| Document::parse(&file.path, &file.text)).collect();
        let included: HashSet<_> =
            documents.iter().flatten().flat_map(Document::included_names).collect();
        let rank = |file: usize| match &documents[file] {
            Err(Problem { cause: Cause::NoRoot, .. }) => 3,
            _ if included.contains(Document::file_name(&files[file].path)) => 2,
            Ok(document) if !document.is_about_trees() => 3,
            Ok(document) if document.included_names().next().is_some() => 0,
            _ => 1,
        };
        let entry = (0..files.len())
            .min_by_key(|&file| (rank(file), &files[file].path))
            .unwrap_or_default();
        Self::open(Project { files, entry, main: None }, &Assumptions::default())
    }

    /// Refuses a project that cannot be drawn.
    pub(super) fn open(project: Project, assumed: &Assumptions) -> Result<Self, Problem> {
        let outline = Outline::new(&project)?;
        let mut draft = Draft::new(project, Subject::of(&outline));
        (draft.assumptions.values, draft.assumptions.aliases) =
            (assumed.values.clone(), assumed.aliases.clone());
        let mut lab = Self::with_original_tree(draft)?;
        lab.adopt(outline);
        Ok(lab)
    }

    fn with_original_tree(draft: Draft) -> Result<Self, Problem> {
        let (tree, scenario) = (Draft::original(draft.subject).compile()?, Scenario::QuietPatrol);
        let world =
            (draft.subject == Subject::Npc).then(|| scenario.world().run_by(&tree)).transpose()?;
        Ok(Self {
            draft,
            used: HashSet::new(),
            problem: None,
            drawing: Drawing::new(tree.outline().clone(), HashSet::new()),
            shifts: Vec::new(),
            drawn_nodes: Renumbering::identity(tree.outline()),
            debugger: Debugger::new(History::new(tree, world, Controls::default(), 0)),
            scenario,
        })
    }

    /// The draft as it is.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The draft for others, with only the files that are in use or have been edited, and no undo.
    /// So a link carries nothing that is not on show.
    pub fn shared_draft(&self) -> Draft {
        let in_use = self.files_in_use();
        self.draft.trimmed(|file| in_use.contains(&file))
    }

    pub(super) fn files_in_use(&self) -> HashSet<usize> {
        let files = &self.draft.project.files;
        let at_fault = self
            .problem
            .iter()
            .filter_map(|problem| files.iter().position(|file| file.path == problem.file));
        self.used.iter().copied().chain(self.draft.undo_stack.files()).chain(at_fault).collect()
    }
}
