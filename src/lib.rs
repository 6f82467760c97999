//! Heroes of Might and Random: the rules, players and formats behind the browser game.

pub mod battle;
pub mod player;
pub mod seed;
#[cfg(target_family = "wasm")]
pub mod web;
