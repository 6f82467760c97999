//! The `Agent` class: a tree whose leaves are JavaScript functions.

use super::boundary::{JsResult, Thrown, bad, function, text};
use super::leaf::{self, LeafViews};
use super::ports::{Given, to_js};
use js_sys::{Number, Reflect};
use rewind_bt::xml::Role;
use rewind_bt::{
    Assumptions, Cause, Context, Host, NodeId, NodeModel, Program, Registry, State, Status,
    TickError, Value, check,
};
use serde::Serialize;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;
use thiserror::Error;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const HANDLERS: &str = r"
/** What a handler is told of its node. It works only while that handler runs. */
export interface LeafCall {
    /** The node returned running last time, and has not been halted since. */
    resumed: boolean;
    /** A port's value, or that of the entry that it names. A literal is a string. */
    input(port: string): Value | null;
    /** Writes the entry that a port names, if it names one. */
    output(port: string, value: Value | boolean): void;
}
export type Handler = (leaf: LeafCall) => Status;
export type Handlers = Record<string, Handler | { tick: Handler; halt?: () => void }>;";

/// The glue turns such a string into a number, which is far cheaper than reading it.
#[wasm_bindgen(skip_typescript)]
#[derive(Clone, Copy)]
pub enum StatusWord {
    Skipped = "skipped",
    Running = "running",
    Success = "success",
    Failure = "failure",
}

#[wasm_bindgen]
extern "C" {
    type Callback;

    #[wasm_bindgen(method, catch, js_name = call)]
    fn answer(this: &Callback, owner: &JsValue, leaf: &JsValue) -> Result<StatusWord, JsValue>;

    #[wasm_bindgen(method, catch, js_name = call)]
    fn notify(this: &Callback, owner: &JsValue) -> Result<(), JsValue>;
}

/// Why an agent cannot go on.
#[derive(Debug, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum AgentError {
    #[error("there is no handler for <{tag}>")]
    NoHandler { tag: String },
    #[error(
        "the handler of <{tag}> must return \"success\", \"failure\", \"running\" or \"skipped\", and cannot be async"
    )]
    NoStatus { tag: String },
    #[error("the agent is in the middle of a tick, so its handlers cannot tick it")]
    AlreadyTicking,
    #[error("a leaf's input and output work only while its own handler runs")]
    StaleLeaf,
}

/// What all the agents of one tree share. A leaf is bound to the index of its tag.
pub(super) struct Breed {
    tree: rewind_bt::Tree<usize>,
    tags: Vec<String>,
    start: State,
    views: LeafViews,
    /// Room for the state to go back to if a tick throws.
    spare: Cell<Option<State>>,
}

impl Breed {
    /// Unlike the `Tree`'s own, this one has no stubs, and is strict.
    pub fn new(
        stubbed: &Program,
        is_stateful: bool,
        entries: &[(String, Value)],
    ) -> JsResult<Self> {
        let outline = stubbed.outline();
        if let Some(node) = outline.nodes().find(|node| node.role() == Role::Unknown) {
            let mut findings = check::tree(stubbed).into_iter().map(|finding| finding.diagnostic);
            let slip = findings.find(|found| {
                found.node == Some(node.id) && matches!(found.cause, Cause::MisspeltTag { .. })
            });
            return Err(slip
                .unwrap_or_else(|| node.diagnostic(Cause::NeedsRust { tag: node.tag().into() }))
                .into());
        }
        let (mut registry, mut tags) = (Registry::new().ignoring_unknown_ports(), Vec::new());
        for node in
            outline.nodes().filter(|node| matches!(node.role(), Role::Action | Role::Condition))
        {
            if registry.models().get(node.tag()).is_none() {
                let model =
                    node.declared().cloned().unwrap_or_else(|| NodeModel::action(node.tag()));
                registry = registry.leaf(NodeModel { is_stateful, ..model }, tags.len());
                tags.push(node.tag().to_owned());
            }
        }
        let tree = registry.compile(outline.clone(), &Assumptions::default())?;
        let mut start = tree.start();
        for (name, value) in entries {
            tree.set(&mut start, name, value.clone(), None)?;
        }
        Ok(Self { views: LeafViews::new(outline.len()), tree, tags, start, spare: Cell::new(None) })
    }

    /// With the file and the line of a node that has met a fault.
    fn explain(&self, error: TickError) -> Thrown {
        match (&error, self.tree.outline()) {
            (TickError::Fault { node, fault }, outline) => outline
                .get(*node)
                .map_or_else(|| error.clone().into(), |node| node.throws((**fault).clone()).into()),
            _ => error.into(),
        }
    }
}

struct Handler {
    /// The object that it is a method of.
    owner: JsValue,
    tick: Callback,
    halt: Option<Callback>,
}

impl Handler {
    fn find(handlers: &JsValue, tag: &str) -> JsResult<Self> {
        let get = |owner: &JsValue, name: &str| Reflect::get(owner, &name.into()).map_err(Thrown);
        let callback =
            |value| JsResult::Ok(function(&format!("handlers.{tag}"), value)?.unchecked_into());
        let found = get(handlers, tag)?;
        if found.is_undefined() {
            return Err(AgentError::NoHandler { tag: tag.into() }.into());
        }
        if !found.is_object() {
            return Ok(Self { owner: handlers.clone(), tick: callback(found)?, halt: None });
        }
        let halt = Some(get(&found, "halt")?).filter(|halt| !halt.is_undefined());
        Ok(Self {
            tick: callback(get(&found, "tick")?)?,
            halt: halt.map(callback).transpose()?,
            owner: found,
        })
    }
}

/// One runner of a `Tree`, with its own state, blackboard and clock.
#[wasm_bindgen]
pub struct Agent {
    breed: Rc<Breed>,
    /// By tag.
    handlers: Box<[Handler]>,
    state: RefCell<State>,
}

impl Agent {
    pub(super) fn new(breed: Rc<Breed>, handlers: JsValue) -> JsResult<Self> {
        if !handlers.is_object() {
            return Err(bad("handlers", "expected an object"));
        }
        let handlers =
            breed.tags.iter().map(|tag| Handler::find(&handlers, tag)).collect::<JsResult<_>>()?;
        Ok(Self { state: breed.start.clone().into(), breed, handlers })
    }

    fn identity(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }
}

#[wasm_bindgen]
impl Agent {
    /// Ticks once, `elapsedMs` after its last tick. It throws what a handler throws, and where
    /// BehaviorTree.CPP would, and is then as it was before.
    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn tick(
        &self,
        #[wasm_bindgen(js_name = elapsedMs, unchecked_param_type = "number")] elapsed: &JsValue,
    ) -> JsResult<StatusWord> {
        // These two calls cost less than `as_f64`, which passes its answer through memory.
        let millis = Number::is_finite(elapsed).then(|| elapsed.unchecked_into_f64());
        let millis = millis.filter(|&millis| millis >= 0.0);
        let millis = millis.ok_or_else(|| bad("elapsedMs", "expected a number, 0 or more"))?;
        let mut state = self.state.try_borrow_mut().map_err(|_| AgentError::AlreadyTicking)?;
        let mut before = self.breed.spare.take().unwrap_or_else(|| self.breed.start.clone());
        before.clone_from(&state);

        let mut calls = Calls { agent: self, thrown: None, ended: Vec::new() };
        let status = self.breed.tree.tick(
            &mut state,
            &mut calls,
            Duration::from_nanos((millis * 1e6 + 0.5) as u64),
        );
        let status =
            calls.thrown.map_or_else(|| status.map_err(|error| self.breed.explain(error)), Err);
        if status.is_err() {
            std::mem::swap(&mut *state, &mut before);
            calls.ended.iter().for_each(|&leaf| self.breed.tree.abandon(&mut state, leaf));
        }
        self.breed.spare.set(Some(before));
        Ok(match status? {
            Status::Skipped => StatusWord::Skipped,
            Status::Running => StatusWord::Running,
            Status::Success => StatusWord::Success,
            Status::Failure => StatusWord::Failure,
        })
    }

    /// Whether its last tick left a loop between two cycles, so that it may be ticked again at once.
    #[wasm_bindgen(js_name = hasYielded)]
    pub fn has_yielded(&self) -> bool {
        self.state.try_borrow().is_ok_and(|state| state.has_yielded())
    }

    /// An entry of the main tree.
    #[wasm_bindgen(unchecked_return_type = "Value | null")]
    pub fn get(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> JsResult<JsValue> {
        let name = text("name", &name)?;
        match self.state.try_borrow() {
            Ok(state) => Ok(to_js(self.breed.tree.get(&state, &name, None))),
            Err(_) => {
                leaf::in_call_of(self.identity(), &mut |context| Ok(to_js(context.get(&name))))
            }
        }
    }

    /// Writes that entry. It keeps the kind of its first value.
    pub fn set(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Value | boolean")] value: JsValue,
    ) -> JsResult<()> {
        let (name, value) = (text("name", &name)?, Given(value).value("value")?);
        if let Ok(mut state) = self.state.try_borrow_mut() {
            return Ok(self.breed.tree.set(&mut state, &name, value, None)?);
        }
        let write = &mut |context: &mut Context<'_>| {
            context.set(&name, value.clone()).map_err(|fault| context.node().throws(fault))?;
            Ok(JsValue::UNDEFINED)
        };
        leaf::in_call_of(self.identity(), write).map(drop)
    }
}

/// An agent's handlers, for one tick. Once one has thrown, no other is called.
struct Calls<'a> {
    agent: &'a Agent,
    thrown: Option<Thrown>,
    /// The running leaves that have finished or been halted, which going back cannot undo.
    ended: Vec<NodeId>,
}

impl Host for Calls<'_> {
    type Leaf = usize;

    #[inline(never)]
    fn tick(&mut self, &tag: &usize, context: &mut Context<'_>) -> Status {
        if self.thrown.is_some() {
            return Status::Running;
        }
        let (breed, Handler { owner, tick, .. }) = (&self.agent.breed, &self.agent.handlers[tag]);
        let answer =
            breed.views.lend(self.agent.identity(), context, |leaf| tick.answer(owner, leaf));
        let status = match answer {
            Ok(StatusWord::Skipped) => Status::Skipped,
            Ok(StatusWord::Running) => Status::Running,
            Ok(StatusWord::Success) => Status::Success,
            Ok(StatusWord::Failure) => Status::Failure,
            failed => {
                let nonsense = |_| AgentError::NoStatus { tag: breed.tags[tag].clone() }.into();
                self.thrown = Some(failed.map_or_else(Thrown, nonsense));
                Status::Running
            }
        };
        if context.resumed() && status != Status::Running {
            self.ended.push(context.node().id);
        }
        status
    }

    fn interrupt(&mut self, &tag: &usize, context: &mut Context<'_>) {
        if self.thrown.is_some() {
            return;
        }
        self.ended.push(context.node().id);
        if let Handler { owner, halt: Some(halt), .. } = &self.agent.handlers[tag] {
            let halted =
                self.agent.breed.views.lend(self.agent.identity(), context, |_| halt.notify(owner));
            self.thrown = halted.err().map(Thrown);
        }
    }
}
