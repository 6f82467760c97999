//! What a person has set for a tree, and what has happened in its run.

use rewind_bt::NodeId;
use rewind_bt::debug::{Debugger, EntryName, Input, Outcome, Overrides, Playback};
use rewind_bt::xml::edit::Renumbering;
use std::collections::BTreeSet;

/// What a person has set, and what therefore outlasts an edit.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::lab) struct Setup {
    pub overrides: Overrides,
    pub breakpoints: BTreeSet<(NodeId, Outcome)>,
    pub watches: BTreeSet<EntryName>,
}

impl Setup {
    /// For the tree that an edit has led to.
    pub fn renumbered(self, nodes: &Renumbering) -> Self {
        let Self { mut overrides, breakpoints, watches } = self;
        let follow = |entry: EntryName| {
            let subtree = entry.subtree.map_or(Some(None), |call| nodes.get(call).map(Some))?;
            Some(EntryName { subtree, ..entry })
        };
        overrides.forced = overrides
            .forced
            .into_iter()
            .filter_map(|(node, status)| Some((nodes.get(node)?, status)))
            .collect();
        overrides.values = overrides
            .values
            .into_iter()
            .filter_map(|(entry, value)| Some((follow(entry)?, value)))
            .collect();
        Self {
            overrides,
            breakpoints: breakpoints
                .into_iter()
                .filter_map(|(node, outcome)| Some((nodes.get(node)?, outcome)))
                .collect(),
            watches: watches.into_iter().filter_map(follow).collect(),
        }
    }

    pub(super) fn give_stops_to(self, debugger: &mut Debugger<impl Playback + ?Sized>) {
        (debugger.breakpoints, debugger.watches) =
            (self.breakpoints.into_iter().collect(), self.watches);
    }
}

/// All that it takes to repeat a run up to the cursor.
#[derive(Default)]
pub(in crate::lab) struct Run {
    /// The tick that its history begins at, and the world there.
    pub start: (u32, String),
    /// With the changes to the world as text.
    pub inputs: Vec<(u32, Input<String>)>,
    /// The tick, and how many of its steps.
    pub cursor: (u32, usize),
}
