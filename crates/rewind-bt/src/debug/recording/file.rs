//! The `.btlog` format.

use crate::diagnostic::Diagnostic;
use crate::status::{NodeId, Status};
use crate::xml::{Outline, Project};
use std::sync::Arc;
use thiserror::Error;

const MAGIC: &[u8] = b"BTCPP4-FileLogger2";

/// One change of a node's status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    /// Microseconds from the start. It is a wall clock's time, which may repeat or step back.
    pub micros: u64,
    /// The node.
    pub node: NodeId,
    /// Its new status; none for idle.
    pub status: Option<Status>,
}

/// Why bytes are no [`Recording`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RecordingError {
    #[error("this is not a .btlog file of BehaviorTree.CPP's FileLogger2")]
    NotALog,
    #[error("the log has format {version}, and only format 1 can be read")]
    LogVersion { version: u8 },
    #[error("the log is cut off before the end of its tree")]
    LogWithoutTree,
    #[error("the log is too large: the limit is 64 MB")]
    LogTooLarge,
    #[error("record {record} of the log is damaged: it has node {uid} and status {status}")]
    BadRecord { record: usize, uid: u16, status: u8 },
    #[error("the tree in the log: {0}")]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Tree(#[from] Diagnostic),
}

/// A tree, and every change of its nodes' statuses in one run.
#[derive(Debug)]
pub struct Recording {
    /// The tree.
    pub outline: Arc<Outline>,
    /// In the order of the file.
    pub transitions: Vec<Transition>,
    /// Whether the file ends in the middle of a record.
    pub is_cut_off: bool,
}

impl Recording {
    /// The largest log, which holds about seven million transitions.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Whether a file that starts with `head` is meant to be a log.
    pub fn is_log(head: &[u8]) -> bool {
        head.starts_with(MAGIC) || is_of_release_4_2(head)
    }

    /// Reads a log of release 4.2 or later.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordingError> {
        let cut = || RecordingError::LogWithoutTree;
        let (body, is_old) = match bytes.strip_prefix(MAGIC) {
            _ if bytes.len() > Self::MAX_BYTES => return Err(RecordingError::LogTooLarge),
            Some([1, body @ ..]) => (body, false),
            Some(&[version, ..]) => return Err(RecordingError::LogVersion { version }),
            Some([]) => return Err(cut()),
            None if is_of_release_4_2(bytes) => (bytes, true),
            None => return Err(RecordingError::NotALog),
        };
        let (length, rest) = body.split_first_chunk().ok_or_else(cut)?;
        let (xml, rest) =
            rest.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or_else(cut)?;
        let outline = Outline::new(&Project::from_xml(&String::from_utf8_lossy(xml)))?;

        // The time of the start comes first.
        let records = rest.get(size_of::<u64>()..).unwrap_or_default().chunks_exact(if is_old {
            8
        } else {
            9
        });
        let is_cut_off = rest.len() < size_of::<u64>() || !records.remainder().is_empty();
        // A power cut can leave a file's end filled with zeros.
        let blank =
            records.clone().rev().take_while(|record| record.iter().all(|&byte| byte == 0)).count();
        let (nodes, count) = (nodes_by_uid(&outline), records.len() - blank);
        let mut transitions = Vec::with_capacity(count);
        for (index, record) in records.take(count).enumerate() {
            let (micros, uid, status) = fields(record);
            let known = nodes[usize::from(uid)].zip(STATUSES.get(usize::from(status)));
            let (node, &status) =
                known.ok_or(RecordingError::BadRecord { record: index + 1, uid, status })?;
            transitions.push(Transition { micros, node, status });
        }
        Ok(Self { outline: outline.into(), transitions, is_cut_off: is_cut_off || blank > 0 })
    }
}

const STATUSES: [Option<Status>; 5] = [
    None,
    Some(Status::Running),
    Some(Status::Success),
    Some(Status::Failure),
    Some(Status::Skipped),
];

/// That release wrote no magic number, so its tree comes right after a length.
fn is_of_release_4_2(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, _, 0, xml @ ..] if xml.starts_with(b"<root") || xml.starts_with(b"<?xml"))
}

/// The time, the uid and the status. Release 4.2 packs them into 45, 16 and 3 bits.
fn fields(record: &[u8]) -> (u64, u16, u8) {
    let (&head, tail) = record.split_first_chunk().unwrap_or((&[0; 8], &[]));
    let bits = u64::from_le_bytes(head);
    match *tail {
        [status] => (bits & ((1 << 48) - 1), (bits >> 48) as u16, status),
        _ => (bits & ((1 << 45) - 1), (bits >> 45) as u16, (bits >> 61) as u8),
    }
}

fn nodes_by_uid(outline: &Outline) -> Vec<Option<NodeId>> {
    let mut nodes = vec![None; 1 << u16::BITS];
    for node in outline.nodes() {
        if let Some(slot) = node.element().uid().and_then(|uid| nodes.get_mut(uid as usize)) {
            *slot = Some(node.id);
        }
    }
    nodes
}
