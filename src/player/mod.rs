//! The computer players, the review of a battle, and matches between players.
//!
//! A player is given a position and its own random stream, never the dice.

mod arena;
pub mod champion;
pub mod even;
mod level;
mod review;
mod seat;
mod simple;
pub mod tactics;

pub use arena::{Arena, Score, Standing, Strategy, play_pair};
pub use level::{ChoiceError, Level};
pub use review::{Judgement, Ledger, Review, Verdict};
pub use seat::{PathNode, SeatError, Seats};
pub use simple::{random, rule};
