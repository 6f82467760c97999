//! A program to start from, which runs the open tree with a stub for each of its leaves.

mod rust;
mod samples;
mod typescript;

use super::session::Lab;
use rewind_bt::model::{Direction, NodeKind, NodeModel, PortModel};
use rewind_bt::xml::{Node, Role};
use rewind_bt::{Access, Cause, Diagnostic, Program, Registry, Status, Value};
use samples::Samples;
use serde::Deserialize;
use std::collections::{HashMap, HashSet};

/// What a starter is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(rename = "StarterLanguage"))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// For the npm package.
    TypeScript,
    /// For the crate.
    Rust,
}

/// All that a starter says, in any language. The tree's own text goes only into string literals.
struct Starter<'a> {
    /// The entry first.
    files: Vec<(&'a str, &'a str)>,
    main: Option<&'a str>,
    /// Each custom tag, with every port that its model or any of its nodes has.
    nodes: &'a [NodeModel],
    /// The entries that the host must give, each with the value that it has in the lab, or else a sample.
    inputs: Vec<(&'a str, Value)>,
    samples: Samples<'a>,
}

impl Lab {
    /// The text of a starter, unless the engine would refuse the tree.
    pub fn starter(&self, language: Language) -> Result<String, Diagnostic> {
        self.error().cloned().map_or(Ok(()), Err)?;
        let program = self.simulation.program();
        let (outline, nodes) = (program.outline(), custom_nodes(program));
        let controls = outline
            .nodes()
            .find(|node| node.role() == Role::Unknown && language == Language::TypeScript);
        if let Some(node) = controls {
            return Err(node.diagnostic(Cause::NeedsRust { tag: node.tag().into() }));
        }
        let registry =
            nodes.iter().enumerate().fold(Registry::new(), |registry, (index, model)| match model
                .min_children
            {
                0 => registry.leaf(model.clone(), index),
                _ => registry.control(model.clone(), |_| Status::Success),
            });
        let tree = registry.compile(outline.clone(), &Default::default())?;
        let inputs = self.starter_inputs();
        let samples = Samples::rehearse(&tree, &nodes, &inputs);
        let starter = Starter {
            files: outline.documents().map(|document| (document.path(), document.text())).collect(),
            main: outline.main_id(),
            nodes: &nodes,
            inputs: samples.fill(&inputs),
            samples,
        };
        Ok(match language {
            Language::TypeScript => typescript::write(&starter),
            Language::Rust => rust::write(&starter),
        })
    }

    /// The main tree's entries that are set in the lab, and those that are certainly read and never written.
    fn starter_inputs(&self) -> Vec<(&str, Option<Value>)> {
        let uses = self.simulation.program().uses();
        let read: HashSet<_> = uses
            .filter(|used| used.access != Access::Either && used.attribute.is_some())
            .filter_map(|used| Some(&*self.catalogue.homes.get(&used.entry)?.name))
            .collect();
        let values = &self.simulation.overrides().values;
        let set = values.iter().filter(|(entry, _)| entry.subtree.is_none());
        let unset = self
            .catalogue
            .inputs
            .iter()
            .filter(|entry| entry.subtree.is_none() && !values.contains_key(entry));
        let unset =
            unset.map(|entry| &*entry.name).chain(self.simulation.world_entries().iter().copied());
        set.map(|(entry, value)| (&*entry.name, Some(value.clone())))
            .chain(unset.filter(|name| read.contains(name)).map(|name| (name, None)))
            .collect()
    }
}

fn custom_nodes(program: &Program) -> Vec<NodeModel> {
    let (mut models, mut places) = (Vec::new(), HashMap::new());
    let is_custom =
        |node: &Node<'_>| matches!(node.role(), Role::Action | Role::Condition | Role::Unknown);
    for node in program.outline().nodes().filter(is_custom) {
        let place = *places.entry(node.tag()).or_insert_with(|| {
            let kind =
                if node.role() == Role::Unknown { NodeKind::Control } else { node.role().kind() };
            let declared = node.declared().into_iter().flat_map(|model| &model.ports);
            models.push(declared.cloned().fold(NodeModel::new(node.tag(), kind), NodeModel::port));
            models.len() - 1
        });
        for (port, _) in node.ports() {
            if models[place].find_port(port).is_none() {
                models[place].ports.push(PortModel::new(port, Direction::Input));
            }
        }
    }
    models
}

/// An identifier for each name, in ASCII and each different.
fn identifiers<'a>(
    names: impl Iterator<Item = &'a str>,
    make: impl Fn(&str) -> String,
) -> Vec<String> {
    let mut taken = HashSet::new();
    let identifier = |(index, name): (usize, &str)| {
        let mut identifier =
            make(&name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_"));
        while !taken.insert(identifier.clone()) {
            identifier += &index.to_string();
        }
        identifier
    };
    names.enumerate().map(identifier).collect()
}

/// A string literal a line, which both languages read alike.
fn lines(text: &str, indent: &str) -> String {
    text.split_inclusive('\n').map(|line| format!("{indent}{line:?},\n")).collect()
}

/// As both languages write a whole number or a string.
fn literal(value: &Value) -> String {
    match value {
        Value::Text(text) => format!("{text:?}"),
        number => number.to_string(),
    }
}
