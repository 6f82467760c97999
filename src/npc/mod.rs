//! An NPC that patrols, sleeps, shoots and flees. Its tree is `npc.xml`; this is its world.
//!
//! ```
//! use might_and_random::npc::{self, Change, Placement};
//! use might_and_random::seed::Seed;
//! use rewind_bt::debug::Playback;
//!
//! let mut npc = npc::Npc::new(Seed(1), npc::XML)?;
//! npc.set(Change { enemy: Some(Some(Placement::at(20.0, 0.0))), ..Change::default() })?;
//! npc.history.run(1)?;
//! assert_eq!(npc.doing(), Some("Shoot"));
//! npc.history.seek(0)?;
//! assert_eq!(npc.history.world().ammo, 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod change;
mod entries;
mod leaves;
mod point;
mod world;

pub use change::{Change, ChangeError, Gait, Placement};
pub use leaves::{Leaf, Task};
pub use point::Point;
pub use world::{Enemy, HALF_CONE_COS, ROUTE, TICK, World, seconds};

use crate::seed::Seed;
use rewind_bt::Diagnostic;
use rewind_bt::debug::{History, Playback};

/// The NPC's tree.
pub const XML: &str = include_str!("npc.xml");

/// The NPC with its past.
pub struct Npc {
    /// Runs, traces and rewinds it.
    pub history: History<World>,
}

impl Npc {
    /// An NPC at the start of its route, with no enemy, run by the tree in `xml`.
    pub fn new(seed: Seed, xml: &str) -> Result<Self, Diagnostic> {
        let tree = Leaf::registry().build(xml)?;
        Ok(Self { history: History::new(tree.into(), World::new(seed), TICK) })
    }

    /// Changes the world, and drops any future. A refused change changes nothing.
    pub fn set(&mut self, change: Change) -> Result<(), ChangeError> {
        self.history.change(change.checked()?);
        Ok(())
    }

    /// The tag of the leaf that the last tick left running.
    pub fn doing(&self) -> Option<&str> {
        Some(self.history.outline().get(self.history.running_leaf()?)?.tag())
    }
}
