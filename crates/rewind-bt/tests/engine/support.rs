use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rewind_bt::{Diagnostic, Registry, Tree};
use std::time::Duration;

pub const TICK: Duration = Duration::from_millis(100);

/// A tree in which every custom leaf is a stub.
pub fn stubbed(xml: &str) -> Result<Tree<()>, Diagnostic> {
    Registry::new().stubs(()).build(xml)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A version 4 file whose one tree is `body`, which starts on line 2.
pub fn tree_file(body: &str) -> String {
    format!("<root BTCPP_format=\"4\"><BehaviorTree ID=\"Main\">\n{body}\n</BehaviorTree></root>")
}

/// Each line of a file in `tests/data`.
pub fn cases(file: &str) -> Vec<serde_json::Value> {
    let text = std::fs::read_to_string(format!("tests/data/{file}")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The body of any sound tree of sequences, decorators and leaves.
pub fn any_tree() -> impl Strategy<Value = String> {
    "[A-Z][0-9]{1,14}".prop_map(|tag| format!("<{tag}/>")).prop_recursive(5, 40, 4, |node| {
        prop_oneof![
            prop::collection::vec(node.clone(), 1..5)
                .prop_map(|nodes| format!("<Sequence>\n{}\n</Sequence>", nodes.join("\n"))),
            node.prop_map(|node| format!("<Inverter name = 'not'>{node}<!-- é --></Inverter >")),
        ]
    })
}
