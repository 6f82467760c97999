//! What each node returned when, noted once as each tick first runs.

use super::marks::Outcome;
use crate::runtime::Step;
use crate::status::NodeId;

/// The nodes share this many spells evenly, so that one which flickers crowds out no other.
const SPELLS_KEPT: usize = 1 << 19;
const FEWEST_KEPT_A_NODE: usize = 16;

/// Ticks in a row in which a node had the same outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spell {
    /// The first of them.
    pub from: u32,
    /// The last of them.
    pub to: u32,
    /// The outcome, or none if there is no record of these ticks. The spell that follows them may
    /// then have begun earlier than it says.
    pub outcome: Option<Outcome>,
}

/// Every node's spells, the oldest first. A spell takes the same room however long it is.
pub(super) struct Spells {
    nodes: Vec<Vec<Spell>>,
    capacity: usize,
}

impl Spells {
    /// With no record of the ticks after `first` up to `last`.
    pub fn new(nodes: usize, (first, last): (u32, u32)) -> Self {
        let unknown = (first < last).then(|| Spell { from: first + 1, to: last, outcome: None });
        let capacity = (SPELLS_KEPT / nodes.max(1)).max(FEWEST_KEPT_A_NODE);
        Self { nodes: vec![Vec::from_iter(unknown); nodes], capacity }
    }

    /// Notes the tick that follows the last one noted. A node that is full forgets its older half.
    pub fn record(&mut self, tick: u32, steps: &[Step]) {
        for &step in steps {
            let spells = &mut self.nodes[step.node.index()];
            if spells.len() == self.capacity {
                let half = self.capacity / 2;
                spells[0] = Spell { to: spells[half].to, outcome: None, ..spells[0] };
                spells.drain(1..=half);
            }
            extend(spells, tick, step);
        }
    }

    pub fn drop_after(&mut self, tick: u32) {
        for spells in &mut self.nodes {
            spells.truncate(spells.partition_point(|spell| spell.from <= tick));
            spells.last_mut().into_iter().for_each(|spell| spell.to = spell.to.min(tick));
        }
    }

    /// A node's latest `count` spells as they stood after `steps` of `tick`, the newest first. A gap
    /// in the record just before them is listed too.
    pub fn latest(&self, node: NodeId, tick: u32, steps: &[Step], count: usize) -> Vec<Spell> {
        let all = self.nodes.get(node.index()).map_or(&[][..], Vec::as_slice);
        let begun = &all[..all.partition_point(|spell| spell.from < tick)];
        let mut spells = begun[begun.len().saturating_sub(count + 1)..].to_vec();
        spells.last_mut().into_iter().for_each(|spell| spell.to = spell.to.min(tick - 1));
        for &step in steps.iter().filter(|step| step.node == node) {
            extend(&mut spells, tick, step);
        }
        spells.reverse();
        let gap = spells.get(count).is_some_and(|spell| spell.outcome.is_none());
        spells.truncate(count + usize::from(gap));
        spells
    }
}

fn extend(spells: &mut Vec<Spell>, tick: u32, step: Step) {
    let outcome @ Some(_) = step.outcome() else { return };
    match spells.last_mut() {
        Some(spell) if spell.outcome == outcome && spell.to + 1 >= tick => spell.to = tick,
        _ => spells.push(Spell { from: tick, to: tick, outcome }),
    }
}
