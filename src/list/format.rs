//! The bytes of a list: a header, the nodes, and a checksum.
//!
//! The header has its own checksum and gives the length of the nodes, so no flipped bit can move a
//! checksum out of its place. Each is therefore certain to be found.

use super::ListError;
use crc32fast::hash;
use std::io::Read;
use std::ops::Range;

const MAGIC_NUMBER: [u8; 4] = *b"HMRL";
const FORMAT_VERSION: u8 = 1;

pub(super) const MAGIC: Range<usize> = 0..4;
pub(super) const VERSION: usize = 4;
pub(super) const COUNT: Range<usize> = 5..13;
pub(super) const LENGTH: Range<usize> = 13..21;
pub(super) const HEADER_CHECKSUM: Range<usize> = 21..25;
pub(super) const HEADER: usize = 25;
pub(super) const CHECKSUM: usize = 4;

/// A node with no `rand` and no data is two zeros.
const SMALLEST_NODE: u64 = 2;

/// A node as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item<'a> {
    /// The node's text. None is not the empty string.
    pub data: Option<&'a str>,
    /// The index that its `rand` points to.
    pub rand: Option<usize>,
}

/// The bytes of a list that is given by indices. They are those of the same list in pointers.
pub fn encode<'a>(items: impl IntoIterator<Item = Item<'a>>) -> Result<Vec<u8>, ListError> {
    let mut encoder = Encoder::default();
    let mut furthest = None;
    for (node, item) in items.into_iter().enumerate() {
        furthest = furthest.max(item.rand.map(|rand| (rand, node)));
        encoder.push(item);
    }
    match furthest {
        Some((rand, node)) if rand as u64 >= encoder.count => Err(ListError::RandOutside { node }),
        _ => Ok(encoder.finish()),
    }
}

/// The nodes in `bytes`, which must hold one list and nothing else. Nothing is copied.
pub fn decode(bytes: &[u8]) -> Result<Items<'_>, ListError> {
    let header = Header::parse(bytes)?;
    let items = header.check_body(&bytes[HEADER..])?;
    match bytes.len() - HEADER - items.rest.len() - CHECKSUM {
        0 => Ok(items),
        bytes => Err(ListError::TrailingBytes { bytes }),
    }
}

/// The data of each node in `bytes`, with the empty string for none.
#[cfg(feature = "pages")]
pub fn texts(bytes: &[u8]) -> Result<Vec<&str>, ListError> {
    decode(bytes)?.map(|item| Ok(item?.data.unwrap_or_default())).collect()
}

/// The list of these texts, with no random pointers.
#[cfg(feature = "pages")]
pub fn from_texts<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<Vec<u8>, ListError> {
    encode(texts.into_iter().map(|text| Item { data: Some(text), rand: None }))
}

/// How many of `bytes` the list at their start takes, by its header.
#[cfg(feature = "pages")]
pub(super) fn length(bytes: &[u8]) -> Result<usize, ListError> {
    let claimed = Header::parse(bytes)?.length_with_checksum().saturating_add(HEADER as u64);
    Ok(claimed.min(bytes.len() as u64) as usize)
}

pub(super) struct Encoder {
    /// It starts with room for the header, which is known last.
    bytes: Vec<u8>,
    count: u64,
}

impl Default for Encoder {
    fn default() -> Self {
        Self { bytes: vec![0; HEADER], count: 0 }
    }
}

impl Encoder {
    pub fn push(&mut self, Item { data, rand }: Item<'_>) {
        self.push_optional(rand);
        self.push_optional(data.map(str::len));
        self.bytes.extend_from_slice(data.unwrap_or_default().as_bytes());
        self.count += 1;
    }

    pub fn finish(self) -> Vec<u8> {
        let Self { mut bytes, count } = self;
        let length = (bytes.len() - HEADER) as u64;
        bytes[MAGIC].copy_from_slice(&MAGIC_NUMBER);
        bytes[VERSION] = FORMAT_VERSION;
        bytes[COUNT].copy_from_slice(&count.to_le_bytes());
        bytes[LENGTH].copy_from_slice(&length.to_le_bytes());
        let checksum = hash(&bytes[..HEADER_CHECKSUM.start]);
        bytes[HEADER_CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
        bytes.extend(hash(&bytes[HEADER..]).to_le_bytes());
        bytes
    }

    /// 0 for none, else the number plus 1: seven bits a byte, the lowest first, with the top bit
    /// set on all but the last.
    fn push_optional(&mut self, number: Option<usize>) {
        let mut rest = number.map_or(0, |number| (number as u64).saturating_add(1));
        while rest >= 0x80 {
            self.bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.bytes.push(rest as u8);
    }
}

#[derive(Clone, Copy)]
struct Header {
    count: u64,
    length: u64,
}

impl Header {
    fn parse(bytes: &[u8]) -> Result<Self, ListError> {
        if bytes.iter().zip(MAGIC_NUMBER).any(|(&found, expected)| found != expected) {
            return Err(ListError::NotAList);
        }
        // Before the checksum, because a later version may keep that elsewhere.
        if let Some(&version) = bytes.get(VERSION).filter(|&&version| version != FORMAT_VERSION) {
            return Err(ListError::UnknownVersion { version });
        }
        if bytes.len() < HEADER {
            return Err(ListError::Truncated {
                expected: (HEADER + CHECKSUM) as u64,
                found: bytes.len() as u64,
            });
        }
        if little_endian(&bytes[HEADER_CHECKSUM])
            != u64::from(hash(&bytes[..HEADER_CHECKSUM.start]))
        {
            return Err(ListError::HeaderChecksum);
        }
        let (count, length) = (little_endian(&bytes[COUNT]), little_endian(&bytes[LENGTH]));
        if count > length / SMALLEST_NODE || count == 0 && length > 0 {
            return Err(ListError::ImpossibleCount { count, bytes: length });
        }
        Ok(Self { count, length })
    }

    fn length_with_checksum(self) -> u64 {
        self.length.saturating_add(CHECKSUM as u64)
    }

    /// `bytes` are those after the header.
    fn check_body(self, bytes: &[u8]) -> Result<Items<'_>, ListError> {
        if (bytes.len() as u64) < self.length_with_checksum() {
            let expected = self.length_with_checksum().saturating_add(HEADER as u64);
            return Err(ListError::Truncated { expected, found: (HEADER + bytes.len()) as u64 });
        }
        let (body, rest) = bytes.split_at(self.length as usize);
        if little_endian(&rest[..CHECKSUM]) != u64::from(hash(body)) {
            return Err(ListError::BodyChecksum);
        }
        Ok(Items::new(body, 0, self.count as usize))
    }
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// One list taken from a stream, with its checksums checked.
pub(super) struct Frame {
    body: Vec<u8>,
    count: usize,
}

impl Frame {
    /// Memory grows with the bytes that really arrive, and never with what the header claims.
    pub fn read(mut stream: impl Read) -> Result<Self, ListError> {
        let mut take = |length: u64| {
            let mut bytes = Vec::new();
            stream.by_ref().take(length).read_to_end(&mut bytes).map(|_| bytes)
        };
        let header = Header::parse(&take(HEADER as u64)?)?;
        let mut body = take(header.length_with_checksum())?;
        let count = header.check_body(&body)?.count;
        body.truncate(body.len() - CHECKSUM);
        Ok(Self { body, count })
    }

    pub fn items(&self) -> Items<'_> {
        Items::new(&self.body, 0, self.count)
    }
}

/// The nodes of a list, read one by one. It ends at the first error.
#[derive(Clone, Debug)]
pub struct Items<'a> {
    rest: &'a [u8],
    node: usize,
    count: usize,
}

impl<'a> Items<'a> {
    /// `rest` runs from the start of node number `node` to the end of the last.
    pub(super) fn new(rest: &'a [u8], node: usize, count: usize) -> Self {
        Self { rest, node, count }
    }

    /// How many nodes the list has.
    pub fn node_count(&self) -> usize {
        self.count
    }

    #[cfg(feature = "pages")]
    pub(super) fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    fn item(&mut self) -> Result<Item<'a>, ListError> {
        let node = self.node;
        let rand = self.optional()?;
        if rand.is_some_and(|rand| rand >= self.count) {
            return Err(ListError::RandOutside { node });
        }
        let data = self.optional()?.map(|length| self.text(length)).transpose()?;
        if node + 1 == self.count && !self.rest.is_empty() {
            return Err(ListError::TrailingBytes { bytes: self.rest.len() });
        }
        Ok(Item { data, rand })
    }

    fn text(&mut self, length: usize) -> Result<&'a str, ListError> {
        let node = self.node;
        let bytes = self.rest.split_off(..length).ok_or(ListError::MalformedNode { node })?;
        str::from_utf8(bytes).map_err(|_| ListError::NotUtf8 { node })
    }

    /// Only the shortest spelling is taken, so a list has exactly one encoding.
    pub(super) fn optional(&mut self) -> Result<Option<usize>, ListError> {
        let mut number = 0;
        for shift in (0..63).step_by(7) {
            let Some(&byte) = self.rest.split_off_first().filter(|&&byte| byte != 0 || shift == 0)
            else {
                break;
            };
            number |= u64::from(byte & 0x7f) << shift;
            if let (0..0x80, Ok(number)) = (byte, usize::try_from(number)) {
                return Ok(number.checked_sub(1));
            } else if byte < 0x80 {
                break;
            }
        }
        Err(ListError::MalformedNode { node: self.node })
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Result<Item<'a>, ListError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        (self.node < self.count).then(|| {
            let item = self.item();
            self.node = if item.is_ok() { self.node + 1 } else { self.count };
            item
        })
    }
}
