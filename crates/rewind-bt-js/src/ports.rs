//! Blackboard values as JavaScript has them.

use super::boundary::{JsResult, bad, record, text};
use js_sys::{Array, Object, Reflect};
use rewind_bt::Value;
use serde::Deserialize;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const VALUE: &str = "export type Value = number | string;";

/// What a caller has given where a value is wanted.
#[derive(Deserialize)]
pub(super) struct Given(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

impl Given {
    /// A whole number is an integer, and a boolean is as in a script.
    pub fn value(&self, argument: &str) -> JsResult<Value> {
        match (self.0.as_f64().filter(|number| number.is_finite()), self.0.as_bool()) {
            (Some(number), _) if number as i64 as f64 == number => Ok((number as i64).into()),
            (Some(number), _) => Ok(number.into()),
            (_, Some(truth)) => Ok(truth.into()),
            _ if self.0.is_string() => Ok(text(argument, &self.0)?.as_str().into()),
            _ => Err(bad(argument, "a value is a finite number, a string or a boolean")),
        }
    }
}

pub(super) fn to_js(value: Option<&Value>) -> JsValue {
    match value {
        Some(Value::Text(text)) => (**text).into(),
        number => number.and_then(Value::number).map_or(JsValue::NULL, JsValue::from),
    }
}

/// An object with these properties.
pub(super) fn table<'a>(properties: impl Iterator<Item = (&'a str, JsValue)>) -> Object {
    let table = Object::new();
    for (name, value) in properties {
        if name == "__proto__" {
            // Assigning this one would set the prototype.
            let own = Object::from_entries(&Array::of1(&Array::of2(&name.into(), &value)))
                .unwrap_or_default();
            Object::define_properties(
                &table,
                Object::get_own_property_descriptors(&own).unchecked_ref(),
            );
        } else {
            // A plain object takes any other.
            _ = Reflect::set(&table, &name.into(), &value);
        }
    }
    table
}

/// By leaf name and port, what each leaf writes.
pub(super) fn outputs(given: JsValue) -> JsResult<BTreeMap<String, BTreeMap<String, Value>>> {
    if given.is_undefined() {
        return Ok(BTreeMap::new());
    }
    let values = |Given(ports)| -> JsResult<_> {
        let ports = record::<Given>("outputs", ports)?.into_iter();
        ports.map(|(port, given)| Ok((port, given.value("outputs")?))).collect()
    };
    record("outputs", given)?.into_iter().map(|(leaf, ports)| Ok((leaf, values(ports)?))).collect()
}
