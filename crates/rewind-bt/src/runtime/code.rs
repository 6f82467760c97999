//! A compiled node.

use super::clock::{Nanos, from_millis};
use crate::status::{NodeId, Status};

/// A [`NodeId`] as an index.
pub(crate) type At = usize;

#[inline(always)]
pub(crate) fn id(at: At) -> NodeId {
    NodeId(at as u32)
}

/// One entry of a tree's flat array. Its first child is the next entry, and each child's `end` is
/// its next sibling.
#[derive(Debug)]
pub(crate) struct Code {
    pub op: Op,
    /// Whether it carries a script such as `_skipIf` or `_post`.
    pub has_hooks: bool,
    /// Whether an entry gives one of its numbers.
    pub has_counts: bool,
    pub end: u32,
    /// Where its words lie in a state.
    pub memory: u32,
}

impl Code {
    #[inline(always)]
    pub fn end(&self) -> At {
        self.end as At
    }
}

/// A node's logic. Built-ins that mirror each other share one.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub(crate) enum Op {
    /// A host's leaf that repeats a finished result until it is reset.
    StatefulLeaf,
    /// A host's leaf that is called whenever it is ticked.
    Leaf,
    Reactive {
        proceed_on: Status,
    },
    Chain {
        proceed_on: Status,
        children: u32,
    },
    AsyncChain {
        proceed_on: Status,
        children: u32,
    },
    TryCatch {
        on_halt: bool,
    },
    /// Script, or ScriptCondition.
    Script {
        is_condition: bool,
    },
    Data(DataOp),
    Robot(RobotOp),
    Always(Status),
    SequenceWithMemory {
        /// It then does not yield, and a halt rewinds it.
        is_version_3: bool,
        children: u32,
    },
    Parallel3 {
        successes: u32,
        failures: Option<u32>,
    },
    Parallel {
        skips_succeed: bool,
        successes: u32,
        failures: u32,
    },
    ParallelAll {
        failures: u32,
    },
    IfThenElse,
    WhileDoElse,
    Map {
        success: Status,
        failure: Status,
    },
    Loop {
        again_on: Status,
        yields: bool,
        limit: Option<u32>,
    },
    RunOnce {
        then_skip: bool,
    },
    Timeout {
        duration: Nanos,
    },
    Delay {
        duration: Nanos,
    },
    Sleep {
        duration: Nanos,
    },
    Recovery {
        retries: u32,
    },
    Pipeline,
    Nonblocking,
    SingleTrigger,
    RoundRobin {
        wraps: bool,
        children: u32,
    },
    Rate {
        period: Nanos,
    },
    /// One of the host's own, by its index among those.
    Control {
        index: u32,
    },
}

/// The logic of a built-in that works on entries.
#[derive(Clone, Copy, Debug)]
pub(crate) enum DataOp {
    Leaf(DataLeaf),
    IfUpdated { otherwise: Status },
    Precondition,
    Switch { cases: u8, compares_text: bool },
    Loop(Item),
    Check(Item),
}

/// The logic of a node of Nav2 that asks about the robot, or about its goal.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RobotOp {
    Distance,
    Speed,
    GoalUpdated,
    GoalUpdater,
    PathLonger,
    Persistent,
    PauseResume,
}

impl RobotOp {
    /// The entry of the main tree that stands for the robot's answer.
    pub fn sense(self) -> Option<&'static str> {
        match self {
            Self::Distance => Some("robot_distance"),
            Self::Speed => Some("robot_speed"),
            Self::PathLonger => Some("robot_path_is_longer"),
            Self::PauseResume => Some("robot_is_paused"),
            Self::GoalUpdated | Self::GoalUpdater | Self::Persistent => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum DataLeaf {
    Set { is_version_3: bool },
    Unset,
    WasUpdated,
}

/// What a loop's queue holds, or a check compares.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Integer,
    Real,
    Flag,
    Text,
}

impl Op {
    /// With the values of its ports, for a node with that many children.
    pub fn with_numbers(mut self, [first, second]: [f64; 2], children: usize) -> Self {
        let of_children =
            |value: f64| if value < 0.0 { children as f64 + value + 1.0 } else { value } as u32;
        match &mut self {
            Self::Parallel { successes, failures, skips_succeed } => {
                (*successes, *failures) = (of_children(first), of_children(second));
                *skips_succeed = first < 0.0;
            }
            Self::Parallel3 { successes, failures } => {
                (*successes, *failures) =
                    (of_children(first), failures.map(|_| of_children(second)));
            }
            Self::ParallelAll { failures } => *failures = of_children(first),
            Self::Loop { limit, .. } => *limit = (first >= 0.0).then_some(first as u32),
            Self::RunOnce { then_skip: flag }
            | Self::RoundRobin { wraps: flag, .. }
            | Self::TryCatch { on_halt: flag } => *flag = first > 0.0,
            Self::Timeout { duration } | Self::Sleep { duration } => *duration = from_millis(first),
            // Even a delay of 0 goes through a timer, which fires after the tick.
            Self::Delay { duration } => *duration = from_millis(first).max(1),
            Self::Recovery { retries } => *retries = first as u32,
            Self::Rate { period } => *period = from_millis(1000.0 / first),
            _ => {}
        }
        self
    }

    #[inline(always)]
    pub fn is_leaf(self) -> bool {
        matches!(
            self,
            Self::StatefulLeaf
                | Self::Leaf
                | Self::Always(_)
                | Self::Sleep { .. }
                | Self::Script { .. }
                | Self::Data(DataOp::Leaf(_))
        )
    }

    /// The status on which it goes on to its next child, if it is a kind of sequence or fallback.
    pub fn proceeds_on(self) -> Option<Status> {
        match self {
            Self::Reactive { proceed_on }
            | Self::Chain { proceed_on, .. }
            | Self::AsyncChain { proceed_on, .. } => Some(proceed_on),
            Self::SequenceWithMemory { .. } => Some(Status::Success),
            _ => None,
        }
    }

    /// Whether it reads its ports as it runs, and answers like a leaf where the library would throw.
    pub fn works_on_entries(self) -> bool {
        matches!(self, Self::Script { .. } | Self::Data(_) | Self::Robot(_))
    }

    pub fn memory_bytes(self) -> usize {
        self.words().0 * size_of::<u32>()
    }

    #[inline(always)]
    pub fn words_cleared(self) -> usize {
        self.words().1
    }

    /// How many words of memory it has, and how many of the first an end or a halt clears.
    #[inline(always)]
    fn words(self) -> (usize, usize) {
        match self {
            Self::Chain { .. }
            | Self::AsyncChain { .. }
            | Self::TryCatch { .. }
            | Self::Data(_) => (2, 1),
            Self::SequenceWithMemory { is_version_3, .. } => (2, is_version_3.into()),
            Self::RunOnce { .. } | Self::SingleTrigger => (1, 0),
            Self::Rate { .. } => (2, 0),
            Self::Control { .. } | Self::Robot(_) => (4, 0),
            Self::Timeout { .. } => (3, 3),
            Self::Delay { .. }
            | Self::Sleep { .. }
            | Self::Recovery { .. }
            | Self::RoundRobin { .. } => (2, 2),
            Self::IfThenElse | Self::Loop { .. } | Self::Pipeline => (1, 1),
            _ => (0, 0),
        }
    }
}
