//! Which nodes and ports exist: built in, declared in a file, or given by a host.

mod builtin;
mod models;
mod node;
mod port;
mod precondition;

pub use builtin::Builtin;
pub use models::Models;
pub use node::{NodeKind, NodeModel};
pub use port::{Direction, PortKind, PortModel};
pub use precondition::Precondition;
