//! A debugger that runs backwards, for any tree in any deterministic world.
//!
//! A [`History`] runs and rewinds whole ticks. A [`Debugger`] adds steps within a tick, and
//! breakpoints.

mod bands;
mod controls;
mod debugger;
mod history;
mod moment;
mod spells;

pub use bands::Band;
pub use controls::{Control, Controls, Script};
pub use debugger::{Debugger, Mark, Outcome};
pub use history::{History, HistoryError, Input};
pub use moment::{Trace, World};
pub use spells::Spell;
