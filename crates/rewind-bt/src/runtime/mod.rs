//! Running a compiled tree: its nodes, the host's leaves, an agent's state, and the clock.

pub(crate) mod clock;
pub(crate) mod code;
mod context;
pub(crate) mod control;
pub(crate) mod data;
pub(crate) mod host;
mod nodes;
mod observer;
pub(crate) mod program;
mod run;
mod scripted;
mod state;
mod survey;
mod tree;
pub(crate) mod wiring;

pub use context::Context;
pub use control::ControlContext;
pub use host::Host;
pub use observer::{Event, Observer, Reason, Step, TickError};
pub use program::{Assumed, Program};
pub(crate) use run::Pass;
pub use state::State;
pub use survey::{Home, Use, Verdict};
pub use tree::Tree;
pub use wiring::{Access, script_attributes};
