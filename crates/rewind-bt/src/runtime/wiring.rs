//! How one node is tied to the blackboard.

use crate::blackboard::{Board, Fault, Key, Value};
use crate::model::{PortModel, Precondition};
use crate::script::Script;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A script that runs when its node's part is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub(crate) enum Hook {
    #[strum(serialize = "_onSuccess")]
    OnSuccess,
    #[strum(serialize = "_onFailure")]
    OnFailure,
    #[strum(serialize = "_onHalted")]
    OnHalted,
    #[strum(serialize = "_post")]
    Post,
}

/// The attributes that give any node a script: its conditions, and then those that run after it.
pub fn script_attributes() -> impl Iterator<Item = &'static str> + Clone {
    let conditions = Precondition::VARIANTS.iter().map(<&str>::from);
    conditions.chain(Hook::VARIANTS.iter().map(<&str>::from))
}

/// What a node does with an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It needs a value from elsewhere.
    Read,
    /// It changes a value that must come from elsewhere first.
    Update,
    /// It can give the entry its first value.
    Write,
    /// Either: the port goes both ways, or no model says which.
    Either,
}

#[derive(Debug)]
pub(crate) enum Port {
    Literal(Value),
    Entry(Key, Access),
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
    /// In the order that they are checked in.
    pub conditions: Vec<(Precondition, Script)>,
    /// The script that is the node's own logic, and its attribute.
    pub own: Option<(&'static str, Script)>,
    pub hooks: Vec<(Hook, Script)>,
    /// All of a node that works on entries. Of any other, only those that name one.
    pub ports: Vec<(Box<str>, Port)>,
    pub counts: Vec<Count>,
    /// The node's numbers, where no entry gives them.
    pub numbers: [f64; 2],
}

impl Wiring {
    /// Each with its attribute.
    pub fn scripts(&self) -> impl Iterator<Item = (&'static str, &Script)> {
        let conditions = self.conditions.iter().map(|(kind, script)| (kind.into(), script));
        let hooks = self.hooks.iter().map(|(hook, script)| (hook.into(), script));
        conditions.chain(self.own.iter().map(|(port, script)| (*port, script))).chain(hooks)
    }

    pub fn is_bare(&self) -> bool {
        let is_outermost = self.scope == 0 && self.inner_scope.is_none();
        is_outermost && self.ports.is_empty() && self.scripts().next().is_none()
    }

    pub fn port(&self, name: &str) -> Option<&Port> {
        self.ports.iter().find(|(own, _)| **own == *name).map(|(_, port)| port)
    }

    pub fn key(&self, port: &str) -> Option<&Key> {
        match self.port(port)? {
            Port::Entry(key, _) => Some(key),
            Port::Literal(_) => None,
        }
    }

    pub fn read<'a>(&'a self, board: &'a Board, port: &str) -> Result<&'a Value, Box<Fault>> {
        match self.port(port) {
            Some(Port::Entry(key, _)) => board.read(key),
            Some(Port::Literal(value)) => Ok(value),
            None => Err(Fault::no_value(port)),
        }
    }

    /// A port that names no entry takes nothing.
    pub fn write(&self, board: &mut Board, port: &str, value: Value) -> Result<(), Box<Fault>> {
        self.key(port).map_or(Ok(()), |key| board.write(key, &value))
    }
}
