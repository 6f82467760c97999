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

/// Checks an array's length. The deserializer would drop the extra items of a fixed-size one.
pub fn exactly<T, const N: usize>(argument: &str, items: Vec<T>) -> JsResult<[T; N]> {
    let found = items.len();
    items.try_into().map_err(|_| bad(argument, format!("expected {N} items, but found {found}")))
}
