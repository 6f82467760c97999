//! The JavaScript API: argument checks and conversions, and no logic of its own.
//!
//! Arguments arrive as `JsValue` even where they are numbers or text, because the generated glue
//! would turn `null` into 0 and `"1"` into 1 without a word.

mod arena;
mod battle;
mod boundary;
mod coach;
mod console;
mod editor;
mod lab;
mod list;
mod npc;
mod ports;
mod progress;
mod puzzles;
mod recording;
mod store;
mod tree;
