//! The control nodes of the Nav2 robot navigation stack.

use crate::runtime::clock::Nanos;
use crate::runtime::code::{At, Code, id};
use crate::runtime::host::Leaves;
use crate::runtime::observer::{Observer, TickError};
use crate::runtime::run::Run;
use crate::runtime::state::IDLE;
use crate::status::Status::{self, Failure, Running, Skipped, Success};

/// Word 0 is the cursor.
const RETRIES: usize = 1;
const FAILURES: usize = 1;
const NEXT_DUE: usize = 0;
const IS_SPENT: usize = 0;

impl<L: Leaves, O: Observer> Run<'_, L, O> {
    /// Succeeds only if its first child does. When that fails, the second runs, and then the first
    /// is tried again.
    pub fn recovery(&mut self, at: At, code: &Code, retries: u32) -> Status {
        let (task, remedy) = (at + 1, self.code[at + 1].end());
        loop {
            let child = self.cells.cursor(at, code);
            match self.tick(child) {
                Running => return Running,
                Failure if child == task && self.cells.word(code, RETRIES) < retries => {
                    self.cells.set_cursor(at, code, remedy);
                    self.reset(task);
                }
                status if child == task => return self.end(at, status),
                Failure => return self.end(at, Failure),
                remedied => {
                    self.cells.set_cursor(at, code, task);
                    self.reset(remedy);
                    if remedied == Skipped {
                        return Failure;
                    }
                    self.cells.count(code, RETRIES);
                    if !self.may_retry(at) {
                        return self.yield_to_host();
                    }
                }
            }
        }
    }

    /// Ticks every child up to the furthest that has run; an earlier one that runs holds nothing up.
    pub fn pipeline(&mut self, at: At, code: &Code) -> Status {
        let mut outcome = Skipped;
        for child in self.children(at) {
            match self.tick(child) {
                Failure => return self.end(at, Failure),
                Running if child >= self.cells.cursor(at, code) => {
                    self.cells.set_cursor(at, code, child);
                    return Running;
                }
                Running | Success => outcome = Success,
                Skipped => {}
            }
        }
        self.end(at, outcome)
    }

    /// Tries its children in turn until one succeeds, and next time starts after that one.
    pub fn round_robin(&mut self, at: At, code: &Code, wraps: bool, children: u32) -> Status {
        let mut skips = 0;
        loop {
            let child = self.cells.cursor(at, code);
            let status = self.tick(child);
            let failures = match status {
                Running => return Running,
                Failure => self.cells.count(code, FAILURES),
                Success | Skipped => self.cells.word(code, FAILURES),
            };
            skips += u32::from(status == Skipped);
            let next = self.code[child].end();
            let is_last = next == code.end();
            self.cells.set_cursor(at, code, if is_last { at + 1 } else { next });
            // Without wrapping, Nav2 gives up after the last child even if that has succeeded.
            if is_last && !wraps || status != Success && failures + skips >= children {
                return self.end(at, if skips == children { Skipped } else { Failure });
            }
            if status == Success {
                self.cells.set_word(code, FAILURES, 0);
                self.reset_from(at + 1, code.end());
                return Success;
            }
        }
    }

    /// Ticks every child, finished or not, until one fails or all succeed in one tick.
    pub fn nonblocking(&mut self, at: At) -> Status {
        let mut have_all_succeeded = true;
        for child in self.children(at) {
            match self.tick(child) {
                Success => {}
                Running => have_all_succeeded = false,
                Failure => return self.end(at, Failure),
                Skipped => {
                    self.error.get_or_insert(TickError::SkippedChild { node: id(at) });
                    return self.end(at, Failure);
                }
            }
        }
        if have_all_succeeded { self.end(at, Success) } else { Running }
    }

    /// Runs its child to its end once, and then fails until it is reset.
    pub fn single_trigger(&mut self, at: At, code: &Code) -> Status {
        if self.cells.status(at) != IDLE && self.cells.word(code, IS_SPENT) != 0 {
            return Failure;
        }
        let status = self.pass_on(at);
        self.cells.set_word(code, IS_SPENT, status.is_finished().into());
        status
    }

    /// Starts its child at most once a period, counted from the last success, and runs in between.
    pub fn rate(&mut self, at: At, code: &Code, period: Nanos) -> Status {
        let first_time = self.cells.status(at) == IDLE;
        let status = self.pass_on_if(at, self.clock.now >= self.cells.long(code, NEXT_DUE));
        if first_time || status == Success {
            self.cells.set_long(code, NEXT_DUE, self.clock.now.saturating_add(period));
        }
        status
    }

    /// A controller ticks its child at its start, while the child runs, and when it is due.
    pub fn pass_on_if(&mut self, at: At, is_due: bool) -> Status {
        let is_under_way = self.cells.status(at) == IDLE || self.cells.status(at + 1) == Running;
        if is_under_way || is_due { self.pass_on(at) } else { Running }
    }
}
