//! An agent's data: values, the entries that hold them, and how names lead to entries.

mod board;
mod fault;
mod scopes;
mod value;

pub(crate) use board::Key;
pub use board::{Board, EntryId, Write};
pub use fault::Fault;
pub(crate) use scopes::{Scope, Scopes};
pub use value::Value;
