//! The entries of one agent, for the main tree and all its subtrees together.

use super::fault::Fault;
use super::value::Value;
use std::sync::Arc;

/// A name, with the place of the entry that it leads to.
#[derive(Clone, Debug)]
pub(crate) struct Key {
    pub slot: usize,
    pub name: Arc<str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Entry {
    pub exists: bool,
    pub value: Option<Value>,
    pub writes: u32,
    /// Where its name leads once it is unset, if that is to the parent's board.
    pub heir: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Board {
    pub(super) entries: Vec<Entry>,
    /// The scope and the name of each of the last entries, which no node of the tree names.
    pub(super) added: Vec<(usize, Arc<str>)>,
}

impl Board {
    #[inline]
    fn place(&self, key: &Key) -> usize {
        let mut slot = key.slot;
        while let Entry { exists: false, heir: Some(heir), .. } = self.entries[slot] {
            slot = heir;
        }
        slot
    }

    #[inline]
    pub fn get(&self, key: &Key) -> Option<&Value> {
        self.entries[self.place(key)].value.as_ref()
    }

    #[inline]
    pub fn read(&self, key: &Key) -> Result<&Value, Fault> {
        self.get(key).ok_or_else(|| Fault::NoValue { name: (*key.name).into() })
    }

    /// How often it has been written, if it exists.
    pub fn writes(&self, key: &Key) -> Option<u32> {
        let entry = &self.entries[self.place(key)];
        entry.exists.then_some(entry.writes)
    }

    pub fn require(&self, key: &Key) -> Result<(), Fault> {
        self.writes(key).map(drop).ok_or_else(|| Fault::NoEntry { name: (*key.name).into() })
    }

    pub fn create(&mut self, key: &Key) {
        let slot = self.place(key);
        self.entries[slot].exists = true;
    }

    /// Creates the entry if need be, and returns the value as it is stored.
    #[inline]
    pub fn write(&mut self, key: &Key, value: Value) -> Result<&Value, Fault> {
        let slot = self.place(key);
        let entry = &mut self.entries[slot];
        let unfit = || Fault::Unfit { name: (*key.name).into(), value: value.quoted() };
        let stored = match &entry.value {
            Some(held) => value.converted(held).ok_or_else(unfit)?,
            None => value,
        };
        (entry.exists, entry.writes) = (true, entry.writes.wrapping_add(1));
        Ok(entry.value.insert(stored))
    }

    pub(super) fn unset(&mut self, slot: usize) {
        self.entries[slot] = Entry { heir: self.entries[slot].heir, ..Entry::default() };
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The memory of its entries, apart from their strings.
    pub fn size(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.entries[..])
    }
}
