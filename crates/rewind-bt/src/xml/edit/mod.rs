//! Editing a tree by changing as little of its text as possible.
//!
//! An [`Edit`] becomes a few [`Splice`]s of the files. All other text stays as it was.

mod plan;
mod renumber;
mod spacing;
mod splice;
mod undo;

pub use plan::{Edit, EditError, Place, Plan, Stencil};
pub use renumber::Renumbering;
pub use splice::{Shift, Splice};
pub use undo::UndoStack;
