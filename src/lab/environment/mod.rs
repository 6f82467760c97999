//! What a tree's leaves act on: the NPC's world, a battle, or nothing.
//!
//! Each is an [`Environment`](interface::Environment). The rest of the lab sees any of them as a
//! [`Simulation`], and a robot's log as well.

mod battle;
mod interface;
mod kind;
mod npc;
mod recorded;
mod scene;
mod setup;
mod simulation;
mod stubs;

pub use battle::BattleScene;
pub use kind::EnvironmentKind;
pub use npc::{NpcScene, Scenario};
pub(super) use recorded::Recorded;
pub use recorded::{NodeTotals, RecordingScene};
pub use scene::{Scene, SceneChange};
pub(super) use setup::{Run, Setup};
pub(super) use simulation::Simulation;
