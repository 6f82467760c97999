//! The JavaScript API: argument checks and conversions, and no logic of its own.
//! The engine's own classes come from `rewind_bt_js`.

mod arena;
mod battle;
mod boundary;
mod coach;
mod console;
mod editor;
mod lab;
mod list;
mod npc;
mod progress;
mod puzzles;
mod store;
