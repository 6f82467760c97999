//! Where a tree runs in the lab, and what a page is sent of that.

use crate::support::*;
use might_and_random::battle::{Side, SquadId};
use might_and_random::lab::*;
use might_and_random::npc;
use might_and_random::player::tactics::Tactics;
use rewind_bt::debug::Override;
use rewind_bt::layout::Rect;
use rewind_bt::{NodeId, Status};

fn type_in(lab: &mut Lab, text: String) -> EnvironmentKind {
    lab.revise(Revision::Type { file: 0, text, from: None }, None).unwrap();
    assert_eq!(Source::of(lab).error, None);
    lab.draft().environment
}

fn choose(lab: &mut Lab, environment: Option<EnvironmentKind>) {
    lab.revise(Revision::Assume(Assumption::Environment(environment)), None).unwrap();
}

#[test]
fn the_environment_follows_the_leaves() {
    let mut lab = Lab::new(Draft::original(EnvironmentKind::Stubs));
    for (body, environment) in [
        ("<Patrol/>", EnvironmentKind::Npc),
        ("<AlwaysSuccess/>", EnvironmentKind::Npc),
        ("<Sequence><Patrol/><Sing/><Dance/></Sequence>", EnvironmentKind::Npc),
        (
            "<PipelineSequence><ComputePath/><FollowPath/></PipelineSequence>",
            EnvironmentKind::Stubs,
        ),
        ("<Sequence><Patrol/><Sing/><Dance/></Sequence>", EnvironmentKind::Stubs),
        ("<PickMove by='kills'/>", EnvironmentKind::Tactics),
    ] {
        assert_eq!(type_in(&mut lab, tree_file(body)), environment, "{body}");
    }
}

#[test]
fn a_chosen_environment_stays_through_edits_and_a_reload() {
    let mut lab = Lab::new(Draft::original(EnvironmentKind::Npc));
    choose(&mut lab, Some(EnvironmentKind::Stubs));
    let mut lab = Lab::new(Draft::from_bytes(&lab.shared_draft().to_bytes().unwrap()).unwrap());
    assert_eq!(type_in(&mut lab, format!("{}\n", npc::XML)), EnvironmentKind::Stubs);
    assert_eq!(Stubs::of(&lab, None).answers.len(), 8);
    choose(&mut lab, None);
    assert_eq!(
        (lab.draft().environment, Stubs::of(&lab, None).answers.len()),
        (EnvironmentKind::Npc, 0)
    );
}

#[test]
fn a_battle_tree_is_debugged_on_a_position_and_plays_as_it_does_in_the_game() {
    let battle = |lab: &Lab| match View::of(lab).scene {
        Scene::Tactics(scene) => scene,
        other => panic!("{other:?}"),
    };
    let mut lab = Lab::new(Draft::original(EnvironmentKind::Tactics));
    let start = position([&[100; 2], &[], &[]], [&[150; 3], &[40], &[]], Side::Left);
    lab.change(SceneChange::Position(start)).unwrap();
    let picks = [(); 3].map(|()| {
        lab.act(Command::StepForward);
        battle(&lab).target
    });
    assert_eq!(picks, [None, None, Some(SquadId::Second)]);

    let mut positions = std::collections::HashSet::new();
    for _ in 0..60 {
        lab.act(Command::TickForward);
        let scene = battle(&lab);
        let order = Tactics::tactician().choose(&scene.position).unwrap();
        assert_eq!((scene.attacker, scene.target), (Some(order.attacker), Some(order.target)));
        positions.insert(scene.position);
    }
    assert_eq!(positions.len(), 60);
    lab.act(Command::Seek(1));
    assert_eq!(battle(&lab).position, start);
}

#[test]
fn a_run_to_the_next_change_goes_on_over_frames_and_says_when_it_gives_up() {
    let leaves = "<A/>".repeat(998);
    let mut lab = open(&tree_file(&format!(
        "<Sequence><Sleep msec='30000'/><Parallel>{leaves}</Parallel></Sequence>"
    )));
    lab.act(Command::TickForward);
    let mut progress = Vec::new();
    while !lab.act(Command::PlayToChange) {
        progress.push(View::of(&lab).searched.unwrap());
    }
    assert!(!progress.is_empty() && progress.is_sorted());
    assert_eq!((View::of(&lab).tick, View::of(&lab).searched), (6001, Some(1.0)));

    let busy = "<Repeat num_cycles='500'><ReactiveSequence>";
    let mut lab = open(&tree_file(&format!(
        "<Sequence>{busy}{leaves}</ReactiveSequence></Repeat><Sleep msec='100'/></Sequence>"
    )));
    while !lab.act(Command::PlayToChange) {}
    assert_eq!((View::of(&lab).tick, View::of(&lab).searched), (500, None));
}

#[test]
fn a_frame_holds_only_what_has_changed() {
    let (mut lab, mut feed) = (Lab::new(Draft::original(EnvironmentKind::Npc)), Feed::default());
    let mut parts = |lab: &Lab, selected| {
        let Frame { source, diagram, stubs, focus, .. } = feed.next(lab, Rect::default(), selected);
        [source.is_some(), diagram.is_some(), stubs.is_some(), focus.is_some()]
    };
    assert_eq!(parts(&lab, None), [true, true, true, false]);
    lab.act(Command::Play(1));
    assert_eq!(parts(&lab, None), [false, true, false, false]);
    lab.act(Command::Play(5));
    assert_eq!(parts(&lab, None), [false; 4], "a patrol looks the same from tick to tick");
    let node = NodeId(2);
    assert_eq!(parts(&lab, Some(node)), [false, true, true, true]);
    lab.act(Command::Override(Override::Force { node, status: Some(Status::Success) }));
    assert_eq!(parts(&lab, Some(node)), [false, true, true, false]);
}
