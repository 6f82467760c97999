//! The `Tree` class.

use super::boundary::{JsResult, bad, optional, plain, record, text};
use crate::explained::Explained;
use crate::npc::TICK;
use js_sys::{Array, Object};
use rewind_bt::debug::{self, Overrides, StubLeaves, World};
use rewind_bt::model::Builtin;
use rewind_bt::xml::{File, Node, Outline, Project, Role};
use rewind_bt::{Assumptions, Event, NodeId, Program, Reason, Registry, State, Status, Step};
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
}

/// A leaf's own logic returns, or is halted.
#[derive(Serialize, Tsify)]
pub struct TickEvent<'a> {
    node: NodeId,
    name: &'a str,
    event: debug::Outcome,
}

impl<'a> Tick<'a> {
    pub(super) fn new(tree: &'a Program, status: Status, steps: &[Step]) -> Self {
        let event = |step: &Step| {
            let node = tree.outline().get(step.node)?;
            let has_logic = tree.is_custom(node.id) || node.role() == Role::Builtin(Builtin::Sleep);
            let is_own = matches!(
                step.event,
                Event::Halt | Event::Leave { reason: Reason::Called | Reason::Logic, .. }
            );
            (has_logic && is_own).then_some(TickEvent {
                node: node.id,
                name: node.name(),
                event: step.outcome()?,
            })
        };
        Self { status, events: steps.iter().filter_map(event).collect() }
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
        let options: TreeOptions = optional("options", options, &["main", "files", "stateful"])?;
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
        Ok(Self { state: tree.start(), tree, words: None })
    }

    /// The main tree in document order, with subtrees expanded.
    #[wasm_bindgen(unchecked_return_type = "TreeNode[]")]
    pub fn nodes(&self) -> JsResult<JsValue> {
        let nodes = self.tree.outline().nodes().map(|node| TreeNode {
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

    /// What is missing, or was read in some particular way.
    #[wasm_bindgen(unchecked_return_type = "Explained<Diagnostic>[]")]
    pub fn notices(&self) -> JsResult<JsValue> {
        plain(&self.tree.notices().cloned().map(Explained::new).collect::<Vec<_>>())
    }

    /// Ticks once, 100 ms after the last tick, or 1 ms if that yielded. `leaves` gives what each custom leaf returns,
    /// by name; one left out succeeds. `conditions` gives each `_skipIf`, `_while`, `_failureIf` or
    /// `_successIf` its value, by its text; one left out lets the node run.
    pub fn tick(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Record<string, Status>")] leaves: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Record<string, boolean>")]
        conditions: JsValue,
    ) -> JsResult<Ts<Tick<'static>>> {
        let switches = if conditions.is_undefined() {
            Default::default()
        } else {
            record("conditions", conditions)?
        };
        let overrides =
            Overrides { answers: record("leaves", leaves)?, switches, ..Overrides::default() };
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
        // On a copy, so that a tick that throws changes nothing.
        let (mut state, elapsed) = (self.state.clone(), StubLeaves::next_period(&self.state, TICK));
        let trace = overrides.trace(&self.tree, &mut state, &mut StubLeaves, elapsed);
        let tick = Tick::new(&self.tree, trace.status?, &trace.steps);
        self.state = state;
        plain(&tick).map(Ts::new_unchecked)
    }

    /// The text that the tree was opened from, character for character.
    #[wasm_bindgen(js_name = toXml)]
    pub fn to_xml(&self) -> String {
        self.tree.outline().documents().next().map(|entry| entry.text().into()).unwrap_or_default()
    }
}
