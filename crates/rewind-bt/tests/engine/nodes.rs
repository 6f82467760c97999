//! The nodes that the recorded traces do not cover, against their own documentation.

use crate::support::*;
use rewind_bt::debug::{Overrides, StubLeaves};
use rewind_bt::*;

#[test]
fn a_timeout_halts_its_child_when_time_is_up() {
    let running = ("A=R", "R: A");
    assert_ticks(
        "<Timeout msec='250'><A/></Timeout>",
        &[running, running, running, ("", "F: !A"), running, ("", "S: A"), running, running],
    );
    assert_ticks("<Timeout msec='0'><A/></Timeout>", &[running; 5]);
    // The halt comes before the tick, so even before an earlier sibling.
    assert_ticks(
        "<ReactiveSequence><B/><Timeout msec='100'><A/></Timeout></ReactiveSequence>",
        &[("A=R", "R: B A"), ("A=R", "F: !A B")],
    );
}

#[test]
fn a_delay_waits_anew_only_after_its_child_finishes() {
    let waiting = ("", "R:");
    assert_ticks(
        "<Delay delay_msec='200'><A/></Delay>",
        &[waiting, waiting, ("A=R", "R: A"), ("A=F", "F: A"), waiting, waiting, ("", "S: A")],
    );
    assert_ticks("<Delay delay_msec='0'><A/></Delay>", &[waiting, ("", "S: A")]);
}

#[test]
fn a_sleep_runs_for_its_time_and_a_halt_cancels_it() {
    assert_ticks("<Sleep msec='0'/>", &[("", "S:")]);
    let sleeping = ("", "R: A");
    assert_ticks(
        "<ReactiveSequence><A/><Sleep msec='200'/></ReactiveSequence>",
        &[sleeping, ("A=F", "F: A"), sleeping, sleeping, ("", "S: A")],
    );
    assert_ticks(
        "<Sleep msec='{unknown}'/>",
        &[[("", "R:"); 10].as_slice(), &[("", "S:")]].concat(),
    );
}

#[test]
fn a_recovery_node_retries_after_each_recovery() {
    assert_ticks(
        "<RecoveryNode number_of_retries='2'><A/><B/></RecoveryNode>",
        &[
            ("", "S: A"),
            ("A=F", "F: A B A B A"),
            ("A=F B=F", "F: A B"),
            ("A=F B=R", "R: A B"),
            ("A=R", "R: B A"),
            ("A=F", "F: A B A"),
        ],
    );
}

#[test]
fn endless_retries_do_not_make_an_endless_tick() {
    let tree = stubbed(&tree_file("<RecoveryNode number_of_retries='2000000000'><AlwaysFailure/><AlwaysSuccess/></RecoveryNode>")).unwrap();
    assert_eq!(tree.tick(&mut tree.start(), &mut StubLeaves, TICK), Ok(Status::Running));
}

#[test]
fn a_pipeline_keeps_ticking_its_earlier_children() {
    assert_ticks(
        "<PipelineSequence><A/><B/><C/></PipelineSequence>",
        &[
            ("A=R", "R: A"),
            ("B=R", "R: A B"),
            ("A=R C=R", "R: A B C"),
            ("A=R", "S: A B C !A"),
            ("C=R", "R: A B C"),
            ("A=F", "F: A !C"),
        ],
    );
}

#[test]
fn a_round_robin_goes_on_after_its_last_success() {
    assert_ticks(
        "<RoundRobin wrap_around='true'><A/><B/><C/></RoundRobin>",
        &[("A=F B=R", "R: A B"), ("", "S: B"), ("C=F", "S: C A"), ("A=F B=F C=F", "F: B C A")],
    );
    assert_ticks(
        "<RoundRobin wrap_around='false'><A/><B/></RoundRobin>",
        &[("", "S: A"), ("", "F: B"), ("", "S: A"), ("B=F", "F: B")],
    );
}

#[test]
fn a_rate_controller_starts_its_child_once_a_period() {
    let (both, one) = (("B=R", "R: A B"), ("B=R", "R: B"));
    let body =
        "<PipelineSequence><RateController hz='4'><A/></RateController><B/></PipelineSequence>";
    assert_ticks(body, &[both, one, one, ("A=R B=R", "R: A B"), both, one, one, both]);
}

#[test]
fn a_skipped_condition_is_an_error() {
    let tree = stubbed(&tree_file("<IfThenElse><A _skipIf='c'/><B/></IfThenElse>")).unwrap();
    let overrides = Overrides { switches: [("c".into(), true)].into(), ..Overrides::default() };
    let ticked = overrides.trace(&tree, &mut tree.start(), &mut StubLeaves, TICK).status;
    assert_eq!(ticked, Err(TickError::SkippedCondition { node: NodeId(0) }));
}
