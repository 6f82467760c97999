use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rewind_bt::debug::{Overrides, StubLeaves, Trace};
use rewind_bt::{Diagnostic, Event, Reason, Registry, Status, Tree, Value};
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

/// Each tick is what the leaves answer, as in `A=R B=F`, with success for the rest, and the entries
/// to set first, as in `speed:0.5`. Its result is the root's status and the leaves' calls and halts,
/// as in `R: A B !A`.
pub fn assert_ticks(body: &str, ticks: &[(&str, &str)]) {
    assert_ticks_of(&tree_file(body), ticks);
}

/// The same for a whole file.
pub fn assert_ticks_of(xml: &str, ticks: &[(&str, &str)]) {
    let tree = stubbed(xml).unwrap();
    let mut state = tree.start();
    for (tick, (given, expected)) in ticks.iter().enumerate() {
        let pairs = |sign| given.split(' ').filter_map(move |pair| pair.split_once(sign));
        for (name, typed) in pairs(':') {
            tree.set(&mut state, name, Value::from_typed(typed), None).unwrap();
        }
        let answer = |(leaf, letter): (&str, &str)| {
            (leaf.into(), if letter == "R" { Status::Running } else { Status::Failure })
        };
        let overrides =
            Overrides { answers: pairs('=').map(answer).collect(), ..Overrides::default() };
        let Trace { steps, status, .. } = overrides.trace(&tree, &mut state, &mut StubLeaves, TICK);
        let mut found = format!("{:?}", status.unwrap())[..1].to_owned() + ":";
        for step in steps.iter().filter(|step| tree.is_custom(step.node)) {
            let tag = tree.outline().get(step.node).unwrap().tag();
            match step.event {
                Event::Halt => found += &format!(" !{tag}"),
                Event::Leave { reason: Reason::Called, .. } => found += &format!(" {tag}"),
                _ => {}
            }
        }
        assert_eq!(found, *expected, "{xml}, tick {tick}");
    }
}
