//! What the steps of a tick have done to each node.

use crate::runtime::{Event, Step};
use crate::status::Status;
use crate::xml::Outline;

/// How a node's part in a tick can end, and so what a breakpoint can wait for.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[allow(missing_docs, reason = "the four statuses, and a halt")]
pub enum Outcome {
    Success,
    Failure,
    Running,
    Skipped,
    Halt,
}

impl Step {
    /// Whether it is the result or the halt of a node that has no children.
    pub fn is_of_leaf(self, outline: &Outline) -> bool {
        outline.get(self.node).is_some_and(|node| node.end().0 == self.node.0 + 1)
    }

    /// How it ends its node's part, unless it begins it.
    pub fn outcome(self) -> Option<Outcome> {
        Some(match self.event {
            Event::Enter => return None,
            Event::Halt => Outcome::Halt,
            Event::Leave { status: Status::Success, .. } => Outcome::Success,
            Event::Leave { status: Status::Failure, .. } => Outcome::Failure,
            Event::Leave { status: Status::Running, .. } => Outcome::Running,
            Event::Leave { status: Status::Skipped, .. } => Outcome::Skipped,
        })
    }
}

/// What has happened to a node in a tick so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mark {
    /// Its place in the order of visits, from 1.
    pub order: Option<u32>,
    /// How its latest step ended; none while it waits for a child, or if it has had no step.
    pub outcome: Option<Outcome>,
}

impl Mark {
    /// The marks that `steps` leave on a tree of that many nodes.
    pub fn all(nodes: usize, steps: &[Step]) -> Vec<Self> {
        let mut marks = vec![Self::default(); nodes];
        let mut visits = 0;
        for step in steps {
            let mark = &mut marks[step.node.index()];
            if mark.order.is_none() && step.event != Event::Halt {
                visits += 1;
                mark.order = Some(visits);
            }
            mark.outcome = step.outcome();
        }
        marks
    }

    /// Whether the node is on the active path: running, or waiting for a child.
    pub fn is_active(self) -> bool {
        self.outcome.map_or(self.order.is_some(), |outcome| outcome == Outcome::Running)
    }
}
