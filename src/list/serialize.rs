//! From pointers to indices and back, each in linear time.
//!
//! A node may not carry an index, so writing first notes each node's index by its address.

use super::format::{Encoder, Frame};
use super::{Item, Items, Link, ListError, ListNode, ListRand};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::fmt;
use std::io::{Read, Write};
use std::rc::{Rc, Weak};

type Address = *const RefCell<ListNode>;

impl ListRand {
    /// Writes the list. A malformed one is an error, and nothing is written.
    pub fn serialize(&self, mut stream: impl Write) -> Result<(), ListError> {
        stream.write_all(&self.to_bytes()?)?;
        Ok(stream.flush()?)
    }

    /// Replaces the list with the next one in `stream`, and reads no further. On an error the list
    /// stays as it was.
    pub fn deserialize(&mut self, stream: impl Read) -> Result<(), ListError> {
        *self = Self::link(Frame::read(stream)?.items())?;
        Ok(())
    }

    /// The bytes that [`Self::serialize`] writes.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ListError> {
        let mut encoder = Encoder::default();
        self.visit(|item| encoder.push(item))?;
        Ok(encoder.finish())
    }

    /// The list in `bytes`, which must hold nothing else.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ListError> {
        Self::link(super::decode(bytes)?)
    }

    /// Checks the list, and gives each node to `see` with its `rand` as an index.
    pub fn visit(&self, mut see: impl FnMut(Item<'_>)) -> Result<(), ListError> {
        let nodes = self.checked_nodes()?;
        let indices: FxHashMap<Address, usize> = nodes.iter().map(Rc::as_ptr).zip(0..).collect();
        for (index, node) in nodes.iter().enumerate() {
            let node = node.borrow();
            let find = |rand: &Weak<_>| {
                indices.get(&rand.as_ptr()).copied().ok_or(ListError::RandOutside { node: index })
            };
            see(Item {
                data: node.data.as_deref(),
                rand: node.rand.as_ref().map(find).transpose()?,
            });
        }
        Ok(())
    }

    /// A node has one `prev`, so a `next` cycle must break it at the node where the cycle closes.
    /// That makes the walk end without a set of visited nodes.
    fn checked_nodes(&self) -> Result<Vec<Link>, ListError> {
        let mut nodes: Vec<Link> = Vec::new();
        let mut next = self.head.clone();
        while let Some(link) = next {
            let index = nodes.len();
            let node = link.try_borrow().map_err(|_| ListError::Borrowed { node: index })?;
            if node.prev.as_ref().map(Weak::as_ptr) != nodes.last().map(Rc::as_ptr) {
                let is_cycle = nodes.iter().any(|earlier| Rc::ptr_eq(earlier, &link));
                return Err(if is_cycle {
                    ListError::NextCycle { node: index - 1 }
                } else {
                    ListError::BrokenPrev { node: index }
                });
            }
            next = node.next.clone();
            drop(node);
            nodes.push(link);
        }
        if nodes.len() != self.count {
            return Err(ListError::WrongCount { count: self.count });
        }
        if self.tail.as_ref().map(Rc::as_ptr) != nodes.last().map(Rc::as_ptr) {
            return Err(ListError::WrongTail);
        }
        Ok(nodes)
    }

    /// A `rand` may point forward, so those are set once every node exists.
    fn link(items: Items<'_>) -> Result<Self, ListError> {
        let mut list = Self::default();
        let mut nodes = Vec::with_capacity(items.node_count());
        for item in items {
            let Item { data, rand } = item?;
            nodes.push((list.push_back(data.map(String::from)), rand));
        }
        for (node, rand) in &nodes {
            node.borrow_mut().rand = rand.map(|index| Rc::downgrade(&nodes[index].0));
        }
        Ok(list)
    }
}

/// Equal data and equal relations. A malformed list equals none.
impl PartialEq for ListRand {
    fn eq(&self, other: &Self) -> bool {
        matches!((self.to_bytes(), other.to_bytes()), (Ok(ours), Ok(theirs)) if ours == theirs)
    }
}

impl fmt::Debug for ListRand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut entries = f.debug_list();
        if let Err(error) = self.visit(|item| _ = entries.entry(&item)) {
            entries.entry(&error);
        }
        entries.finish()
    }
}
