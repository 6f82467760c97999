//! The built-ins that work on the blackboard.

use crate::blackboard::Fault;
use crate::runtime::code::{At, Code, DataOp};
use crate::runtime::host::Leaves;
use crate::runtime::observer::Observer;
use crate::runtime::run::Run;
use crate::runtime::state::IDLE;
use crate::status::Status::{self, Failure, Running};

/// 1 more than the number of the child that returned running last time. An end or a halt clears it.
const RUNNING_CHILD: usize = 0;
/// What no reset clears: the writes that were seen, whether a condition has passed, or a loop's place.
const KEPT: usize = 1;

impl<L: Leaves, O: Observer> Run<'_, L, O> {
    /// Where the library would throw, the node answers like a leaf.
    pub fn on_entries(&mut self, at: At, code: &Code, op: DataOp) -> Status {
        let mut kept = self.cells.word(code, KEPT);
        let status = self.try_on_entries(at, code, op, &mut kept);
        self.cells.set_word(code, KEPT, kept);
        status.unwrap_or_else(|fault| self.answer_like_a_leaf(at, fault))
    }

    fn try_on_entries(
        &mut self,
        at: At,
        code: &Code,
        op: DataOp,
        kept: &mut u32,
    ) -> Result<Status, Box<Fault>> {
        let running_child =
            self.cells.word(code, RUNNING_CHILD).checked_sub(1).map(|child| child as usize);
        Ok(match op {
            DataOp::Leaf(leaf) => Status::from_check(self.data(at).run(leaf, kept)?),
            DataOp::IfUpdated { otherwise } => {
                let is_open = running_child.is_some() || self.data(at).is_updated(kept);
                if is_open { self.forward(at, code, 0) } else { otherwise }
            }
            DataOp::Precondition => {
                let script = self.program.wiring(at).own.as_ref().filter(|_| *kept == 0);
                if script.and_then(|(_, script)| self.test(at, script)) == Some(false) {
                    return self.data(at).status("else");
                }
                if self.error.is_some() {
                    return Ok(Running);
                }
                let status = self.forward(at, code, 0);
                *kept = (!status.is_finished()).into();
                status
            }
            DataOp::Check(kind) if self.data(at).is_match(kind) => self.forward(at, code, 0),
            DataOp::Check(_) => {
                self.clear(at);
                self.data(at).status("return_on_mismatch")?
            }
            DataOp::Switch { cases, compares_text } => {
                let chosen =
                    self.data(at).case(cases.into(), compares_text).unwrap_or(cases.into());
                let other = running_child.filter(|&child| child != chosen);
                other
                    .and_then(|child| self.children(at).nth(child))
                    .into_iter()
                    .for_each(|child| self.reset(child));
                self.forward(at, code, chosen)
            }
            DataOp::Loop(kind) => {
                if self.cells.status(at) == IDLE {
                    self.data(at).start_loop(kind)?;
                    *kept = 0;
                }
                if running_child.is_none() && !self.data(at).next_item(kind, kept)? {
                    return self.data(at).status("if_empty");
                }
                if self.forward(at, code, 0) == Failure { Failure } else { Running }
            }
        })
    }

    /// Ticks one child, and ends if it finishes.
    fn forward(&mut self, at: At, code: &Code, number: usize) -> Status {
        let status = self.children(at).nth(number).map_or(Failure, |child| self.tick(child));
        self.cells.set_word(
            code,
            RUNNING_CHILD,
            if status == Running { number as u32 + 1 } else { 0 },
        );
        if status.is_finished() { self.end(at, status) } else { status }
    }
}
