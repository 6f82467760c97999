//! One tick of a tree, as JavaScript gets it.

use super::boundary::{JsResult, typed};
use super::ports::{table, to_js};
use js_sys::Object;
use rewind_bt::debug::{Outcome, Trace};
use rewind_bt::model::Builtin;
use rewind_bt::xml::Role;
use rewind_bt::{Context, Diagnostic, Event, Explained, Host, NodeId, Program, Reason, Status};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const NOTICE: &str = "export type Notice = Explained<Diagnostic>;";
type Notice = Explained<Diagnostic>;

/// One tick of a tree.
#[derive(Serialize, Tsify)]
pub struct Tick {
    status: Status,
    /// The calls and halts of leaves, in order.
    events: Vec<TickEvent>,
    /// Where BehaviorTree.CPP would have thrown over a value.
    errors: Vec<Notice>,
}

/// A leaf's own logic returns, or is halted.
#[derive(Serialize, Tsify)]
pub struct TickEvent {
    node: NodeId,
    name: String,
    event: Outcome,
    /// Each input port of a called leaf, as it read it.
    #[tsify(type = "Record<string, Value | null>")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    inputs: JsValue,
}

impl Tick {
    /// `inputs` has what each call has read, in order, if it has any input ports.
    pub fn of(tree: &Program, trace: Trace, inputs: Vec<(NodeId, Object)>) -> JsResult<Ts<Self>> {
        let (outline, mut inputs, mut events) =
            (tree.outline(), inputs.into_iter().peekable(), Vec::new());
        for (step, node) in
            trace.steps.iter().filter_map(|step| Some((step, outline.get(step.node)?)))
        {
            let has_logic = tree.is_custom(node.id) || node.role() == Role::Builtin(Builtin::Sleep);
            let has_returned =
                matches!(step.event, Event::Leave { reason: Reason::Called | Reason::Logic, .. });
            let read = inputs.next_if(|(called, _)| has_returned && *called == node.id);
            if let Some(event) =
                step.outcome().filter(|_| has_logic && (has_returned || step.event == Event::Halt))
            {
                let inputs = read.map_or_else(Object::new, |(_, inputs)| inputs).into();
                events.push(TickEvent { node: node.id, name: node.name().into(), event, inputs });
            }
        }
        let faults = trace.faults.into_iter();
        let errors = faults
            .filter_map(|(node, fault)| Some(Explained::new(outline.get(node)?.throws(fault))))
            .collect();
        typed(&Self { status: trace.status?, events, errors })
    }
}

/// Stub leaves that note their inputs, for one tick.
#[derive(Default)]
pub(super) struct Readers {
    /// What each call has read, if it has input ports.
    pub inputs: Vec<(NodeId, Object)>,
}

impl Host for Readers {
    type Leaf = ();

    fn tick(&mut self, (): &(), context: &mut Context<'_>) -> Status {
        // Each crossing to JavaScript costs more than the rest of a call.
        if context.input_ports().next().is_some() {
            let inputs = table(
                context.input_ports().map(|port| (port, to_js(context.value(port).as_ref()))),
            );
            self.inputs.push((context.node().id, inputs));
        }
        Status::Success
    }
}
