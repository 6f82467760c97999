//! The logic that each built-in compiles to.

use crate::model::Builtin;
use crate::runtime::clock::from_millis;
use crate::runtime::code::Op;
use crate::status::Status::{Failure, Running, Success};
use crate::xml::{Node, Role};

/// `first` and `second` are the values of its ports.
pub(super) fn op(builtin: Builtin, node: Node<'_>, [first, second]: [f64; 2]) -> Op {
    let count = node.children().count();
    let has = |name| node.attribute(name).is_some();
    // A tag or a port that only version 4 has keeps its meaning in a file that names no version, and
    // so does a custom node that is said to behave as a built-in.
    let is_version_3 = node.is_version_3()
        && node.role() != Role::Unknown
        && node.tag() != "SequenceWithMemory"
        && !["success_count", "failure_count"].into_iter().any(has);
    let yields = !is_version_3;
    let of_children =
        |value: f64| if value < 0.0 { count as f64 + value + 1.0 } else { value } as u32;
    let limit = (first >= 0.0).then_some(first as u32);
    let children = count as u32;
    match builtin {
        Builtin::Sequence => Op::Chain { proceed_on: Success, children },
        Builtin::Fallback => Op::Chain { proceed_on: Failure, children },
        Builtin::ReactiveSequence => Op::Reactive { proceed_on: Success },
        Builtin::ReactiveFallback => Op::Reactive { proceed_on: Failure },
        Builtin::SequenceWithMemory => Op::SequenceWithMemory { children, is_version_3 },
        // Up to version 3.5 it had one threshold, and failed only once that was out of reach.
        Builtin::Parallel if is_version_3 || has("threshold") => Op::Parallel3 {
            successes: of_children(first),
            failures: (!has("threshold") || has("failure_threshold")).then(|| of_children(second)),
        },
        Builtin::Parallel => Op::Parallel {
            successes: of_children(first),
            failures: of_children(second),
            skips_succeed: first < 0.0,
        },
        Builtin::ParallelAll => Op::ParallelAll { failures: of_children(first) },
        Builtin::IfThenElse => Op::IfThenElse,
        Builtin::WhileDoElse => Op::WhileDoElse,
        Builtin::Inverter => Op::Map { success: Failure, failure: Success },
        Builtin::ForceSuccess => Op::Map { success: Success, failure: Success },
        Builtin::ForceFailure => Op::Map { success: Failure, failure: Failure },
        Builtin::KeepRunningUntilFailure => Op::Map { success: Running, failure: Failure },
        Builtin::Repeat => Op::Loop { again_on: Success, limit, yields },
        Builtin::RetryUntilSuccessful => Op::Loop { again_on: Failure, limit, yields },
        Builtin::RunOnce => Op::RunOnce { then_skip: first > 0.0 },
        Builtin::Timeout => Op::Timeout { duration: from_millis(first) },
        // Even a delay of 0 goes through a timer, which fires after the tick.
        Builtin::Delay => Op::Delay { duration: from_millis(first).max(1) },
        Builtin::AlwaysSuccess => Op::Always(Success),
        Builtin::AlwaysFailure => Op::Always(Failure),
        Builtin::Sleep => Op::Sleep { duration: from_millis(first) },
        Builtin::RecoveryNode => Op::Recovery { retries: first as u32 },
        Builtin::PipelineSequence => Op::Pipeline,
        Builtin::NonblockingSequence => Op::Nonblocking,
        Builtin::SingleTrigger => Op::SingleTrigger,
        Builtin::RoundRobin => Op::RoundRobin { wraps: first > 0.0, children },
        Builtin::RateController => Op::Rate { period: from_millis(1000.0 / first) },
    }
}
