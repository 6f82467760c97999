//! An agent's time, which only its host moves on.

use std::time::Duration;

/// Nanoseconds, which last 584 years.
pub(crate) type Nanos = u64;

pub(crate) fn from_millis(millis: f64) -> Nanos {
    (millis * 1e6).round() as Nanos
}

/// The time of one tick, and of the one before.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    pub before: Nanos,
    pub now: Nanos,
}

impl Clock {
    #[inline(always)]
    pub fn after(before: Nanos, elapsed: Duration) -> Self {
        let elapsed = Nanos::try_from(elapsed.as_nanos()).unwrap_or(Nanos::MAX);
        Self { before, now: before.saturating_add(elapsed) }
    }

    pub fn has_just_passed(self, time: Nanos) -> bool {
        self.before < time && time <= self.now
    }
}
