//! What a file leaves open.

use crate::model::Builtin;
use std::collections::BTreeMap;

/// What a file leaves open, as its user has settled it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assumptions {
    /// Counts and durations for entries that have no value, by [`Assumed::key`](crate::Assumed::key).
    pub values: BTreeMap<String, f64>,
    /// The built-in that each unknown control or decorator behaves as, by tag.
    pub aliases: BTreeMap<String, Builtin>,
    /// Which of such a node's ports is the built-in's count or duration, by tag.
    pub count_ports: BTreeMap<String, String>,
    /// The tags of the stub actions that are [stateful](crate::NodeModel::stateful).
    pub stateful: Vec<String>,
    /// Whether every stub action is.
    pub all_are_stateful: bool,
}
