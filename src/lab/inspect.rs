//! All that there is to say about one node.

use super::diagram::Flag;
use super::environment::{NodeTotals, Simulation};
use super::readings::{Condition, PortReading};
use super::session::Lab;
use super::source::{FindingView, LISTED};
use super::why_not::WhyNot;
use rewind_bt::Explained;
use rewind_bt::check::Prospects;
use rewind_bt::debug::{Outcome, Spell};
use rewind_bt::model::{Builtin, NodeKind, PortKind, PortModel};
use rewind_bt::xml::{Node, Role};
use rewind_bt::{Diagnostic, NodeId, Status};
use serde::Serialize;
use strum::VariantArray;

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
    /// The built-in that it is, or behaves as.
    pub builtin: Option<Builtin>,
    /// What must be noticed about it.
    pub flag: Option<Flag>,
    /// Whether what is below it is hidden; none if nothing is below it.
    pub collapsed: Option<bool>,
    /// Its latest results, the newest first.
    pub recent: Vec<Spell>,
    /// Why it did not run in this tick, if it did not.
    pub why_not: Option<WhyNot>,
    /// What it has done so far, in a recording.
    pub totals: Option<NodeTotals>,
    /// What the checks have found at it.
    pub findings: Vec<FindingView>,
    /// Whether it has been switched off.
    pub is_off: bool,
    /// Whether the next node belongs inside it: it lacks a child, or is the root and has room.
    pub wants_child: bool,
    /// The entries that its tree knows, as a port would name them.
    pub keys: Vec<String>,
    /// The attributes that can give it a script.
    pub script_attributes: Vec<&'static str>,
    /// The outcomes that stop play.
    pub breakpoints: Vec<Outcome>,
    /// Those, and any others that it can have.
    pub outcomes: Vec<Outcome>,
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
        let running = live.filter(|live| live.recording().is_none());
        let faults = running.map(|live| live.debugger().faults()).unwrap_or_default();
        let conditions = running.map(|live| Condition::all(live, id)).unwrap_or_default();
        let builtin = match node.role() {
            Role::Builtin(builtin) => Some(builtin),
            role => lab
                .draft()
                .assumptions
                .aliases
                .get(node.tag())
                .copied()
                .filter(|_| role == Role::Unknown),
        };
        let (children, is_root) =
            (node.children().count(), node.parent().is_none_or(Node::calls_a_tree));
        let findings = lab
            .findings()
            .iter()
            .enumerate()
            .filter(|(_, finding)| finding.diagnostic.node == Some(id));
        let names = lab
            .catalogue
            .boards
            .get(&node.caller().map(|call| call.id))
            .into_iter()
            .flat_map(|names| names.keys());
        let stops_play = |&outcome: &Outcome| {
            live.is_some_and(|live| live.debugger().breakpoints.contains(&(id, outcome)))
        };
        let can_have = |&outcome: &Outcome| live.is_some_and(|live| is_possible(live, id, outcome));
        Some(Self {
            id,
            label: node.label().into(),
            tag: node.tag().into(),
            kind: node.kind(lab.models()),
            builtin,
            flag: Flag::of(lab, node),
            collapsed: node.children().next().map(|_| lab.drawing().collapsed().contains(&id)),
            recent: running.map(|live| live.debugger().recent(id, RECENT)).unwrap_or_default(),
            why_not: running.and_then(|live| WhyNot::of(live, node)),
            totals: live.and_then(|live| NodeTotals::of(live, node)),
            findings: findings.take(LISTED).map(FindingView::new).collect(),
            is_off: node.is_switched_off(),
            wants_child: builtin.map(Builtin::model).is_some_and(|model| {
                children < model.min_children || is_root && model.takes(children + 1)
            }),
            script_attributes: rewind_bt::script_attributes().collect(),
            keys: names.take(LISTED).map(|name| format!("{{{name}}}")).collect(),
            breakpoints: Outcome::VARIANTS.iter().copied().filter(stops_play).collect(),
            outcomes: Outcome::VARIANTS
                .iter()
                .copied()
                .filter(|outcome| stops_play(outcome) || can_have(outcome))
                .collect(),
            forced: live.and_then(|live| live.overrides().forced.get(&id).copied()),
            file: node.file(),
            line: node.line(),
            attributes: attributes(lab, node),
            ports: PortReading::all(lab, node, &conditions),
            conditions,
            fault: faults.get(&id).map(|&fault| Explained::new(node.throws(fault.clone()))),
        })
    }
}

fn is_possible(live: &dyn Simulation, node: NodeId, outcome: Outcome) -> bool {
    let status = match outcome {
        Outcome::Success => Status::Success,
        Outcome::Failure => Status::Failure,
        Outcome::Running | Outcome::Halt => Status::Running,
        Outcome::Skipped => Status::Skipped,
    };
    // A stub or a forced node returns whatever it is told to.
    let is_told = live.program().is_stub(node) || live.overrides().forced.contains_key(&node);
    is_told
        || Prospects::of_leaf(live.program(), node).is_none_or(|prospects| prospects.has(status))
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
