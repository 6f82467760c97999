//! Keeps a world and the entries that stand for it equal.

use super::world::World;
use crate::blackboard::{Board, Key};
use crate::runtime::Program;
use crate::status::NodeId;

/// Those of a world's entries that one tree has, each with its index.
pub(super) struct Mirror(Vec<(usize, Key)>);

impl Mirror {
    pub fn new<W: World>(program: &Program) -> Self {
        let find =
            |(index, name)| Some((index, program.scopes.find(&program.scopes.start, 0, name)?));
        Self(W::ENTRIES.iter().copied().enumerate().filter_map(find).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Writes what has changed in the world, in the name of `writer`.
    pub fn publish(
        &self,
        world: &impl World,
        board: &mut Option<Box<Board>>,
        writer: Option<NodeId>,
    ) {
        let Some(board) = board else { return };
        for (index, key) in &self.0 {
            let value = world.entry(*index);
            if value.as_ref() != board.value(key.entry) {
                board.replace(&Key { user: writer, ..key.clone() }, value);
            }
        }
    }

    /// Hands the world what has been written since it last published.
    pub fn absorb(&self, world: &mut impl World, board: &mut Option<Box<Board>>) {
        let Some(entries) = board else { return };
        let written = self.0.iter().filter_map(|(index, key)| {
            let value = entries
                .value(key.entry)
                .filter(|&value| Some(value) != world.entry(*index).as_ref())?;
            Some((*index, value, entries.writer(key.entry)))
        });
        // All are compared first, since setting one may move another.
        let written: Vec<_> = written.collect();
        written.iter().for_each(|&(index, value, _)| world.set_entry(index, value));
        if let Some(&(.., writer)) = written.last() {
            self.publish(world, board, writer);
        }
    }
}
