//! Bytes as text that fits in a URL or in browser storage: zlib, then base64url.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Serialize;
use thiserror::Error;

/// The most that a link may unpack to: room for the largest tree.
pub const MAX_BYTES: usize = 6 << 20;
const EFFORT: u8 = 6;

/// Why a link cannot be made or opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LinkError {
    #[error("the data is cut short: its end is missing")]
    CutShort,
    #[error("the data is damaged")]
    Garbled,
    #[error("the data is too large: the limit is 6 MB, unpacked")]
    UnpacksTooLarge,
}

/// Packs bytes into letters, digits, `-` and `_`.
///
/// ```
/// use might_and_random::link::{pack, unpack};
///
/// assert_eq!(unpack(&pack(b"bytes")?)?, b"bytes");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn pack(bytes: &[u8]) -> Result<String, LinkError> {
    if bytes.len() > MAX_BYTES {
        return Err(LinkError::UnpacksTooLarge);
    }
    Ok(BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, EFFORT)))
}

/// The bytes that `text` was packed from.
pub fn unpack(text: &str) -> Result<Vec<u8>, LinkError> {
    use base64::DecodeError::InvalidByte;
    // A link in a message often gets the sentence's last mark attached.
    let text = text.trim().trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '…']);
    let packed = BASE64_URL_SAFE_NO_PAD.decode(text).map_err(|error| match error {
        InvalidByte(..) => LinkError::Garbled,
        _ => LinkError::CutShort,
    })?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::CutShort,
        TINFLStatus::HasMoreOutput => LinkError::UnpacksTooLarge,
        _ => LinkError::Garbled,
    })
}
