//! How one node is tied to the blackboard.

use crate::blackboard::{Board, Fault, Key, Value};
use crate::model::{PortModel, Precondition};
use crate::script::Script;
use strum::EnumString;

/// When a node's script runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub(crate) enum Hook {
    #[strum(disabled)]
    Before(Precondition),
    /// As the node's own logic.
    #[strum(disabled)]
    Own,
    #[strum(serialize = "_onSuccess")]
    OnSuccess,
    #[strum(serialize = "_onFailure")]
    OnFailure,
    #[strum(serialize = "_onHalted")]
    OnHalted,
    #[strum(serialize = "_post")]
    Post,
}

#[derive(Debug)]
pub(crate) enum Port {
    Literal(Value),
    Entry(Key),
}

/// A built-in's count or duration that an entry gives.
#[derive(Debug)]
pub(crate) struct Count {
    pub key: Key,
    pub model: &'static PortModel,
    /// Which of the node's numbers it is.
    pub index: usize,
    /// Whether the user has said what to take while the entry has no value.
    pub is_assumed: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Wiring {
    pub scope: usize,
    /// The scope inside it, if it calls a subtree.
    pub inner_scope: Option<usize>,
    pub scripts: Vec<(Hook, Script)>,
    /// All of a node that works on entries. Of any other, only those that name one.
    pub ports: Vec<(Box<str>, Port)>,
    pub counts: Vec<Count>,
    /// The node's numbers, where no entry gives them.
    pub numbers: [f64; 2],
}

impl Wiring {
    pub fn script(&self, hook: Hook) -> Option<&Script> {
        self.scripts.iter().find(|(own, _)| *own == hook).map(|(_, script)| script)
    }

    pub fn port(&self, name: &str) -> Option<&Port> {
        self.ports.iter().find(|(own, _)| **own == *name).map(|(_, port)| port)
    }

    pub fn key(&self, port: &str) -> Option<&Key> {
        match self.port(port)? {
            Port::Entry(key) => Some(key),
            Port::Literal(_) => None,
        }
    }

    pub fn read<'a>(&'a self, board: &'a Board, port: &str) -> Result<&'a Value, Fault> {
        match self.port(port) {
            Some(Port::Entry(key)) => board.read(key),
            Some(Port::Literal(value)) => Ok(value),
            None => Err(Fault::NoValue { name: port.into() }),
        }
    }

    /// A port that names no entry takes nothing.
    pub fn write(&self, board: &mut Board, port: &str, value: Value) -> Result<(), Fault> {
        self.key(port).map_or(Ok(()), |key| board.write(key, value).map(drop))
    }
}
