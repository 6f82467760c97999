//! The computer players, the review of a battle, and matches between players.
//!
//! A player is given a position and its own random stream, never the dice.

mod arena;
pub mod champion;
mod error;
pub mod even;
mod level;
mod review;
#[cfg(feature = "pages")]
mod seat;
mod simple;
pub mod tactics;

pub use arena::{Arena, Score, Standing, Strategy, play_pair};
pub use error::ChoiceError;
pub use level::Level;
pub use review::{Judgement, Ledger, Review, Verdict};
#[cfg(feature = "pages")]
pub use seat::{PathNode, Seats};
pub use simple::{random, rule};
