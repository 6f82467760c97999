//! The nodes of Nav2 that ask about a robot, against their documentation.

use crate::support::*;

/// A pipeline ticks its first child again and again with no reset, as Nav2's trees do.
fn piped(controller: &str, attributes: &str) -> String {
    format!(
        "<PipelineSequence><{controller} {attributes}><Plan/></{controller}><Drive/></PipelineSequence>"
    )
}

const PLANS: &str = "R: Plan Drive";
const WAITS: &str = "R: Drive";

#[test]
fn a_distance_controller_is_due_after_its_distance_from_the_last_success() {
    assert_ticks(
        &piped("DistanceController", "distance='2'"),
        &[
            ("Drive=R", PLANS),
            ("Drive=R robot_distance:1.9", WAITS),
            ("Drive=R robot_distance:2 Plan=R", PLANS),
            ("Drive=R robot_distance:3", PLANS),
            ("Drive=R robot_distance:4.9", WAITS),
            ("Drive=R robot_distance:5", PLANS),
        ],
    );
}

#[test]
fn a_speed_controller_starts_at_its_highest_rate_and_then_follows_the_speed() {
    let (plans, waits) = (("Drive=R", PLANS), ("Drive=R", WAITS));
    // At 1 m/s, half its range, the rate is 2.5 Hz; at 2 m/s and on a new goal it is 5 Hz.
    let body = piped("SpeedController", "min_rate='0.0001' max_rate='5' max_speed='2'");
    let start = ("Drive=R robot_speed:1.0001", PLANS);
    let faster = ("Drive=R robot_speed:9", WAITS);
    let moved = ("Drive=R goal:dock", PLANS);
    assert_ticks(
        &body,
        &[start, waits, plans, faster, waits, waits, plans, waits, plans, moved, waits, plans],
    );
}

#[test]
fn a_goal_controller_is_due_when_the_goal_changes_and_not_when_it_is_written_again() {
    assert_ticks(
        &piped("GoalUpdatedController", ""),
        &[
            ("Drive=R goal:a", PLANS),
            ("Drive=R goal:a", WAITS),
            ("Drive=R goal:b", PLANS),
            ("Drive=R goals:c", PLANS),
        ],
    );
}

#[test]
fn a_goal_updater_copies_the_goal() {
    let body =
        "<GoalUpdater input_goal='{a}' output_goal='{b}'><Go _skipIf='b != 7'/></GoalUpdater>";
    assert_ticks(body, &[("a:7", "S: Go")]);
}

#[test]
fn a_longer_path_runs_the_child_and_any_other_succeeds() {
    assert_ticks(
        "<PathLongerOnApproach><Wait/></PathLongerOnApproach>",
        &[
            ("", "S:"),
            ("robot_path_is_longer:true Wait=R", "R: Wait"),
            ("robot_path_is_longer:false", "S: !Wait"),
        ],
    );
}

#[test]
fn a_persistent_sequence_keeps_its_place_through_a_halt() {
    let body = "<ReactiveSequence><Ok/><PersistentSequence current_child_idx='{at}'><A/><B/></PersistentSequence></ReactiveSequence>";
    assert_ticks(
        body,
        &[
            ("at:0 B=R", "R: Ok A B"),
            ("Ok=F", "F: Ok !B"),
            ("", "S: Ok B"),
            ("B=F", "F: Ok A B"),
            ("at:1", "S: Ok B"),
        ],
    );
}

#[test]
fn pausing_and_resuming_run_their_own_children_first() {
    assert_ticks(
        "<PauseResumeController><Main/><Paused/><OnPause/><OnResume/></PauseResumeController>",
        &[
            ("Main=R", "R: Main"),
            ("robot_is_paused:true", "R: !Main OnPause"),
            ("", "R: Paused"),
            ("Paused=R", "R: Paused"),
            ("robot_is_paused:false", "R: !Paused OnResume"),
            ("", "S: Main"),
            ("robot_is_paused:true OnPause=F", "F: OnPause"),
        ],
    );
}
