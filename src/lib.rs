//! Heroes of Might and Random: the rules, players and formats behind the browser game.
//!
//! - [`battle`] has the rules and exact odds, and [`player`] the opponents and the review.
//! - [`tree`] is a general behaviour-tree engine with a debugger that runs backwards, and [`npc`] a
//!   world for it.
//! - [`list`] is a doubly linked list with random pointers, whose format carries every save.

pub mod backup;
pub mod battle;
pub mod draft;
pub mod explained;
pub mod lab;
pub mod link;
pub mod list;
pub mod npc;
pub mod player;
pub mod seed;
pub mod tree;
#[cfg(target_family = "wasm")]
pub mod web;

/// Runs the Rust examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct Manual;
