//! All that there is to say about one node.

use super::diagram::Flag;
use super::readings::{Condition, PortReading};
use super::session::Lab;
use super::source::LISTED;
use crate::explained::Explained;
use rewind_bt::debug::{Outcome, Spell};
use rewind_bt::model::{Builtin, NodeKind, PortKind, PortModel};
use rewind_bt::xml::{Node, Role};
use rewind_bt::{Diagnostic, NodeId, Status};
use serde::Serialize;

/// How many of a node's latest results are listed.
const RECENT: usize = 6;

/// One node in detail.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// Its place in the tree.
    pub id: NodeId,
    /// What it is called.
    pub label: String,
    /// What kind of node it is, by name.
    pub tag: String,
    /// Whether it is a control, a decorator, a subtree or a kind of leaf.
    pub kind: NodeKind,
    /// The built-in that it is.
    pub builtin: Option<Builtin>,
    /// What must be noticed about it.
    pub flag: Option<Flag>,
    /// Whether what is below it is hidden; none if nothing is below it.
    pub collapsed: Option<bool>,
    /// Its latest results, the newest first.
    pub recent: Vec<Spell>,
    /// The outcomes that stop play.
    pub breakpoints: Vec<Outcome>,
    /// The status that it is forced to return, if it is.
    pub forced: Option<Status>,
    /// The index of its file.
    pub file: usize,
    /// Its line there.
    pub line: u32,
    /// Its name, the ports of its model, and any other attributes that it is given.
    pub attributes: Vec<Attribute>,
    /// Its ports and its other scripts, with their values now.
    pub ports: Vec<PortReading>,
    /// Its conditions, as it last met them in this tick, or else as they stand.
    pub conditions: Vec<Condition>,
    /// What BehaviorTree.CPP would have thrown when it last ran.
    pub fault: Option<Explained<Diagnostic>>,
}

/// An attribute that a node has, or can have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Attribute {
    /// What the file calls it.
    pub name: String,
    /// Its value, if it is given.
    pub value: Option<String>,
    /// The words that it takes; none if it takes any text.
    pub choices: Vec<String>,
}

impl Inspection {
    /// One node in detail, if there is such.
    pub fn of(lab: &Lab, id: NodeId) -> Option<Self> {
        let (node, live) = (lab.drawing().outline().get(id)?, lab.live());
        let breakpoints = live.into_iter().flat_map(|live| &live.debugger().breakpoints);
        let faults = live.map(|live| live.debugger().faults()).unwrap_or_default();
        let conditions = live.map(|live| Condition::all(live, id)).unwrap_or_default();
        Some(Self {
            id,
            ports: PortReading::all(lab, node, &conditions),
            conditions,
            fault: faults.get(&id).map(|&fault| Explained::new(node.throws(fault.clone()))),
            label: node.label().into(),
            tag: node.tag().into(),
            kind: node.kind(lab.models()),
            builtin: if let Role::Builtin(builtin) = node.role() { Some(builtin) } else { None },
            flag: Flag::of(lab, node),
            collapsed: node.children().next().map(|_| lab.drawing().collapsed().contains(&id)),
            file: node.file(),
            line: node.line(),
            attributes: attributes(lab, node),
            recent: live.map(|live| live.debugger().recent(id, RECENT)).unwrap_or_default(),
            breakpoints: breakpoints
                .filter(|(at, _)| *at == id)
                .map(|&(_, outcome)| outcome)
                .collect(),
            forced: live.and_then(|live| live.overrides().forced.get(&id).copied()),
        })
    }
}

fn attributes(lab: &Lab, node: Node<'_>) -> Vec<Attribute> {
    let attribute = |name: &str, choices| Attribute {
        name: name.into(),
        value: node.attribute(name).map(String::from),
        choices,
    };
    let of_port = |port: &PortModel| {
        let name = port.names().find(|name| node.attribute(name).is_some()).unwrap_or(&port.name);
        let flags = ["true", "false"].map(String::from).into();
        attribute(name, if port.kind == PortKind::Flag { flags } else { port.choices.clone() })
    };
    let mut known = vec![attribute("name", Vec::new())];
    let ports = node.model(lab.models()).into_iter().flat_map(|model| &model.ports);
    known.extend(ports.filter(|port| port.name != "name").take(LISTED).map(of_port));
    let others =
        node.attributes().filter(|(name, _)| known.iter().all(|known| known.name != *name));
    let others: Vec<_> = others.take(LISTED).map(|(name, _)| attribute(name, Vec::new())).collect();
    [known, others].concat()
}
