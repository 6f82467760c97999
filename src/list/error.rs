//! Why a list cannot be written or read.

use serde::Serialize;
use thiserror::Error;

/// A fault of a list, of its bytes, or of the stream. Nodes are numbered from 0.
///
/// `Serialize` only carries the error to JavaScript; the format owes nothing to it.
#[derive(Debug, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
#[non_exhaustive]
pub enum ListError {
    #[error("the rand of node {node} points outside the list")]
    RandOutside { node: usize },
    #[error("the list's count of {count} is not the number of its nodes")]
    WrongCount { count: usize },
    #[error("the prev of node {node} is not the node before it")]
    BrokenPrev { node: usize },
    #[error("the next of node {node} leads back into the list, in a cycle")]
    NextCycle { node: usize },
    #[error("the list's tail is not its last node")]
    WrongTail,
    #[error("node {node} is being changed")]
    Borrowed { node: usize },

    #[error("this is not a list file: it does not start with HMRL")]
    NotAList,
    #[error("the file has format version {version}, and this release reads version 1")]
    UnknownVersion { version: u8 },
    #[error("the data is cut short: it has {found} bytes of at least {expected}")]
    Truncated { expected: u64, found: u64 },
    #[error("the header is damaged: its checksum does not match")]
    HeaderChecksum,
    #[error("the nodes are damaged: their checksum does not match")]
    BodyChecksum,
    #[error("the header claims {count} nodes, which is not what its {bytes} bytes hold")]
    ImpossibleCount { count: u64, bytes: u64 },
    #[error("node {node} is malformed")]
    MalformedNode { node: usize },
    #[error("the data of node {node} is not UTF-8")]
    NotUtf8 { node: usize },
    #[error("{bytes} stray bytes follow the list")]
    TrailingBytes { bytes: usize },
    #[cfg(feature = "pages")]
    #[error("there is no node or byte number {index}")]
    NoSuchIndex { index: usize },

    #[cfg(feature = "pages")]
    #[error("rand must be the number of a node, from 0 to {last}, or empty")]
    BadRand { last: usize },
    #[cfg(feature = "pages")]
    #[error("the list is too large: the limit is 20 million nodes and 256 MB")]
    ListTooLarge,
    #[cfg(feature = "pages")]
    #[error("the list's undo history is damaged")]
    BadHistory,
    #[error("the stream failed: {source}")]
    Stream {
        #[from]
        #[serde(skip)]
        source: std::io::Error,
    },
}
