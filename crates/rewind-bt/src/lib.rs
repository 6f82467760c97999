#![doc = include_str!("../README.md")]

mod blackboard;
pub mod check;
mod compile;
pub mod debug;
mod diagnostic;
#[cfg(feature = "serde")]
mod explained;
pub mod layout;
pub mod model;
mod runtime;
mod script;
mod status;
pub mod xml;

pub use blackboard::{Board, EntryId, Fault, Value, Write};
pub use compile::{Assumptions, Registry};
pub use diagnostic::{Cause, Diagnostic, Expected, Severity, XmlFault};
#[cfg(feature = "serde")]
pub use explained::Explained;
pub use model::{NodeModel, PortModel};
pub use runtime::{
    Access, Assumed, Context, ControlContext, Event, Home, Host, Observer, Program, Reason, State,
    Step, TickError, Tree, Use, Verdict, script_attributes,
};
pub use status::{NodeId, Status};
pub use xml::Blueprint;
