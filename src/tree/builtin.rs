//! The catalogue of built-in nodes: their tags, children and attributes.

use super::Expected;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// A node that the engine runs by itself. `docs/nodes.md` says how each behaves.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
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
    RecoveryNode,
    PipelineSequence,
    RoundRobin,
    RateController,
}

/// The family of a node, which settles how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    /// It has several children.
    Control,
    /// It has one child.
    Decorator,
    /// It calls another tree.
    Subtree,
    /// A leaf that acts.
    Action,
    /// A leaf that checks.
    Condition,
}

/// What kind of value an attribute holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PortKind {
    /// A number of cycles, or −1 for no limit.
    Cycles,
    /// A number of retries.
    Retries,
    /// A number of children; −1 is all of them, −2 all but one.
    Children,
    /// Milliseconds.
    Millis,
    /// Times a second.
    Hertz,
    /// `true` or `false`.
    Flag,
}

/// An attribute of a built-in node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Port {
    /// Its name in version 4, then those that it had before.
    pub names: &'static [&'static str],
    /// What it holds.
    pub kind: PortKind,
    /// Its value when left out, unless it is required.
    pub default: Option<f64>,
}

macro_rules! port {
    ($($name:literal)|+, $kind:ident, $default:expr) => {
        Port { names: &[$($name),+], kind: PortKind::$kind, default: $default }
    };
}

impl Builtin {
    /// The built-in that `tag` names, in version 4 or 3.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag {
            "SequenceStar" => Some(Self::SequenceWithMemory),
            "RetryUntilSuccesful" => Some(Self::RetryUntilSuccessful),
            _ => Self::VARIANTS.iter().copied().find(|builtin| builtin.tag() == tag),
        }
    }

    /// Its tag in version 4.
    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// The fewest children that it takes, and the most.
    pub fn children(self) -> (usize, Option<usize>) {
        use Builtin::*;
        match self {
            AlwaysSuccess | AlwaysFailure | Sleep => (0, Some(0)),
            Inverter
            | ForceSuccess
            | ForceFailure
            | Repeat
            | RetryUntilSuccessful
            | KeepRunningUntilFailure
            | RunOnce
            | Timeout
            | Delay
            | RateController => (1, Some(1)),
            RecoveryNode => (2, Some(2)),
            IfThenElse | WhileDoElse => (2, Some(3)),
            Sequence | Fallback | ReactiveSequence | ReactiveFallback | SequenceWithMemory
            | Parallel | ParallelAll | PipelineSequence | RoundRobin => (1, None),
        }
    }

    /// Its family.
    pub fn shape(self) -> Shape {
        match self.children().1 {
            Some(0) => Shape::Action,
            Some(1) => Shape::Decorator,
            _ => Shape::Control,
        }
    }

    /// Its attributes.
    pub fn ports(self) -> &'static [Port] {
        match self {
            Self::Parallel => &[
                port!("success_count" | "success_threshold" | "threshold", Children, Some(-1.0)),
                port!("failure_count" | "failure_threshold", Children, Some(1.0)),
            ],
            Self::ParallelAll => &[port!("max_failures", Children, Some(1.0))],
            Self::Repeat => &[port!("num_cycles", Cycles, None)],
            Self::RetryUntilSuccessful => &[port!("num_attempts", Cycles, None)],
            Self::RunOnce => &[port!("then_skip", Flag, Some(1.0))],
            Self::Timeout | Self::Sleep => &[port!("msec", Millis, None)],
            Self::Delay => &[port!("delay_msec", Millis, None)],
            Self::RecoveryNode => &[port!("number_of_retries", Retries, Some(1.0))],
            Self::RoundRobin => &[port!("wrap_around", Flag, Some(0.0))],
            Self::RateController => &[port!("hz", Hertz, Some(10.0))],
            _ => &[],
        }
    }
}

impl Port {
    /// What stands for a value that only a blackboard knows: one cycle, or one second.
    pub fn assumed(&self) -> f64 {
        match self.kind {
            PortKind::Millis => 1000.0,
            PortKind::Flag => self.default.unwrap_or_default(),
            _ => 1.0,
        }
    }
}

impl PortKind {
    /// The number that `text` spells; a flag is 0 or 1.
    pub(super) fn parse(self, text: &str) -> Option<f64> {
        match text.trim() {
            flag if self == Self::Flag && flag.eq_ignore_ascii_case("true") => Some(1.0),
            flag if self == Self::Flag && flag.eq_ignore_ascii_case("false") => Some(0.0),
            number => number.parse().ok(),
        }
    }

    /// Checks `value` for a node with that many children. The error says what is expected.
    pub(super) fn check(self, value: Option<f64>, children: usize) -> Result<f64, Expected> {
        let most = f64::from(i32::MAX);
        let (range, expected) = match self {
            Self::Cycles => (-1.0..=most, Expected::Cycles),
            Self::Retries => (0.0..=most, Expected::Whole),
            Self::Children => (-most..=children as f64, Expected::Children),
            Self::Millis => (0.0..=f64::from(u32::MAX), Expected::Millis),
            Self::Hertz => (f64::MIN_POSITIVE..=f64::MAX, Expected::Positive),
            Self::Flag => (0.0..=1.0, Expected::Flag),
        };
        let fits =
            |value: &f64| range.contains(value) && (self == Self::Hertz || value.fract() == 0.0);
        value.filter(fits).ok_or(expected)
    }
}

/// A condition that any node may carry. They are checked in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub enum Guard {
    /// If true, the node fails without running.
    #[strum(serialize = "_failureIf")]
    FailureIf,
    /// If true, the node succeeds without running.
    #[strum(serialize = "_successIf")]
    SuccessIf,
    /// If true, the node is skipped.
    #[strum(serialize = "_skipIf")]
    SkipIf,
    /// If false, the node is skipped, and halted if it is running.
    #[strum(serialize = "_while")]
    While,
}
