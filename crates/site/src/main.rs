//! The site's module. It is a crate apart, because Cargo does not optimise across crates for one that is also an rlib.

#[cfg(target_family = "wasm")]
use might_and_random as _;

fn main() {}
