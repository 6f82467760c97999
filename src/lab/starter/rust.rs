//! The starter for the crate.

use super::samples::Samples;
use super::{Starter, identifiers, lines, literal};
use rewind_bt::Value;
use rewind_bt::model::{Direction, NodeKind, NodeModel, PortModel};

pub(super) fn write(Starter { files, main, nodes, inputs, samples }: &Starter<'_>) -> String {
    let (leaves, controls): (Vec<_>, Vec<_>) =
        nodes.iter().partition(|model| model.min_children == 0);
    let names = identifiers(leaves.iter().map(|model| &*model.tag), variant);
    let each_leaf = |write: &dyn Fn(&NodeModel, &str) -> String| -> String {
        leaves.iter().zip(&names).map(|(model, name)| write(model, name)).collect()
    };
    let file = |(path, text): &(&str, &str)| {
        format!("    ({path:?}, &[\n{}    ]),\n", lines(text, "        "))
    };
    let control = |control: &&NodeModel| {
        format!(
            "\n        .control({}, |node| {{\n            // As a ReactiveSequence, until you write its own logic.\n            \
             let mut statuses = (0..node.children()).map(|child| node.tick_child(child));\n            \
             statuses.find(|&status| status != Status::Success).unwrap_or(Status::Success)\n        }})",
            model(control)
        )
    };
    let entry = |(name, value): &(&str, Value)| {
        let value = match value {
            Value::Text(text) => format!("{text:?}.into()"),
            number => format!("rewind_bt::Value::{number:?}"),
        };
        format!("    tree.set(&mut state, {name:?}, {value}, None)?;\n")
    };
    format!(
        r#"//! Runs a behaviour tree, with a stub for each of its leaves. It needs the crate rewind-bt.

use rewind_bt::model::*;
use rewind_bt::xml::{{File, Outline, Project}};
use rewind_bt::{{Context, Host, Registry, Status}};
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
enum Leaf {{
{variants}}}

/// What the leaves act on.
struct Agent;

impl Host for Agent {{
    type Leaf = Leaf;

    fn tick(&mut self, leaf: &Leaf, context: &mut Context) -> Status {{
        print!("{{}}", context.node().tag());
        match *leaf {{
{arms}        }}
    }}

    fn halt(&mut self, leaf: &Leaf) {{
        println!("{{leaf:?}} is halted");
    }}
}}

fn main() -> Result<(), Box<dyn std::error::Error>> {{
    let registry = Registry::<Leaf>::new(){registered}{controls};
    let files = FILES.iter().map(|(path, lines)| File {{ path: path.to_string(), text: lines.concat() }});
    let project = Project {{ files: files.collect(), entry: 0, main: {main} }};
    let tree = registry.compile(Outline::new(&project)?.into(), &Default::default())?;

    let mut state = tree.start();
{inputs}    let mut status = tree.tick(&mut state, &mut Agent, Duration::ZERO)?;
    for _ in 1..100 {{
        if status == Status::Running {{
            status = tree.tick(&mut state, &mut Agent, Duration::from_millis(100))?;
        }}
    }}
    println!("{{status}}");
    Ok(())
}}

const FILES: &[(&str, &[&str])] = &[
{files}];
"#,
        variants = each_leaf(&|_, name| format!("    {name},\n")),
        arms = each_leaf(&|leaf, name| arm(leaf, name, samples)),
        registered =
            each_leaf(&|leaf, name| format!("\n        .leaf({}, Leaf::{name})", model(leaf))),
        controls = String::from_iter(controls.iter().map(control)),
        main = main.map_or("None".into(), |main| format!("Some({main:?}.into())")),
        inputs = String::from_iter(inputs.iter().map(entry)),
        files = String::from_iter(files.iter().map(file)),
    )
}

/// In camel case, and no keyword.
fn variant(name: &str) -> String {
    let capitalised = name
        .split('_')
        .filter(|word| !word.is_empty())
        .map(|word| word[..1].to_uppercase() + &word[1..]);
    let name = String::from_iter(capitalised);
    if name.starts_with(char::is_alphabetic) && name != "Self" {
        name
    } else {
        format!("Leaf{name}")
    }
}

fn arm(model: &NodeModel, name: &str, samples: &Samples<'_>) -> String {
    let line = |PortModel { name, direction, .. }: &PortModel| match direction {
        Direction::Output => format!(
            "                context.output({name:?}, {}).expect(\"the entry is of that kind\");\n",
            literal(&samples.output(&model.tag, name))
        ),
        _ => format!(
            "                print!(\" {{}}={{:?}}\", {name:?}, context.value({name:?}));\n"
        ),
    };
    let ports = String::from_iter(model.ports.iter().map(line));
    format!(
        "            Leaf::{name} => {{\n{ports}                println!();\n                Status::Success\n            }}\n"
    )
}

fn model(NodeModel { tag, kind, ports, .. }: &NodeModel) -> String {
    let port = |PortModel { name, direction, default, .. }: &PortModel| {
        let port = format!("PortModel::new({name:?}, Direction::{direction:?})");
        let port = default.as_ref().map_or(port.clone(), |default| {
            format!("PortModel {{ default: Some({default:?}.into()), ..{port} }}")
        });
        format!("\n            .port({port})")
    };
    let maker = match kind {
        NodeKind::Condition => "condition",
        NodeKind::Action => "action",
        _ => "control",
    };
    format!("NodeModel::{maker}({tag:?}){}", String::from_iter(ports.iter().map(port)))
}
