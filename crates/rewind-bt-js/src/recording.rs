//! The `Recording` class.

use super::boundary::{JsResult, bytes, plain};
use super::tree::TreeNode;
use rewind_bt::{NodeId, Status, debug};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// One change of a node's status.
#[derive(Serialize, Tsify)]
pub struct Transition {
    /// Microseconds from the start.
    us: f64,
    node: NodeId,
    #[tsify(type = "Status | \"idle\"")]
    status: &'static str,
}

/// A `.btlog` file of BehaviorTree.CPP's FileLogger2.
#[wasm_bindgen]
pub struct Recording(debug::Recording);

#[wasm_bindgen]
impl Recording {
    /// Reads a log. One that was cut off is read up to the cut.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] btlog: JsValue,
    ) -> JsResult<Recording> {
        Ok(Self(debug::Recording::read(&bytes("btlog", btlog)?)?))
    }

    /// Its tree in document order, with subtrees expanded.
    #[wasm_bindgen(unchecked_return_type = "TreeNode[]")]
    pub fn nodes(&self) -> JsResult<JsValue> {
        TreeNode::all(&self.0.outline)
    }

    /// Every change of a node's status, in the order of the file.
    #[wasm_bindgen(unchecked_return_type = "Transition[]")]
    pub fn transitions(&self) -> JsResult<JsValue> {
        let transitions =
            self.0.transitions.iter().map(|&debug::Transition { micros, node, status }| {
                Transition {
                    us: micros as f64,
                    node,
                    status: status.map_or("idle", <&str as From<Status>>::from),
                }
            });
        plain(&Vec::from_iter(transitions))
    }

    /// Whether the file ends in the middle of a record.
    #[wasm_bindgen(js_name = isCutOff)]
    pub fn is_cut_off(&self) -> bool {
        self.0.is_cut_off
    }
}
