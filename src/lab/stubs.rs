//! What a person sets in a tree's place: what leaves return, what scripts give, and what is assumed.

use super::session::Lab;
use super::source::LISTED;
use rewind_bt::model::Builtin;
use rewind_bt::xml::{Node, Role};
use rewind_bt::{Access, Assumed, NodeId, Status, Value};
use serde::Serialize;
use std::collections::HashSet;

/// An unknown control or decorator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UnknownNode {
    /// What the file calls it.
    pub tag: String,
    /// The built-in that it behaves as.
    pub alias: Option<Builtin>,
    /// The built-ins that take as many children as it has.
    pub choices: Vec<Builtin>,
    /// Its port that is that built-in's count or duration.
    pub count_port: Option<String>,
    /// The ports that could be; none if the built-in has no count.
    pub ports: Vec<String>,
}

/// Each thing to set, once.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Stubs {
    /// What each stub leaf returns, by name, or the script that it follows in place of that.
    pub answers: Vec<(String, Status, Option<String>)>,
    /// What they write: the leaf, the port and the value. For the whole tree, only ports that are
    /// declared to be outputs or have been set.
    pub outputs: Vec<(String, String, Option<String>)>,
    /// The tag of the one node that is asked about, if it is a stub action, and whether it is stateful.
    pub stateful: Option<(String, bool)>,
    /// The value of each script. None lets its nodes run.
    pub switches: Vec<(String, Option<bool>)>,
    /// Counts and durations that the file does not give.
    pub values: Vec<Assumed>,
    /// Unknown controls and decorators.
    pub unknown: Vec<UnknownNode>,
    /// Whether there were too many to list.
    pub more: bool,
}

impl Stubs {
    /// Those of one node, or with none of the whole tree.
    pub fn of(lab: &Lab, only: Option<NodeId>) -> Self {
        let (mut stubs, mut seen, outline) =
            (Self::default(), HashSet::new(), lab.drawing().outline());
        let mut outputs = HashSet::new();
        for node in outline.nodes().filter(|node| only.is_none_or(|only| only == node.id)) {
            if seen.len() + outputs.len() >= LISTED {
                stubs.more = true;
                break;
            }
            if node.role() == Role::Unknown && seen.insert(("unknown", node.tag())) {
                stubs.unknown.push(UnknownNode::of(lab, node));
            }
            let Some(live) = lab.live().filter(|live| live.recording().is_none()) else { continue };
            let (program, overrides) = (live.program(), live.overrides());
            if program.is_stub(node.id) && seen.insert(("answer", node.label())) {
                let answer = overrides.answers.get(node.label()).copied();
                let script = overrides.scripts.get(node.label()).map(|script| script.to_string());
                stubs.answers.push((
                    node.label().into(),
                    answer.unwrap_or(Status::Success),
                    script,
                ));
            }
            for used in program.uses_at(node.id).filter(|_| program.is_stub(node.id)) {
                let Some(port) = used.attribute.filter(|port| !port.starts_with('_')) else {
                    continue;
                };
                let value = overrides.outputs.get(node.label()).and_then(|ports| ports.get(port));
                let is_offered = used.access == Access::Write
                    || used.access == Access::Either && (only.is_some() || value.is_some());
                if is_offered && outputs.insert((node.label(), port)) {
                    stubs.outputs.push((node.label().into(), port.into(), value.map(Value::shown)));
                }
            }
            if only.is_some() && program.is_stub(node.id) && node.role() == Role::Action {
                let is_stateful =
                    lab.draft().assumptions.stateful.iter().any(|tag| tag == node.tag());
                stubs.stateful = Some((node.tag().into(), is_stateful));
            }
            let own = node
                .attribute("if")
                .filter(|_| node.role() == Role::Builtin(Builtin::Precondition));
            let scripts = node.preconditions().map(|(_, script)| script).chain(own);
            let scripts = scripts.filter(|&script| seen.insert(("switch", script)));
            stubs.switches.extend(
                scripts.map(|script| (script.into(), overrides.switches.get(script).copied())),
            );
            let values = program.assumed_at(node.id).iter();
            stubs.values.extend(values.filter(|value| seen.insert(("value", &value.key))).cloned());
        }
        stubs
    }
}

impl UnknownNode {
    fn of(lab: &Lab, node: Node<'_>) -> Self {
        let (count, assumptions) = (node.children().count(), &lab.draft().assumptions);
        let alias = assumptions.aliases.get(node.tag()).copied();
        // A count can be assumed, but a script or a queue cannot.
        let has_ports_of = |builtin: &Builtin| {
            builtin.has_count()
                || builtin
                    .model()
                    .ports
                    .iter()
                    .all(|port| !port.is_required || node.attribute(&port.name).is_some())
        };
        let has_count = alias.is_some_and(Builtin::has_count);
        Self {
            tag: node.tag().into(),
            alias,
            count_port: assumptions.count_ports.get(node.tag()).cloned(),
            ports: node
                .ports()
                .filter(|_| has_count)
                .take(LISTED)
                .map(|(port, _)| port.into())
                .collect(),
            choices: Builtin::ALL
                .iter()
                .copied()
                .filter(|builtin| builtin.model().takes(count) && has_ports_of(builtin))
                .collect(),
        }
    }
}
