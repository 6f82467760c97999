//! Scripts, ports and remapping against cases recorded from BehaviorTree.CPP.

use crate::support::*;
use proptest::prelude::*;
use rewind_bt::debug::{History, Overrides, Playback, StubLeaves};
use rewind_bt::*;
use serde_json::{Value as Json, json};

fn value(json: &Json) -> Option<Value> {
    json.as_i64()
        .map(Value::from)
        .or(json.as_f64().map(Value::from))
        .or(json.as_str().map(Value::from))
}

/// The cases give the real 2.0 as `2`.
fn recorded(value: Option<&Value>) -> Json {
    match value {
        Some(Value::Text(text)) => json!(**text),
        Some(&Value::Integer(integer)) => json!(integer),
        Some(&Value::Real(real)) if real.fract() == 0.0 => json!(real as i64),
        Some(&Value::Real(real)) => json!(real),
        None => Json::Null,
    }
}

fn board<'a, L>(
    tree: &Tree<L>,
    state: &State,
    names: impl Iterator<Item = &'a str>,
    subtree: Option<NodeId>,
) -> Json {
    names.filter_map(|name| Some((name, recorded(Some(tree.get(state, name, subtree)?))))).collect()
}

fn script_file(tag: &str, before: &str, code: &str) -> String {
    let node = |tag, code| Blueprint::new(tag).with("code", code);
    Blueprint::new("Sequence")
        .child(node("Script", before))
        .child(node(tag, code))
        .to_xml()
        .unwrap()
}

#[test]
fn every_script_matches() {
    let cases = cases("scripts.jsonl");
    assert_eq!(cases.len(), 400);
    for case in &cases {
        let code = case["code"].as_str().unwrap();
        let before = case["before"].as_object().unwrap().iter();
        let before: String = before
            .map(|(name, json)| format!("{name} := {};", json.to_string().replace('"', "'")))
            .collect();
        let run = |tag| {
            let tree = Registry::new()
                .build(&script_file(tag, &format!("0; {before}"), code))
                .map_err(|_| "parse")?;
            let mut state = tree.start();
            let status = tree.tick(&mut state, &mut StubLeaves, TICK).map_err(|_| "run")?;
            let text = format!("{before} {code}");
            let names = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            Ok::<_, &str>((board(&tree, &state, names, None), format!("{status:?}").to_lowercase()))
        };
        let found = match run("Script") {
            Err(error) => json!([error, null, null]),
            Ok((after, _)) => {
                json!([null, after, run("ScriptCondition").ok().map(|(_, status)| status)])
            }
        };
        assert_eq!(found, json!([case["error"], case["after"], case["result"]]), "{case}");
    }
}

struct Ported<'a> {
    case: &'a Json,
    tick: usize,
    events: Vec<String>,
    inputs: Vec<Json>,
    has_failed: bool,
}

impl Host for Ported<'_> {
    type Leaf = String;

    fn tick(&mut self, tag: &String, context: &mut Context<'_>) -> Status {
        self.inputs.push(recorded(context.value("in").as_ref()));
        if let Some(output) = value(&self.case["outputs"][tag][self.tick]) {
            self.has_failed |= context.output("out", output).is_err();
        }
        let letter = self.case["scripts"][tag].as_str().unwrap().as_bytes()[self.tick] as char;
        self.events.push(format!("{tag}:{letter}"));
        if letter == 'R' { Status::Running } else { Status::from_check(letter == 'S') }
    }

    fn halt(&mut self, tag: &String) {
        self.events.push(format!("{tag}:halt"));
    }
}

#[test]
fn every_blackboard_trace_matches() {
    let cases = cases("blackboard.jsonl");
    assert_eq!(cases.len(), 300);
    for case in &cases {
        let registry =
            case["scripts"].as_object().unwrap().keys().fold(Registry::new(), |registry, tag| {
                let model = NodeModel::action(tag)
                    .port(PortModel::input("in"))
                    .port(PortModel::input("out"));
                registry.leaf(model.stateful(), tag.clone())
            });
        let tree = registry.build(case["xml"].as_str().unwrap()).unwrap();
        let mut state = tree.start();
        for (name, json) in case["before"].as_object().unwrap() {
            tree.set(&mut state, name, value(json).unwrap(), None).unwrap();
        }
        for (tick, expected) in case["ticks"].as_array().unwrap().iter().enumerate() {
            let mut host =
                Ported { case, tick, events: Vec::new(), inputs: Vec::new(), has_failed: false };
            let status = tree.tick(&mut state, &mut host, TICK).ok().filter(|_| !host.has_failed);
            let subtrees =
                tree.outline().nodes().filter(|node| node.calls_a_tree()).map(|node| Some(node.id));
            let keys = || case["keys"].as_array().unwrap().iter().filter_map(Json::as_str);
            let boards: Vec<_> = [None]
                .into_iter()
                .chain(subtrees)
                .map(|subtree| board(&tree, &state, keys(), subtree))
                .collect();
            let found = status.map_or(json!({ "error": true }), |status| {
                let status = format!("{status:?}").to_lowercase();
                json!({ "status": status, "events": host.events, "inputs": host.inputs, "boards": boards })
            });
            assert_eq!(&found, expected, "tick {tick} of case {}: {}", case["id"], case["xml"]);
        }
    }
}

#[test]
fn a_fault_is_an_error_for_a_host_and_a_mark_for_a_tree_of_stubs() {
    let xml =
        tree_file("<Sequence><AlwaysSuccess/><AlwaysFailure _skipIf='battery > 90'/></Sequence>");
    let strict = Registry::new().build(&xml).unwrap();
    let error = strict.tick(&mut strict.start(), &mut StubLeaves, TICK).unwrap_err();
    assert_eq!(error.to_string(), "node 2: `battery` has no value");
    let tree = stubbed(&xml).unwrap();
    let trace = Overrides::default().trace(&tree, &mut tree.start(), &mut StubLeaves, TICK);
    assert_eq!(
        (trace.status, trace.faults),
        (Ok(Status::Failure), vec![(NodeId(2), Fault::NoValue { name: "battery".into() })])
    );
}

#[test]
fn version_3_remaps_by_its_own_rules() {
    let seen = |call: &str| {
        let xml = format!(
            "<root main_tree_to_execute='M'><BehaviorTree ID='M'>{call}</BehaviorTree>\
             <BehaviorTree ID='S'><AlwaysSuccess/></BehaviorTree></root>"
        );
        let tree = stubbed(&xml).unwrap();
        let mut state = tree.start();
        for name in ["k", "p"] {
            tree.set(&mut state, name, format!("outer {name}").as_str().into(), None).unwrap();
        }
        tree.get(&state, "p", Some(NodeId(0))).map(Value::to_string)
    };
    assert_eq!(seen("<SubTree ID='S' p='k'/>").unwrap(), "outer k");
    assert_eq!(seen("<SubTree ID='S' p='{k}'/>"), None);
    assert_eq!(seen("<SubTree ID='S' p='k' __shared_blackboard='true'/>").unwrap(), "outer p");
    assert_eq!(seen("<SubTreePlus ID='S' p='{k}'/>").unwrap(), "outer k");
    assert_eq!(seen("<SubTreePlus ID='S' p='k'/>").unwrap(), "k");
    assert_eq!(seen("<SubTreePlus ID='S' __autoremap='true'/>").unwrap(), "outer p");
}

#[test]
fn a_script_or_a_string_past_its_limit_is_refused() {
    for code in
        ["(".repeat(100_000), "1+".repeat(100_000) + "1", "-".repeat(100_000), "a=".repeat(100_000)]
    {
        let error = Registry::<()>::new().build(&script_file("Script", "0", &code)).unwrap_err();
        assert!(error.to_string().contains("at most 500 operators"), "{error}");
    }
    let tree =
        Registry::new().build(&script_file("Script", "s := 'ab'", &"s += s;".repeat(20))).unwrap();
    let error = tree.tick(&mut tree.start(), &mut StubLeaves, TICK).unwrap_err();
    assert!(error.to_string().contains("65,536 bytes"), "{error}");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_script_that_a_host_is_refused_is_a_notice_for_stubs(code in "[-ab01x.e'é()?:;=<&|+*/!~@ ]{1,14}") {
        let xml = script_file("ScriptCondition", "a := 1; b := 'x'", &code);
        let tree = stubbed(&xml).unwrap();
        prop_assert!(tree.tick(&mut tree.start(), &mut StubLeaves, TICK).is_ok());
        prop_assert_eq!(tree.notices().count(), usize::from(Registry::<()>::new().build(&xml).is_err()));
    }

    #[test]
    fn a_rewind_gives_the_entries_of_a_straight_run(ticks in prop::collection::vec(0..3000_u32, 1..4)) {
        let body = "<Sequence><RunOnce><Script code='n := 0'/></RunOnce><Script code='n += 1'/>\
            <ScriptCondition code='(n &amp; 3) == 0'/></Sequence>";
        let mut history = History::new(stubbed(&tree_file(body)).unwrap().into(), StubLeaves, TICK);
        history.run(3000).unwrap();
        for tick in ticks {
            history.seek(tick).unwrap();
            prop_assert_eq!(history.trace().unwrap().status, Ok(Status::from_check((tick + 1) % 4 == 0)));
        }
    }
}
