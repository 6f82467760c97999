//! Heroes of Might and Random: the rules, players and formats behind the browser game.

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
