//! Heroes of Might and Random: the rules, players and formats behind the browser game.
//!
//! - [`battle`] has the rules and exact odds, and [`player`] the opponents and the review.
//! - [`npc`] is a world for a behaviour tree. The engine is a crate of its own, [`rewind_bt`].
//! - [`list`] is a doubly linked list with random pointers, whose format carries every save.

pub mod battle;
pub mod link;
pub mod list;
pub mod npc;
pub mod player;
pub mod seed;

#[cfg(feature = "pages")]
pub mod backup;
#[cfg(feature = "pages")]
pub mod lab;
#[cfg(feature = "web")]
mod web;

pub use rewind_bt;

/// Runs the Rust examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
