//! The engine through its public interface.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod blackboard;
mod defaults;
mod editing_values;
mod errors;
mod history;
mod hosts;
mod layout;
mod nodes;
mod projects;
mod robot;
mod support;
mod traces;
mod version3;
