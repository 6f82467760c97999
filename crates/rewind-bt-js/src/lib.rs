//! The engine's JavaScript API: argument checks, conversions, and leaves that are functions. The npm
//! package is this crate, and the game's module includes it.
//!
//! Arguments arrive as `JsValue` even where they are numbers or text, because the generated glue
//! would turn `null` into 0 and `"1"` into 1 without a word.

mod agent;
pub mod boundary;
mod leaf;
mod ports;
mod recording;
mod tick;
mod tree;

pub use tick::Tick;
