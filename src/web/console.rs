//! Sends log records and panics to the console, and panics to the page as well.

use super::boundary::{JsResult, read};
use js_sys::Function;
use serde::Deserialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    static PANIC_LISTENER: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// How much reaches the console.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LogLevel {
    Off,
    Warn,
    Debug,
}

#[wasm_bindgen(start)]
fn start() {
    if console_log::init_with_level(log::Level::Warn).is_err() {
        web_sys::console::warn_1(&"another logger is already installed".into());
    }
    std::panic::set_hook(Box::new(|panic| {
        let message = JsValue::from(panic.to_string());
        web_sys::console::error_1(&message);
        // The module is about to trap, so there is no one to tell if the listener throws.
        let _ = PANIC_LISTENER.take().map(|listener| listener.call1(&JsValue::NULL, &message));
    }));
}

/// Sets how much reaches the console. `"debug"` shows every start, blow and result.
#[wasm_bindgen(js_name = setLogLevel)]
pub fn set_log_level(level: Ts<LogLevel>) -> JsResult<()> {
    log::set_max_level(match read("level", level.js_value())? {
        LogLevel::Off => log::LevelFilter::Off,
        LogLevel::Warn => log::LevelFilter::Warn,
        LogLevel::Debug => log::LevelFilter::Debug,
    });
    Ok(())
}

/// Calls `listener` with the message if the module ever panics.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(
    #[wasm_bindgen(unchecked_param_type = "(message: string) => void")] listener: JsValue,
) -> JsResult<()> {
    PANIC_LISTENER.set(Some(super::boundary::function("listener", listener)?));
    Ok(())
}
