//! A debugger that runs backwards.
//!
//! A [`Debugger`] steps through any [`Playback`], node by node and with breakpoints. A [`History`]
//! is one: a tree that runs in a deterministic [`World`], and rewinds by replay.

mod bands;
mod debugger;
mod faults;
mod history;
mod marks;
mod mirror;
mod moment;
mod overrides;
mod playback;
mod spells;
mod world;

pub use bands::Band;
pub use debugger::{Debugger, Search};
pub use history::{History, Input};
pub use marks::{Mark, Outcome};
pub use overrides::{EntryName, Override, Overrides, ValueEdit};
pub use playback::{HistoryError, Playback, Trace};
pub use spells::Spell;
pub use world::{StubLeaves, World};
