//! Players that are behaviour trees. The tactician is `tactician.xml`; `docs/opponents.md` lists
//! the leaves.

mod choice;
mod leaves;
mod measure;
#[cfg(feature = "pages")]
mod path;

pub(crate) use choice::Choice;
pub(crate) use leaves::Leaf;
#[cfg(feature = "pages")]
pub use {
    measure::{OfArmy, OfMove, OfSquad},
    path::{PathCheck, PathMeasure, PathNode, PathPreference, PathSubject},
};

use super::error::ChoiceError;
use crate::battle::{Move, MoveError, Position};
use rewind_bt::xml::Outline;
use rewind_bt::{Assumptions, Diagnostic, State, Status, TickError, Tree};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

/// The tactician's tree.
pub const XML: &str = include_str!("tactician.xml");

/// A tree may yield, as Repeat does, but must finish within this many ticks.
const MAX_TICKS: u32 = 100;
const TICK: Duration = Duration::from_millis(100);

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
pub struct Tactics(Tree<Option<Leaf>>);

impl Tactics {
    /// Compiles an outline, or names its first leaf that is not a sound battle leaf.
    pub fn compile(outline: Arc<Outline>, assumptions: &Assumptions) -> Result<Self, Diagnostic> {
        Leaf::registry().compile(outline, assumptions).map(Self)
    }

    /// Compiles one file.
    pub fn from_xml(xml: &str) -> Result<Self, Diagnostic> {
        Leaf::registry().build(xml).map(Self)
    }

    /// The tactician.
    pub fn tactician() -> &'static Self {
        static TACTICIAN: LazyLock<Tactics> =
            LazyLock::new(|| Tactics::from_xml(XML).expect("tactician.xml is sound"));
        &TACTICIAN
    }

    /// Its move in a position.
    pub fn choose(&self, position: &Position) -> Result<Move, ChoiceError> {
        self.run(position, |state, choice| self.0.tick(state, choice, TICK))
    }

    fn run(
        &self,
        &position: &Position,
        mut tick: impl FnMut(&mut State, &mut Choice) -> Result<Status, TickError>,
    ) -> Result<Move, ChoiceError> {
        if position.winner().is_some() {
            return Err(MoveError::BattleOver.into());
        }
        let (mut state, mut choice) = (self.0.start(), Choice::new(position));
        for _ in 0..MAX_TICKS {
            match (tick(&mut state, &mut choice), choice.order()) {
                (Ok(Status::Running), _) => {}
                (Ok(Status::Success), Some(order)) => return Ok(order),
                _ => return Err(ChoiceError::NoMove { position }),
            }
        }
        Err(ChoiceError::NeverFinishes { position, ticks: MAX_TICKS })
    }
}
