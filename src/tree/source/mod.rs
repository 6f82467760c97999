//! From the text of files to the nodes of one tree.

mod document;
mod library;
mod outline;
mod role;

pub use document::{Document, with_plain_line_ends};
pub(crate) use document::{Element, is_name};
pub use library::{File, Project};
pub use outline::{Node, Outline};
pub use role::Role;
