//! What a handler is handed, and how that reaches the tick which has called it.

use super::agent::AgentError;
use super::boundary::{JsResult, text};
use super::ports::{Given, table, to_js};
use js_sys::{Function, Object};
use rewind_bt::Context;
use scoped_tls_hkt::scoped_thread_local;
use std::cell::{Cell, OnceCell};
use wasm_bindgen::prelude::*;

type Work<'a> = &'a mut dyn FnMut(&mut Context<'_>) -> JsResult<JsValue>;

/// A call of a handler that is under way, with the lifetimes of its tick hidden.
trait Call {
    fn agent(&self) -> usize;
    fn leaf(&self) -> f64;
    fn run(&mut self, work: Work<'_>) -> JsResult<JsValue>;
}

impl Call for (usize, f64, &mut Context<'_>) {
    fn agent(&self) -> usize {
        self.0
    }

    fn leaf(&self) -> f64 {
        self.1
    }

    fn run(&mut self, work: Work<'_>) -> JsResult<JsValue> {
        work(self.2)
    }
}

scoped_thread_local!(static mut CALL: for<'a> &'a mut (dyn Call + 'a));

fn in_call(is_meant: &dyn Fn(&dyn Call) -> bool, work: Work<'_>) -> JsResult<JsValue> {
    let done = CALL.is_set().then(|| CALL.with(|call| is_meant(call).then(|| call.run(work))));
    done.flatten().unwrap_or_else(|| Err(AgentError::StaleLeaf.into()))
}

/// Works on the context of the handler that is running, if that is one of this agent's.
pub(super) fn in_call_of(agent: usize, work: Work<'_>) -> JsResult<JsValue> {
    in_call(&|call| call.agent() == agent, work)
}

fn input(leaf: f64, port: JsValue) -> Result<JsValue, JsValue> {
    let port = text("port", &port)?;
    Ok(in_call(&|call| call.leaf() == leaf, &mut |context| {
        Ok(to_js(context.value(&port).as_ref()))
    })?)
}

fn output(leaf: f64, port: JsValue, value: JsValue) -> Result<JsValue, JsValue> {
    let (port, value) = (text("port", &port)?, Given(value).value("value")?);
    let write = &mut |context: &mut Context<'_>| {
        context.output(&port, value.clone()).map_err(|fault| context.node().throws(fault))?;
        Ok(JsValue::UNDEFINED)
    };
    Ok(in_call(&|call| call.leaf() == leaf, write)?)
}

thread_local! {
    static PORTS: [Function; 2] = [
        Closure::<dyn Fn(_, _) -> _>::new(input).into_js_value().unchecked_into(),
        Closure::<dyn Fn(_, _, _) -> _>::new(output).into_js_value().unchecked_into(),
    ];
    /// Every node of every tree gets a number of its own.
    static NUMBERED: Cell<f64> = const { Cell::new(0.0) };
}

/// For each node of a tree, the object of a first call and that of a resumed one. They are made once
/// and shared by all agents, since making one costs many ticks.
pub(super) struct LeafViews {
    first_number: f64,
    views: Box<[[OnceCell<JsValue>; 2]]>,
}

impl LeafViews {
    pub fn new(nodes: usize) -> Self {
        Self {
            first_number: NUMBERED.replace(NUMBERED.get() + nodes as f64),
            views: vec![Default::default(); nodes].into(),
        }
    }

    /// Runs `handler` with the view of a node, which works until that returns.
    #[inline(always)]
    pub fn lend<T>(
        &self,
        agent: usize,
        context: &mut Context<'_>,
        handler: impl FnOnce(&JsValue) -> T,
    ) -> T {
        let (node, resumed) = (context.node().id, context.resumed());
        let number = self.first_number + f64::from(node.0);
        let view =
            self.views[node.index()][usize::from(resumed)].get_or_init(|| view(number, resumed));
        CALL.set(&mut (agent, number, context), || handler(view))
    }
}

#[cold]
fn view(number: f64, resumed: bool) -> JsValue {
    let [input, output] = PORTS.with(|ports| {
        ports.each_ref().map(|port| port.bind1(&JsValue::UNDEFINED, &number.into()).into())
    });
    Object::freeze(&table(
        [("resumed", resumed.into()), ("input", input), ("output", output)].into_iter(),
    ))
    .into()
}
