//! What a tree's leaves act on: the NPC's world, a battle, or nothing.
//!
//! Each is an [`Environment`](interface::Environment). The rest of the lab sees any of them as a
//! [`Simulation`].

mod battle;
mod interface;
mod kind;
mod npc;
mod scene;
mod simulation;
mod stubs;

pub use battle::BattleScene;
pub use kind::EnvironmentKind;
pub use npc::{NpcScene, Scenario};
pub use scene::{Scene, SceneChange};
pub(super) use simulation::{Carried, Simulation};
