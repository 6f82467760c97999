//! The calls of a tick in which much has happened, in order.

use super::session::Lab;
use rewind_bt::debug::Outcome;
use rewind_bt::layout::shorten;
use serde::Serialize;

const MOST_LISTED: usize = 300;

/// The results and halts of leaves in the latest busy tick.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Calls {
    /// That tick.
    pub tick: u32,
    /// The first of them: the number of its step, its leaf, and how that ended.
    pub first: Vec<(usize, String, Outcome)>,
    /// How many there are; 0 if no tick so far was busy.
    pub count: usize,
}

impl Calls {
    /// Those of a lab.
    pub fn of(lab: &Lab) -> Self {
        let Some((tick, steps)) = lab.simulation.debugger().busy_tick() else {
            return Self::default();
        };
        let outline = lab.simulation.program().outline();
        let calls = steps.iter().zip(1..).filter(|(step, _)| step.is_of_leaf(outline));
        let first = calls.clone().take(MOST_LISTED).filter_map(|(step, number)| {
            Some((number, shorten(outline.get(step.node)?.label()).into(), step.outcome()?))
        });
        Self { tick, first: first.collect(), count: calls.count() }
    }
}
