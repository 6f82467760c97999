//! The computer players, the review of a battle, and matches between players.
//!
//! A player is given a position and its own random stream, never the dice.

#[cfg(feature = "pages")]
mod arena;
pub mod champion;
#[cfg(feature = "pages")]
pub mod coach;
mod error;
pub mod even;
mod level;
mod pairs;
#[cfg(feature = "pages")]
pub mod progress;
pub mod puzzle;
#[cfg(feature = "pages")]
pub mod reason;
mod review;
#[cfg(feature = "pages")]
mod seat;
mod simple;
pub mod tactics;

#[cfg(feature = "pages")]
pub use arena::Arena;
pub use error::ChoiceError;
pub use level::Level;
pub use pairs::{Score, Standing, Strategy, play_pair};
pub use review::{Judgement, Ledger, Review, Verdict};
#[cfg(feature = "pages")]
pub use seat::{PathNode, Seats};
pub use simple::{random, rule};
