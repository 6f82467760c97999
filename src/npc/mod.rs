//! An NPC that patrols, sleeps, shoots and flees. Its tree is `npc.xml`; this is its world.
//!
//! ```
//! use might_and_random::npc::{self, Change, Placement};
//! use might_and_random::seed::Seed;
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
mod explain;
mod leaves;
mod point;
mod scenario;
mod world;

pub use change::{Change, ChangeError, Placement};
pub use explain::{Because, Entry, Why};
pub use leaves::Leaf;
pub use point::Point;
pub use scenario::Scenario;
pub use world::{Enemy, Gait, HALF_CONE_COS, RANGE, ROUTE, SIGHT, World};

use crate::seed::Seed;
use crate::tree::debug::{Controls, History, Input};
use crate::tree::{Assumptions, Outline, Problem, Project, Tree};

/// The NPC's tree.
pub const XML: &str = include_str!("npc.xml");

/// The NPC with its past.
pub struct Npc {
    /// Runs, traces and rewinds it.
    pub history: History<World>,
}

impl Npc {
    /// An NPC at the start of its route, with no enemy, run by the tree in `xml`.
    pub fn new(seed: Seed, xml: &str) -> Result<Self, Problem> {
        let assumptions = Assumptions { conditions: Leaf::conditions(), ..Assumptions::default() };
        let tree = Tree::compile(Outline::new(&Project::from_xml(xml))?.into(), &assumptions)?;
        let world = World::new(seed).run_by(&tree)?;
        Ok(Self { history: History::new(tree.into(), world, Controls::default(), 0) })
    }

    /// Changes the world, and drops any future. A refused change changes nothing.
    pub fn set(&mut self, change: Change) -> Result<(), ChangeError> {
        self.history.input(Input::World(change.checked()?));
        Ok(())
    }

    /// The tag of the leaf that the last tick left running.
    pub fn doing(&self) -> Option<&str> {
        self.history.running_leaf().map(|leaf| self.history.tree().outline().node(leaf).tag())
    }
}
