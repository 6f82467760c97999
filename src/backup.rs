//! Everything that a browser stores, as one list: a title, then each record's key and its bytes.

use crate::list::{self, ListError};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use thiserror::Error;

const TITLE: &str = "backup ";
const VERSION: &str = "1";

/// The largest backup file. Writing one takes about five times its size, of a module's 4 GB.
pub const MAX_BYTES: usize = 512 << 20;

/// What a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "docs/formats.md describes each")]
pub enum RecordKind {
    Battle,
    Draft,
    List,
    Progress,
    Setting,
}

/// One stored thing. Its bytes are not looked into, so a damaged save is carried like any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// What it holds.
    pub kind: RecordKind,
    /// What it is called among its kind.
    pub id: String,
    /// When it last changed, in milliseconds since 1970.
    pub time: u64,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// Why a backup cannot be written or read.
#[derive(Debug, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BackupError {
    #[error("this is not a backup")]
    NotABackup,
    #[error("the backup was made by a later release")]
    LaterBackup,
    #[error("a backup holds at most 512 MB")]
    BackupTooLarge,
    #[error(transparent)]
    #[serde(untagged)]
    List(#[from] ListError),
}

/// The backup of `records`.
pub fn write(records: &[Record]) -> Result<Vec<u8>, BackupError> {
    let size: u64 = records.iter().map(|record| record.bytes.len() as u64).sum();
    check_size(size / 3 * 4)?;
    let mut nodes = vec![format!("{TITLE}{VERSION}")];
    for Record { kind, id, time, bytes } in records {
        nodes
            .extend([format!("{} {time} {id}", <&str>::from(kind)), BASE64_STANDARD.encode(bytes)]);
    }
    let file = list::from_texts(nodes.iter().map(String::as_str))?;
    check_size(file.len() as u64)?;
    Ok(file)
}

/// The records of a backup.
pub fn read(file: &[u8]) -> Result<Vec<Record>, BackupError> {
    check_size(file.len() as u64)?;
    let nodes = match list::texts(file) {
        Err(ListError::NotAList) => return Err(BackupError::NotABackup),
        nodes => nodes?,
    };
    let (title, nodes) = nodes.split_first().ok_or(BackupError::NotABackup)?;
    match (title.strip_prefix(TITLE), nodes.as_chunks()) {
        (Some(VERSION), (pairs, [])) => {
            pairs.iter().map(|&pair| record(pair).ok_or(BackupError::NotABackup)).collect()
        }
        (Some(version), _) if version != VERSION && version.parse::<u32>().is_ok() => {
            Err(BackupError::LaterBackup)
        }
        _ => Err(BackupError::NotABackup),
    }
}

fn record([key, data]: [&str; 2]) -> Option<Record> {
    let (kind, rest) = key.split_once(' ')?;
    let (time, id) = rest.split_once(' ')?;
    let bytes = BASE64_STANDARD.decode(data).ok()?;
    Some(Record { kind: kind.parse().ok()?, id: id.into(), time: time.parse().ok()?, bytes })
}

fn check_size(bytes: u64) -> Result<(), BackupError> {
    if bytes <= MAX_BYTES as u64 { Ok(()) } else { Err(BackupError::BackupTooLarge) }
}
