//! The lab: one tree with its diagram, debugger and editor, as a page needs them.
//!
//! A [`Lab`] joins three parts: an editor of the [`Draft`], a [`Drawing`] of its tree, and a
//! simulation of that tree in an environment. The other files turn those into what a page shows.

mod blackboard;
mod calls;
mod catalogue;
mod challenge;
mod command;
mod crowd;
mod diagram;
mod draft;
mod drawing;
mod editor;
mod environment;
mod frame;
mod inspect;
mod palette;
mod readings;
mod session;
mod settings;
mod sharing;
mod source;
mod starter;
mod stubs;
mod view;
mod why_not;

pub use blackboard::{Blackboard, Written};
pub use calls::Calls;
pub use challenge::{ChallengeError, challenge, seats};
pub use command::Command;
pub use diagram::{Diagram, Flag};
pub use draft::{Draft, DraftError};
pub use drawing::{Direction, Drawing};
pub use editor::{Assumption, Revision};
pub use environment::{
    BattleScene, EnvironmentKind, NodeTotals, NpcScene, RecordingScene, Scenario, Scene,
    SceneChange,
};
pub use frame::{Feed, Frame};
pub use inspect::Inspection;
pub use palette::PaletteItem;
pub use session::Lab;
pub use source::Source;
pub use starter::Language;
pub use stubs::Stubs;
pub use view::{Timeline, View};
pub use why_not::WhyNot;
