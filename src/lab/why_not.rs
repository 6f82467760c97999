//! Why a node did not run in the tick that is shown, as data for a page to put into words.

use super::environment::Simulation;
use super::readings::Condition;
use rewind_bt::debug::{Answer, Hindrance};
use rewind_bt::layout::shorten;
use rewind_bt::xml::Node;
use rewind_bt::{NodeId, Reason, Status};
use serde::Serialize;

/// A node that has a part in that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Party {
    /// Its place in the tree.
    pub node: NodeId,
    /// What it is called.
    pub label: String,
    /// What it answered, if that matters.
    pub status: Option<Status>,
    /// Where that came from.
    pub reason: Option<Reason>,
    /// The condition that decided it, with its values.
    pub condition: Option<String>,
}

/// A [`Hindrance`], with its nodes named.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs, reason = "they are those of `Hindrance`")]
pub enum WhyNot {
    NotYet { origin: Party },
    Closed { origin: Party },
    Sibling { parent: Box<Party>, sibling: Box<Party>, origin: Party, is_later: bool },
}

impl WhyNot {
    pub(super) fn of(live: &dyn Simulation, node: Node<'_>) -> Option<Self> {
        let named = |node: NodeId| {
            let label = shorten(live.program().outline().get(node)?.label()).into();
            Some(Party { node, label, status: None, reason: None, condition: None })
        };
        let answered = |Answer { node, status, reason }: Answer| {
            // A `_while`, a Precondition and a ScriptCondition stand in the way by being false.
            let has_decided = |own: &Condition| match own.name {
                "code" => true,
                "if" => own.truth == Some(false),
                name => reason == Reason::Precondition && own.truth == Some(name != "_while"),
            };
            let condition = Condition::all(live, node).into_iter().find(has_decided);
            let condition = condition.map(|own| format!("{}: {}", own.name, own.with_values));
            Some(Party { status: Some(status), reason: Some(reason), condition, ..named(node)? })
        };
        Some(match Hindrance::of(node, live.debugger().steps())? {
            Hindrance::NotYet(ancestor) => Self::NotYet { origin: named(ancestor)? },
            Hindrance::Closed(answer) => Self::Closed { origin: answered(answer)? },
            Hindrance::Sibling { parent, sibling, origin, is_later } => {
                let (parent, sibling) = (named(parent)?.into(), answered(sibling)?.into());
                Self::Sibling { parent, sibling, origin: answered(origin)?, is_later }
            }
        })
    }
}
