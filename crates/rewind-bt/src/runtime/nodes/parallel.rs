//! Parallel and ParallelAll. A finished child keeps its status until the end, so the statuses are
//! the tallies, and these nodes need no memory.

use crate::runtime::code::{At, Code, Op};
use crate::runtime::host::Leaves;
use crate::runtime::observer::Observer;
use crate::runtime::run::Run;
use crate::status::Status::{self, Failure, Running, Skipped, Success};

#[derive(Default)]
struct Tally {
    children: u32,
    successes: u32,
    failures: u32,
    skips: u32,
    running: u32,
}

impl Tally {
    #[inline(always)]
    fn add(&mut self, status: Status) {
        self.successes += u32::from(status == Success);
        self.failures += u32::from(status == Failure);
        self.skips += u32::from(status == Skipped);
        self.running += u32::from(status == Running);
    }
}

impl<L: Leaves, O: Observer> Run<'_, L, O> {
    /// Ends as soon as enough children have succeeded, or too many have failed.
    #[inline(never)]
    pub fn parallel(&mut self, at: At, code: &Code) -> Status {
        let Op::Parallel { successes, failures, skips_succeed } = self.current_op(at, code) else {
            unreachable!("numbers do not change a node's kind")
        };
        let mut tally = self.finished_children(at);
        for child in self.children(at) {
            self.tick_unless_finished(child, &mut tally);
            if tally.successes + if skips_succeed { tally.skips } else { 0 } >= successes {
                return self.end(at, Success);
            }
            // Equality, as in BehaviorTree.CPP: a count of 0 stops firing once a child has failed.
            if tally.failures == failures || tally.children - tally.failures < successes {
                return self.end(at, Failure);
            }
        }
        if tally.skips == tally.children { Skipped } else { Running }
    }

    /// Version 3's counts afresh from the left, and tests only the count that has just grown.
    pub fn parallel_3(&mut self, at: At, successes: u32, failures: Option<u32>) -> Status {
        let mut tally = Tally { children: self.children(at).count() as u32, ..Tally::default() };
        for child in self.children(at) {
            let stored = self.cells.status(child);
            let status = if stored.is_finished() { stored } else { self.tick(child) };
            tally.add(status);
            let is_decided = match status {
                Success => tally.successes == successes,
                Failure => {
                    Some(tally.failures) == failures || tally.children - tally.failures < successes
                }
                Running | Skipped => false,
            };
            if is_decided {
                return self.end(at, status);
            }
        }
        Running
    }

    /// Never stops early, and ends once no child is running.
    pub fn parallel_all(&mut self, at: At, failures: u32) -> Status {
        let mut tally = self.finished_children(at);
        for child in self.children(at) {
            self.tick_unless_finished(child, &mut tally);
        }
        if tally.skips == tally.children {
            Skipped
        } else if tally.running > 0 {
            Running
        } else {
            self.end(at, Status::from_check(tally.failures < failures))
        }
    }

    #[inline(always)]
    fn finished_children(&self, at: At) -> Tally {
        let mut tally = Tally::default();
        for status in self.children(at).map(|child| self.cells.status(child)) {
            tally.children += 1;
            if status.is_finished() {
                tally.add(status);
            }
        }
        tally
    }

    #[inline(always)]
    fn tick_unless_finished(&mut self, child: At, tally: &mut Tally) {
        if !self.cells.status(child).is_finished() {
            tally.add(self.tick_inline(child, &self.code[child]));
        }
    }
}
