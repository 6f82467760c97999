//! The engine through its public interface.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod blackboard;
mod checks;
#[cfg(feature = "command")]
mod command;
mod defaults;
mod editing_values;
mod errors;
mod history;
mod hosts;
mod layout;
mod nodes;
mod projects;
mod recordings;
mod robot;
mod stubs;
mod support;
mod traces;
mod version3;
