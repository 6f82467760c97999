//! How a lab's settings get into its draft and back, and what a link carries.

use super::draft::Draft;
use super::environment::Setup;
use super::session::Lab;
use super::settings::{Line, Scribe};
use rewind_bt::NodeId;
use rewind_bt::debug::{Input, Override, Overrides};
use std::collections::HashSet;

impl Lab {
    /// The draft's tree for others, with only the files that are in use or have been edited.
    pub fn shared_draft(&self) -> Draft {
        let in_use = self.files_in_use();
        self.draft().trimmed(|file| in_use.contains(&file))
    }

    /// The same for a link: with what has been set for this tree, and its run up to the cursor. It
    /// carries nothing that is not on show.
    pub fn linked_draft(&self, selected: Option<NodeId>) -> Draft {
        let Draft { name, recording, .. } = self.draft();
        let mut draft =
            Draft { name: name.clone(), recording: recording.clone(), ..self.shared_draft() };
        let Some(live) = self.live() else { return draft };
        let (outline, mut setup, mut run) = (live.program().outline(), live.setup(), live.run());
        let words: HashSet<_> = outline.documents().flat_map(|document| document.words()).collect();
        let is_on_show = |change: &Override| match change {
            Override::Answer { leaf, .. }
            | Override::Script { leaf, .. }
            | Override::Output { leaf, .. } => words.contains(&**leaf),
            Override::Switch { script, .. } => words.contains(&**script),
            Override::Force { .. } | Override::Value(_) => true,
        };
        let all = std::mem::take::<Overrides>(&mut setup.overrides);
        all.changes().filter(is_on_show).for_each(|change| setup.overrides.apply(change));
        run.inputs
            .retain(|(_, input)| !matches!(input, Input::Override(change) if !is_on_show(change)));
        let scribe = Scribe::new(outline);
        (draft.settings, draft.run) =
            (scribe.write_setup(&setup), scribe.write_run(&run, selected));
        draft
    }

    /// The node that was selected when the link that it has come by was made.
    pub fn linked_node(&self) -> Option<NodeId> {
        self.linked_node
    }

    /// Those of the tree that is drawn, and then those that wait for another.
    pub(super) fn settings(&self) -> Vec<Line> {
        let setup = self.simulation.setup().renumbered(&self.drawn_nodes);
        let own = Scribe::new(self.drawing.outline()).write_setup(&setup);
        [own, self.parked.clone()].concat()
    }

    pub(super) fn note_settings(&mut self) {
        let (settings, draft) = (self.settings(), &mut self.editor.draft);
        if settings != draft.settings {
            (draft.settings, draft.run) = (settings, Vec::new());
            self.versions.settings += 1;
        }
    }

    /// Adds the waiting settings that are about the tree that is drawn, and gives the rest.
    pub(super) fn unpark(&self, mut setup: Setup) -> (Setup, Vec<Line>) {
        let scribe = Scribe::new(self.drawing.outline());
        let rest = self
            .parked
            .iter()
            .filter(|line| scribe.read_setup(line, &mut setup).is_none())
            .cloned()
            .collect();
        (setup, rest)
    }

    /// A run that cannot be read leaves the tree at its start.
    pub(super) fn repeat_linked_run(&mut self) {
        let linked = self
            .live()
            .and_then(|live| Scribe::new(live.program().outline()).read_run(&self.draft().run));
        if let Some((run, selected)) = linked {
            self.linked_node = self.simulation.repeat(run).and(selected);
        }
    }
}
