//! The logic that each built-in compiles to.

use crate::model::Builtin;
use crate::runtime::clock::from_millis;
use crate::runtime::code::Op;
use crate::status::Status::{Failure, Running, Success};

/// `first` and `second` are the values of its ports, and `count` is the number of its children.
pub(super) fn op(builtin: Builtin, [first, second]: [f64; 2], count: usize) -> Op {
    let of_children =
        |value: f64| if value < 0.0 { count as f64 + value + 1.0 } else { value } as u32;
    let limit = (first >= 0.0).then_some(first as u32);
    let children = count as u32;
    match builtin {
        Builtin::Sequence => Op::Chain { proceed_on: Success, children },
        Builtin::Fallback => Op::Chain { proceed_on: Failure, children },
        Builtin::ReactiveSequence => Op::Reactive { proceed_on: Success },
        Builtin::ReactiveFallback => Op::Reactive { proceed_on: Failure },
        Builtin::SequenceWithMemory => Op::SequenceWithMemory { children },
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
        Builtin::Repeat => Op::Loop { again_on: Success, limit },
        Builtin::RetryUntilSuccessful => Op::Loop { again_on: Failure, limit },
        Builtin::RunOnce => Op::RunOnce { then_skip: first > 0.0 },
        Builtin::Timeout => Op::Timeout { duration: from_millis(first) },
        // Even a delay of 0 goes through a timer, which fires after the tick.
        Builtin::Delay => Op::Delay { duration: from_millis(first).max(1) },
        Builtin::AlwaysSuccess => Op::Always(Success),
        Builtin::AlwaysFailure => Op::Always(Failure),
        Builtin::Sleep => Op::Sleep { duration: from_millis(first) },
        Builtin::RecoveryNode => Op::Recovery { retries: first as u32 },
        Builtin::PipelineSequence => Op::Pipeline,
        Builtin::RoundRobin => Op::RoundRobin { wraps: first > 0.0, children },
        Builtin::RateController => Op::Rate { period: from_millis(1000.0 / first) },
    }
}
