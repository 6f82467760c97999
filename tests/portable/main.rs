//! What must be identical natively and in wasm. These tests run on both.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

#[cfg(target_family = "wasm")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod list;
mod pinned;
