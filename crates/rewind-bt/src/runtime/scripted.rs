//! The scripts that any node may carry, and the numbers that entries give it.

use super::code::{At, Code, Op, id};
use super::data::Data;
use super::host::Leaves;
use super::observer::{Observer, Reason, TickError};
use super::run::Run;
use super::state::IDLE;
use super::wiring::{Hook, Wiring};
use crate::blackboard::{Board, Fault};
use crate::model::Precondition;
use crate::script::Script;
use crate::status::Status::{self, Failure, Running, Skipped, Success};

impl<'a, L: Leaves, O: Observer> Run<'a, L, O> {
    #[inline(never)]
    pub fn tick_scripted(&mut self, at: At, code: &'a Code) -> Status {
        let wiring = self.program.wiring(at);
        let status = match self.precondition(at, wiring) {
            Some(status) => self.leave(at, status, Reason::Precondition),
            None if self.error.is_some() => self.leave(at, Running, Reason::Precondition),
            None => self.logic(at, code),
        };
        if status.is_finished() && !wiring.hooks.is_empty() {
            self.run_hook(at, if status == Success { Hook::OnSuccess } else { Hook::OnFailure });
            self.run_hook(at, Hook::Post);
        }
        status
    }

    /// The status that a node's conditions give it in place of its logic, if any.
    #[inline(always)]
    fn precondition(&mut self, at: At, wiring: &Wiring) -> Option<Status> {
        let stored = self.cells.status(at);
        let (kind, _) = wiring.conditions.iter().find(|(kind, script)| {
            let is_while = *kind == Precondition::While;
            (stored == IDLE || stored == Running && is_while)
                && self.test(at, script) == Some(!is_while)
        })?;
        let status = match kind {
            Precondition::FailureIf => Failure,
            Precondition::SuccessIf => Success,
            Precondition::SkipIf | Precondition::While => Skipped,
        };
        self.reset(at);
        self.cells.store(at, status);
        Some(status)
    }

    /// The truth of a condition. None after a fault, which lets its node run in a lenient tree.
    #[inline(always)]
    pub fn test(&mut self, at: At, script: &Script) -> Option<bool> {
        let forced = self.leaves.precondition(&script.text);
        forced.or_else(|| script.holds(self.entries()).map_err(|fault| self.fault(at, fault)).ok())
    }

    /// Script and ScriptCondition.
    #[inline(never)]
    pub fn script(&mut self, at: At, is_condition: bool) -> Status {
        let Some((_, script)) = &self.program.wiring(at).own else { return Failure };
        let board = self.entries();
        let result =
            if is_condition { script.holds(board) } else { script.run(board).map(|()| true) };
        let status =
            result.map_or_else(|fault| self.answer_like_a_leaf(at, fault), Status::from_check);
        self.conclude(at, status)
    }

    pub fn run_hook(&mut self, at: At, hook: Hook) {
        for (_, script) in self.program.wiring(at).hooks.iter().filter(|(own, _)| *own == hook) {
            if let Err(fault) = script.run(self.entries()) {
                self.fault(at, fault);
            }
            self.settle();
        }
    }

    /// A node's logic, with the numbers that its entries have now.
    #[inline(always)]
    pub fn current_op(&mut self, at: At, code: &Code) -> Op {
        if code.has_counts { self.op_with_entries(at, code) } else { code.op }
    }

    #[inline(never)]
    fn op_with_entries(&mut self, at: At, code: &Code) -> Op {
        let children = self.children(at).count();
        let (numbers, fault) = self.data(at).numbers(children);
        fault.into_iter().for_each(|fault| self.fault(at, fault));
        code.op.with_numbers(numbers, children)
    }

    #[inline(always)]
    fn entries(&mut self) -> &mut Board {
        self.board.get_or_insert_default()
    }

    pub fn data(&mut self, at: At) -> Data<'_> {
        let (wiring, scopes) = (self.program.wiring(at), &self.program.scopes);
        Data { node: id(at), wiring, scopes, board: self.entries() }
    }

    /// What a node that works on entries does where the library would throw.
    #[cold]
    pub fn answer_like_a_leaf(&mut self, at: At, fault: Box<Fault>) -> Status {
        self.fault(at, fault);
        if self.error.is_some() {
            return Running;
        }
        self.clear(at);
        self.call(at)
    }

    #[cold]
    pub fn fault(&mut self, at: At, fault: Box<Fault>) {
        self.observer.fault(id(at), &fault);
        if !self.program.is_lenient && self.error.is_none() {
            self.error = Some(TickError::Fault { node: id(at), fault });
        }
    }
}
