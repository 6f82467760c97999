//! The scripts that any node may carry, and the numbers that entries give it.

use super::code::{At, Code, Op, id};
use super::data::Data;
use super::host::Leaves;
use super::observer::{Observer, Reason, TickError};
use super::run::Run;
use super::state::IDLE;
use super::wiring::Hook;
use crate::blackboard::Fault;
use crate::model::Precondition;
use crate::status::Status::{self, Failure, Running, Skipped, Success};
use strum::VariantArray;

impl<'a, L: Leaves, O: Observer> Run<'a, L, O> {
    #[inline(never)]
    pub fn tick_scripted(&mut self, at: At, code: &'a Code) -> Status {
        let status = match self.precondition(at) {
            Some(status) => self.leave(at, status, Reason::Precondition),
            None => self.logic(at, code),
        };
        if status.is_finished() {
            self.run_hook(at, if status == Success { Hook::OnSuccess } else { Hook::OnFailure });
            self.run_hook(at, Hook::Post);
        }
        status
    }

    /// The status that a node's conditions give it in place of its logic, if any.
    fn precondition(&mut self, at: At) -> Option<Status> {
        let checked = match self.cells.status(at) {
            IDLE => Precondition::VARIANTS,
            Running => &[Precondition::While],
            _ => &[],
        };
        let wiring = self.program.wiring(at);
        let mut carried =
            checked.iter().filter(|&&kind| wiring.script(Hook::Before(kind)).is_some());
        let applies = |&&kind: &&Precondition| {
            let answer = self.leaves.precondition(self.program.outline.node(id(at)), kind);
            answer.or_else(|| self.test(at, Hook::Before(kind)))
                == Some(kind != Precondition::While)
        };
        let status = match carried.find(applies)? {
            Precondition::FailureIf => Failure,
            Precondition::SuccessIf => Success,
            Precondition::SkipIf | Precondition::While => Skipped,
        };
        self.reset(at);
        self.cells.store(at, status);
        Some(status)
    }

    /// The truth of a script. None after a fault, which lets its node run.
    pub fn test(&mut self, at: At, hook: Hook) -> Option<bool> {
        self.data(at).holds(hook).map_err(|fault| self.fault(at, fault)).ok()?
    }

    pub fn run_hook(&mut self, at: At, hook: Hook) {
        if let Err(fault) = self.data(at).run_script(hook) {
            self.fault(at, fault);
        }
    }

    /// A node's logic, with the numbers that its entries have now.
    pub fn current_op(&mut self, at: At, code: &Code) -> Op {
        if !code.has_counts {
            return code.op;
        }
        let children = self.children(at).count();
        let (numbers, fault) = self.data(at).numbers(children);
        fault.into_iter().for_each(|fault| self.fault(at, fault));
        code.op.with_numbers(numbers, children)
    }

    pub fn data(&mut self, at: At) -> Data<'_> {
        let board = self.board.get_or_insert_default();
        Data { wiring: self.program.wiring(at), scopes: &self.program.scopes, board }
    }

    #[cold]
    pub fn fault(&mut self, at: At, fault: Fault) {
        self.observer.fault(id(at), &fault);
        if !self.program.is_lenient && self.error.is_none() {
            self.error = Some(TickError::Fault { node: id(at), fault: fault.into() });
        }
    }
}
