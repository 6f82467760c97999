//! The engine against traces recorded from BehaviorTree.CPP, and its cost.

use crate::support::*;
use might_and_random::npc::{self, World};
use might_and_random::seed::Seed;
use might_and_random::tree::*;
use serde_json::{Value, json};

struct Scripted<'a> {
    outline: &'a Outline,
    case: &'a Value,
    tick: usize,
    events: Vec<String>,
}

impl Scripted<'_> {
    fn letter(&self, table: &str, name: &str) -> char {
        self.case[table][name].as_str().unwrap().chars().nth(self.tick).unwrap()
    }
}

impl Leaves for Scripted<'_> {
    fn tick(&mut self, node: NodeId, _: bool) -> Status {
        let tag = self.outline.get(node).unwrap().tag();
        let letter = self.letter("scripts", tag);
        self.events.push(format!("{tag}:{letter}"));
        if letter == 'R' { Status::Running } else { Status::from_check(letter == 'S') }
    }

    fn halt(&mut self, node: NodeId) {
        self.events.push(format!("{}:halt", self.outline.get(node).unwrap().tag()));
    }

    fn guard(&self, node: NodeId, guard: Guard) -> Option<bool> {
        let (_, name) = self.outline.get(node)?.guards().find(|(kind, _)| *kind == guard)?;
        Some(self.letter("conditions", name) == 'T')
    }
}

fn assert_traces_match(file: &str, count: usize) {
    let cases = cases(file);
    assert_eq!(cases.len(), count);
    for case in &cases {
        let tree = Tree::from_xml(case["xml"].as_str().unwrap()).unwrap();
        let mut state = tree.start();
        for (tick, expected) in case["ticks"].as_array().unwrap().iter().enumerate() {
            let mut leaves = Scripted { outline: tree.outline(), case, tick, events: Vec::new() };
            let status = tree.tick(&mut state, &mut leaves).unwrap();
            assert_eq!(
                &json!({ "status": status, "events": leaves.events }),
                expected,
                "case {}, tick {tick}",
                case["id"]
            );
        }
    }
}

#[test]
fn every_conformance_trace_matches() {
    assert_traces_match("conformance.jsonl", 400);
}

#[test]
fn every_trace_with_conditions_matches() {
    assert_traces_match("conditions.jsonl", 200);
}

#[test]
fn a_tick_allocates_nothing_and_a_state_is_small() {
    let tree = Tree::from_xml(npc::XML).unwrap();
    let (mut state, mut world) = (tree.start(), World::new(Seed(1)).run_by(&tree).unwrap());
    let counted = allocation_counter::measure(|| {
        (0..5000).for_each(|_| _ = tree.tick(&mut state, &mut world).unwrap())
    });
    assert_eq!(counted.count_total, 0);
    assert!(state.size() <= 64);
}

#[test]
fn the_state_of_another_tree_is_refused() {
    let mut state = Tree::from_xml(&tree_file("<A/>")).unwrap().start();
    let ticked = Tree::from_xml(npc::XML).unwrap().tick(&mut state, &mut None::<World>);
    assert_eq!(ticked, Err(TickError::ForeignState));
}
