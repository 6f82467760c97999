//! The engine against traces recorded from BehaviorTree.CPP.

use crate::support::*;
use rewind_bt::*;
use serde_json::{Value, json};

struct Scripted<'a> {
    case: &'a Value,
    tick: usize,
    events: Vec<String>,
}

impl Scripted<'_> {
    fn letter(&self, table: &str, name: &str) -> char {
        self.case[table][name].as_str().unwrap().chars().nth(self.tick).unwrap()
    }
}

impl Host for Scripted<'_> {
    type Leaf = String;

    fn tick(&mut self, tag: &String, _: &mut Context<'_>) -> Status {
        let letter = self.letter("scripts", tag);
        self.events.push(format!("{tag}:{letter}"));
        if letter == 'R' { Status::Running } else { Status::from_check(letter == 'S') }
    }

    fn halt(&mut self, tag: &String) {
        self.events.push(format!("{tag}:halt"));
    }

    fn precondition(&self, name: &str) -> Option<bool> {
        Some(self.letter("conditions", name) == 'T')
    }
}

fn assert_traces_match(file: &str, count: usize, model: fn(&str) -> NodeModel) {
    let cases = cases(file);
    assert_eq!(cases.len(), count);
    for case in &cases {
        let tags = case["scripts"].as_object().unwrap().keys();
        let registry =
            tags.fold(Registry::new(), |registry, tag| registry.leaf(model(tag), tag.clone()));
        let tree = registry.build(case["xml"].as_str().unwrap()).unwrap();
        let mut state = tree.start();
        for (tick, expected) in case["ticks"].as_array().unwrap().iter().enumerate() {
            let mut leaves = Scripted { case, tick, events: Vec::new() };
            let status = tree.tick(&mut state, &mut leaves, TICK).unwrap();
            assert_eq!(
                &json!({ "status": format!("{status:?}").to_lowercase(), "events": leaves.events }),
                expected,
                "case {}, tick {tick}",
                case["id"]
            );
        }
    }
}

#[test]
fn every_conformance_trace_matches() {
    assert_traces_match("conformance.jsonl", 400, |tag| NodeModel::action(tag).stateful());
}

#[test]
fn every_trace_with_conditions_matches() {
    assert_traces_match("conditions.jsonl", 200, |tag| NodeModel::action(tag).stateful());
}

#[test]
fn every_version_3_trace_matches() {
    assert_traces_match("version3.jsonl", 200, NodeModel::action);
}

#[test]
fn every_nav2_trace_matches() {
    assert_traces_match("nav2.jsonl", 200, NodeModel::action);
}
