//! What a node of the host's is told when it is ticked.

use super::clock::Clock;
use crate::model::Models;
use crate::status::NodeId;
use crate::xml::{Node, Outline};
use std::str::FromStr;
use std::time::Duration;

/// A node's ports, and the time.
#[derive(Debug)]
pub struct Context<'a> {
    pub(crate) outline: &'a Outline,
    pub(crate) models: &'a Models,
    pub(crate) id: NodeId,
    pub(crate) resumed: bool,
    pub(crate) clock: Clock,
}

impl<'a> Context<'a> {
    /// Whether the node returned running last time, and has not been halted since.
    #[inline]
    pub fn resumed(&self) -> bool {
        self.resumed
    }

    /// The agent's time: the sum of what every tick so far was given.
    pub fn time(&self) -> Duration {
        Duration::from_nanos(self.clock.now)
    }

    /// The time since the agent's last tick.
    pub fn elapsed(&self) -> Duration {
        Duration::from_nanos(self.clock.now - self.clock.before)
    }

    /// A port's value, or else its model's default. None if it has neither, or is no `T`.
    pub fn input<T: FromStr>(&self, port: &str) -> Option<T> {
        let default = || self.node().model(self.models)?.find_port(port)?.default.as_deref();
        self.node().attribute(port).or_else(default)?.parse().ok()
    }

    /// The node, with its name and its line.
    pub fn node(&self) -> Node<'a> {
        self.outline.node(self.id)
    }
}
