//! The battle: its rules, dice, odds and history.
//!
//! A [`Position`] is the rules alone, small and `Copy`. A [`Battle`] adds a seed and a history.

#[cfg(feature = "pages")]
mod again;
mod aid;
mod blow;
mod castle;
mod chronicle;
#[cfg(feature = "pages")]
mod credit;
mod dice;
#[cfg(feature = "pages")]
mod fairness;
mod game;
mod lineup;
#[cfg(feature = "pages")]
mod luck;
mod odds;
mod position;
mod save;
mod side;
mod squad;
mod threat;
#[cfg(feature = "pages")]
mod tip;
mod turn;
#[cfg(feature = "pages")]
mod view;

#[cfg(feature = "pages")]
pub use aid::Aid;
pub use blow::{Blow, Move};
pub use castle::{Castle, Unit, UnitStats};
pub use dice::{Damage, Dice};
#[cfg(feature = "pages")]
pub use fairness::RollRecord;
pub use game::Battle;
#[cfg(feature = "pages")]
pub use lineup::{Challenge, Lineup, Player};
#[cfg(feature = "pages")]
pub use luck::{Fortune, Luck};
pub use odds::Odds;
pub use position::{Army, MoveError, Moves, Position, PositionError};
pub use save::LoadError;
pub use side::{Side, SquadId};
pub use squad::{Hits, Hp, Squad};
pub use threat::Threat;
#[cfg(feature = "pages")]
pub use tip::Tip;
pub use turn::Turn;
#[cfg(feature = "pages")]
pub use view::{BattleView, BlowReport, Share, SquadView};
