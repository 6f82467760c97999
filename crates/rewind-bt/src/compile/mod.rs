//! Checks an outline, and turns it into the flat array that the engine runs.

mod assumptions;
mod bindings;
mod builtins;
mod compiler;
mod numbers;
mod ports;
mod registry;
mod wiring;

pub use assumptions::Assumptions;
pub use registry::Registry;
