//! The logic that each built-in compiles to.

use crate::model::Builtin;
use crate::runtime::code::{DataLeaf, DataOp, Item, Op, RobotOp};
use crate::status::Status::{Failure, Running, Skipped, Success};
use crate::xml::{Node, Role};

/// Its numbers are still to be put in, by [`Op::with_numbers`].
pub(super) fn op(builtin: Builtin, node: Node<'_>) -> Op {
    let has = |name| node.attribute(name).is_some();
    // A tag or a port that only version 4 has keeps its meaning in a file that names no version, and
    // so does a custom node that is said to behave as a built-in.
    let is_version_3 = node.is_version_3()
        && node.role() != Role::Unknown
        && node.tag() != "SequenceWithMemory"
        && !["success_count", "failure_count"].into_iter().any(has);
    let yields = !is_version_3;
    let children = node.children().count() as u32;
    match builtin {
        Builtin::Sequence => Op::Chain { proceed_on: Success, children },
        Builtin::Fallback => Op::Chain { proceed_on: Failure, children },
        Builtin::AsyncSequence => Op::AsyncChain { proceed_on: Success, children },
        Builtin::AsyncFallback => Op::AsyncChain { proceed_on: Failure, children },
        Builtin::ReactiveSequence => Op::Reactive { proceed_on: Success },
        Builtin::ReactiveFallback => Op::Reactive { proceed_on: Failure },
        Builtin::SequenceWithMemory => Op::SequenceWithMemory { children, is_version_3 },
        // Up to version 3.5 it had one threshold, and failed only once that was out of reach.
        Builtin::Parallel if is_version_3 || has("threshold") => Op::Parallel3 {
            successes: 0,
            failures: (!has("threshold") || has("failure_threshold")).then_some(0),
        },
        Builtin::Parallel => Op::Parallel { successes: 0, failures: 0, skips_succeed: false },
        Builtin::ParallelAll => Op::ParallelAll { failures: 0 },
        Builtin::IfThenElse => Op::IfThenElse,
        Builtin::WhileDoElse => Op::WhileDoElse,
        Builtin::TryCatch => Op::TryCatch { on_halt: false },
        Builtin::Inverter => Op::Map { success: Failure, failure: Success },
        Builtin::ForceSuccess => Op::Map { success: Success, failure: Success },
        Builtin::ForceFailure => Op::Map { success: Failure, failure: Failure },
        Builtin::KeepRunningUntilFailure => Op::Map { success: Running, failure: Failure },
        Builtin::Repeat => Op::Loop { again_on: Success, limit: None, yields },
        Builtin::RetryUntilSuccessful => Op::Loop { again_on: Failure, limit: None, yields },
        Builtin::RunOnce => Op::RunOnce { then_skip: true },
        Builtin::Timeout => Op::Timeout { duration: 0 },
        Builtin::Delay => Op::Delay { duration: 0 },
        Builtin::AlwaysSuccess => Op::Always(Success),
        Builtin::AlwaysFailure => Op::Always(Failure),
        Builtin::Sleep => Op::Sleep { duration: 0 },
        Builtin::Switch2
        | Builtin::Switch3
        | Builtin::Switch4
        | Builtin::Switch5
        | Builtin::Switch6 => {
            Op::Data(DataOp::Switch { cases: builtin.cases() as u8, compares_text: is_version_3 })
        }
        Builtin::Precondition => Op::Data(DataOp::Precondition),
        Builtin::SkipUnlessUpdated => Op::Data(DataOp::IfUpdated { otherwise: Skipped }),
        Builtin::WaitValueUpdate => Op::Data(DataOp::IfUpdated { otherwise: Running }),
        Builtin::LoopInt => Op::Data(DataOp::Loop(Item::Integer)),
        Builtin::LoopDouble => Op::Data(DataOp::Loop(Item::Real)),
        Builtin::LoopBool => Op::Data(DataOp::Loop(Item::Flag)),
        Builtin::LoopString => Op::Data(DataOp::Loop(Item::Text)),
        Builtin::Script => Op::Script { is_condition: false },
        Builtin::ScriptCondition => Op::Script { is_condition: true },
        Builtin::SetBlackboard => Op::Data(DataOp::Leaf(DataLeaf::Set { is_version_3 })),
        Builtin::UnsetBlackboard => Op::Data(DataOp::Leaf(DataLeaf::Unset)),
        Builtin::WasEntryUpdated => Op::Data(DataOp::Leaf(DataLeaf::WasUpdated)),
        Builtin::BlackboardCheckInt => Op::Data(DataOp::Check(Item::Integer)),
        Builtin::BlackboardCheckDouble => Op::Data(DataOp::Check(Item::Real)),
        Builtin::BlackboardCheckString => Op::Data(DataOp::Check(Item::Text)),
        Builtin::BlackboardCheckBool => Op::Data(DataOp::Check(Item::Flag)),
        Builtin::RecoveryNode => Op::Recovery { retries: 0 },
        Builtin::PipelineSequence => Op::Pipeline,
        Builtin::NonblockingSequence => Op::Nonblocking,
        Builtin::SingleTrigger => Op::SingleTrigger,
        Builtin::RoundRobin => Op::RoundRobin { wraps: true, children },
        Builtin::RateController => Op::Rate { period: 0 },
        Builtin::DistanceController => Op::Robot(RobotOp::Distance),
        Builtin::SpeedController => Op::Robot(RobotOp::Speed),
        Builtin::GoalUpdatedController => Op::Robot(RobotOp::GoalUpdated),
        Builtin::GoalUpdater => Op::Robot(RobotOp::GoalUpdater),
        Builtin::PathLongerOnApproach => Op::Robot(RobotOp::PathLonger),
        Builtin::PersistentSequence => Op::Robot(RobotOp::Persistent),
        Builtin::PauseResumeController => Op::Robot(RobotOp::PauseResume),
    }
}
