//! A debugger that runs backwards.
//!
//! A [`Debugger`] steps through any [`Playback`], node by node and with breakpoints. A [`History`]
//! is one: a tree that runs in a deterministic [`World`], and rewinds by replay. A
//! [`Replay`] of a robot's log is another.

mod bands;
mod debugger;
mod faults;
mod hindrance;
mod history;
mod marks;
mod mirror;
mod moment;
mod overridden;
mod overrides;
mod playback;
mod recording;
mod spells;
mod stub_script;
mod world;

pub use bands::Band;
pub use debugger::{Debugger, Search};
pub use hindrance::{Answer, Hindrance};
pub use history::{History, Input};
pub use marks::{Mark, Outcome};
pub use overrides::{EntryName, Override, Overrides, ValueEdit};
pub use playback::{HistoryError, Playback, Trace};
pub use recording::{Recording, RecordingError, Replay, Totals, Transition};
pub use spells::Spell;
pub use stub_script::{StubScript, StubScriptError};
pub use world::{StubLeaves, World};
