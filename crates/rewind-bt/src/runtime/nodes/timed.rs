//! Timeout, Delay and Sleep, on the host's time. A timer is the time at which it is up.

use crate::runtime::clock::Nanos;
use crate::runtime::code::{At, Code};
use crate::runtime::host::Leaves;
use crate::runtime::observer::Observer;
use crate::runtime::run::Run;
use crate::status::Status::{self, Failure, Running, Success};

/// 0 while no timer is set.
const DEADLINE: usize = 0;
const EXPIRED: usize = 2;

impl<L: Leaves, O: Observer> Run<'_, L, O> {
    /// Halts a Timeout's running child when time is up, before anything is ticked.
    #[cold]
    pub fn expire(&mut self, at: At) {
        let code = &self.code[at];
        let deadline = self.cells.long(code, DEADLINE);
        if self.clock.has_just_passed(deadline) && self.cells.status(at + 1) == Running {
            self.reset(at + 1);
            self.cells.set_word(code, EXPIRED, 1);
        }
    }

    /// Fails once its child has been halted. 0 means no limit.
    pub fn timeout(&mut self, at: At, code: &Code, duration: Nanos) -> Status {
        if self.cells.word(code, EXPIRED) != 0 {
            return self.end(at, Failure);
        }
        if duration > 0 {
            self.deadline(code, duration);
        }
        self.pass_on(at)
    }

    /// Runs without ticking its child until time is up.
    pub fn delay(&mut self, at: At, code: &Code, duration: Nanos) -> Status {
        if self.clock.now < self.deadline(code, duration) { Running } else { self.pass_on(at) }
    }

    /// Runs until time is up.
    pub fn sleep(&mut self, at: At, code: &Code, duration: Nanos) -> Status {
        if self.clock.now < self.deadline(code, duration) { Running } else { self.end(at, Success) }
    }

    /// Starts the timer unless it is set.
    fn deadline(&mut self, code: &Code, duration: Nanos) -> Nanos {
        if self.cells.long(code, DEADLINE) == 0 {
            self.cells.set_long(code, DEADLINE, self.clock.now.saturating_add(duration));
        }
        self.cells.long(code, DEADLINE)
    }

    /// Ticks the child, and ends if it finishes.
    pub fn pass_on(&mut self, at: At) -> Status {
        let status = self.tick(at + 1);
        if status.is_finished() { self.end(at, status) } else { status }
    }
}
