//! The `Tree` class.

use super::boundary::{JsResult, bad, index, optional, plain, record, text};
use super::ports::{Given, Readers, to_js};
use crate::explained::Explained;
use crate::npc::TICK;
use js_sys::{Array, Object};
use rewind_bt::debug::{self, Overrides, StubLeaves, Trace, World};
use rewind_bt::model::Builtin;
use rewind_bt::xml::{File, Node, Outline, Project, Role};
use rewind_bt::{
    Assumptions, Diagnostic, Event, NodeId, Program, Reason, Registry, State, Status, Step, check,
};
use serde::{Deserialize, Serialize, Serializer};
use std::collections::HashSet;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Which tree to open, and what it may include.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct TreeOptions {
    /// The ID of a tree of the file.
    main: Option<String>,
    /// Included files, by path.
    #[tsify(type = "Record<string, string>")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    files: JsValue,
    /// The main tree's first entries.
    #[tsify(type = "Record<string, Value | boolean>")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    blackboard: JsValue,
    /// Custom actions repeat a finished result until they are reset, as a StatefulActionNode does.
    stateful: Option<bool>,
}

/// One node of a tree.
#[derive(Serialize, Tsify)]
pub struct TreeNode<'a> {
    id: NodeId,
    parent: Option<NodeId>,
    /// `<Action ID="X"/>` has the tag X.
    tag: &'a str,
    /// The name attribute, else the tag.
    name: &'a str,
    #[tsify(type = "Record<string, string>")]
    #[serde(serialize_with = "attributes")]
    attributes: Node<'a>,
    /// It calls another tree, whose nodes hang below it.
    subtree: bool,
    /// The tree that it calls is missing, so it answers like a leaf.
    missing: bool,
    /// It is an unknown control or decorator, so it answers like a leaf.
    unknown: bool,
}

impl TreeNode<'_> {
    pub(super) fn all(outline: &Outline) -> JsResult<JsValue> {
        let nodes = outline.nodes().map(|node| TreeNode {
            id: node.id,
            parent: node.parent().map(|parent| parent.id),
            tag: node.tag(),
            name: node.name(),
            attributes: node,
            subtree: node.calls_a_tree(),
            missing: node.role() == Role::MissingSubtree,
            unknown: node.role() == Role::Unknown,
        });
        plain(&nodes.collect::<Vec<_>>())
    }
}

fn attributes<S: Serializer>(node: &Node<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    // Not as a map, whose keys are assigned, which drops one named `__proto__`.
    let pairs = node.attributes().map(|(name, value)| Array::of2(&name.into(), &value.into()));
    let table = Object::from_entries(&pairs.collect::<Array>()).unwrap_or_default();
    serde_wasm_bindgen::preserve::serialize(&table, serializer)
}

/// One tick of a tree.
#[derive(Serialize, Tsify)]
pub struct Tick<'a> {
    status: Status,
    /// The calls and halts of leaves, in order.
    events: Vec<TickEvent<'a>>,
    /// Where BehaviorTree.CPP would have thrown over a value.
    errors: Vec<Notice>,
}

/// A leaf's own logic returns, or is halted.
#[derive(Serialize, Tsify)]
pub struct TickEvent<'a> {
    node: NodeId,
    name: &'a str,
    event: debug::Outcome,
    /// Each input port of a called leaf, as it read it.
    #[tsify(type = "Record<string, Value | null>")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    inputs: JsValue,
}

#[wasm_bindgen(typescript_custom_section)]
const NOTICE: &str = "export type Notice = Explained<Diagnostic>;";
type Notice = Explained<Diagnostic>;

impl<'a> Tick<'a> {
    pub(super) fn new(tree: &'a Program, trace: Trace, host: Readers) -> JsResult<Self> {
        let (outline, mut inputs) = (tree.outline(), host.inputs.into_iter().peekable());
        let event = |step: &Step| {
            let node = outline.get(step.node)?;
            let has_logic = tree.is_custom(node.id) || node.role() == Role::Builtin(Builtin::Sleep);
            let is_own = matches!(
                step.event,
                Event::Halt | Event::Leave { reason: Reason::Called | Reason::Logic, .. }
            );
            let read = inputs
                .next_if(|(called, _)| is_own && step.event != Event::Halt && *called == node.id);
            let event = step.outcome().filter(|_| has_logic && is_own)?;
            let inputs = read.map_or_else(Object::new, |(_, inputs)| inputs).into();
            Some(TickEvent { node: node.id, name: node.name(), event, inputs })
        };
        let events = trace.steps.iter().filter_map(event).collect();
        let faults = trace.faults.into_iter();
        let errors = faults
            .filter_map(|(node, fault)| Some(Explained::new(outline.get(node)?.throws(fault))))
            .collect();
        Ok(Self { status: trace.status?, events, errors })
    }
}

/// A BehaviorTree.CPP file, with leaves that answer as they are told.
#[wasm_bindgen]
pub struct Tree {
    tree: rewind_bt::Tree<()>,
    state: State,
    /// Every name and script in the files, to tell a misspelt one from one that is not reached.
    words: Option<HashSet<String>>,
}

#[wasm_bindgen]
impl Tree {
    /// Opens a tree. An empty one has no nodes, and cannot be ticked.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] xml: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "TreeOptions")] options: JsValue,
    ) -> JsResult<Tree> {
        let mut files = vec![File { path: String::new(), text: text("xml", &xml)? }];
        let options: TreeOptions =
            optional("options", options, &["main", "files", "blackboard", "stateful"])?;
        if !options.files.is_null_or_undefined() {
            files.extend(
                record("options.files", options.files)?
                    .into_iter()
                    .map(|(path, text)| File { path, text }),
            );
        }
        let outline = Outline::new(&Project { files, entry: 0, main: options.main })?;
        let assumptions = Assumptions {
            all_are_stateful: options.stateful == Some(true),
            ..Assumptions::default()
        };
        let tree = Registry::new().stubs(()).compile(outline.into(), &assumptions)?;
        let mut state = tree.start();
        if !options.blackboard.is_null_or_undefined() {
            for (name, given) in record::<Given>("options.blackboard", options.blackboard)? {
                tree.set(&mut state, &name, given.value("options.blackboard")?, None)?;
            }
        }
        Ok(Self { state, tree, words: None })
    }

    /// The main tree in document order, with subtrees expanded.
    #[wasm_bindgen(unchecked_return_type = "TreeNode[]")]
    pub fn nodes(&self) -> JsResult<JsValue> {
        TreeNode::all(self.tree.outline())
    }

    /// Its mistakes, and what is missing or was read in some particular way. The gravest come first.
    #[wasm_bindgen(unchecked_return_type = "Notice[]")]
    pub fn notices(&self) -> JsResult<JsValue> {
        plain(&Vec::from_iter(
            check::tree(&self.tree).into_iter().map(|finding| Explained::new(finding.diagnostic)),
        ))
    }

    /// An entry's value, as seen from the main tree or from inside the SubTree node with that id.
    #[wasm_bindgen(unchecked_return_type = "Value | null")]
    pub fn get(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] subtree: JsValue,
    ) -> JsResult<JsValue> {
        Ok(to_js(self.tree.get(&self.state, &text("name", &name)?, self.subtree(subtree)?)))
    }

    /// Writes the entry that `get` reads. It keeps the kind of its first value.
    pub fn set(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Value | boolean")] value: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] subtree: JsValue,
    ) -> JsResult<()> {
        let (value, subtree) = (Given(value).value("value")?, self.subtree(subtree)?);
        Ok(self.tree.set(&mut self.state, &text("name", &name)?, value, subtree)?)
    }

    /// Ticks once, 100 ms after the last tick, or 1 ms if that yielded. `leaves` gives what each custom leaf returns,
    /// by name; one left out succeeds. `conditions` gives each `_skipIf`, `_while`, `_failureIf` or
    /// `_successIf` its value, by its text; one left out is evaluated. `outputs` gives what
    /// a leaf writes if it is called, by its name and port.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, Status>")] leaves: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, boolean>")]
        conditions: JsValue,
        #[wasm_bindgen(
            unchecked_optional_param_type = "Record<string, Record<string, Value | boolean>>"
        )]
        outputs: JsValue,
    ) -> JsResult<Ts<Tick<'static>>> {
        let switches = if conditions.is_undefined() {
            Default::default()
        } else {
            record("conditions", conditions)?
        };
        let (answers, outputs) = (record("leaves", leaves)?, super::ports::outputs(outputs)?);
        let overrides = Overrides { answers, outputs, switches, ..Overrides::default() };
        let outline = self.tree.outline();
        let words = self.words.get_or_insert_with(|| {
            outline.documents().flat_map(|file| file.words()).map(String::from).collect()
        });
        if let Some(name) = overrides.answers.keys().find(|name| !words.contains(*name)) {
            return Err(bad("leaves", format!("no node has the name `{name}`")));
        }
        if let Some(script) = overrides.switches.keys().find(|script| !words.contains(*script)) {
            return Err(bad("conditions", format!("no node has the condition `{script}`")));
        }
        if let Some(name) = overrides.outputs.keys().find(|name| !words.contains(*name)) {
            return Err(bad("outputs", format!("no node has the name `{name}`")));
        }
        // On a copy, so that a tick that throws changes nothing.
        let (mut state, elapsed) = (self.state.clone(), StubLeaves::next_period(&self.state, TICK));
        let mut host = Readers::default();
        let trace = overrides.trace(&self.tree, &mut state, &mut host, elapsed);
        let tick = Tick::new(&self.tree, trace, host)?;
        self.state = state;
        plain(&tick).map(Ts::new_unchecked)
    }

    /// The text that the tree was opened from, character for character.
    #[wasm_bindgen(js_name = toXml)]
    pub fn to_xml(&self) -> String {
        self.tree.outline().documents().next().map(|entry| entry.text().into()).unwrap_or_default()
    }
}

impl Tree {
    fn subtree(&self, id: JsValue) -> JsResult<Option<NodeId>> {
        if id.is_undefined() {
            return Ok(None);
        }
        let node = self.tree.outline().get(NodeId(index("subtree", id, u32::MAX as usize)? as u32));
        let call = node.filter(|node| node.calls_a_tree());
        call.map(|node| Some(node.id)).ok_or_else(|| bad("subtree", "no SubTree node has that id"))
    }
}
