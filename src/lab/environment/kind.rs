//! The list of environments, and which of them a tree belongs in.

use super::battle::BattleEnvironment;
use super::interface::Environment;
use super::npc::{NpcEnvironment, Scenario};
use super::setup::Setup;
use super::simulation::{Simulation, start};
use super::stubs::StubEnvironment;
use crate::npc;
use crate::player::tactics;
use rewind_bt::model::Models;
use rewind_bt::xml::{File, Outline, Role};
use rewind_bt::{Assumptions, Diagnostic};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::sync::Arc;
use strum::{EnumString, IntoStaticStr};

/// What a tree's leaves do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum EnvironmentKind {
    /// They act in the NPC's world.
    Npc,
    /// They choose moves in a battle.
    Tactics,
    /// They answer as they are told.
    #[strum(serialize = "other")]
    Stubs,
}

impl EnvironmentKind {
    /// The one that a tree's leaves call for: a world that has at least half of them. A tree stays
    /// in the world that it is in while any leaf belongs there, so that a slip does not end it.
    #[must_use]
    pub fn following(self, outline: &Outline) -> Self {
        let leaves =
            outline.nodes().filter(|node| matches!(node.role(), Role::Action | Role::Condition));
        let tags: HashSet<_> = leaves.map(|node| node.tag()).collect();
        let known = |kind: Self| tags.iter().filter(|tag| kind.models().get(tag).is_some()).count();
        if tags.is_empty() || known(self) > 0 {
            return self;
        }
        let fits = |&kind: &Self| 2 * known(kind) >= tags.len();
        [Self::Npc, Self::Tactics].into_iter().find(fits).unwrap_or(Self::Stubs)
    }

    /// The project's own tree for it.
    pub fn original(self) -> File {
        let (path, text) = match self {
            Self::Npc => ("npc.xml", npc::XML),
            Self::Tactics => ("tactician.xml", tactics::XML),
            Self::Stubs => {
                ("tree.xml", "<root BTCPP_format=\"4\">\n  <BehaviorTree ID=\"Main\"/>\n</root>\n")
            }
        };
        File { path: path.into(), text: text.into() }
    }

    /// The leaves that it runs itself.
    pub(in crate::lab) fn models(self) -> &'static Models {
        match self {
            Self::Npc => NpcEnvironment::registry().models(),
            Self::Tactics => BattleEnvironment::registry().models(),
            Self::Stubs => StubEnvironment::registry().models(),
        }
    }

    pub(in crate::lab) fn start(
        self,
        outline: Arc<Outline>,
        assumptions: &Assumptions,
        setup: Setup,
    ) -> Result<Box<dyn Simulation>, Diagnostic> {
        match self {
            Self::Npc => start(NpcEnvironment(Scenario::QuietPatrol), outline, assumptions, setup),
            Self::Tactics => start(BattleEnvironment::default(), outline, assumptions, setup),
            Self::Stubs => start(StubEnvironment, outline, assumptions, setup),
        }
    }
}
