//! The one tick function, and the rules that all nodes share.
//!
//! - Every node stores its last status until its parent resets it.
//! - Resetting a running node halts it and resets its children. Resetting any other node makes
//!   that one node idle, and touches nothing below it.
//! - To *end* is to reset all children, clear the node's own memory, and return.

mod branch;
mod chain;
mod code;
mod decorator;
mod host;
mod nav2;
mod parallel;
mod state;
mod timed;

pub(super) use code::{Code, Op};
pub use host::{Event, Leaves, Observer, Reason, Step, TickError};
pub use state::State;

use super::{Guard, NodeId, Status, Tree};
use Status::{Failure, Running, Skipped, Success};
use state::{Cells, IDLE};
use strum::VariantArray;

/// A [`NodeId`] as an index.
type At = usize;

impl Tree {
    /// The state of an agent that has not been ticked yet.
    pub fn start(&self) -> State {
        State::new(self.state_bytes)
    }

    /// Ticks one agent. It allocates nothing.
    #[inline]
    pub fn tick(&self, state: &mut State, leaves: &mut impl Leaves) -> Result<Status, TickError> {
        self.tick_observed(state, leaves, &mut ())
    }

    /// [`Self::tick`], telling `observer` of every step.
    #[inline]
    pub fn tick_observed<L: Leaves + ?Sized, O: Observer>(
        &self,
        state: &mut State,
        leaves: &mut L,
        observer: &mut O,
    ) -> Result<Status, TickError> {
        let root = self.code.first().ok_or(TickError::EmptyTree)?;
        let (now, cells) = state.next_tick(self.state_bytes).ok_or(TickError::ForeignState)?;
        let mut run =
            Run { code: &self.code, cells, now, leaves, observer, retried_nodes: 0, error: None };
        for timeout in &self.timeouts {
            run.expire(timeout.index());
        }
        let status = run.tick_inline(0, root);
        if status.is_finished() {
            run.cells.store(0, IDLE);
        }
        run.error.map_or(Ok(status), Err)
    }

    /// The first leaf that the last tick left running.
    pub fn running_leaf(&self, state: &State) -> Option<NodeId> {
        let mut at = 0;
        while let Some(code) = self.code.get(at) {
            match (state.is_running(at), code.op.is_leaf()) {
                (true, true) => return Some(id(at)),
                (true, false) => at += 1,
                (false, _) => at = code.end(),
            }
        }
        None
    }
}

fn id(at: At) -> NodeId {
    NodeId(at as u32)
}

/// One tick in progress.
struct Run<'a, L: ?Sized, O> {
    code: &'a [Code],
    cells: Cells<'a>,
    /// How many ticks came before this one.
    now: u32,
    leaves: &'a mut L,
    observer: &'a mut O,
    /// How much work retries have added to this tick.
    retried_nodes: u32,
    error: Option<TickError>,
}

impl<'a, L: Leaves + ?Sized, O: Observer> Run<'a, L, O> {
    #[inline(never)]
    fn tick(&mut self, at: At) -> Status {
        self.tick_inline(at, &self.code[at])
    }

    /// Only the commonest composites inline this, which spares them a call for each leaf.
    #[inline(always)]
    fn tick_inline(&mut self, at: At, code: &'a Code) -> Status {
        if !code.op.is_leaf() {
            self.tell(at, Event::Enter);
        }
        if let Some(status) = self.observer.forced(id(at)) {
            self.reset(at);
            return self.leave(at, status, Reason::Forced);
        }
        if code.guards != 0
            && let Some(status) = self.guard(at, code)
        {
            return self.leave(at, status, Reason::Guard);
        }
        match code.op {
            Op::Action | Op::Condition => self.leaf(at, code),
            Op::Reactive { proceed_on } => {
                let status = self.reactive(at, code, proceed_on);
                self.conclude(at, status)
            }
            _ => self.builtin(at, code),
        }
    }

    /// A finished action repeats its result, with no call, until it is reset.
    #[inline(always)]
    fn leaf(&mut self, at: At, code: &Code) -> Status {
        let stored = self.cells.status(at);
        if stored.is_finished() && matches!(code.op, Op::Action) {
            return self.leave(at, stored, Reason::Latched);
        }
        let status = self.leaves.tick(id(at), stored == Running);
        self.cells.store(at, status);
        self.leave(at, status, Reason::Called)
    }

    #[inline(never)]
    fn builtin(&mut self, at: At, code: &'a Code) -> Status {
        match code.op {
            Op::Chain { proceed_on, children } => {
                let status = self.chain::<false>(at, code, proceed_on, children);
                self.conclude(at, status)
            }
            _ => self.rare_builtin(at, code),
        }
    }

    /// Apart from [`Self::builtin`], so that a plain sequence does not pay for this stack frame.
    #[inline(never)]
    fn rare_builtin(&mut self, at: At, code: &'a Code) -> Status {
        let stored = self.cells.status(at);
        let status = match code.op {
            Op::Sleep { .. } if stored.is_finished() => {
                return self.leave(at, stored, Reason::Latched);
            }
            Op::RunOnce { then_skip: true } if self.has_run(code) => {
                return self.leave(at, Skipped, Reason::Logic);
            }
            Op::Always(status) => status,
            Op::SequenceWithMemory { children } => self.chain::<true>(at, code, Success, children),
            Op::Parallel { successes, failures, skips_succeed } => {
                self.parallel(at, successes, failures, skips_succeed)
            }
            Op::ParallelAll { failures } => self.parallel_all(at, failures),
            Op::IfThenElse => self.if_then_else(at, code),
            Op::WhileDoElse => self.while_do_else(at),
            Op::Map { success, failure } => self.map(at, success, failure),
            Op::Loop { again_on, limit } => self.repeat(at, code, again_on, limit),
            Op::RunOnce { .. } => self.run_once(at, code),
            Op::Timeout { ticks } => self.timeout(at, code, ticks),
            Op::Delay { ticks } => self.delay(at, code, ticks),
            Op::Sleep { ticks } => self.sleep(at, code, ticks),
            Op::Recovery { retries } => self.recovery(at, code, retries),
            Op::Pipeline => self.pipeline(at, code),
            Op::RoundRobin { wraps, children } => self.round_robin(at, code, wraps, children),
            Op::Rate { ticks } => self.rate(at, code, ticks),
            Op::Action | Op::Condition | Op::Reactive { .. } | Op::Chain { .. } => {
                unreachable!("the callers run these")
            }
        };
        self.conclude(at, status)
    }

    /// The status that a node's conditions give it in place of its logic, if any.
    #[cold]
    fn guard(&mut self, at: At, code: &Code) -> Option<Status> {
        let stored = self.cells.status(at);
        let applies = |guard: Guard| {
            code.guards & 1 << guard as u8 != 0
                && (stored == IDLE || stored == Running && guard == Guard::While)
                && self.leaves.guard(id(at), guard) == Some(guard != Guard::While)
        };
        let status = match Guard::VARIANTS.iter().copied().find(|&guard| applies(guard))? {
            Guard::FailureIf => Failure,
            Guard::SuccessIf => Success,
            Guard::SkipIf | Guard::While => Skipped,
        };
        self.reset(at);
        self.cells.store(at, status);
        Some(status)
    }

    /// A node that is skipped because of its children is left running.
    #[inline(always)]
    fn conclude(&mut self, at: At, status: Status) -> Status {
        self.cells.store(at, if status == Skipped { Running } else { status });
        self.leave(at, status, Reason::Logic)
    }

    #[inline(always)]
    fn reset(&mut self, at: At) {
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
            Op::Action | Op::Condition => self.leaves.halt(id(at)),
            _ => self.clear(at),
        }
    }

    /// Resets the children from `first` up to `end`.
    #[inline(always)]
    fn reset_from(&mut self, mut first: At, end: At) {
        while first < end {
            self.reset(first);
            first = self.code[first].end();
        }
    }

    #[inline(never)]
    fn clear(&mut self, at: At) {
        let code = &self.code[at];
        self.reset_from(at + 1, code.end());
        for word in 0..code.op.words_cleared() {
            self.cells.set_word(code, word, 0);
        }
    }

    fn end(&mut self, at: At, status: Status) -> Status {
        self.clear(at);
        status
    }

    fn children(&self, at: At) -> impl Iterator<Item = At> + use<'a, L, O> {
        let code = self.code;
        let within = move |child| (child < code[at].end()).then_some(child);
        std::iter::successors(within(at + 1), move |&child| within(code[child].end()))
    }

    #[inline(always)]
    fn leave(&mut self, at: At, status: Status, reason: Reason) -> Status {
        self.tell(at, Event::Leave { status, reason });
        status
    }

    #[inline(always)]
    fn tell(&mut self, at: At, event: Event) {
        self.observer.see(Step { node: id(at), event });
    }
}
