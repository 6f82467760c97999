//! A list that is edited beside its bytes, for the list page. It hands out only windows of both.

use super::format::{CHECKSUM, COUNT, HEADER, HEADER_CHECKSUM, LENGTH, MAGIC, VERSION};
use super::{Item, Items, ListError, decode, encode};
use crate::explained::Explained;
use litemap::LiteMap;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A change to the list, or to its bytes.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "fields are named by what they hold")]
pub enum ListEdit {
    /// Adds a node, which gets the index `node`.
    Insert { node: usize, data: Option<String> },
    /// Removes a node. Any `rand` to it becomes none.
    Remove { node: usize },
    /// Sets a node's data.
    SetData { node: usize, data: Option<String> },
    /// Sets a node's `rand`.
    SetRand { node: usize, rand: Option<usize> },
    /// Overwrites a byte of the file, and leaves the list as it is.
    SetByte { offset: usize, value: u8 },
    /// Takes back every overwritten byte, as any change to the list also does.
    Repair,
}

/// What a byte is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "they are the fields of docs/formats.md")]
pub enum Field {
    Magic,
    Version,
    Count,
    Length,
    Checksum,
    Rand,
    Size,
    Data,
}

/// One byte of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Byte {
    /// Where it is.
    pub offset: usize,
    /// What it is.
    pub value: u8,
    /// What it is part of.
    pub field: Field,
    /// The node that it belongs to.
    pub node: Option<usize>,
    /// Whether it has been overwritten.
    pub altered: bool,
}

/// One node of the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Row {
    /// Its index.
    pub node: usize,
    /// Its data.
    pub data: Option<String>,
    /// The index that its `rand` points to.
    pub rand: Option<usize>,
    /// Where its bytes start.
    pub offset: usize,
}

/// The size of the list and its file, and whether the file can be read.
#[derive(Debug, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Summary {
    /// How many nodes.
    pub nodes: usize,
    /// How many bytes.
    pub bytes: usize,
    /// What the reader says of the overwritten bytes.
    pub error: Option<Explained<ListError>>,
}

/// A list, held as its own bytes.
#[derive(Debug)]
pub struct Workbook {
    sound: Vec<u8>,
    /// Where each node starts.
    offsets: Vec<usize>,
    overwritten: LiteMap<usize, u8>,
}

impl Workbook {
    /// Opens a list file.
    pub fn open(bytes: Vec<u8>) -> Result<Self, ListError> {
        let mut items = decode(&bytes)?;
        let mut offsets = Vec::with_capacity(items.node_count());
        for _ in 0..items.node_count() {
            offsets.push(bytes.len() - CHECKSUM - items.bytes_left());
            items.next().transpose()?;
        }
        Ok(Self { sound: bytes, offsets, overwritten: LiteMap::new() })
    }

    /// The file, with any overwritten bytes.
    pub fn file(&self) -> Vec<u8> {
        let mut bytes = self.sound.clone();
        self.overwritten.iter().for_each(|(&offset, &value)| bytes[offset] = value);
        bytes
    }

    /// The sizes, and the reader's verdict.
    pub fn summary(&self) -> Summary {
        let error = if self.overwritten.is_empty() { None } else { Self::open(self.file()).err() };
        Summary {
            nodes: self.offsets.len(),
            bytes: self.sound.len(),
            error: error.map(Explained::new),
        }
    }

    /// The nodes in `range` that exist.
    pub fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let items = self.items_from(range.start).flatten();
        let row = |(node, item): (usize, Item<'_>)| Row {
            node,
            data: item.data.map(String::from),
            rand: item.rand,
            offset: self.offsets[node],
        };
        range.zip(items).map(row).collect()
    }

    /// The bytes in `range` that exist.
    pub fn bytes(&self, range: Range<usize>) -> Vec<Byte> {
        let byte = |offset| {
            let (field, node) = self.field_at(offset);
            let overwritten = self.overwritten.get(&offset).copied();
            Byte {
                offset,
                value: overwritten.unwrap_or(self.sound[offset]),
                field,
                node,
                altered: overwritten.is_some(),
            }
        };
        (range.start..range.end.min(self.sound.len())).map(byte).collect()
    }

    /// Makes a change. A refused one changes nothing.
    pub fn edit(&mut self, edit: &ListEdit) -> Result<(), ListError> {
        match *edit {
            ListEdit::SetByte { offset, value } => {
                let sound =
                    *self.sound.get(offset).ok_or(ListError::NoSuchIndex { index: offset })?;
                if value == sound {
                    self.overwritten.remove(&offset)
                } else {
                    self.overwritten.insert(offset, value)
                };
            }
            ListEdit::Repair => self.overwritten.clear(),
            _ => *self = Self::open(encode(self.edited_items(edit)?)?)?,
        }
        Ok(())
    }

    fn edited_items<'a>(&'a self, edit: &'a ListEdit) -> Result<Vec<Item<'a>>, ListError> {
        let mut items: Vec<_> = self.items_from(0).flatten().collect();
        let below = |index: usize, end: usize| {
            if index < end { Ok(index) } else { Err(ListError::NoSuchIndex { index }) }
        };
        let count = items.len();
        match edit {
            ListEdit::Insert { node, data } => {
                items.insert(below(*node, count + 1)?, Item { data: data.as_deref(), rand: None });
                items.iter_mut().for_each(|item| {
                    item.rand = item.rand.map(|rand| rand + usize::from(rand >= *node))
                });
            }
            ListEdit::Remove { node } => {
                items.remove(below(*node, count)?);
                let moved = |rand: usize| (rand != *node).then(|| rand - usize::from(rand > *node));
                items.iter_mut().for_each(|item| item.rand = item.rand.and_then(moved));
            }
            ListEdit::SetData { node, data } => items[below(*node, count)?].data = data.as_deref(),
            ListEdit::SetRand { node, rand } => items[below(*node, count)?].rand = *rand,
            ListEdit::SetByte { .. } | ListEdit::Repair => {}
        }
        Ok(items)
    }

    fn items_from(&self, node: usize) -> Items<'_> {
        let end = self.sound.len() - CHECKSUM;
        Items::new(
            &self.sound[self.offsets.get(node).copied().unwrap_or(end)..end],
            node,
            self.offsets.len(),
        )
    }

    fn field_at(&self, offset: usize) -> (Field, Option<usize>) {
        let end = self.sound.len() - CHECKSUM;
        if !(HEADER..end).contains(&offset) {
            let header = [
                (MAGIC.end, Field::Magic),
                (VERSION + 1, Field::Version),
                (COUNT.end, Field::Count),
                (LENGTH.end, Field::Length),
                (HEADER_CHECKSUM.end, Field::Checksum),
            ];
            return (
                header
                    .into_iter()
                    .find(|&(end, _)| offset < end)
                    .map_or(Field::Checksum, |(_, field)| field),
                None,
            );
        }
        let node = self.offsets.partition_point(|&start| start <= offset) - 1;
        let mut items = self.items_from(node);
        let mut passes_offset = || items.optional().is_ok() && offset < end - items.bytes_left();
        (
            [Field::Rand, Field::Size].into_iter().find(|_| passes_offset()).unwrap_or(Field::Data),
            Some(node),
        )
    }
}
