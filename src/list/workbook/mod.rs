//! A list that is edited beside its bytes, for the list page. It hands out only windows of both.

mod change;

use super::format::{self, CHECKSUM, COUNT, HEADER, HEADER_CHECKSUM, LENGTH, MAGIC, VERSION};
use super::{Item, Items, ListError, decode, encode};
use change::{Change, Steps};
use rewind_bt::Explained;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;

/// A row holds no more of a node's data than this, so that a huge one cannot choke a page.
const ROW_BYTES: usize = 100_000;

/// Refuses a list that a wasm module could not hold, where running out of memory is fatal.
pub fn check_size(nodes: usize, bytes: usize) -> Result<(), ListError> {
    if nodes <= 20_000_000 && bytes <= 256 << 20 { Ok(()) } else { Err(ListError::ListTooLarge) }
}

/// A change to the list, or to its bytes.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "fields are named by what they hold")]
pub enum ListEdit {
    /// Adds a node, which gets the index `node`.
    Insert { node: usize, data: Option<String> },
    /// Removes a node. Any `rand` to it becomes none.
    Remove { node: usize },
    /// Sets a node's data.
    SetData { node: usize, data: Option<String> },
    /// Gives a node that has no data the last text that it had, or else the empty one.
    RestoreData { node: usize },
    /// Sets a node's `rand`.
    SetRand { node: usize, rand: Option<usize> },
    /// The same, as a person has typed it. Nothing is none.
    TypeRand { node: usize, typed: String },
    /// Overwrites a byte of the file, and leaves the list as it is.
    SetByte { offset: usize, value: u8 },
    /// Takes back every overwritten byte, as any change to the list also does.
    Repair,
    /// Takes back the latest change to the list.
    Undo,
    /// Makes the latest undone change again.
    Redo,
}

/// What a byte is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Byte {
    /// How many bytes of the file come before it.
    pub offset: usize,
    /// The byte as it now reads, after any overwriting.
    pub value: u8,
    /// The field of the format that it belongs to.
    pub field: Field,
    /// The node that it belongs to.
    pub node: Option<usize>,
    /// Whether it has been overwritten.
    pub altered: bool,
}

/// One node of the list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    /// The node's place in the list, from 0.
    pub node: usize,
    /// Its data, or the start of that.
    pub data: Option<String>,
    /// Whether there is more data than is given.
    pub is_cut: bool,
    /// The index that its `rand` points to.
    pub rand: Option<usize>,
    /// Where its bytes start.
    pub offset: usize,
}

/// The size of the list and its file, and whether the file can be read.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The length of the list.
    pub nodes: usize,
    /// The length of the list's file.
    pub bytes: usize,
    /// What the reader says of the overwritten bytes.
    pub error: Option<Explained<ListError>>,
    /// Whether there is a change to undo.
    pub can_undo: bool,
    /// Whether there is an undone change to redo.
    pub can_redo: bool,
}

/// A list, held as its own bytes.
#[derive(Debug)]
pub struct Workbook {
    sound: Vec<u8>,
    /// Where each node starts.
    offsets: Vec<usize>,
    overwritten: BTreeMap<usize, u8>,
    steps: Steps,
    /// The node whose text the last change has made one letter longer.
    typing_in: Option<usize>,
}

impl Workbook {
    /// Opens a list file.
    pub fn open(bytes: Vec<u8>) -> Result<Self, ListError> {
        Ok(Self {
            offsets: offsets(&bytes)?,
            sound: bytes,
            overwritten: BTreeMap::new(),
            steps: Steps::default(),
            typing_in: None,
        })
    }

    /// The list's file, and after it a second list with the steps that can be undone.
    pub fn save(&self) -> Result<Vec<u8>, ListError> {
        Ok([&self.sound[..], &self.steps.to_bytes()?].concat())
    }

    /// Opens what [`Self::save`] gave.
    pub fn load(mut bytes: Vec<u8>) -> Result<Self, ListError> {
        let steps = bytes.split_off(format::length(&bytes)?);
        let workbook = Self::open(bytes)?;
        Ok(Self { steps: Steps::from_bytes(&steps).ok_or(ListError::BadHistory)?, ..workbook })
    }

    /// The file, with any overwritten bytes.
    pub fn file(&self) -> Vec<u8> {
        let mut bytes = self.sound.clone();
        self.overwritten.iter().for_each(|(&offset, &value)| bytes[offset] = value);
        bytes
    }

    /// The sizes, and the reader's verdict.
    pub fn summary(&self) -> Summary {
        let error = if self.overwritten.is_empty() { None } else { offsets(&self.file()).err() };
        Summary {
            nodes: self.offsets.len(),
            bytes: self.sound.len(),
            error: error.map(Explained::new),
            can_undo: !self.steps.undoable.is_empty(),
            can_redo: !self.steps.redoable.is_empty(),
        }
    }

    /// The nodes in `range` that exist.
    pub fn rows(&self, range: Range<usize>) -> Vec<Row> {
        let items = self.items_from(range.start).flatten();
        let row = |(node, item): (usize, Item<'_>)| Row {
            node,
            data: item.data.map(|text| text[..text.floor_char_boundary(ROW_BYTES)].into()),
            is_cut: item.data.is_some_and(|text| text.len() > ROW_BYTES),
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
        let typing_in = self.typing_in.take();
        let change = match edit.clone() {
            ListEdit::SetByte { offset, value } => return self.overwrite(offset, value),
            ListEdit::Repair => {
                self.overwritten.clear();
                return Ok(());
            }
            ListEdit::Undo => {
                return self.retrace(|steps| [&mut steps.undoable, &mut steps.redoable]);
            }
            ListEdit::Redo => {
                return self.retrace(|steps| [&mut steps.redoable, &mut steps.undoable]);
            }
            ListEdit::Insert { node, data } => {
                Change::Insert { node, data, rand: None, pointers: Vec::new() }
            }
            ListEdit::Remove { node } => Change::Remove { node },
            ListEdit::SetData { node, data } => Change::SetData { node, data },
            ListEdit::RestoreData { node } => Change::SetData {
                node,
                data: Some(self.steps.last_text(node).unwrap_or("").into()),
            },
            ListEdit::SetRand { node, rand } => Change::SetRand { node, rand },
            ListEdit::TypeRand { node, typed } => {
                Change::SetRand { node, rand: self.read_rand(typed.trim())? }
            }
        };
        let undoing = self.make(&change)?;
        // The letters of one word are undone together.
        self.typing_in = typed_letter(&undoing, &change);
        if self.typing_in.is_none() || self.typing_in != typing_in {
            self.steps.record(undoing);
        }
        Ok(())
    }

    fn read_rand(&self, typed: &str) -> Result<Option<usize>, ListError> {
        let last = self.offsets.len().saturating_sub(1);
        let read =
            || typed.parse().ok().filter(|&rand| rand <= last).ok_or(ListError::BadRand { last });
        (!typed.is_empty()).then(read).transpose()
    }

    fn overwrite(&mut self, offset: usize, value: u8) -> Result<(), ListError> {
        if value == *self.sound.get(offset).ok_or(ListError::NoSuchIndex { index: offset })? {
            self.overwritten.remove(&offset);
        } else {
            self.overwritten.insert(offset, value);
        }
        Ok(())
    }

    /// Makes the last step of one stack, and puts its undoing on the other.
    fn retrace(
        &mut self,
        stacks: fn(&mut Steps) -> [&mut Vec<Change>; 2],
    ) -> Result<(), ListError> {
        let Some(step) = stacks(&mut self.steps)[0].last().cloned() else { return Ok(()) };
        let undoing = self.make(&step)?;
        let [from, onto] = stacks(&mut self.steps);
        from.pop();
        onto.push(undoing);
        Ok(())
    }

    fn make(&mut self, change: &Change) -> Result<Change, ListError> {
        let mut items: Vec<_> = self.items_from(0).flatten().collect();
        let undoing = change.make(&mut items)?;
        let bytes = encode(items)?;
        (self.offsets, self.sound) = (offsets(&bytes)?, bytes);
        self.overwritten.clear();
        Ok(undoing)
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

/// Where each node of a list file starts.
fn offsets(bytes: &[u8]) -> Result<Vec<usize>, ListError> {
    let mut items = decode(bytes)?;
    check_size(items.node_count(), bytes.len())?;
    let mut offsets = Vec::with_capacity(items.node_count());
    for _ in 0..items.node_count() {
        offsets.push(bytes.len() - CHECKSUM - items.bytes_left());
        items.next().transpose()?;
    }
    Ok(offsets)
}

/// The node whose text a change ends with one more letter.
fn typed_letter(undoing: &Change, change: &Change) -> Option<usize> {
    let (Change::SetData { data: Some(old), .. }, Change::SetData { node, data: Some(new) }) =
        (undoing, change)
    else {
        return None;
    };
    new.strip_suffix(char::is_alphanumeric).is_some_and(|rest| rest == old).then_some(*node)
}
