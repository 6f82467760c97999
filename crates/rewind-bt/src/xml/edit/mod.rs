//! Editing a tree by changing as little of its text as possible.
//!
//! An [`Edit`] becomes a few [`Splice`]s of the files. All other text stays as it was.

mod changes;
mod plan;
mod renumber;
mod request;
mod spacing;
mod splice;
mod start_tag;
mod structure;
mod undo;

pub use plan::Plan;
pub use renumber::Renumbering;
pub use request::{Edit, EditError, Place, Stencil};
pub use splice::{Shift, Splice};
pub use undo::UndoStack;
