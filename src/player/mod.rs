//! The computer players. Each is given a position and its own random stream, never the dice.

mod simple;

pub use simple::random;
