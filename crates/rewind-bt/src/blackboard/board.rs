//! The entries of one agent, for the main tree and all its subtrees together.

use super::fault::Fault;
use super::value::Value;
use crate::status::NodeId;
use std::collections::BTreeMap;
use std::sync::Arc;

/// One entry of a tree's blackboard, whichever names lead to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId(pub(crate) usize);

/// A name, with the entry that it leads to and the node that uses it.
#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub entry: EntryId,
    pub name: Arc<str>,
    pub user: Option<NodeId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Entry {
    pub exists: bool,
    pub value: Option<Value>,
    pub writes: u32,
    pub writer: Option<NodeId>,
    /// Where its name leads once it is unset, if that is to the parent's board.
    pub heir: Option<EntryId>,
}

impl Entry {
    #[inline(always)]
    fn count_write(&mut self) {
        (self.exists, self.writes) = (true, self.writes.wrapping_add(1));
    }
}

/// One write of an entry, or its removal, with what it takes to undo that.
#[derive(Clone, Debug, PartialEq)]
pub struct Write {
    /// The entry.
    pub entry: EntryId,
    /// The node that made it, unless it came from outside the tree.
    pub writer: Option<NodeId>,
    /// Whether the value is another than before.
    pub is_change: bool,
    before: Entry,
}

/// By name, the scopes in which it has an entry.
type Added = BTreeMap<Arc<str>, Vec<(usize, EntryId)>>;

/// An agent's entries. A [`Program`](crate::Program) knows their names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub(super) entries: Vec<Entry>,
    /// The names that no node of the tree has.
    pub(super) added: Option<Arc<Added>>,
    /// Kept only while a debugger traces a tick.
    pub(crate) journal: Option<Vec<Write>>,
}

impl Board {
    pub(crate) const EMPTY: &Self = &Self { entries: Vec::new(), added: None, journal: None };

    /// The entry that stands for `entry` now. It is another once a subtree's own has been unset.
    #[inline(always)]
    pub fn resolve(&self, mut entry: EntryId) -> EntryId {
        while let Some(&Entry { exists: false, heir: Some(heir), .. }) = self.entries.get(entry.0) {
            entry = heir;
        }
        entry
    }

    /// An entry's value, if it has one.
    #[inline(always)]
    pub fn value(&self, entry: EntryId) -> Option<&Value> {
        let own = self.entries.get(entry.0)?;
        own.value.as_ref().or_else(|| self.inherited(own))
    }

    #[cold]
    fn inherited(&self, own: &Entry) -> Option<&Value> {
        self.value(own.heir.filter(|_| !own.exists)?)
    }

    /// The node that last wrote an entry. None if that came from outside the tree.
    pub fn writer(&self, entry: EntryId) -> Option<NodeId> {
        self.entries.get(self.resolve(entry).0)?.writer
    }

    #[inline(always)]
    pub(crate) fn read(&self, key: &Key) -> Result<&Value, Box<Fault>> {
        self.value(key.entry).ok_or_else(|| Fault::no_value(&key.name))
    }

    /// How often it has been written, if it exists.
    #[inline]
    pub(crate) fn writes(&self, entry: EntryId) -> Option<u32> {
        let entry = &self.entries[self.resolve(entry).0];
        entry.exists.then_some(entry.writes)
    }

    #[inline(always)]
    pub(crate) fn require(&self, key: &Key) -> Result<(), Box<Fault>> {
        self.writes(key.entry).map(drop).ok_or_else(|| Fault::no_entry(&key.name))
    }

    pub(crate) fn create(&mut self, entry: EntryId) {
        let entry = self.resolve(entry);
        self.entries[entry.0].exists = true;
    }

    /// Creates the entry if need be. One that has a value keeps the kind of that.
    #[inline(always)]
    pub(crate) fn write(&mut self, key: &Key, value: &Value) -> Result<(), Box<Fault>> {
        let written = self.change(
            self.resolve(key.entry),
            key.user,
            #[inline(always)]
            |entry| {
                match &mut entry.value {
                    Some(held) => held.assign(value)?,
                    None => entry.value = Some(value.clone()),
                }
                entry.count_write();
                Some(())
            },
        );
        written.ok_or_else(|| Fault::wrong_kind(&key.name, self.value(key.entry), value))
    }

    /// Writes a value of any kind, or takes the value away.
    pub(crate) fn replace(&mut self, key: &Key, value: Option<Value>) {
        self.change(self.resolve(key.entry), key.user, |entry| {
            entry.value = value;
            entry.count_write();
            Some(())
        });
    }

    pub(super) fn unset(&mut self, entry: EntryId, writer: Option<NodeId>) {
        self.change(entry, writer, |entry| {
            *entry = Entry { heir: entry.heir, ..Entry::default() };
            Some(())
        });
    }

    /// `make` gives none if it has changed nothing.
    #[inline(always)]
    fn change(
        &mut self,
        id: EntryId,
        writer: Option<NodeId>,
        make: impl FnOnce(&mut Entry) -> Option<()>,
    ) -> Option<()> {
        let entry = &mut self.entries[id.0];
        let Some(journal) = &mut self.journal else {
            return make(entry).map(|()| entry.writer = writer);
        };
        let before = entry.clone();
        make(entry).map(|()| entry.writer = writer)?;
        journal.push(Write { entry: id, writer, is_change: before.value != entry.value, before });
        Some(())
    }

    pub(crate) fn undo(&mut self, write: &Write) {
        self.entries[write.entry.0] = write.before.clone();
    }

    pub(crate) fn copy_from(&mut self, source: &Self) {
        self.entries.clone_from(&source.entries);
        self.added.clone_from(&source.added);
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// The memory of its entries, apart from their strings.
    pub(crate) fn size(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.entries[..])
    }
}
