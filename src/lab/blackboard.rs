//! The entries at the debugger's cursor, by subtree.

use super::environment::Simulation;
use super::session::Lab;
use super::source::LISTED;
use rewind_bt::Explained;
use rewind_bt::debug::EntryName;
use rewind_bt::layout::shorten;
use rewind_bt::{Board, Diagnostic, EntryId, NodeId, Value};
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};

/// When in the tick that is shown an entry was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Written {
    /// By the step at the cursor.
    Now,
    /// By an earlier one.
    Earlier,
}

/// One name of a subtree, and what it leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EntryView {
    /// The name.
    pub entry: EntryName,
    /// What the entry is called where it belongs, if that is further out.
    pub leads_to: Option<String>,
    /// Its value, as a script would write it.
    pub value: Option<String>,
    /// Whether this tick has written it.
    pub written: Option<Written>,
    /// The node that last wrote it, and what that is called.
    pub writer: Option<(NodeId, String)>,
    /// Whether play stops when it changes.
    pub is_watched: bool,
}

/// The names of the main tree, or of one call of a subtree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct BoardView {
    /// The call.
    pub subtree: Option<NodeId>,
    /// What that is called.
    pub label: Option<String>,
    /// In the order of their names.
    pub entries: Vec<EntryView>,
}

/// All that the lab shows of a tree's data.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Blackboard {
    /// The subtree of the selected node comes first, and then the rest in document order.
    pub boards: Vec<BoardView>,
    /// The entries that the tree reads and nothing writes, each with the value that it starts with.
    pub inputs: Vec<BoardView>,
    /// Where BehaviorTree.CPP would have thrown, when each node last ran.
    pub faults: Vec<Explained<Diagnostic>>,
    /// What the names of `boards` must hold.
    pub filter: String,
    /// Whether there were too many to list.
    pub more: bool,
}

type Name<'a> = (Option<NodeId>, &'a str, EntryId);

impl Blackboard {
    /// That of a lab.
    pub fn of(lab: &Lab, selected: Option<NodeId>) -> Self {
        let Some(live) = lab.live() else { return Self::default() };
        let (program, board, catalogue) = (live.program(), live.debugger().board(), &lab.catalogue);
        let written = live.debugger().writes().map(|(write, is_now)| {
            (write.entry, if is_now { Written::Now } else { Written::Earlier })
        });
        let reading = Reading { lab, live, board: &board, written: written.collect() };

        let mut added = BTreeMap::<_, Vec<Name<'_>>>::new();
        for home in program.added_homes(&board).filter(|home| board.value(home.entry).is_some()) {
            added.entry(home.subtree).or_default().push((home.subtree, home.name, home.entry));
        }
        let selected = selected.and_then(|node| program.outline().get(node));
        let first =
            std::iter::successors(selected, |node| node.parent()).find(|node| node.calls_a_tree());
        let first = first.map(|call| call.id);
        let unnamed = added.keys().filter(|subtree| !catalogue.boards.contains_key(subtree));
        let others =
            catalogue.boards.keys().chain(unnamed).copied().filter(|&subtree| subtree != first);
        let filter = lab.entry_filter.to_lowercase();
        let mut names = ([first].into_iter().chain(others))
            .flat_map(|subtree| {
                let known = catalogue.boards.get(&subtree).into_iter().flatten();
                let known = known.map(move |(name, &entry)| (subtree, &**name, entry));
                known.chain(added.get(&subtree).into_iter().flatten().copied())
            })
            .filter(|(_, name, _)| filter.is_empty() || name.to_lowercase().contains(&filter));
        let inputs = catalogue.inputs.iter().filter_map(|EntryName { subtree, name }| {
            Some((*subtree, &**name, program.entry(&board, name, *subtree)?))
        });
        let faults = live.debugger().faults().into_iter().take(LISTED);
        let faults = faults
            .filter_map(|(node, fault)| Some(program.outline().get(node)?.throws(fault.clone())));
        let mut inputs = reading.boards(inputs);
        for view in inputs.iter_mut().flat_map(|board| &mut board.entries) {
            view.value = live.overrides().values.get(&view.entry).map(Value::shown);
        }
        Self {
            boards: reading.boards(names.by_ref()),
            inputs,
            faults: faults.map(Explained::new).collect(),
            filter: lab.entry_filter.clone(),
            more: names.next().is_some(),
        }
    }
}

struct Reading<'a> {
    lab: &'a Lab,
    live: &'a dyn Simulation,
    board: &'a Board,
    written: HashMap<EntryId, Written>,
}

impl Reading<'_> {
    /// The first few of `names`, among which those of one subtree stand together.
    fn boards<'n>(&self, names: impl Iterator<Item = Name<'n>>) -> Vec<BoardView> {
        let names: Vec<_> = names.take(LISTED).collect();
        let board = |names: &[Name<'_>]| BoardView {
            subtree: names[0].0,
            label: names[0].0.map(|call| self.label(call)),
            entries: names.iter().map(|&name| self.entry(name)).collect(),
        };
        names.chunk_by(|one, next| one.0 == next.0).map(board).collect()
    }

    fn entry(&self, (subtree, name, id): Name<'_>) -> EntryView {
        let (entry, id) = (EntryName { subtree, name: name.into() }, self.board.resolve(id));
        let home = self.lab.catalogue.homes.get(&id).filter(|home| home.subtree != subtree);
        EntryView {
            leads_to: home.map(|home| home.name.clone()),
            value: self.board.value(id).map(Value::shown),
            written: self.written.get(&id).copied(),
            writer: self.board.writer(id).map(|node| (node, self.label(node))),
            is_watched: self.live.debugger().watches.contains(&entry),
            entry,
        }
    }

    fn label(&self, node: NodeId) -> String {
        self.live
            .program()
            .outline()
            .get(node)
            .map_or_else(String::new, |node| shorten(node.label()).into())
    }
}
