//! Blackboard values as JavaScript has them, and stub leaves that read and write their ports.

use super::boundary::{JsResult, bad, record, text};
use js_sys::{Array, Object};
use rewind_bt::{Context, Fault, Host, NodeId, Status, Value};
use serde::Deserialize;
use std::collections::HashMap;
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

/// Stub leaves, for one tick.
#[derive(Default)]
pub(super) struct Ports {
    /// By leaf name, each port and what is written to it.
    pub outputs: HashMap<String, Vec<(String, Value)>>,
    /// What each call has read, if it has input ports.
    pub inputs: Vec<(NodeId, Object)>,
    pub faults: Vec<(NodeId, Fault)>,
}

impl Ports {
    pub fn new(outputs: JsValue) -> JsResult<Self> {
        let mut host = Self::default();
        if !outputs.is_undefined() {
            for (leaf, Given(ports)) in record::<Given>("outputs", outputs)? {
                let ports = record::<Given>("outputs", ports)?.into_iter();
                let values = ports.map(|(port, given)| Ok((port, given.value("outputs")?)));
                host.outputs.insert(leaf, values.collect::<JsResult<_>>()?);
            }
        }
        Ok(host)
    }
}

impl Host for Ports {
    type Leaf = ();

    fn tick(&mut self, (): &(), context: &mut Context<'_>) -> Status {
        let node = context.node();
        let read = |port: &str| Array::of2(&port.into(), &to_js(context.value(port).as_ref()));
        // Each crossing to JavaScript costs more than the rest of a call.
        if context.input_ports().next().is_some() {
            let inputs = Object::from_entries(&context.input_ports().map(read).collect::<Array>());
            self.inputs.push((node.id, inputs.unwrap_or_default()));
        }
        let outputs = self.outputs.get(node.label()).or(self.outputs.get(node.name()));
        // In the file's order, in case two ports name one entry.
        let given = node
            .ports()
            .map(|(port, _)| port)
            .filter_map(|port| outputs?.iter().find(|(own, _)| own == port));
        let defaulted =
            outputs.into_iter().flatten().filter(|(port, _)| node.attribute(port).is_none());
        for (port, value) in given.chain(defaulted) {
            self.faults
                .extend(context.output(port, value.clone()).err().map(|fault| (node.id, fault)));
        }
        Status::Success
    }
}
