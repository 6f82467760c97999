//! TryCatch: a sequence whose last child runs only after a failure.

use crate::runtime::code::{At, Code};
use crate::runtime::host::Leaves;
use crate::runtime::observer::Observer;
use crate::runtime::run::Run;
use crate::runtime::state::IDLE;
use crate::status::Status::{self, Failure, Running, Skipped, Success};

/// Word 0 is the cursor, which is at the last child while that is catching.
const SKIPS: usize = 1;

impl<L: Leaves, O: Observer> Run<'_, L, O> {
    pub fn try_catch(&mut self, at: At, code: &Code) -> Status {
        if self.cells.status(at) == IDLE {
            self.cells.set_word(code, SKIPS, 0);
        }
        let (tried, catcher) = self.catcher(at);
        let mut child = self.cells.cursor(at, code);
        while child != catcher {
            child = match self.tick(child) {
                Running => return Running,
                Failure => {
                    self.reset_from(at + 1, code.end());
                    catcher
                }
                status => {
                    let skips = self.cells.word(code, SKIPS) + u32::from(status == Skipped);
                    let next = self.code[child].end();
                    self.cells.set_word(code, SKIPS, if next == catcher { 0 } else { skips });
                    if next == catcher {
                        return self
                            .end(at, if skips as usize == tried { Skipped } else { Success });
                    }
                    next
                }
            };
            self.cells.set_cursor(at, code, child);
        }
        if self.tick(catcher) == Running { Running } else { self.end(at, Failure) }
    }

    /// Gives the last child one tick, unless it is catching already.
    pub fn catch_halt(&mut self, at: At, code: &Code) {
        let (_, catcher) = self.catcher(at);
        if self.cells.cursor(at, code) != catcher {
            self.reset_from(at + 1, catcher);
            self.tick(catcher);
        }
    }

    /// The last child, and how many come before it.
    fn catcher(&self, at: At) -> (usize, At) {
        self.children(at).enumerate().last().unwrap_or_default()
    }
}
