//! The `Tree` class.

use super::agent::{Agent, Breed};
use super::boundary::{JsResult, bad, index, optional, plain, record, text};
use super::ports::{Given, table, to_js};
use super::tick::{Readers, Tick};
use rewind_bt::debug::{Overrides, StubLeaves, World};
use rewind_bt::xml::{File, Node, Outline, Project, Role};
use rewind_bt::{Assumptions, Explained, NodeId, Registry, State, Value, check};
use serde::{Deserialize, Serialize, Serializer};
use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The time from one `Tree.tick` to the next.
const TICK: Duration = Duration::from_millis(100);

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
    let table = table(node.attributes().map(|(name, value)| (name, value.into())));
    serde_wasm_bindgen::preserve::serialize(&table, serializer)
}

/// A BehaviorTree.CPP file, with leaves that answer as they are told.
#[wasm_bindgen]
pub struct Tree {
    tree: rewind_bt::Tree<()>,
    state: State,
    /// Every name and script in the files, to tell a misspelt one from one that is not reached.
    words: Option<HashSet<String>>,
    is_stateful: bool,
    first_entries: Vec<(String, Value)>,
    /// What its agents share, once there is one.
    breed: Option<Rc<Breed>>,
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
        let is_stateful = options.stateful == Some(true);
        let assumptions = Assumptions { all_are_stateful: is_stateful, ..Assumptions::default() };
        let tree = Registry::new().stubs(()).compile(outline.into(), &assumptions)?;
        let (mut state, mut first_entries) = (tree.start(), Vec::new());
        if !options.blackboard.is_null_or_undefined() {
            for (name, given) in record::<Given>("options.blackboard", options.blackboard)? {
                let value = given.value("options.blackboard")?;
                tree.set(&mut state, &name, value.clone(), None)?;
                first_entries.push((name, value));
            }
        }
        Ok(Self { state, tree, words: None, is_stateful, first_entries, breed: None })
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
    ) -> JsResult<Ts<Tick>> {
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
        let tick = Tick::of(&self.tree, trace, host.inputs)?;
        self.state = state;
        Ok(tick)
    }

    /// One more runner of this tree, with its own state and blackboard, whose leaves are functions.
    /// They go by tag, and each custom leaf needs one.
    pub fn agent(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Handlers")] handlers: JsValue,
    ) -> JsResult<Agent> {
        let breed = match self.breed.take() {
            Some(breed) => breed,
            None => Breed::new(&self.tree, self.is_stateful, &self.first_entries)?.into(),
        };
        Agent::new(self.breed.insert(breed).clone(), handlers)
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
