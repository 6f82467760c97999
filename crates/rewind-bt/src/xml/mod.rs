//! From the text of files to the nodes of one tree, and back by way of edits.
//!
//! Text becomes a [`Document`], and the documents of a [`Project`] become an [`Outline`], with
//! subtrees expanded. Nothing is written back from a parse, so saving loses nothing.

mod blueprint;
mod declarations;
mod document;
pub mod edit;
mod encoding;
mod expansion;
mod index;
mod library;
mod limits;
mod node;
mod outline;
mod project;
mod role;
mod siblings;
mod value;

pub use blueprint::Blueprint;
pub use document::Document;
pub(crate) use document::Element;
pub use encoding::{as_utf8, declared_encoding, editor_text, is_tree_file};
pub(crate) use index::Index;
pub use limits::{MAX_BYTES, MAX_LEVELS, MAX_NODES};
pub use node::Node;
pub use outline::Outline;
pub use project::{Documents, File, Project};
pub use role::Role;
