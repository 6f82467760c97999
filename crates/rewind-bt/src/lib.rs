#![doc = include_str!("../README.md")]

mod blackboard;
mod compile;
pub mod debug;
mod diagnostic;
pub mod layout;
pub mod model;
mod runtime;
mod script;
mod status;
pub mod xml;

pub use blackboard::{Fault, Value};
pub use compile::{Assumptions, Registry};
pub use diagnostic::{Cause, Diagnostic, Expected, XmlFault};
pub use model::{NodeModel, PortModel};
pub use runtime::{
    Assumed, Context, ControlContext, Event, Host, Observer, Program, Reason, State, Step,
    TickError, Tree,
};
pub use status::{NodeId, Status};
pub use xml::Blueprint;
