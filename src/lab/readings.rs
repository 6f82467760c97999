//! One node's ports and conditions, with the values that they lead to.

use super::environment::Simulation;
use super::session::Lab;
use super::source::LISTED;
use rewind_bt::xml::Node;
use rewind_bt::{NodeId, Value};
use serde::Serialize;

/// An attribute that a node gives, or takes from its model.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PortReading {
    /// What the file calls it.
    pub name: String,
    /// Its text; none for an entry that stands for a robot's answer.
    pub text: Option<String>,
    /// Whether that is its model's default.
    pub is_default: bool,
    /// Whether it leads to an entry.
    pub is_entry: bool,
    /// The value of that entry, if it has one.
    pub value: Option<String>,
}

/// A script that decides something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Condition {
    /// Its attribute.
    pub name: &'static str,
    /// Its text, with a value after each name: `battery (15) > 90`.
    pub with_values: String,
    /// Whether it holds; none if it cannot be worked out.
    pub truth: Option<bool>,
    /// Whether a person has decided that.
    pub is_forced: bool,
}

impl PortReading {
    /// All but its name, its ID and its `conditions`.
    pub(super) fn all(lab: &Lab, node: Node<'_>, conditions: &[Condition]) -> Vec<Self> {
        let is_listed = |name: &str| {
            !["name", "ID", "_uid", "_fullpath"].contains(&name)
                && conditions.iter().all(|own| own.name != name)
        };
        let given = node.attributes().filter(|(name, _)| is_listed(name));
        let ports = node.model(lab.models()).into_iter().flat_map(|model| &model.ports);
        let left_out = ports.filter(|port| {
            port.names().all(|name| node.attribute(name).is_none()) && !port.has_varying_default
        });
        let defaults = left_out.filter_map(|port| Some((&*port.name, port.default.as_deref()?)));
        let live = lab
            .live()
            .filter(|live| live.recording().is_none())
            .map(|live| (live.program(), live.debugger().board()));
        let reading = |(name, text): (&str, &str)| {
            let value = live.as_ref().and_then(|(program, board)| {
                let entry = if node.calls_a_tree() {
                    program.entry(board, name, Some(node.id)).filter(|_| !name.starts_with('_'))
                } else {
                    program.port_entry(node.id, name)
                };
                Some(board.value(entry?).map(Value::shown))
            });
            let is_default = node.attribute(name).is_none();
            Self {
                name: name.into(),
                text: Some(text.into()),
                is_default,
                is_entry: value.is_some(),
                value: value.flatten(),
            }
        };
        let senses = live.iter().flat_map(|(program, board)| {
            program.uses_at(node.id).filter(|used| used.attribute.is_none()).map(|used| {
                let value = board.value(used.entry).map(Value::shown);
                Self {
                    name: used.name.into(),
                    text: None,
                    is_default: false,
                    is_entry: true,
                    value,
                }
            })
        });
        given.chain(defaults).take(LISTED).map(reading).chain(senses).collect()
    }
}

impl Condition {
    pub(super) fn all(live: &dyn Simulation, node: NodeId) -> Vec<Self> {
        let debugger = live.debugger();
        let board = debugger.board_met_by(node).unwrap_or_else(|| debugger.board().into_owned());
        let verdicts = live.program().verdicts(&board, node).into_iter();
        let conditions = verdicts.map(|verdict| {
            let forced = live
                .overrides()
                .switches
                .get(verdict.script)
                .copied()
                .filter(|_| verdict.attribute != "code");
            let (name, with_values) = (verdict.attribute, verdict.with_values);
            Self {
                name,
                with_values,
                truth: forced.or(verdict.truth.ok()),
                is_forced: forced.is_some(),
            }
        });
        conditions.collect()
    }
}
