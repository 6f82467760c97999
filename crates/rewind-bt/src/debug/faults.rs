//! Which nodes met a fault when they last ran, noted once as each tick first runs.

use super::playback::Trace;
use crate::blackboard::Fault;
use crate::status::NodeId;
use std::collections::BTreeMap;

/// A node that is full forgets its oldest change.
const CHANGES_A_NODE: usize = 64;

/// For each node that has had any, the ticks at which its fault came, changed or went.
#[derive(Default)]
pub(super) struct Faults(BTreeMap<NodeId, Vec<(u32, Option<Fault>)>>);

impl Faults {
    pub fn record(&mut self, tick: u32, trace: &Trace) {
        trace.faults.iter().for_each(|(node, _)| _ = self.0.entry(*node).or_default());
        for step in &trace.steps {
            let Some(changes) = self.0.get_mut(&step.node) else { continue };
            let fault =
                trace.faults.iter().find(|(node, _)| *node == step.node).map(|(_, fault)| fault);
            if changes.last().and_then(|(_, last)| last.as_ref()) != fault {
                changes.drain(..usize::from(changes.len() == CHANGES_A_NODE));
                changes.push((tick, fault.cloned()));
            }
        }
    }

    pub fn drop_after(&mut self, tick: u32) {
        self.0.values_mut().for_each(|changes| changes.retain(|&(at, _)| at <= tick));
    }

    /// As they stood for each node after the tick that `tick_of` gives it.
    pub fn at(&self, tick_of: impl Fn(NodeId) -> u32) -> impl Iterator<Item = (NodeId, &Fault)> {
        self.0.iter().filter_map(move |(&node, changes)| {
            let tick = tick_of(node);
            Some((node, changes.iter().rfind(|&&(at, _)| at <= tick)?.1.as_ref()?))
        })
    }
}
