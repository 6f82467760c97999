//! From the text of files to the nodes of one tree.

mod document;
mod encoding;
mod library;
mod outline;
mod role;
pub(crate) mod value;

pub use document::Document;
pub(crate) use document::{Element, is_name};
pub(crate) use encoding::BYTE_ORDER_MARK;
pub use encoding::{as_utf8, declared_encoding, editor_text};
pub use library::{File, Project};
pub use outline::{Node, Outline};
pub use role::Role;
