//! Why a node did not run in a tick.

use crate::runtime::{Event, Reason, Step};
use crate::status::{NodeId, Status};
use crate::xml::Node;

/// What a node returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The node.
    pub node: NodeId,
    /// Its status.
    pub status: Status,
    /// Where that came from.
    pub reason: Reason,
}

/// What kept a node from running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// The tick has not come to it yet: this ancestor is still at work.
    NotYet(NodeId),
    /// The node itself, or an ancestor, answered without ticking any child.
    Closed(Answer),
    /// An ancestor ticked another child last, and then returned.
    Sibling {
        /// The ancestor.
        parent: NodeId,
        /// That child.
        sibling: Answer,
        /// The node furthest down whose answer led to that child's.
        origin: Answer,
        /// Whether that child comes later, so that the node was passed over and not cut off.
        is_later: bool,
    },
}

impl Hindrance {
    /// None if the node's own logic has run in `steps`, or if there are none.
    pub fn of(node: Node<'_>, steps: &[Step]) -> Option<Self> {
        let has_run = |step: &Step| {
            matches!(step.event, Event::Leave { reason: Reason::Logic | Reason::Called, .. })
        };
        if steps.iter().any(|step| step.node == node.id && has_run(step)) {
            return None;
        }
        // Ancestors come before their descendants, so the nearest one has the highest id.
        let lineage: Vec<_> = [node].into_iter().chain(node.ancestors()).collect();
        let visits = steps.iter().enumerate().filter(|(_, step)| {
            step.event != Event::Halt
                && lineage.binary_search_by(|own| step.node.cmp(&own.id)).is_ok()
        });
        let (last, &step) = visits.max_by_key(|(_, step)| step.node)?;
        let Some(answer) = answer(step) else {
            return (step.node != node.id).then_some(Self::NotYet(step.node));
        };
        // The answers that came just before, each from a child of the node before it.
        let mut inner = *lineage.iter().find(|own| own.id == step.node)?;
        let earlier = steps[..last].iter().rev().filter(|step| step.event != Event::Halt);
        let mut chain = earlier.map_while(|&step| {
            inner = inner.children().find(|child| child.id == step.node)?;
            self::answer(step)
        });
        Some(chain.next().map_or(Self::Closed(answer), |sibling| Self::Sibling {
            parent: answer.node,
            sibling,
            origin: chain.last().unwrap_or(sibling),
            is_later: sibling.node > node.id,
        }))
    }
}

fn answer(Step { node, event }: Step) -> Option<Answer> {
    if let Event::Leave { status, reason } = event {
        Some(Answer { node, status, reason })
    } else {
        None
    }
}
