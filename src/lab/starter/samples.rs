//! The values that a starter makes up: 1, or "1" where the tree wants a string.

use rewind_bt::debug::Overrides;
use rewind_bt::model::{Direction, NodeModel};
use rewind_bt::{Context, EntryId, Fault, Host, NodeId, Status, TickError, Tree, Value};
use std::collections::HashSet;
use std::time::Duration;

/// As many as a starter makes.
const TICKS: usize = 100;
const MOST_REHEARSALS: usize = 20;

pub(super) struct Samples<'a> {
    /// Each leaf is bound to the index of its model.
    tree: &'a Tree<usize>,
    models: &'a [NodeModel],
    texts: HashSet<EntryId>,
    /// By tag and port, since one stub serves all the nodes of its tag.
    text_ports: HashSet<(&'a str, &'a str)>,
    fault: Option<(NodeId, Fault)>,
}

impl<'a> Samples<'a> {
    /// Runs the tree as its starter will, and turns to a string what each fault is about.
    pub fn rehearse(
        tree: &'a Tree<usize>,
        models: &'a [NodeModel],
        inputs: &[(&str, Option<Value>)],
    ) -> Self {
        let mut samples =
            Self { tree, models, texts: HashSet::new(), text_ports: HashSet::new(), fault: None };
        for _ in 0..MOST_REHEARSALS {
            let Some((node, fault)) = samples.first_fault(inputs) else { break };
            let name = match &fault {
                Fault::WrongKind { name, .. } | Fault::Unfit { name, .. } => Some(&**name),
                Fault::Operand { .. } => None,
                _ => break,
            };
            let blamed = tree.uses().filter(|used| {
                used.node == node
                    && name.is_none_or(|name| used.name == name || used.attribute == Some(name))
            });
            let before = samples.texts.len();
            samples.texts.extend(blamed.map(|used| used.entry));
            if samples.texts.len() == before {
                break;
            }
            let uses = tree.uses().filter(|used| samples.texts.contains(&used.entry));
            samples.text_ports = uses
                .filter_map(|used| Some((tree.outline().get(used.node)?.tag(), used.attribute?)))
                .collect();
        }
        samples
    }

    /// The inputs, with a value for each that has none.
    pub fn fill<'n>(&self, inputs: &[(&'n str, Option<Value>)]) -> Vec<(&'n str, Value)> {
        let homes = self
            .tree
            .homes()
            .filter(|home| home.subtree.is_none() && self.texts.contains(&home.entry));
        let texts: HashSet<_> = homes.map(|home| home.name).collect();
        let filled = |(name, value): &(&'n str, Option<Value>)| {
            (*name, value.clone().unwrap_or_else(|| sample(texts.contains(name))))
        };
        inputs.iter().map(filled).collect()
    }

    pub fn output(&self, tag: &str, port: &str) -> Value {
        sample(self.text_ports.contains(&(tag, port)))
    }

    fn first_fault(&mut self, inputs: &[(&str, Option<Value>)]) -> Option<(NodeId, Fault)> {
        let (tree, mut state) = (self.tree, self.tree.start());
        for (name, value) in self.fill(inputs) {
            tree.set(&mut state, name, value, None).ok()?;
        }
        for _ in 0..TICKS {
            // A plain tick would add a copy of the engine to the module, for this host alone.
            let trace =
                Overrides::default().trace(tree, &mut state, self, Duration::from_millis(100));
            match (trace.status, self.fault.take()) {
                (_, Some(fault)) => return Some(fault),
                (Err(TickError::Fault { node, fault }), _) => return Some((node, *fault)),
                (Ok(Status::Running), _) => {}
                _ => break,
            }
        }
        None
    }
}

impl Host for Samples<'_> {
    type Leaf = usize;

    fn tick(&mut self, &leaf: &usize, context: &mut Context<'_>) -> Status {
        let model = &self.models[leaf];
        for port in model.ports.iter().filter(|port| port.direction == Direction::Output) {
            if let Err(fault) = context.output(&port.name, self.output(&model.tag, &port.name)) {
                self.fault.get_or_insert((context.node().id, fault));
            }
        }
        Status::Success
    }
}

fn sample(is_text: bool) -> Value {
    if is_text { "1".into() } else { Value::Integer(1) }
}
