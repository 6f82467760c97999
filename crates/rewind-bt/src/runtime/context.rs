//! What a node of the host's is told when it is ticked.

use super::clock::Clock;
use super::program::Program;
use crate::blackboard::{Board, Fault, Value};
use crate::model::Direction;
use crate::status::NodeId;
use crate::xml::Node;
use std::str::FromStr;
use std::time::Duration;

/// A node's ports, and the time.
pub struct Context<'a> {
    pub(crate) program: &'a Program,
    pub(crate) board: &'a mut Option<Box<Board>>,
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

    /// A port's value, as the node or its model's default gives it, or from the entry that they name.
    /// None if there is none, or it is no `T`.
    pub fn input<T: FromStr>(&self, port: &str) -> Option<T> {
        match self.entry(port) {
            Some(Some(Value::Text(text))) => text.parse().ok(),
            // A script's `true` is a number.
            Some(number) => number?
                .to_string()
                .parse()
                .ok()
                .or_else(|| number?.truth().ok()?.to_string().parse().ok()),
            None => self.literal(port)?.parse().ok(),
        }
    }

    /// The same with its kind, which for a literal is text. A number takes no allocation.
    pub fn value(&self, port: &str) -> Option<Value> {
        self.entry(port).map_or_else(|| self.literal(port).map(Value::from), |value| value.cloned())
    }

    /// Writes the entry that a port names. If it names none, nothing happens.
    pub fn output(&mut self, port: &str, value: impl Into<Value>) -> Result<(), Fault> {
        let wiring = self.program.wiring(self.id.index());
        self.board.as_mut().map_or(Ok(()), |board| wiring.write(board, port, value.into()))
    }

    /// None if the port names no entry.
    fn entry(&self, port: &str) -> Option<Option<&Value>> {
        Some(self.board.as_ref()?.get(self.program.wiring(self.id.index()).key(port)?))
    }

    fn literal(&self, port: &str) -> Option<&'a str> {
        let default =
            || self.node().model(&self.program.models)?.find_port(port)?.default.as_deref();
        self.node().attribute(port).or_else(default)
    }

    /// The ports that the node may read: all that it or its model has, but for declared outputs.
    pub fn input_ports(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (node, model) = (self.node(), self.node().model(&self.program.models));
        let declared = model.into_iter().flat_map(|model| &model.ports);
        let inputs = declared.filter(|port| port.direction != Direction::Output);
        let is_undeclared =
            move |port: &&str| model.is_none_or(|model| model.find_port(port).is_none());
        inputs
            .map(|port| &*port.name)
            .chain(node.ports().map(|(port, _)| port).filter(is_undeclared))
    }

    /// The node, with its name and its line.
    pub fn node(&self) -> Node<'a> {
        self.program.outline.node(self.id)
    }
}
