//! The control nodes of the Nav2 robot navigation stack.

use crate::runtime::clock::Nanos;
use crate::runtime::code::{At, Code};
use crate::runtime::host::Leaves;
use crate::runtime::observer::Observer;
use crate::runtime::run::Run;
use crate::runtime::state::IDLE;
use crate::status::Status::{self, Failure, Running, Skipped, Success};

/// Word 0 is the cursor.
const RETRIES: usize = 1;
const FAILURES: usize = 1;
const NEXT_DUE: usize = 0;

/// Retries do not yield, so nested or huge counts could make one tick last for ever. Past this
/// many retried nodes, they go on in the next tick.
const MAX_RETRIED_NODES: u32 = 100_000;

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
                }
                status if child == task => return self.end(at, status),
                Failure | Skipped => return self.end(at, Failure),
                Success => {
                    self.cells.count(code, RETRIES);
                    self.cells.set_cursor(at, code, task);
                    self.retried_nodes =
                        self.retried_nodes.saturating_add((code.end() - at) as u32);
                }
            }
            self.reset(child);
            if self.retried_nodes > MAX_RETRIED_NODES {
                return Running;
            }
        }
    }

    /// Ticks every child up to the furthest that has run; an earlier one that runs holds nothing up.
    pub fn pipeline(&mut self, at: At, code: &Code) -> Status {
        let mut outcome = Skipped;
        for child in self.children(at) {
            // Nav2's leaves start again when they are ticked again, which is this node's purpose.
            if self.code[child].op.is_leaf() && self.cells.status(child).is_finished() {
                self.reset(child);
            }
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
        while self.cells.word(code, FAILURES) + skips < children {
            let child = match self.cells.cursor(at, code) {
                child if child < code.end() => child,
                _ if wraps => at + 1,
                _ => break,
            };
            let status = self.tick(child);
            self.cells.set_cursor(
                at,
                code,
                if status == Running { child } else { self.code[child].end() },
            );
            match status {
                Running => return Running,
                Skipped => skips += 1,
                Failure => _ = self.cells.count(code, FAILURES),
                Success => {
                    self.cells.set_word(code, FAILURES, 0);
                    self.reset_from(at + 1, code.end());
                    return Success;
                }
            }
        }
        self.end(at, if skips == children { Skipped } else { Failure })
    }

    /// Starts its child at most once a period, counted from the last success, and runs in between.
    pub fn rate(&mut self, at: At, code: &Code, period: Nanos) -> Status {
        let first_time = self.cells.status(at) == IDLE;
        let due = first_time
            || self.cells.status(at + 1) == Running
            || self.clock.now >= self.cells.long(code, NEXT_DUE);
        if !due {
            return Running;
        }
        let status = self.pass_on(at);
        if first_time || status == Success {
            self.cells.set_long(code, NEXT_DUE, self.clock.now.saturating_add(period));
        }
        status
    }
}
