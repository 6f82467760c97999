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
        // Over 136 years at once is as good as for ever, and this cannot overflow.
        let nanos = elapsed.as_secs().min(u32::MAX.into()) * 1_000_000_000
            + Nanos::from(elapsed.subsec_nanos());
        Self { before, now: before.saturating_add(nanos) }
    }

    pub fn has_just_passed(self, time: Nanos) -> bool {
        self.before < time && time <= self.now
    }
}
