//! What a person sets stays with the draft, and a link repeats the run.

use crate::support::*;
use might_and_random::lab::*;
use might_and_random::npc::{Change, Gait, Placement};
use proptest::prelude::*;
use rewind_bt::debug::{EntryName, Outcome, Override, ValueEdit};
use rewind_bt::xml::edit::Edit;
use rewind_bt::{NodeId, Status, Value};

fn reopened(draft: &Draft) -> Lab {
    Lab::new(Draft::from_bytes(&draft.to_bytes().unwrap()).unwrap())
}

fn edit(name: &str, value: Value) -> Command {
    Command::SetEntry(ValueEdit {
        entry: EntryName { subtree: None, name: name.into() },
        value: Some(value),
    })
}

const TWO_TREES: &str = r#"<root BTCPP_format="4" main_tree_to_execute="One">
  <BehaviorTree ID="One"><Sequence><A _skipIf="low" to="{k}"/><B/></Sequence></BehaviorTree>
  <BehaviorTree ID="Two"><Fallback><C/><D/></Fallback></BehaviorTree>
</root>"#;

#[test]
fn settings_outlast_a_reload_and_a_visit_to_another_tree() {
    let mut lab = open(TWO_TREES);
    lab.script("A".into(), "running for 2 s, success").unwrap();
    for command in [
        Command::Override(Override::Switch { script: "low".into(), value: Some(false) }),
        Command::Override(Override::Output {
            leaf: "A".into(),
            port: "to".into(),
            value: Some("two\nlines".into()),
        }),
        Command::Override(Override::Force { node: NodeId(2), status: Some(Status::Failure) }),
        Command::Breakpoint(NodeId(1), Outcome::Success, true),
        Command::Watch(EntryName { subtree: None, name: "low".into() }, true),
        edit("low", 2.0.into()),
    ] {
        lab.act(command);
    }
    let shown = |lab: &Lab| {
        (
            Stubs::of(lab, Some(NodeId(1))),
            Blackboard::of(lab, None),
            [1, 2].map(|node| Inspection::of(lab, NodeId(node))),
        )
    };
    let before = shown(&lab);
    assert_eq!(shown(&reopened(lab.draft())), before);

    lab.revise(Revision::Main("Two".into()), None).unwrap();
    assert_eq!(Inspection::of(&lab, NodeId(2)).unwrap().forced, None);
    let mut lab = reopened(lab.draft());
    let linked = lab.linked_draft(None).settings;
    assert!(linked.iter().all(|(kind, _)| kind != "force" && kind != "stop"), "{linked:?}");
    lab.revise(Revision::Main("One".into()), None).unwrap();
    assert_eq!(shown(&lab), before);
}

#[test]
fn a_collapsed_node_shows_what_it_hides_and_opens_when_play_stops_there() {
    let mut lab = open(&tree_file(
        "<Sequence><Inverter><Fallback><A _skipif='1'/><B/></Fallback></Inverter></Sequence>",
    ));
    lab.act(Command::Breakpoint(NodeId(3), Outcome::Success, true));
    lab.act(Command::Override(Override::Answer {
        leaf: "B".into(),
        status: Some(Status::Failure),
    }));
    lab.act(Command::Collapse(NodeId(1), true));
    let figures = |lab: &Lab| Diagram::of(lab, Default::default(), None).figures;
    let folded = figures(&lab).remove(1);
    assert_eq!(
        (folded.breakpoint, folded.hidden_overrides, folded.mistake),
        (true, 1, Some(rewind_bt::Severity::Error))
    );
    assert!(lab.act(Command::Play(1)));
    assert_eq!(figures(&lab).len(), 5);
}

#[test]
fn only_outcomes_that_a_leaf_can_have_are_offered_as_stops() {
    let lab = Lab::new(Draft::original(EnvironmentKind::Npc));
    let offered = |node| Inspection::of(&lab, NodeId(node)).unwrap().outcomes;
    assert_eq!(offered(9), [Outcome::Running, Outcome::Halt]);
    assert_eq!(offered(2), [Outcome::Success, Outcome::Failure]);
}

#[derive(Clone, Debug)]
enum Act {
    Command(Command),
    Enemy(f64, Gait),
    Rename(u32),
}

fn any_act() -> impl Strategy<Value = Act> {
    let force = |(node, status)| Command::Override(Override::Force { node: NodeId(node), status });
    let commands = prop_oneof![
        3 => (1..400_u32).prop_map(Command::Play),
        1 => (0..400_u32).prop_map(Command::Seek),
        3 => prop::sample::select(vec![Command::StepForward, Command::StepBack, Command::Scenario(Scenario::Ambush)]),
        1 => (0..5_u32, prop::option::of(Just(Status::Failure))).prop_map(force),
        1 => (0..9_i64).prop_map(|ammo| edit("ammo", ammo.into())),
    ];
    prop_oneof![
        6 => commands.prop_map(Act::Command),
        1 => (-50.0..50.0, prop::sample::select(vec![Gait::Wander, Gait::Chase])).prop_map(|(x, gait)| Act::Enemy(x, gait)),
        1 => (0..5_u32).prop_map(Act::Rename),
    ]
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_link_opens_at_the_very_moment_that_it_was_made(is_npc in prop::bool::weighted(0.8), acts in prop::collection::vec(any_act(), 0..14)) {
        let mut lab = Lab::new(Draft::original(if is_npc { EnvironmentKind::Npc } else { EnvironmentKind::Tactics }));
        for act in acts {
            match act {
                Act::Command(command) => _ = lab.act(command),
                Act::Enemy(x, gait) => {
                    let enemy = Some(Some(Placement { gait: Some(gait), ..Placement::at(x, 3.0) }));
                    lab.change(SceneChange::Npc(Change { enemy, ..Change::default() })).unwrap();
                }
                Act::Rename(node) => {
                    let edit = Edit::SetAttribute { node: NodeId(node), name: "name".into(), value: Some("x".into()) };
                    lab.revise(Revision::Edit(edit), None).unwrap();
                }
            }
        }
        let linked = reopened(&lab.linked_draft(Some(NodeId(3))));
        let moment = |lab: &Lab| (View { last: 0, ..View::of(lab) }, Blackboard::of(lab, None).boards);
        prop_assert_eq!(moment(&linked), moment(&lab));
        prop_assert_eq!(linked.linked_node(), Some(NodeId(3)));
    }
}

#[test]
fn a_breakpoint_follows_its_node_through_a_reload_while_the_tree_does_not_compile() {
    let xml = |first: &str| {
        tree_file(&format!(
            "<Sequence>{first}<Sequence><PickMove by='kills'/></Sequence></Sequence>"
        ))
    };
    let retype = |lab: &mut Lab, first| {
        lab.revise(Revision::Type { file: 0, text: xml(first), from: None }, None).unwrap();
    };
    let mut lab = open(&xml(""));
    lab.act(Command::Breakpoint(NodeId(2), Outcome::Success, true));
    retype(&mut lab, "<PickTarget by='{entry}'/>");
    assert!(Source::of(&lab).error.is_some());
    let mut lab = reopened(lab.draft());
    retype(&mut lab, "<AlwaysSuccess/>");
    assert!(lab.act(Command::Play(3)));
}

#[test]
fn a_new_position_ends_a_search_and_leaves_nothing_forced_to_come_back() {
    let mut lab = Lab::new(Draft::original(EnvironmentKind::Tactics));
    let forced = |lab: &Lab| Inspection::of(lab, NodeId(0)).unwrap().forced;
    lab.act(Command::Override(Override::Force { node: NodeId(0), status: Some(Status::Running) }));
    lab.act(Command::Play(5));
    while !lab.act(Command::PlayToChange) {}
    assert!(View::of(&lab).searched.is_some());
    let start = position(
        [&[100; 2], &[], &[]],
        [&[150; 2], &[], &[]],
        might_and_random::battle::Side::Left,
    );
    lab.change(SceneChange::Position(start)).unwrap();
    assert_eq!(View::of(&lab).searched, None);
    assert_eq!(forced(&reopened(lab.draft())), forced(&lab));
}

#[test]
fn bytes_that_are_no_list_are_no_draft() {
    assert!(matches!(
        Draft::from_bytes(b"<root>, and so on, as a tree file"),
        Err(DraftError::NotADraft)
    ));
}
