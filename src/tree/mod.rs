//! A general behaviour-tree engine that runs BehaviorTree.CPP files.
//!
//! Text becomes a [`Document`], documents become an [`Outline`] with subtrees expanded, and an
//! outline compiles to a [`Tree`]. A tree never changes and is shared; each agent has a [`State`].
//!
//! ```
//! use might_and_random::tree::{Leaves, NodeId, Status, Tree};
//!
//! struct Door { pushes: u32 }
//!
//! impl Leaves for Door {
//!     fn tick(&mut self, _: NodeId, _resumed: bool) -> Status {
//!         self.pushes += 1;
//!         if self.pushes < 2 { Status::Running } else { Status::Success }
//!     }
//! }
//!
//! let tree = Tree::from_xml("<root><BehaviorTree><Push/></BehaviorTree></root>")?;
//! let (mut state, mut door) = (tree.start(), Door { pushes: 0 });
//! assert_eq!(tree.tick(&mut state, &mut door)?, Status::Running);
//! assert_eq!(tree.tick(&mut state, &mut door)?, Status::Success);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builtin;
mod compile;
pub mod debug;
pub mod edit;
mod engine;
mod layout;
mod problem;
mod source;
mod status;
mod svg;

pub use builtin::{Builtin, Guard, Port, PortKind, Shape};
pub use compile::{Assumed, Assumptions, Tree};
pub use engine::{Event, Leaves, Observer, Reason, State, Step, TickError};
pub(crate) use layout::shorten;
pub use layout::{Layout, Rect};
pub use problem::{Cause, Expected, Problem, XmlFault};
pub use source::{
    Document, File, Node, Outline, Project, Role, as_utf8, declared_encoding, editor_text,
};
pub use status::{NodeId, Status};
pub use svg::svg;

/// The simulated time from one tick to the next.
pub const TICK_MS: u32 = 100;
/// The most text in a file and its includes together.
pub const MAX_BYTES: usize = 5 * 1024 * 1024;
/// The most nodes in a tree, with its subtrees expanded.
pub const MAX_NODES: usize = 50_000;
/// The most levels in a tree, which also bounds every recursion over one.
pub const MAX_LEVELS: usize = 200;
