//! The crate through its public interface.
#![cfg(not(target_family = "wasm"))]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod battle_chances;
mod battle_rules;
mod blackboard;
mod chronicle;
mod coach;
mod credit;
mod debugger;
mod editing;
mod environments;
mod layers;
mod list;
mod npc;
mod odds;
mod players;
mod progress;
mod puzzles;
mod real_files;
mod reasons;
mod settings;
mod support;
mod surgery;
mod tactics;
mod tree_files;
mod workbook;
