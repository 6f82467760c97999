//! What a file's text owes to its bytes: the declared encoding, the byte-order mark, line ends.

use quick_xml::Reader;
use quick_xml::events::Event;
use std::borrow::Cow;

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// The encoding to read a file in, from its first bytes taken as ASCII. None means UTF-8, unless a
/// byte-order mark says otherwise.
pub fn declared_encoding(head: &str) -> Option<String> {
    // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
    declaration(head).filter(|name| !is_wide(name))
}

/// `text` with a declaration that is true of it in UTF-8.
pub fn as_utf8(text: &str) -> Cow<'_, str> {
    let is_true = |name: &String| {
        name.eq_ignore_ascii_case("UTF-8") || text.is_ascii() && !is_wide(name) || name.is_empty()
    };
    let rewritten = declaration(text).filter(|name| !is_true(name)).and_then(|name| {
        let (before, rest) = text.split_once("encoding")?;
        Some(format!("{before}encoding{}", rest.replacen(&name, "UTF-8", 1)))
    });
    rewritten.map_or(text.into(), Cow::Owned)
}

/// `text` as a text editor holds it: with no byte-order mark, and `\n` for every kind of line end.
pub fn editor_text(text: &str) -> String {
    text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n").replace('\r', "\n")
}

fn declaration(text: &str) -> Option<String> {
    match Reader::from_str(text.trim_start_matches(BYTE_ORDER_MARK).trim_start()).read_event() {
        Ok(Event::Decl(declaration)) => Some(declaration.encoding()?.ok()?.into_owned()),
        _ => None,
    }
}

fn is_wide(encoding: &str) -> bool {
    let name = encoding.to_ascii_lowercase().replace('-', "");
    ["utf16", "utf32", "ucs", "unicode"].iter().any(|wide| name.starts_with(wide))
}

/// Whether a text is meant to be a whole tree file, however broken, and not a node or some other XML.
pub fn is_tree_file(text: &str) -> bool {
    text.contains("<root")
}
