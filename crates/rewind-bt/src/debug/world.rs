//! Hosts that can be rewound.

use crate::blackboard::Value;
use crate::runtime::{Context, Host, State};
use crate::status::Status;
use std::time::Duration;

/// A host that a [`History`](super::History) can run. It must be deterministic, and cheap to clone.
pub trait World: Host + Clone {
    /// A change from outside.
    type Change;

    /// Whether a tree that has finished forgets everything, even what a reset would keep.
    const STARTS_AFRESH: bool = false;

    /// What one tick of it costs, in as many nodes as take that long. It keeps a seek short.
    const WORK_A_TICK: usize = 0;

    /// How long after a [yield](crate::State::has_yielded) the next tick comes. None is as long as
    /// after any tick, for a world that moves by ticks.
    const AFTER_A_YIELD: Option<Duration> = None;

    /// The entries of the main tree that stand for parts of this world. Those that the tree has are
    /// kept equal to [`Self::entry`], before a tick and after every call of a leaf.
    const ENTRIES: &[&str] = &[];

    /// The value of one of [`Self::ENTRIES`].
    fn entry(&self, _index: usize) -> Option<Value> {
        None
    }

    /// Takes on a value that a script or a person has given one of them, as far as it can.
    fn set_entry(&mut self, _index: usize, _value: &Value) {}

    /// The time up to an agent's next tick, where ticks are usually `period` apart.
    fn next_period(state: &State, period: Duration) -> Duration {
        Self::AFTER_A_YIELD.filter(|_| state.has_yielded()).unwrap_or(period)
    }

    /// Moves on to the next tick, before the tree is ticked. `last` is what the tick before returned.
    fn advance(&mut self, _last: Option<Status>) {}

    /// Makes a change, between ticks.
    fn apply(&mut self, change: &Self::Change);
}

/// The world of a tree that has none. Every leaf succeeds, unless
/// [`Overrides`](super::Overrides) give it another answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StubLeaves;

impl Host for StubLeaves {
    type Leaf = ();

    fn tick(&mut self, (): &(), _: &mut Context<'_>) -> Status {
        Status::Success
    }
}

impl World for StubLeaves {
    type Change = std::convert::Infallible;

    /// Not 0, so that an endless loop beside a timer still lets the timer run out.
    const AFTER_A_YIELD: Option<Duration> = Some(Duration::from_millis(1));

    fn apply(&mut self, _: &Self::Change) {}
}
