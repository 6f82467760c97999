//! What a node of the host's is told when it is ticked.

use super::clock::Clock;
use super::program::Program;
use crate::blackboard::{Board, Fault, Key, Value};
use crate::model::Direction;
use crate::status::NodeId;
use crate::xml::Node;
use std::fmt::Display;
use std::io::Write;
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
        let text = match self.entry(port) {
            Some(Some(Value::Text(text))) => text,
            // A script's `true` is a number.
            Some(number) => return respelt(number?).or_else(|| respelt(number?.truth().ok()?)),
            None => self.literal(port)?,
        };
        // A port takes more spellings than Rust does, such as `1500.0` and `True`.
        text.parse().ok().or_else(|| {
            let number = self.number(port)?;
            respelt(number)
                .or_else(|| respelt([0.0, 1.0].contains(&number).then_some(number == 1.0)?))
        })
    }

    /// The same as a number, if it is one of the port's [kind](crate::PortModel::of).
    pub fn number(&self, port: &str) -> Option<f64> {
        self.program.number(self.board.as_deref().unwrap_or(Board::EMPTY), self.id, port)
    }

    /// The same with its kind, which for a literal is text.
    pub fn value(&self, port: &str) -> Option<Value> {
        self.entry(port).map_or_else(|| self.literal(port).map(Value::from), |value| value.cloned())
    }

    /// Writes the entry that a port names. If it names none, nothing happens.
    pub fn output(&mut self, port: &str, value: impl Into<Value>) -> Result<(), Fault> {
        self.write(port, value.into()).map_err(|fault| *fault)
    }

    /// An entry of the main tree, wherever the node lies.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let board = self.board.as_ref()?;
        board.value(self.program.entry(board, name, None)?)
    }

    /// Writes such an entry, and creates it if need be.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<(), Fault> {
        self.write_named(0, name, &value.into()).map_err(|fault| *fault)
    }

    fn write_named(&mut self, scope: usize, name: &str, value: &Value) -> Result<(), Box<Fault>> {
        let board = self.board.get_or_insert_default();
        let key = self.program.scopes.find_or_add(board, scope, name)?;
        board.write(&Key { user: Some(self.id), ..key }, value)
    }

    fn write(&mut self, port: &str, value: Value) -> Result<(), Box<Fault>> {
        let (wiring, node) = (self.program.wiring(self.id.index()), self.node());
        match node.attribute(port).filter(|_| node.is_version_3() && wiring.key(port).is_none()) {
            // In version 3 an output needs no braces, so only its use shows it to be a name.
            Some(name) if !name.is_empty() => self.write_named(wiring.scope, name, &value),
            _ => self.board.as_mut().map_or(Ok(()), |board| wiring.write(board, port, value)),
        }
    }

    /// None if the port names no entry.
    fn entry(&self, port: &str) -> Option<Option<&Value>> {
        Some(self.board.as_ref()?.value(self.program.wiring(self.id.index()).key(port)?.entry))
    }

    fn literal(&self, port: &str) -> Option<&'a str> {
        self.program.port_text(self.id, port)
    }

    /// The ports that the node may read: all that it or its model has, but for declared outputs.
    pub fn input_ports(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (node, model) = (self.node(), self.node().model(&self.program.models));
        let declared = model.into_iter().flat_map(|model| &model.ports);
        let inputs = declared.filter(move |port| {
            port.direction != Direction::Output && node.may_have_port(&port.name)
        });
        let is_undeclared =
            move |port: &&str| model.is_none_or(|model| model.find_port(port).is_none());
        inputs
            .map(|port| &*port.name)
            .chain(node.ports().map(|(port, _)| port).filter(is_undeclared))
    }

    /// The node, with its name and its line.
    #[inline]
    pub fn node(&self) -> Node<'a> {
        self.program.outline.node(self.id)
    }
}

/// By way of text, with no allocation.
fn respelt<T: FromStr>(value: impl Display) -> Option<T> {
    // The longest double takes 327 bytes.
    let mut text = std::io::Cursor::new([0; 330]);
    write!(text, "{value}").ok()?;
    str::from_utf8(&text.get_ref()[..text.position() as usize]).ok()?.parse().ok()
}
