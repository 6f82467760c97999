//! How values and errors cross between JavaScript and Rust. Most of that is shared with the engine.

pub use rewind_bt_js::boundary::*;

use crate::backup;
use crate::seed::Seed;

// A backup is the largest thing that is ever read.
const _: () = assert!(backup::MAX_BYTES == MAX_BYTES);

/// Checks a seed, or draws one if none is given.
pub fn seed(given: Option<f64>) -> JsResult<Seed> {
    match given {
        Some(number) => whole("seed", number, 0..=Seed::MAX_PORTABLE).map(Seed),
        None => Seed::random().map_err(|error| bad("seed", format!("none can be drawn: {error}"))),
    }
}
