//! Sequences and fallbacks. A fallback is a sequence that proceeds on failure.

use crate::runtime::code::{At, Code};
use crate::runtime::host::Leaves;
use crate::runtime::observer::Observer;
use crate::runtime::run::Run;
use crate::runtime::state::IDLE;
use crate::status::Status::{self, Running, Skipped};

/// Word 0 is the cursor.
const SKIPS: usize = 1;

impl<L: Leaves, O: Observer> Run<'_, L, O> {
    /// Starts at the first child on every tick. A running child resets all the others, so the
    /// newly running one is ticked before the old one is halted.
    #[inline(never)]
    pub fn reactive(&mut self, at: At, code: &Code, proceed_on: Status) -> Status {
        let (mut child, end) = (at + 1, code.end());
        let mut outcome = Skipped;
        while child < end {
            let child_code = &self.code[child];
            let status = self.tick_inline(child, child_code);
            if status == proceed_on {
                // Every way out resets a finished child, and no one can tell when.
                self.cells.store(child, IDLE);
                outcome = proceed_on;
            } else if status == Skipped {
                self.reset(child);
            } else {
                if status != Running {
                    self.cells.store(child, IDLE);
                }
                self.reset_from(child_code.end(), end);
                return status;
            }
            child = child_code.end();
        }
        outcome
    }

    #[inline(never)]
    pub fn plain_chain(
        &mut self,
        at: At,
        code: &Code,
        proceed_on: Status,
        children: u32,
    ) -> Status {
        self.chain::<false>(at, code, proceed_on, children, false)
    }

    /// Goes on from the child at the cursor. With `MEMORY`, only passing the last child rewinds
    /// the cursor. With `yields`, it yields after a child that finishes in its first tick.
    #[inline(always)]
    pub fn chain<const MEMORY: bool>(
        &mut self,
        at: At,
        code: &Code,
        proceed_on: Status,
        children: u32,
        yields: bool,
    ) -> Status {
        if self.cells.status(at) == IDLE {
            self.cells.set_word(code, SKIPS, 0);
        }
        let mut child = self.cells.cursor(at, code);
        while child < code.end() {
            let child_code = &self.code[child];
            let was_idle = yields && self.cells.status(child) == IDLE;
            match self.tick_inline(child, child_code) {
                Running => return Running,
                Skipped => _ = self.cells.count(code, SKIPS),
                status if status != proceed_on && MEMORY => {
                    self.reset_from(child, code.end());
                    return status;
                }
                status if status != proceed_on => return self.end(at, status),
                _ if was_idle && child_code.end() < code.end() => {
                    self.cells.set_cursor(at, code, child_code.end());
                    return self.yield_to_host();
                }
                _ => {}
            }
            child = child_code.end();
            self.cells.set_cursor(at, code, child);
        }
        let all_skipped = self.cells.word(code, SKIPS) == children;
        self.cells.set_word(code, SKIPS, 0);
        self.cells.set_cursor(at, code, at + 1);
        self.end(at, if all_skipped { Skipped } else { proceed_on })
    }
}
