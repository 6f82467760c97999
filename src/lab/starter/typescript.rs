//! The starter for the npm package.

use super::samples::Samples;
use super::{Starter, identifiers, lines, literal};
use rewind_bt::Value;
use rewind_bt::model::{Direction, NodeKind, NodeModel};

pub(super) fn write(Starter { files, main, nodes, inputs, samples }: &Starter<'_>) -> String {
    let text = |text| format!("[\n{}].join(\"\")", lines(text, "  "));
    let others: String = files[1..]
        .iter()
        .map(|(path, own)| format!("files[{path:?}] = {};\n", text(own)))
        .collect();
    let main = main.map_or(String::new(), |main| format!(", main: {main:?}"));
    format!(
        r#"// Runs a behaviour tree, with a stub for each of its leaves. It needs the npm package rewind-bt.
import {{ type Handlers, Tree }} from "rewind-bt";

const handlers: Handlers = {{
{handlers}}};

const xml = {xml};
const files: Record<string, string> = {{}};
{others}
const agent = new Tree(xml, {{ files{main} }}).agent(handlers);
{inputs}
let status = agent.tick(0);
for (let ticks = 1; status === "running" && ticks < 100; ticks++) status = agent.tick(100);
console.log(status);
"#,
        handlers = String::from_iter(nodes.iter().map(|model| handler(model, samples))),
        xml = text(files[0].1),
        inputs = String::from_iter(inputs.iter().map(entry)),
    )
}

fn entry((name, value): &(&str, Value)) -> String {
    let set = |value: &str| format!("agent.set({name:?}, {value});");
    match value {
        Value::Real(real) if real.fract() == 0.0 => format!(
            "{} // An entry takes fractions only if its first value has one.\n{}\n",
            set("0.5"),
            set(&literal(value))
        ),
        _ => set(&literal(value)) + "\n",
    }
}

fn handler(NodeModel { tag, kind, ports, .. }: &NodeModel, samples: &Samples<'_>) -> String {
    let inputs = Vec::from_iter(
        ports.iter().filter(|port| port.direction != Direction::Output).map(|port| &*port.name),
    );
    let fields = identifiers(inputs.iter().copied(), |name| {
        format!("{}{name}", if name.starts_with(char::is_alphabetic) { "" } else { "port" })
    });
    let reads: String = fields
        .iter()
        .zip(&inputs)
        .map(|(field, port)| format!("        {field}: leaf.input({port:?}),\n"))
        .collect();
    let (reads, shown) = if inputs.is_empty() {
        (reads, "")
    } else {
        (format!("      const inputs = {{\n{reads}      }};\n"), ", inputs")
    };
    let outputs = ports.iter().filter(|port| port.direction == Direction::Output);
    let writes: String = outputs
        .map(|port| {
            format!(
                "      leaf.output({:?}, {});\n",
                port.name,
                literal(&samples.output(tag, &port.name))
            )
        })
        .collect();
    let leaf = if ports.is_empty() { "" } else { "leaf" };
    let halt = if *kind == NodeKind::Condition {
        String::new()
    } else {
        format!("    halt() {{\n      console.log({tag:?}, \"is halted\");\n    }},\n")
    };
    // As a plain key, that one would set the prototype.
    let key = if tag == "__proto__" { format!("[{tag:?}]") } else { format!("{tag:?}") };
    format!(
        "  {key}: {{\n    tick({leaf}) {{\n{reads}      console.log({tag:?}{shown});\n{writes}      return \"success\";\n    }},\n{halt}  }},\n"
    )
}
