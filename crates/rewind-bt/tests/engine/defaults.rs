//! What a tree does where its file, or its host, leaves something open.

use crate::support::*;
use rewind_bt::Status::{Failure, Running, Success};
use rewind_bt::debug::{History, Overrides, Playback, StubLeaves};
use rewind_bt::xml::{Outline, Project};
use rewind_bt::*;
use std::time::Duration;

fn assuming(xml: &str, assumptions: &Assumptions) -> Tree<()> {
    let outline = Outline::new(&Project::from_xml(xml)).unwrap();
    Registry::new().stubs(()).compile(outline.into(), assumptions).unwrap()
}

/// The root's status in each tick. A leaf succeeds unless that tick gives it another answer.
fn statuses(tree: &Tree<()>, ticks: &[&[(&str, Status)]]) -> Vec<Status> {
    let mut state = tree.start();
    let tick = |answers: &&[(&str, Status)]| {
        let answers = answers.iter().map(|&(leaf, status)| (leaf.into(), status)).collect();
        let overrides = Overrides { answers, ..Overrides::default() };
        overrides.trace(tree, &mut state, &mut StubLeaves, TICK).status.unwrap()
    };
    ticks.iter().map(tick).collect()
}

fn version_3(body: &str) -> Tree<()> {
    stubbed(&format!("<root><BehaviorTree>{body}</BehaviorTree></root>")).unwrap()
}

#[test]
fn an_undeclared_leaf_is_asked_again_unless_it_is_stateful() {
    let xml = tree_file("<WhileDoElse><IsBatteryLow/><Dock/><Patrol/></WhileDoElse>");
    let ticks: [&[_]; 2] =
        [&[("IsBatteryLow", Failure), ("Patrol", Running)], &[("Patrol", Running)]];
    assert_eq!(statuses(&stubbed(&xml).unwrap(), &ticks), [Running, Success]);
    let stateful = Assumptions { stateful: vec!["IsBatteryLow".into()], ..Assumptions::default() };
    assert_eq!(statuses(&assuming(&xml, &stateful), &ticks), [Running, Running]);
}

#[test]
fn a_yield_costs_a_stub_tree_one_millisecond_and_rewinds() {
    let xml = tree_file("<Timeout msec='500'><Repeat num_cycles='10'><A/></Repeat></Timeout>");
    let mut history = History::new(stubbed(&xml).unwrap().into(), StubLeaves, TICK);
    let results = Vec::from_iter((0..10).map(|_| history.trace().unwrap().status.unwrap()));
    assert_eq!(results, [[Running; 9].as_slice(), &[Success]].concat());
    history.trace().unwrap();
    for (tick, millis) in [(11, 209), (4, 103), (10, 109)] {
        history.seek(tick).unwrap();
        assert_eq!(history.time(), Duration::from_millis(millis));
    }
}

#[test]
fn a_host_is_told_of_a_yield_and_of_no_other_wait() {
    for (body, yields) in [
        ("<Repeat num_cycles='2'><A/></Repeat>", true),
        ("<SequenceWithMemory><A/><B/></SequenceWithMemory>", true),
        ("<Sleep msec='500'/>", false),
        ("<KeepRunningUntilFailure><A/></KeepRunningUntilFailure>", false),
    ] {
        let tree = stubbed(&tree_file(body)).unwrap();
        let mut state = tree.start();
        assert_eq!(tree.tick(&mut state, &mut StubLeaves, TICK), Ok(Running));
        assert_eq!(state.has_yielded(), yields, "{body}");
    }
}

#[test]
fn an_endless_loop_of_version_3_does_not_make_an_endless_tick() {
    let tree = version_3("<Repeat num_cycles='-1'><Repeat num_cycles='-1'><A/></Repeat></Repeat>");
    assert_eq!(statuses(&tree, &[&[]]), [Running]);
}

#[test]
fn a_round_robin_wraps_unless_its_model_or_its_user_says_otherwise() {
    let xml = tree_file("<RoundRobin><A/><B/></RoundRobin>");
    let twice = |tree: &Tree<()>| statuses(tree, &[&[], &[]]);
    let tree = stubbed(&xml).unwrap();
    assert_eq!(twice(&tree), [Success, Success]);
    let values = [(tree.assumed_at(NodeId(0))[0].key.clone(), 0.0)].into();
    assert_eq!(
        twice(&assuming(&xml, &Assumptions { values, ..Assumptions::default() })),
        [Success, Failure]
    );

    let model = "<TreeNodesModel><Control ID='RoundRobin'><input_port name='wrap_around' default='false'/>\
        </Control></TreeNodesModel></root>";
    let tree = stubbed(&xml.replace("</root>", model)).unwrap();
    assert_eq!((twice(&tree), tree.assumed_at(NodeId(0)).len()), (vec![Success, Failure], 0));
}

#[test]
fn a_parallel_with_one_threshold_fails_only_when_that_is_out_of_reach() {
    let tree = version_3("<Parallel threshold='1'><A/><B/></Parallel>");
    let ticks: [&[_]; 3] =
        [&[("A", Failure), ("B", Running)], &[], &[("A", Failure), ("B", Failure)]];
    assert_eq!(statuses(&tree, &ticks), [Running, Success, Failure]);
}

#[test]
fn a_port_that_is_written_as_its_own_name_has_its_own_key() {
    let xml = tree_file("<Repeat num_cycles='{=}'><Sleep msec='{=}'/></Repeat>");
    let assumed = |values: &[(&str, f64)]| {
        let values = values.iter().map(|&(key, value)| (key.into(), value)).collect();
        let tree = assuming(&xml, &Assumptions { values, ..Assumptions::default() });
        [0, 1].map(|node| tree.assumed_at(NodeId(node))[0].value)
    };
    assert_eq!(assumed(&[("{num_cycles}", 3.0)]), [3.0, 1000.0]);
    assert_eq!(assumed(&[("{=}", 5.0), ("{msec}", 7.0)]), [5.0, 7.0]);
}

#[test]
fn what_the_library_reads_is_read_as_it_does() {
    let sleep = stubbed(&(tree_file("<Sleep msec='200.5'/>") + "<TreeNodesModel/>")).unwrap();
    assert_eq!(statuses(&sleep, &[&[], &[], &[]]), [Running, Running, Success]);
    let rate =
        "<PipelineSequence><RateController hz='5.0f'><A/></RateController><B/></PipelineSequence>";
    let waiting: &[_] = &[("A", Failure), ("B", Running)];
    let ticks = [&[("B", Running)], waiting, waiting];
    assert_eq!(statuses(&stubbed(&tree_file(rate)).unwrap(), &ticks), [Running, Running, Failure]);
}
