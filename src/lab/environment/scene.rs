//! The scenes and requests of all the environments, as one type each.

use super::battle::{BattleRequest, BattleScene};
use super::npc::{NpcRequest, NpcScene, Scenario};
use super::recorded::RecordingScene;
use crate::battle::Position;
use crate::npc::Change;
use serde::Serialize;
use std::convert::Infallible;

/// The world at the debugger's cursor, ready to draw.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "there is one for each environment, and one for a log")]
pub enum Scene {
    Npc(Box<NpcScene>),
    Tactics(BattleScene),
    Stubs,
    Recording(RecordingScene),
}

impl From<NpcScene> for Scene {
    fn from(scene: NpcScene) -> Self {
        Self::Npc(scene.into())
    }
}

impl From<BattleScene> for Scene {
    fn from(scene: BattleScene) -> Self {
        Self::Tactics(scene)
    }
}

impl From<()> for Scene {
    fn from((): ()) -> Self {
        Self::Stubs
    }
}

/// What a person can ask of an environment. One that is meant for another is ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SceneChange {
    /// Changes the NPC's world.
    Npc(Change),
    /// Starts the NPC again.
    Scenario(Scenario),
    /// Starts a battle tree again from a position.
    Position(Position),
    /// The same, from another even draw.
    Redraw,
}

/// The part of [`SceneChange`] that one environment takes.
pub(super) trait Request: Sized {
    fn of(change: SceneChange) -> Option<Self>;
}

impl Request for NpcRequest {
    fn of(change: SceneChange) -> Option<Self> {
        match change {
            SceneChange::Npc(change) => Some(Self::Change(change)),
            SceneChange::Scenario(scenario) => Some(Self::Scenario(scenario)),
            _ => None,
        }
    }
}

impl Request for BattleRequest {
    fn of(change: SceneChange) -> Option<Self> {
        match change {
            SceneChange::Position(position) => Some(Self::Position(position)),
            SceneChange::Redraw => Some(Self::Redraw),
            _ => None,
        }
    }
}

impl Request for Infallible {
    fn of(_: SceneChange) -> Option<Self> {
        None
    }
}
