//! What a page needs to store and to share: links, backups, and which save goes on from which.

use super::boundary::{JsResult, bytes, check_bytes, plain, read, text};
use crate::backup::{self, Record, RecordKind};
use crate::battle::Battle;
use crate::link;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// One stored thing.
#[derive(Serialize, Deserialize, Tsify)]
pub struct StoredRecord {
    kind: RecordKind,
    id: String,
    /// When it last changed, by `Date.now()`.
    time: f64,
    #[tsify(type = "Uint8Array")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    bytes: JsValue,
}

/// One file with all of `records`.
#[wasm_bindgen(js_name = writeBackup)]
pub fn write_backup(
    #[wasm_bindgen(unchecked_param_type = "StoredRecord[]")] records: JsValue,
) -> JsResult<Vec<u8>> {
    let mut size = 0;
    let copy = |StoredRecord { kind, id, time, bytes: array }| {
        let bytes = bytes("records", array)?;
        size += bytes.len() as u64;
        check_bytes(size)?;
        Ok(Record { kind, id, time: time as u64, bytes })
    };
    let records = read::<Vec<StoredRecord>>("records", records)?.into_iter().map(copy);
    Ok(backup::write(&records.collect::<JsResult<Vec<_>>>()?)?)
}

/// The records that `writeBackup` was given.
#[wasm_bindgen(js_name = readBackup, unchecked_return_type = "StoredRecord[]")]
pub fn read_backup(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] file: JsValue,
) -> JsResult<JsValue> {
    let stored = |Record { kind, id, time, bytes }| StoredRecord {
        kind,
        id,
        time: time as f64,
        bytes: Uint8Array::from(&bytes[..]).into(),
    };
    plain(&backup::read(&bytes("file", file)?)?.into_iter().map(stored).collect::<Vec<_>>())
}

/// Whether `later` is the saved battle `earlier`, with any number of further blows.
#[wasm_bindgen(js_name = battleContinues)]
pub fn battle_continues(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] later: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] earlier: JsValue,
) -> JsResult<bool> {
    let [later, earlier] = [bytes("later", later)?, bytes("earlier", earlier)?];
    let load = |save: &[u8]| Battle::load(save).ok();
    Ok(load(&later).zip(load(&earlier)).is_some_and(|(later, earlier)| later.continues(&earlier)))
}

/// Refuses a file that is too large for anything here to read, before it is read.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(
    #[wasm_bindgen(unchecked_param_type = "number")] size: JsValue,
) -> JsResult<()> {
    check_bytes(read("size", size)?)
}

/// Bytes as text for a URL.
#[wasm_bindgen(js_name = packLink)]
pub fn pack_link(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: JsValue,
) -> JsResult<String> {
    Ok(link::pack_for_address(&self::bytes("bytes", bytes)?)?)
}

/// The bytes that `packLink` was given.
#[wasm_bindgen(js_name = unpackLink)]
pub fn unpack_link(
    #[wasm_bindgen(unchecked_param_type = "string")] packed: JsValue,
) -> JsResult<Vec<u8>> {
    Ok(link::unpack(&text("packed", &packed)?)?)
}
