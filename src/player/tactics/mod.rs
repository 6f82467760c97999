//! Players that are behaviour trees. The tactician is `tactician.xml`; `docs/opponents.md` lists
//! the leaves.

mod leaves;
mod measure;

pub use leaves::{Attribute, Tag};

use super::ChoiceError;
use crate::battle::{Move, MoveError, Position};
use crate::draft::{Draft, Subject};
use crate::tree::debug::Controls;
use crate::tree::{Problem, Project, State, Status, Step, TickError, Tree};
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

    /// Compiles one file.
    pub fn from_xml(xml: &str) -> Result<Self, Problem> {
        Self::new(Draft::new(Project::from_xml(xml), Subject::Tactics).compile()?)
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
        self.decide(position, |state, choice| self.tree.tick(state, choice))
    }

    /// The steps of the last tick that it takes to choose in `position`.
    pub fn path(&self, position: &Position) -> Result<Vec<Step>, ChoiceError> {
        let mut path = Vec::new();
        self.decide(position, |state, choice| {
            let status;
            (path, status) = Controls::default().trace(&self.tree, state, choice);
            status
        })?;
        Ok(path)
    }

    fn decide(
        &self,
        position: &Position,
        mut tick: impl FnMut(&mut State, &mut Choice<'_>) -> Result<Status, TickError>,
    ) -> Result<Move, ChoiceError> {
        if position.winner().is_some() {
            return Err(MoveError::BattleOver.into());
        }
        let (mut state, mut choice) = (self.tree.start(), Choice::new(position, &self.leaves));
        for _ in 0..MAX_TICKS {
            match tick(&mut state, &mut choice) {
                Ok(Status::Running) => {}
                status => {
                    return choice
                        .order()
                        .filter(|_| status == Ok(Status::Success))
                        .ok_or(ChoiceError::NoMove { position: *position });
                }
            }
        }
        Err(ChoiceError::NeverFinishes { position: *position, ticks: MAX_TICKS })
    }
}
