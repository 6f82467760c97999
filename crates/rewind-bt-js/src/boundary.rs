//! How values and errors cross between JavaScript and Rust.

use js_sys::{Array, Function, Object, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use thiserror::Error;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The largest array of bytes that is taken.
pub const MAX_BYTES: usize = 512 << 20;

/// What an API call returns or throws.
pub type JsResult<T> = Result<T, Thrown>;

/// A JavaScript `Error` that also has the fields of the Rust error, its `code` among them.
pub struct Thrown(pub(crate) JsValue);

impl<E: Display + Serialize> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self::new(&error, error.serialize(&PLAIN).ok())
    }
}

impl Thrown {
    fn new(message: &dyn Display, fields: Option<JsValue>) -> Self {
        let thrown = js_sys::Error::new(&message.to_string());
        if let Some(fields) = fields {
            Object::assign(thrown.unchecked_ref::<Object>(), fields.unchecked_ref::<Object>());
        }
        Self(thrown.into())
    }

    /// Says where in a larger argument the fault lies.
    pub fn within(self, place: &str) -> Self {
        let error: &js_sys::Error = self.0.unchecked_ref();
        error.set_message(&format!("{place}: {}", error.message()));
        self
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// Why an argument is refused.
#[derive(Debug, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ArgumentError {
    #[error("{argument}: {cause}")]
    BadArgument { argument: String, cause: String },
    #[error("{argument} must be a whole number from {min} to {max}, but is {found}")]
    NotWhole { argument: String, min: u64, max: u64, found: String },
    #[error("it is too large: the limit is {megabytes} MB")]
    OverLimit { megabytes: usize },
    #[error("{argument}: it holds half of a surrogate pair, which is not Unicode text")]
    NotUnicode { argument: String },
}

/// The error for an argument of the wrong shape.
pub fn bad(argument: &str, cause: impl Display) -> Thrown {
    ArgumentError::BadArgument { argument: argument.into(), cause: cause.to_string() }.into()
}

/// Plain objects and arrays, with `null` for none.
const PLAIN: serde_wasm_bindgen::Serializer = serde_wasm_bindgen::Serializer::json_compatible();

/// A Rust value as plain JavaScript data.
pub fn plain<T: Serialize + ?Sized>(value: &T) -> JsResult<JsValue> {
    value.serialize(&PLAIN).map_err(|error| Thrown(error.into()))
}

/// [`plain`], with the TypeScript type that is generated for `T`.
pub fn typed<T: Tsify + Serialize>(value: &T) -> JsResult<Ts<T>> {
    plain(value).map(Ts::new_unchecked)
}

/// Reads an argument.
pub fn read<T: DeserializeOwned>(argument: &str, value: JsValue) -> JsResult<T> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| bad(argument, error.to_string().trim_start_matches("Error: ")))
}

/// [`read`], with an error that names the field at fault. It costs a lot of code for each type.
fn read_fields<T: DeserializeOwned>(argument: &str, value: JsValue) -> JsResult<T> {
    serde_path_to_error::deserialize(serde_wasm_bindgen::Deserializer::from(value)).map_err(
        |error| {
            let cause = error.inner().to_string();
            let cause = cause.trim_start_matches("Error: ");
            match error.path().to_string().as_str() {
                "." => bad(argument, cause),
                path if path.starts_with('[') => bad(&format!("{argument}{path}"), cause),
                path => bad(&format!("{argument}.{path}"), cause),
            }
        },
    )
}

/// Reads an object of options. The deserializer never sees a misspelt key, so this looks for one.
pub fn options<T: DeserializeOwned>(argument: &str, value: JsValue, keys: &[&str]) -> JsResult<T> {
    check_object(argument, &value)?;
    for key in
        Object::keys(value.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string())
    {
        if !keys.contains(&key.as_str()) {
            return Err(bad(
                argument,
                format!("unknown field `{key}`, expected {}", keys.join(", ")),
            ));
        }
    }
    read_fields(argument, value)
}

/// Reads an object that is used as a table.
pub fn record<T: DeserializeOwned>(
    argument: &str,
    value: JsValue,
) -> JsResult<BTreeMap<String, T>> {
    check_object(argument, &value)?;
    let mut table = BTreeMap::new();
    for entry in
        Object::entries(value.unchecked_ref::<Object>()).iter().map(Array::unchecked_from_js)
    {
        let key = text(argument, &entry.get(0))?;
        let item = read(&key, entry.get(1)).map_err(|error| error.within(argument))?;
        table.insert(key, item);
    }
    Ok(table)
}

fn check_object(argument: &str, value: &JsValue) -> JsResult<()> {
    let is_plain =
        value.is_object() && !Array::is_array(value) && !value.is_instance_of::<js_sys::Map>();
    if is_plain { Ok(()) } else { Err(bad(argument, "expected a plain object")) }
}

/// Reads text. Half of a surrogate pair would silently become U+FFFD, so it is refused.
pub fn text(argument: &str, value: &JsValue) -> JsResult<String> {
    let text = value.as_string().ok_or_else(|| bad(argument, "expected a string"))?;
    if text.contains(char::REPLACEMENT_CHARACTER) && JsValue::from_str(&text) != *value {
        return Err(ArgumentError::NotUnicode { argument: argument.into() }.into());
    }
    Ok(text)
}

/// Reads a `Uint8Array`.
pub fn bytes(argument: &str, value: JsValue) -> JsResult<Vec<u8>> {
    let array: Uint8Array = value.dyn_into().map_err(|_| bad(argument, "expected a Uint8Array"))?;
    check_bytes(array.length().into())?;
    Ok(array.to_vec())
}

/// Running out of memory is fatal to a wasm module, so what could lead there is refused.
pub fn check_bytes(size: u64) -> JsResult<()> {
    let limit = MAX_BYTES;
    if size <= limit as u64 {
        Ok(())
    } else {
        Err(ArgumentError::OverLimit { megabytes: limit >> 20 }.into())
    }
}

/// [`options`] for an argument that may be left out.
pub fn optional<T: DeserializeOwned + Default>(
    argument: &str,
    value: JsValue,
    keys: &[&str],
) -> JsResult<T> {
    if value.is_undefined() { Ok(T::default()) } else { options(argument, value, keys) }
}

/// Checks that a number is whole and within `range`.
pub fn whole(argument: &str, number: f64, range: RangeInclusive<u64>) -> JsResult<u64> {
    if number >= 0.0 && number.fract() == 0.0 && range.contains(&(number as u64)) {
        return Ok(number as u64);
    }
    let (min, max) = range.into_inner();
    let found = js_sys::Number::from(number).to_string_with_radix(10).map(String::from);
    let found = found.unwrap_or_default();
    Err(ArgumentError::NotWhole { argument: argument.into(), min, max, found }.into())
}

/// Reads an argument that is a whole number from 0 to `max`.
pub fn index(argument: &str, value: JsValue, max: usize) -> JsResult<usize> {
    Ok(whole(argument, read(argument, value)?, 0..=max as u64)? as usize)
}

/// Reads an argument that is a function.
pub fn function(argument: &str, value: JsValue) -> JsResult<Function> {
    value.dyn_into().map_err(|_| bad(argument, "expected a function"))
}
