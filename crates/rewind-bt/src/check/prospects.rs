//! What each node can return, whatever its leaves and entries turn out to be. Where that is not
//! plain, it is taken to be anything.

use crate::model::Precondition;
use crate::runtime::Program;
use crate::runtime::code::{DataOp, Op};
use crate::status::NodeId;
use crate::status::Status::{self, Failure, Running, Skipped, Success};
use crate::xml::Node;

/// The statuses that a node can return. Running here means that it waits for something, and does not
/// count a yield.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prospects([bool; 4]);

impl Prospects {
    const ANY: Self = Self([true; 4]);

    /// Those of every node of a tree.
    pub fn all(program: &Program) -> Vec<Self> {
        let mut all = vec![Self::ANY; program.outline().len()];
        for node in program.outline().nodes().rev() {
            let children: Vec<_> = node.children().map(|child| all[child.id.index()]).collect();
            all[node.id.index()] = Self::of_logic(program, node, &children).with_conditions(node);
        }
        all
    }

    /// Those of one node without children.
    pub fn of_leaf(program: &Program, leaf: NodeId) -> Option<Self> {
        let node = program.outline().get(leaf).filter(|node| node.children().next().is_none())?;
        Some(Self::of_logic(program, node, &[]).with_conditions(node))
    }

    /// Whether that status is among them.
    pub fn has(self, status: Status) -> bool {
        self.0[status as usize]
    }

    /// Whether a sequence or a fallback can get past a child with these.
    pub(super) fn lets_pass(self, proceed_on: Status) -> bool {
        self.has(proceed_on) || self.has(Skipped)
    }

    fn with(mut self, status: Status, is_possible: bool) -> Self {
        self.0[status as usize] = is_possible;
        self
    }

    fn only(status: Status) -> Self {
        Self::default().with(status, true)
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] || other.0[index]))
    }

    fn with_conditions(self, node: Node<'_>) -> Self {
        node.preconditions().fold(self, |own, (kind, _)| match kind {
            Precondition::FailureIf => own.with(Failure, true),
            Precondition::SuccessIf => own.with(Success, true),
            Precondition::SkipIf | Precondition::While => own.with(Skipped, true),
        })
    }

    fn of_logic(program: &Program, node: Node<'_>, children: &[Self]) -> Self {
        let code = &program.code[node.id.index()];
        let of_children = children.iter().copied().fold(Self::default(), Self::or);
        let finishing = Self::only(Success).with(Failure, true);
        match code.op {
            Op::Leaf | Op::StatefulLeaf => {
                let never =
                    node.model(&program.models).map_or(&[][..], |model| model.never_returns);
                // A leaf fails if an entry gives it nothing to work with.
                let may_fail =
                    |status| status == Failure && !program.wiring(node.id.index()).ports.is_empty();
                never.iter().fold(finishing.with(Running, true), |own, &status| {
                    own.with(status, may_fail(status))
                })
            }
            Op::Always(status) => Self::only(status),
            Op::Script { is_condition } => finishing.with(Failure, is_condition),
            Op::Data(DataOp::Leaf(_)) => finishing,
            Op::Sleep { .. } => Self::only(Success).with(Running, true),
            Op::Map { success, failure } => [(Success, success), (Failure, failure)]
                .into_iter()
                .filter(|&(from, _)| of_children.has(from))
                .fold(of_children.with(Success, false).with(Failure, false), |own, (_, to)| {
                    own.with(to, true)
                }),
            Op::Loop { again_on, limit, .. } => {
                of_children.with(again_on, limit.is_some() || code.has_counts)
            }
            Op::Delay { .. } => of_children.with(Running, true),
            Op::Timeout { .. } => of_children.with(Failure, true),
            Op::Parallel { .. }
            | Op::Parallel3 { .. }
            | Op::ParallelAll { .. }
            | Op::IfThenElse
            | Op::WhileDoElse
            | Op::Recovery { .. }
            | Op::Data(DataOp::Switch { .. }) => of_children.or(finishing),
            op => op.proceeds_on().map_or(Self::ANY, |proceed_on| {
                of_children
                    .with(proceed_on, children.iter().all(|child| child.lets_pass(proceed_on)))
            }),
        }
    }
}
