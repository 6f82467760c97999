//! The catalogue of built-in nodes: their tags, children and ports.

use super::node::NodeModel;
use super::port::{Direction, PortKind, PortModel};
use std::sync::LazyLock;
use strum::{IntoStaticStr, VariantArray};

/// A node that the engine runs by itself. Nav2's come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is named by its tag")]
pub enum Builtin {
    Sequence,
    Fallback,
    ReactiveSequence,
    ReactiveFallback,
    SequenceWithMemory,
    Parallel,
    ParallelAll,
    IfThenElse,
    WhileDoElse,
    Inverter,
    ForceSuccess,
    ForceFailure,
    Repeat,
    RetryUntilSuccessful,
    KeepRunningUntilFailure,
    RunOnce,
    Timeout,
    Delay,
    AlwaysSuccess,
    AlwaysFailure,
    Sleep,
    AsyncSequence,
    AsyncFallback,
    TryCatch,
    Switch2,
    Switch3,
    Switch4,
    Switch5,
    Switch6,
    Precondition,
    SkipUnlessUpdated,
    WaitValueUpdate,
    LoopInt,
    LoopDouble,
    LoopBool,
    LoopString,
    Script,
    ScriptCondition,
    SetBlackboard,
    UnsetBlackboard,
    WasEntryUpdated,
    BlackboardCheckInt,
    BlackboardCheckDouble,
    BlackboardCheckString,
    BlackboardCheckBool,
    RecoveryNode,
    PipelineSequence,
    NonblockingSequence,
    RoundRobin,
    SingleTrigger,
    RateController,
    DistanceController,
    SpeedController,
    GoalUpdatedController,
    GoalUpdater,
    PathLongerOnApproach,
    PersistentSequence,
    PauseResumeController,
}

impl Builtin {
    /// All the built-ins, in the order of a palette.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The built-in that `tag` names, in version 4 or 3.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag {
            "SequenceStar" => Some(Self::SequenceWithMemory),
            "RetryUntilSuccesful" => Some(Self::RetryUntilSuccessful),
            _ => Self::ALL.iter().copied().find(|builtin| builtin.tag() == tag),
        }
    }

    /// Whether a project's own node model has a say in what it does.
    pub(crate) fn varies_by_project(self) -> bool {
        self == Self::Sleep || self.is_nav2()
    }

    /// Whether it comes from Nav2, whose releases differ in their ports.
    pub fn is_nav2(self) -> bool {
        self as usize >= Self::RecoveryNode as usize
    }

    /// Whether its first port is a count, a duration or a rate.
    pub fn has_count(self) -> bool {
        use PortKind::{Children, Cycles, Hertz, Millis, Retries};
        let kind = self.model().ports.first().map(|port| port.kind);
        matches!(kind, Some(Children | Cycles | Hertz | Millis | Retries))
            && self != Self::SpeedController
    }

    /// Its tag in version 4.
    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// Its kind, children and ports.
    pub fn model(self) -> &'static NodeModel {
        static MODELS: LazyLock<Vec<NodeModel>> =
            LazyLock::new(|| Builtin::ALL.iter().map(|builtin| builtin.describe()).collect());
        &MODELS[self as usize]
    }

    /// How many cases it has, if it is a switch.
    pub(crate) fn cases(self) -> usize {
        self.tag().strip_prefix("Switch").and_then(|cases| cases.parse().ok()).unwrap_or(0)
    }

    fn describe(self) -> NodeModel {
        use Builtin::*;
        use PortKind::{Amount, Children, Cycles, Flag, Hertz, Millis, Retries};
        let port = |name, kind| PortModel::input(name).of(kind);
        let text = |name| PortModel::input(name).required();
        let status = |name, default| {
            PortModel::input(name).one_of(&["SUCCESS", "FAILURE", "RUNNING", "SKIPPED"]).or(default)
        };
        let goals = |node: NodeModel| {
            node.port(PortModel::input("goal").or("{goal}"))
                .port(PortModel::input("goals").or("{goals}"))
        };
        let (control, decorator, action) = (
            NodeModel::control(self.tag()),
            NodeModel::decorator(self.tag()),
            NodeModel::action(self.tag()),
        );
        match self {
            Sequence | Fallback | ReactiveSequence | ReactiveFallback | SequenceWithMemory
            | PipelineSequence | NonblockingSequence => control,
            Parallel => control
                .port(
                    port("success_count", Children)
                        .or(-1)
                        .formerly(&["success_threshold", "threshold"]),
                )
                .port(port("failure_count", Children).or(1).formerly(&["failure_threshold"])),
            ParallelAll => control.port(port("max_failures", Children).or(1)),
            IfThenElse | WhileDoElse => control.children(2..=3),
            Inverter | ForceSuccess | ForceFailure | KeepRunningUntilFailure | SingleTrigger => {
                decorator
            }
            Repeat => decorator.port(port("num_cycles", Cycles).required()),
            RetryUntilSuccessful => decorator.port(port("num_attempts", Cycles).required()),
            RunOnce => decorator.port(port("then_skip", Flag).or(true)),
            Timeout => decorator.port(port("msec", Millis).required()),
            Delay => decorator.port(port("delay_msec", Millis).required()),
            AlwaysSuccess | AlwaysFailure => action,
            Sleep => action.port(port("msec", Millis).required()),
            AsyncSequence | AsyncFallback => control,
            TryCatch => {
                NodeModel { min_children: 2, ..control }.port(port("catch_on_halt", Flag).or(false))
            }
            Switch2 | Switch3 | Switch4 | Switch5 | Switch6 => {
                let cases = self.cases();
                let switch = control.children(cases + 1..=cases + 1).port(text("variable"));
                (1..=cases).fold(switch, |switch, case| {
                    switch.port(PortModel::input(&format!("case_{case}")))
                })
            }
            Precondition => decorator.port(text("if")).port(status("else", "FAILURE")),
            SkipUnlessUpdated | WaitValueUpdate => decorator.port(text("entry")),
            LoopInt | LoopDouble | LoopBool | LoopString => decorator
                .port(text("queue"))
                .port(PortModel::new("value", Direction::Output))
                .port(status("if_empty", "SUCCESS")),
            Script => action.port(text("code")),
            ScriptCondition => NodeModel::condition(self.tag()).port(text("code")),
            SetBlackboard => action.port(text("output_key")).port(text("value")),
            UnsetBlackboard => action.port(text("key")),
            WasEntryUpdated => action.port(text("entry")),
            BlackboardCheckInt
            | BlackboardCheckDouble
            | BlackboardCheckString
            | BlackboardCheckBool => decorator
                .port(PortModel::input("value_A"))
                .port(PortModel::input("value_B"))
                .port(status("return_on_mismatch", "FAILURE")),
            RecoveryNode => control.children(2..=2).port(port("number_of_retries", Retries).or(1)),
            RoundRobin => control.port(port("wrap_around", Flag).or(true).varying()),
            RateController => decorator.port(port("hz", Hertz).or(10)),
            DistanceController => decorator
                .port(port("distance", Amount).or(1))
                .port(PortModel::input("global_frame"))
                .port(PortModel::input("robot_base_frame")),
            SpeedController => goals(
                decorator
                    .port(port("min_rate", Hertz).or(0.1))
                    .port(port("max_rate", Hertz).or(1))
                    .port(port("min_speed", Amount).or(0))
                    .port(port("max_speed", Amount).or(0.5)),
            ),
            GoalUpdatedController => goals(decorator),
            GoalUpdater => decorator
                .port(PortModel::input("input_goal"))
                .port(PortModel::input("input_goals"))
                .port(PortModel::new("output_goal", Direction::Output))
                .port(PortModel::new("output_goals", Direction::Output)),
            PathLongerOnApproach => decorator
                .port(PortModel::input("path"))
                .port(port("prox_len", Amount).or(3))
                .port(port("length_factor", Amount).or(2)),
            PersistentSequence => {
                control.port(PortModel::new("current_child_idx", Direction::InOut).required())
            }
            PauseResumeController => control
                .children(1..=4)
                .port(PortModel::input("pause_service_name"))
                .port(PortModel::input("resume_service_name")),
        }
    }
}
