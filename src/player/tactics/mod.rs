//! Players that are behaviour trees. The tactician is `tactician.xml`; `docs/opponents.md` lists
//! the leaves.

mod leaves;
mod measure;

pub use leaves::{Attribute, Tag};

use super::ChoiceError;
use crate::battle::{Move, MoveError, Position};
use crate::draft::{Draft, Subject};
use crate::tree::debug::Controls;
use crate::tree::{Problem, Project, Status, Step, Tree};
use leaves::{Choice, Leaf};
use std::sync::{Arc, LazyLock};

/// The tactician's tree.
pub const XML: &str = include_str!("tactician.xml");

/// A tree may yield, as Repeat does, but must finish within this many ticks.
const MAX_TICKS: u32 = 100;

/// A tree of battle leaves. Each move starts it afresh, and is made when its root succeeds.
///
/// ```
/// use might_and_random::battle::{Battle, Castle};
/// use might_and_random::player::{rule, tactics::Tactics};
/// use might_and_random::seed::Seed;
///
/// let tactics = Tactics::from_xml(
///     r#"<root><BehaviorTree><Sequence>
///          <PickAttacker by="strength"/>
///          <PickTarget by="strength"/>
///        </Sequence></BehaviorTree></root>"#,
/// )?;
/// let position = *Battle::draw(Seed(7), Castle::ALL).position();
/// assert_eq!(tactics.choose(&position).ok(), rule(&position));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Tactics {
    tree: Arc<Tree>,
    leaves: Vec<Option<Leaf>>,
}

impl Tactics {
    /// Reads a tree's leaves, or names the first that is not a sound battle leaf.
    pub fn new(tree: Arc<Tree>) -> Result<Self, Problem> {
        Ok(Self { leaves: tree.bind(Leaf::read)?, tree })
    }

    /// Compiles a draft.
    pub fn from_draft(draft: &Draft) -> Result<Self, Problem> {
        Self::new(draft.compile()?)
    }

    /// Compiles one file.
    pub fn from_xml(xml: &str) -> Result<Self, Problem> {
        Self::from_draft(&Draft::new(Project::from_xml(xml), Subject::Tactics))
    }

    /// The tactician.
    pub fn tactician() -> &'static Self {
        static TACTICIAN: LazyLock<Tactics> =
            LazyLock::new(|| Tactics::from_xml(XML).expect("tactician.xml is sound"));
        &TACTICIAN
    }

    /// Its tree.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Its move.
    pub fn choose(&self, position: &Position) -> Result<Move, ChoiceError> {
        self.decide(position).map(|(order, _)| order)
    }

    /// Its move, and the steps of the last tick that it took to choose that.
    pub fn decide(&self, position: &Position) -> Result<(Move, Vec<Step>), ChoiceError> {
        if position.winner().is_some() {
            return Err(MoveError::BattleOver.into());
        }
        let (mut state, mut choice) = (self.tree.start(), Choice::new(position, &self.leaves));
        for _ in 0..MAX_TICKS {
            let (steps, status) = Controls::default().trace(&self.tree, &mut state, &mut choice);
            match (status, choice.order()) {
                (Ok(Status::Running), _) => {}
                (Ok(Status::Success), Some(order)) => return Ok((order, steps)),
                _ => return Err(ChoiceError::NoMove { position: *position }),
            }
        }
        Err(ChoiceError::NeverFinishes { position: *position, ticks: MAX_TICKS })
    }
}
