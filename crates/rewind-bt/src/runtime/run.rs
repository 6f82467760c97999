//! The one tick function, and the rules that all nodes share.
//!
//! - Every node stores its last status until its parent resets it.
//! - Resetting a running node halts it and resets its children. Resetting any other node makes
//!   that one node idle, and touches nothing below it.
//! - To *end* is to reset all children, clear the node's own memory, and return.
//! - After an error no node is ticked. Each stands as running, so that its parent keeps its place.

use super::clock::Clock;
use super::code::{At, Code, Op, id};
use super::context::Context;
use super::control::{Control, ControlContext, Parent};
use super::host::Leaves;
use super::observer::{Event, Observer, Reason, Step, TickError};
use super::program::Program;
use super::state::{Cells, IDLE, State};
use super::wiring::Hook;
use crate::blackboard::Board;
use crate::status::Status::{self, Failure, Running, Skipped, Success};
use std::time::Duration;

/// Some loops do not yield, so nested or huge counts could make one tick last for ever. Past this
/// many retried nodes, they yield after all.
const MAX_RETRIED_NODES: u32 = 100_000;

/// What came of one tick.
pub(crate) struct Pass {
    pub status: Result<Status, TickError>,
    /// How many nodes were ticked again by loops that do not yield.
    pub retried_nodes: u32,
}

impl Program {
    #[inline]
    pub(crate) fn pass<L: Leaves, O: Observer>(
        &self,
        state: &mut State,
        leaves: L,
        observer: &mut O,
        elapsed: Duration,
    ) -> Pass {
        let refused = |error| Pass { status: Err(error), retried_nodes: 0 };
        let Some(root) = self.code.first() else { return refused(TickError::EmptyTree) };
        let Some((clock, cells, board)) = state.next_tick(self.identity, elapsed) else {
            return refused(TickError::ForeignState);
        };
        let (program, code) = (self, &*self.code);
        let (retried_nodes, has_yielded, error) = (0, false, None);
        let mut run = Run {
            program,
            code,
            cells,
            board,
            clock,
            leaves,
            observer,
            retried_nodes,
            has_yielded,
            error,
        };
        for timeout in &self.timeouts {
            run.expire(timeout.index());
        }
        let status = run.tick_inline(0, root);
        if status.is_finished() {
            run.cells.store(0, IDLE);
        }
        let Run { retried_nodes, has_yielded, error, .. } = run;
        state.has_yielded = has_yielded && status == Running;
        let status = if let Some(error) = error { Err(error) } else { Ok(status) };
        Pass { status, retried_nodes }
    }
}

/// One tick in progress.
pub(super) struct Run<'a, L, O> {
    pub program: &'a Program,
    pub board: &'a mut Option<Box<Board>>,
    pub code: &'a [Code],
    pub cells: Cells<'a>,
    pub clock: Clock,
    pub leaves: L,
    pub observer: &'a mut O,
    pub retried_nodes: u32,
    has_yielded: bool,
    pub error: Option<TickError>,
}

impl<'a, L: Leaves, O: Observer> Run<'a, L, O> {
    #[inline(never)]
    pub fn tick(&mut self, at: At) -> Status {
        self.tick_inline(at, &self.code[at])
    }

    /// Only the commonest composites inline this, which spares them a call for each leaf.
    #[inline(always)]
    pub fn tick_inline(&mut self, at: At, code: &'a Code) -> Status {
        if self.error.is_some() {
            return Running;
        }
        if !code.op.is_leaf() {
            self.tell(at, Event::Enter);
        }
        if let Some(status) = self.observer.forced(id(at)) {
            self.reset(at);
            return self.leave(at, status, Reason::Forced);
        }
        if code.has_hooks { self.tick_scripted(at, code) } else { self.logic(at, code) }
    }

    #[inline(always)]
    pub fn logic(&mut self, at: At, code: &'a Code) -> Status {
        match code.op {
            Op::StatefulLeaf | Op::Leaf => self.leaf(at, code),
            Op::Reactive { proceed_on } => {
                let status = self.reactive(at, code, proceed_on);
                self.conclude(at, status)
            }
            Op::Chain { proceed_on, children } => {
                let status = self.plain_chain(at, code, proceed_on, children);
                self.conclude(at, status)
            }
            _ => self.builtin(at, code),
        }
    }

    /// The commonest nodes each have a function, so that none pays for another's stack frame.
    #[inline(never)]
    fn builtin(&mut self, at: At, code: &'a Code) -> Status {
        let status = match code.op {
            Op::Map { success, failure } => self.map(at, success, failure),
            Op::Parallel { .. } => self.parallel(at, code),
            Op::Loop { .. } => self.repeat(at, code),
            Op::Always(status) => status,
            Op::Script { is_condition } => return self.script(at, is_condition),
            _ => return self.rare_builtin(at, code),
        };
        self.conclude(at, status)
    }

    /// A stateful leaf that has finished repeats its result, with no call, until it is reset.
    #[inline(always)]
    fn leaf(&mut self, at: At, code: &Code) -> Status {
        let stored = self.cells.status(at);
        if stored.is_finished() && matches!(code.op, Op::StatefulLeaf) {
            return self.leave(at, stored, Reason::Latched);
        }
        let status = self.call(at);
        self.cells.store(at, status);
        self.leave(at, status, Reason::Called)
    }

    #[inline(never)]
    fn rare_builtin(&mut self, at: At, code: &'a Code) -> Status {
        let stored = self.cells.status(at);
        let status = match self.current_op(at, code) {
            Op::Sleep { .. } if stored.is_finished() => {
                return self.leave(at, stored, Reason::Latched);
            }
            Op::RunOnce { then_skip: true } if self.has_run(code) => {
                return self.leave(at, Skipped, Reason::Logic);
            }
            Op::AsyncChain { proceed_on, children } => {
                self.chain::<false>(at, code, proceed_on, children, true)
            }
            Op::TryCatch { .. } => self.try_catch(at, code),
            Op::Data(op) => self.on_entries(at, code, op),
            Op::Robot(op) => self.on_robot(at, code, op),
            Op::SequenceWithMemory { children, is_version_3 } => {
                self.chain::<true>(at, code, Success, children, !is_version_3)
            }
            Op::Parallel3 { successes, failures } => self.parallel_3(at, successes, failures),
            Op::Nonblocking => self.nonblocking(at),
            Op::SingleTrigger => self.single_trigger(at, code),
            Op::ParallelAll { failures } => self.parallel_all(at, failures),
            Op::IfThenElse => self.if_then_else(at, code),
            Op::WhileDoElse => self.while_do_else(at),
            Op::RunOnce { .. } => self.run_once(at, code),
            Op::Timeout { duration } => self.timeout(at, code, duration),
            Op::Delay { duration } => self.delay(at, code, duration),
            Op::Sleep { duration } => self.sleep(at, code, duration),
            Op::Recovery { retries } => self.recovery(at, code, retries),
            Op::Pipeline => self.pipeline(at, code),
            Op::RoundRobin { wraps, children } => self.round_robin(at, code, wraps, children),
            Op::Rate { period } => self.rate(at, code, period),
            Op::Control { index } => self.control(at, code, &self.program.controls[index as usize]),
            Op::StatefulLeaf
            | Op::Leaf
            | Op::Reactive { .. }
            | Op::Chain { .. }
            | Op::Map { .. }
            | Op::Parallel { .. }
            | Op::Loop { .. }
            | Op::Script { .. }
            | Op::Always(_) => {
                unreachable!("the callers run these")
            }
        };
        // These do not set themselves running before they learn that they are skipped.
        match (status, code.op) {
            (Skipped, Op::Recovery { .. } | Op::RoundRobin { .. }) => self.cells.store(at, IDLE),
            (Skipped, Op::Pipeline | Op::Data(_)) => {}
            _ => return self.conclude(at, status),
        }
        self.leave(at, status, Reason::Logic)
    }

    /// Returns running only to let the host go on, which should tick again at once.
    pub fn yield_to_host(&mut self) -> Status {
        self.has_yielded = true;
        Running
    }

    /// Counts a node that goes round again in this tick, and says whether that is still allowed.
    pub fn may_retry(&mut self, at: At) -> bool {
        self.retried_nodes = self.retried_nodes.saturating_add((self.code[at].end() - at) as u32);
        self.retried_nodes <= MAX_RETRIED_NODES
    }

    fn control(&mut self, at: At, code: &Code, Control { logic, children }: &Control) -> Status {
        let memory = [0, 2].map(|word| self.cells.long(code, word));
        let mut context = ControlContext { memory, run: self, at, children };
        let status = logic(&mut context);
        let [first, second] = context.memory;
        self.cells.set_long(code, 0, first);
        self.cells.set_long(code, 2, second);
        if status.is_finished() { self.end(at, status) } else { status }
    }

    /// Asks the host for a node's status.
    #[inline(always)]
    pub fn call(&mut self, at: At) -> Status {
        let (leaves, mut context) = self.leaves_and_context(at);
        leaves.tick(&mut context)
    }

    #[inline(always)]
    fn leaves_and_context(&mut self, at: At) -> (&mut L, Context<'_>) {
        let (resumed, program, clock) =
            (self.cells.status(at) == Running, self.program, self.clock);
        (&mut self.leaves, Context { program, board: self.board, id: id(at), resumed, clock })
    }

    /// A node that is skipped because of its children is left running.
    #[inline(always)]
    pub fn conclude(&mut self, at: At, status: Status) -> Status {
        self.cells.store(at, if status == Skipped { Running } else { status });
        self.leave(at, status, Reason::Logic)
    }

    #[inline(always)]
    pub fn reset(&mut self, at: At) {
        if self.cells.status(at) == Running {
            self.halt(at);
        }
        self.cells.store(at, IDLE);
    }

    #[inline(never)]
    fn halt(&mut self, at: At) {
        let code = &self.code[at];
        self.tell(at, Event::Halt);
        match code.op {
            Op::StatefulLeaf | Op::Leaf => {
                let (leaves, mut context) = self.leaves_and_context(at);
                leaves.halt(&mut context);
            }
            Op::TryCatch { .. } => {
                if let Op::TryCatch { on_halt: true } = self.current_op(at, code) {
                    self.catch_halt(at, code);
                }
                self.clear(at);
            }
            _ => self.clear(at),
        }
        if code.has_hooks {
            self.run_hook(at, Hook::OnHalted);
        }
    }

    /// Resets the children from `first` up to `end`.
    #[inline(always)]
    pub fn reset_from(&mut self, mut first: At, end: At) {
        while first < end {
            self.reset(first);
            first = self.code[first].end();
        }
    }

    #[inline(never)]
    pub fn clear(&mut self, at: At) {
        let code = &self.code[at];
        self.reset_from(at + 1, code.end());
        for word in 0..code.op.words_cleared() {
            self.cells.set_word(code, word, 0);
        }
    }

    pub fn end(&mut self, at: At, status: Status) -> Status {
        self.clear(at);
        status
    }

    pub fn children(&self, at: At) -> impl Iterator<Item = At> + use<'a, L, O> {
        let code = self.code;
        let within = move |child| (child < code[at].end()).then_some(child);
        std::iter::successors(within(at + 1), move |&child| within(code[child].end()))
    }

    #[inline(always)]
    pub fn leave(&mut self, at: At, status: Status, reason: Reason) -> Status {
        self.tell(at, Event::Leave { status, reason });
        status
    }

    #[inline(always)]
    fn tell(&mut self, at: At, event: Event) {
        self.observer.see(Step { node: id(at), event });
        self.settle();
    }

    #[inline(always)]
    pub fn settle(&mut self) {
        if let Some(board) = self.board {
            self.observer.settle(board);
        }
    }
}

impl<L: Leaves, O: Observer> Parent for Run<'_, L, O> {
    fn tick_child(&mut self, at: At, index: usize, child: Option<At>) -> Status {
        child.map(|child| self.tick(child)).unwrap_or_else(|| {
            self.error.get_or_insert(TickError::NoSuchChild { node: id(at), index });
            Failure
        })
    }

    fn reset_child(&mut self, child: At) {
        self.reset(child);
    }

    fn context(&mut self, at: At) -> Context<'_> {
        self.leaves_and_context(at).1
    }
}
