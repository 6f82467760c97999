//! Bytes as text that fits in a URL: zlib, then base64url.

use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Serialize;
use thiserror::Error;

/// The most that a link may unpack to: room for the largest tree.
pub const MAX_BYTES: usize = 6 << 20;
/// The longest that every browser opens, with room for the address: Firefox stops at 1,048,576.
pub const MAX_LENGTH: usize = 1_000_000;
/// Autolinkers take these for punctuation at the end of a link, and leave them out.
const DROPPED: [char; 2] = ['_', '-'];
const LENIENT: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
const EFFORT: u8 = 6;

/// Why a link cannot be made or opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LinkError {
    #[error("the data is cut short: its end is missing")]
    CutShort,
    #[error("the data is damaged")]
    Garbled,
    #[error("the data is too large: the limit is 6 MB, unpacked")]
    UnpacksTooLarge,
    #[error("it would be {length} characters long, and browsers open at most a million")]
    LinkTooLong { length: usize },
}

/// Packs bytes into letters, digits, `-` and `_`. The last is a letter or a digit.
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
    let mut packed = compress_to_vec_zlib(bytes, EFFORT);
    if BASE64_URL_SAFE_NO_PAD.encode(&packed).ends_with(DROPPED) {
        // zlib marks its own end, so a reader passes over this.
        packed.push(0);
    }
    Ok(BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// [`pack`] for an address, which a browser must be able to open.
pub fn pack_for_address(bytes: &[u8]) -> Result<String, LinkError> {
    match pack(bytes)? {
        text if text.len() > MAX_LENGTH => Err(LinkError::LinkTooLong { length: text.len() }),
        text => Ok(text),
    }
}

/// The bytes that `text` was packed from. Whatever a message has attached to its end is ignored.
pub fn unpack(text: &str) -> Result<Vec<u8>, LinkError> {
    let is_digit = |letter: char| letter.is_ascii_alphanumeric() || DROPPED.contains(&letter);
    let text = text.trim_start();
    let (digits, attached) =
        text.split_at(text.find(|letter| !is_digit(letter)).unwrap_or(text.len()));
    match inflate(digits) {
        // A link of release 0.1 may have ended in `_`. The checksum tells whether it did.
        Err(LinkError::CutShort) => inflate(&format!("{digits}____")).map_err(|_| {
            let goes_on = attached.contains(is_digit) && !attached.starts_with(['?', '%']);
            if goes_on { LinkError::Garbled } else { LinkError::CutShort }
        }),
        unpacked => unpacked,
    }
}

fn inflate(digits: &str) -> Result<Vec<u8>, LinkError> {
    // One digit past a multiple of four completes no byte.
    let whole = &digits[..digits.len() - usize::from(digits.len() % 4 == 1)];
    let packed = LENIENT.decode(whole).map_err(|_| LinkError::Garbled)?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::CutShort,
        TINFLStatus::HasMoreOutput => LinkError::UnpacksTooLarge,
        _ => LinkError::Garbled,
    })
}
