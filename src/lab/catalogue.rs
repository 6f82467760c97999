//! The names of one tree's entries, gathered once for all its ticks.

use rewind_bt::debug::EntryName;
use rewind_bt::{Access, EntryId, NodeId, Program};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

#[derive(Default)]
pub(super) struct Catalogue {
    /// By the call of a subtree, its own names and those that its nodes use.
    pub boards: BTreeMap<Option<NodeId>, BTreeMap<String, EntryId>>,
    pub homes: HashMap<EntryId, EntryName>,
    /// The entries that the tree may read, and that nothing is known to write.
    pub inputs: BTreeSet<EntryName>,
    /// Those that a script changes, as by `+=`.
    pub updated: HashSet<EntryId>,
}

impl Catalogue {
    pub fn of(program: &Program) -> Self {
        let (mut catalogue, written) = (Self::default(), program.written());
        for home in program.homes() {
            catalogue.boards.entry(home.subtree).or_default().insert(home.name.into(), home.entry);
            catalogue
                .homes
                .insert(home.entry, EntryName { subtree: home.subtree, name: home.name.into() });
        }
        for used in program.uses() {
            if used.subtree.is_some() && used.attribute.is_some() {
                catalogue
                    .boards
                    .entry(used.subtree)
                    .or_default()
                    .insert(used.name.into(), used.entry);
            }
            catalogue.updated.extend((used.access == Access::Update).then_some(used.entry));
            if !written.contains(&used.entry) {
                catalogue.inputs.extend(catalogue.homes.get(&used.entry).cloned());
            }
        }
        catalogue
    }
}
