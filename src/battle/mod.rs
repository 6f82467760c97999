//! The battle: its rules, dice, odds and history.
//!
//! A [`Position`] is the rules alone, small and `Copy`. A [`Battle`] adds a seed and a history.

mod blow;
mod castle;
mod chronicle;
mod dice;
mod fairness;
mod game;
mod lineup;
mod odds;
mod position;
mod side;
mod squad;
#[cfg(feature = "pages")]
mod view;

pub use blow::{Blow, Damage, Hits, Move};
pub use castle::{Castle, Unit, UnitStats};
pub use chronicle::LoadError;
pub use dice::Dice;
pub use fairness::RollRecord;
pub use game::{Battle, Turn};
pub use lineup::{Lineup, Player};
pub use odds::{Fortune, Luck, Odds};
pub use position::{Army, MoveError, Moves, Position, PositionError};
pub use side::{Side, SquadId};
pub use squad::{Hp, Squad};
#[cfg(feature = "pages")]
pub use view::{BattleView, BlowReport, Share, SquadView};
