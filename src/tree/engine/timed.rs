//! Timeout, Delay and Sleep, on simulated time. A timer is the tick at which it is up.

use super::{At, Code, Leaves, Observer, Run};
use crate::tree::Status::{self, Failure, Running, Success};

/// 0 while no timer is set.
const DEADLINE: usize = 0;
const EXPIRED: usize = 1;

impl<L: Leaves + ?Sized, O: Observer> Run<'_, L, O> {
    /// Halts a Timeout's running child when time is up, before anything is ticked.
    #[cold]
    pub(super) fn expire(&mut self, at: At) {
        let code = &self.code[at];
        let deadline = self.cells.word(code, DEADLINE);
        if deadline != 0 && deadline == self.now && self.cells.status(at + 1) == Running {
            self.reset(at + 1);
            self.cells.set_word(code, EXPIRED, 1);
        }
    }

    /// Fails once its child has been halted. 0 means no limit.
    pub(super) fn timeout(&mut self, at: At, code: &Code, ticks: u32) -> Status {
        if self.cells.word(code, EXPIRED) != 0 {
            return self.end(at, Failure);
        }
        if ticks > 0 {
            self.deadline(code, ticks);
        }
        self.pass_on(at)
    }

    /// Runs without ticking its child until time is up.
    pub(super) fn delay(&mut self, at: At, code: &Code, ticks: u32) -> Status {
        if self.now < self.deadline(code, ticks) { Running } else { self.pass_on(at) }
    }

    /// Runs until time is up.
    pub(super) fn sleep(&mut self, at: At, code: &Code, ticks: u32) -> Status {
        if self.now < self.deadline(code, ticks) { Running } else { self.end(at, Success) }
    }

    /// Starts the timer unless it is set.
    fn deadline(&mut self, code: &Code, ticks: u32) -> u32 {
        if self.cells.word(code, DEADLINE) == 0 {
            self.cells.set_word(code, DEADLINE, self.now.saturating_add(ticks));
        }
        self.cells.word(code, DEADLINE)
    }

    /// Ticks the child, and ends if it finishes.
    pub(super) fn pass_on(&mut self, at: At) -> Status {
        let status = self.tick(at + 1);
        if status.is_finished() { self.end(at, status) } else { status }
    }
}
