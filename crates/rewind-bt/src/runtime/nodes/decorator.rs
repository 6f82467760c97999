//! Decorators that change or repeat their child's result. The child is the next node.

use crate::runtime::code::{At, Code, Op};
use crate::runtime::host::Leaves;
use crate::runtime::observer::Observer;
use crate::runtime::run::Run;
use crate::runtime::state::IDLE;
use crate::status::Status::{self, Failure, Running, Skipped, Success};

impl<L: Leaves, O: Observer> Run<'_, L, O> {
    /// Inverter, ForceSuccess, ForceFailure, KeepRunningUntilFailure and SubTree.
    #[inline(never)]
    pub fn map(&mut self, at: At, success: Status, failure: Status) -> Status {
        match self.tick_inline(at + 1, &self.code[at + 1]) {
            Success => self.end(at, success),
            Failure => self.end(at, failure),
            Skipped if success != Running => Skipped,
            Skipped | Running => Running,
        }
    }

    /// Repeat and RetryUntilSuccessful. With `yields`, it yields after a cycle that took one tick.
    #[inline(never)]
    pub fn repeat(&mut self, at: At, code: &Code) -> Status {
        let Op::Loop { again_on, mut limit, yields } = self.current_op(at, code) else {
            unreachable!("numbers do not change a node's kind")
        };
        let is_reached = |count, limit: Option<u32>| limit.is_some_and(|limit| count >= limit);
        if is_reached(self.cells.word(code, 0), limit) {
            self.cells.set_word(code, 0, 0);
            return again_on;
        }
        loop {
            let was_idle = self.cells.status(at + 1) == IDLE;
            let status = self.tick_inline(at + 1, &self.code[at + 1]);
            if status == Running {
                return Running;
            }
            self.reset(at + 1);
            if status == Skipped {
                return Skipped;
            }
            // A retry's child may have changed the limit.
            if (status, again_on) == (Failure, Failure)
                && let Op::Loop { limit: now, .. } = self.current_op(at, code)
            {
                limit = now;
            }
            if status != again_on || is_reached(self.cells.count(code, 0), limit) {
                return self.end(at, status);
            }
            if was_idle && (yields || !self.may_retry(at)) {
                return self.yield_to_host();
            }
        }
    }

    /// Remembers its child's first result for good: no reset clears it.
    pub fn run_once(&mut self, at: At, code: &Code) -> Status {
        if self.has_run(code) {
            return Status::from_check(self.cells.word(code, 0) == Success as u32);
        }
        let status = self.tick(at + 1);
        if status.is_finished() {
            self.cells.set_word(code, 0, status as u32);
            self.clear(at);
        }
        status
    }

    pub fn has_run(&self, code: &Code) -> bool {
        self.cells.word(code, 0) != 0
    }
}
