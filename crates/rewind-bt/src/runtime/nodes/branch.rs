//! IfThenElse and WhileDoElse: the first child chooses between the second and the third.

use crate::runtime::code::{At, Code, id};
use crate::runtime::host::Leaves;
use crate::runtime::observer::{Observer, TickError};
use crate::runtime::run::Run;
use crate::status::Status::{self, Failure, Running, Skipped, Success};

impl<L: Leaves, O: Observer> Run<'_, L, O> {
    /// The choice holds until its branch finishes.
    pub fn if_then_else(&mut self, at: At, code: &Code) -> Status {
        let mut chosen = self.cells.cursor(at, code);
        if chosen == at + 1 {
            chosen = match (self.tick(at + 1), self.branches(at)) {
                (Running, _) => return Running,
                (Skipped, _) => return self.skipped_condition(at),
                (Success, (then, _)) => then,
                (Failure, (_, Some(otherwise))) => otherwise,
                // BehaviorTree.CPP resets nothing here, so an action stays latched for good.
                (Failure, (_, None)) => return Failure,
            };
            self.cells.set_cursor(at, code, chosen);
        }
        self.follow(at, chosen)
    }

    /// Chooses on every tick, and resets the branch that is not chosen.
    pub fn while_do_else(&mut self, at: At) -> Status {
        let (then, otherwise) = self.branches(at);
        let (chosen, other) = match self.tick(at + 1) {
            Running => return Running,
            Skipped => return self.skipped_condition(at),
            Success => (Some(then), otherwise),
            Failure => (otherwise, Some(then)),
        };
        if let Some(other) = other {
            self.reset(other);
        }
        match chosen {
            Some(branch) => self.follow(at, branch),
            None => self.end(at, Failure),
        }
    }

    fn branches(&self, at: At) -> (At, Option<At>) {
        (self.code[at + 1].end(), self.children(at).nth(2))
    }

    /// Ticks a child, and ends with its status unless that is running.
    pub fn follow(&mut self, at: At, child: At) -> Status {
        match self.tick(child) {
            Running => Running,
            status => self.end(at, status),
        }
    }

    /// The node fails and the tick goes on, so that the state stays sound.
    fn skipped_condition(&mut self, at: At) -> Status {
        self.error.get_or_insert(TickError::SkippedCondition { node: id(at) });
        self.end(at, Failure)
    }
}
