//! The blackboard as the lab shows it, and the NPC's own.

use crate::support::*;
use might_and_random::lab::*;
use might_and_random::npc::{self, Change, Npc, Placement};
use might_and_random::seed::Seed;
use rewind_bt::debug::{EntryName, Override, ValueEdit};
use rewind_bt::model::Builtin;
use rewind_bt::{NodeId, Status, Value};

fn set(lab: &mut Lab, name: &str, typed: &str) {
    let entry = EntryName { subtree: None, name: name.into() };
    lab.act(Command::SetEntry(ValueEdit { entry, value: Some(Value::from_typed(typed)) }));
}

/// Each entry as `subtree name=value`.
fn entries(lab: &Lab) -> Vec<String> {
    let boards = Blackboard::of(lab, None).boards.into_iter();
    let lines = boards.flat_map(|board| {
        let label = board.label.map_or(String::new(), |label| label + " ");
        board.entries.into_iter().map(move |view| {
            format!("{label}{}={}", view.entry.name, view.value.unwrap_or_default())
        })
    });
    lines.collect()
}

const ERRAND: &str = r#"<root BTCPP_format="4" main_tree_to_execute="Main">
  <BehaviorTree ID="Main"><Sequence><Find to="{room}"/><SubTree ID="Go" place="{room}" pace="2"/></Sequence></BehaviorTree>
  <BehaviorTree ID="Go"><Walk to="{place}" _skipIf="@battery &lt; 20" _onSuccess="steps := pace * 3"/></BehaviorTree>
  <TreeNodesModel><Action ID="Find"><output_port name="to"/></Action></TreeNodesModel>
</root>"#;

#[test]
fn inputs_and_outputs_are_filled_in_and_outlast_a_reset() {
    let mut lab = open(ERRAND);
    lab.act(Command::TickForward);
    let Blackboard { inputs, faults, .. } = Blackboard::of(&lab, None);
    let names = inputs.iter().flat_map(|board| &board.entries).map(|view| &*view.entry.name);
    assert_eq!(Vec::from_iter(names), ["battery"]);
    assert_eq!(faults[0].message, "a.xml, line 3: <Walk> would throw: `@battery` has no value");
    assert_eq!(Stubs::of(&lab, None).outputs, [("Find".into(), "to".into(), None)]);

    set(&mut lab, "battery", "55");
    lab.act(Command::Override(Override::Output {
        leaf: "Find".into(),
        port: "to".into(),
        value: Some("hall".into()),
    }));
    lab.act(Command::Reset);
    lab.act(Command::TickForward);
    assert_eq!(
        entries(&lab),
        [
            "battery=55",
            "room='hall'",
            "Go @battery=55",
            "Go pace=2",
            "Go place='hall'",
            "Go steps=6"
        ]
    );
    let walk = Inspection::of(&lab, NodeId(3)).unwrap();
    assert_eq!(
        (&*walk.conditions[0].with_values, walk.conditions[0].truth),
        ("@battery (55) < 20", Some(false))
    );
    assert_eq!((walk.ports[0].value.as_deref(), walk.fault), (Some("'hall'"), None));
}

#[test]
fn a_custom_decorator_takes_its_count_from_the_port_that_is_chosen() {
    let mut lab = open(&tree_file("<Persist pause='9' tries='3'><AlwaysFailure/></Persist>"));
    for assumption in [
        Assumption::Alias { tag: "Persist".into(), builtin: Some(Builtin::RetryUntilSuccessful) },
        Assumption::CountPort { tag: "Persist".into(), port: Some("tries".into()) },
    ] {
        lab.revise(Revision::Assume(assumption), None).unwrap();
    }
    let mut lab = Lab::new(Draft::from_bytes(&lab.draft().to_bytes().unwrap()).unwrap());
    let mut tick = || (lab.act(Command::TickForward), View::of(&lab).status.unwrap()).1;
    assert_eq!([tick(), tick(), tick()], [Status::Running, Status::Running, Status::Failure]);
}

/// An NPC with one change to its tree, and an enemy that far ahead.
fn npc_with(old: &str, new: &str, metres: f64) -> Npc {
    let mut npc = Npc::new(Seed(1), &npc::XML.replacen(old, new, 1)).unwrap();
    let enemy = Some(Some(Placement { hp: Some(100), ..Placement::at(metres, 0.0) }));
    npc.set(Change { enemy, ..Change::default() }).unwrap();
    npc
}

#[test]
fn the_ports_of_the_npcs_leaves_hold() {
    for (old, new, metres, doing, x) in [
        ("<CheckDistance/>", "<CheckDistance max='10'/>", 29.9, "GetClose", 0.5),
        ("<CheckDistance/>", "<CheckDistance max='10'/>", 9.9, "Shoot", 0.0),
        ("<CheckDistance/>", "<CheckDistance max='{ammo}'/>", 7.9, "Shoot", 0.0),
        ("<GetClose/>", "<GetClose speed='20'/>", 40.0, "GetClose", 2.0),
        ("<LookForEnemy/>", "<LookForEnemy range='20'/>", 21.0, "Patrol", 0.4),
        ("<Patrol/>", "<Patrol speed='1'/>", 99.0, "Patrol", 0.1),
    ] {
        let mut npc = npc_with(old, new, metres);
        npc.history.run(1).unwrap();
        assert_eq!((npc.doing(), npc.history.world().position.x), (Some(doing), x), "{new}");
    }
    let error = Npc::new(Seed(1), &npc::XML.replacen("<Patrol/>", "<Patrol speed='-1'/>", 1))
        .err()
        .unwrap();
    assert!(error.to_string().contains("from 0 to 1,000,000"), "{error}");
}

#[test]
fn scripts_read_and_write_the_npcs_world() {
    let mut thrifty = npc_with("<CheckAmmo/>", "<CheckAmmo _failureIf='ammo &lt; 3'/>", 10.0);
    thrifty.history.run(60).unwrap();
    assert_eq!((thrifty.doing(), thrifty.history.world().ammo), (Some("RunAway"), 2));

    let mut reloading = npc_with("<RunAway/>", "<Script code='ammo += 4'/>", 10.0);
    reloading.history.run(101).unwrap();
    assert_eq!(reloading.history.world().enemy.unwrap().hp, 100 - 21);
}

#[test]
fn each_different_range_has_a_ring_however_many_nodes_share_one() {
    let checks = "<CheckDistance/>".repeat(20);
    let lab = open(&tree_file(&format!("<Sequence>{checks}<CheckDistance max='10'/></Sequence>")));
    assert_eq!(scene(&lab).ranges, [10.0, 30.0]);
}

#[test]
fn the_ring_follows_the_tree_and_an_entry_moves_the_world() {
    let mut lab = open(&npc::XML.replacen("<CheckDistance/>", "<CheckDistance max='10'/>", 1));
    assert_eq!((scene(&lab).ranges, scene(&lab).sights), (vec![10.0], vec![50.0]));
    set(&mut lab, "distance_m", "9");
    lab.act(Command::TickForward);
    assert_eq!((scene(&lab).enemy.unwrap().position.x, scene(&lab).ammo), (9.0, 7));
    let ammo = Blackboard::of(&lab, None).boards.remove(0).entries.remove(0);
    assert_eq!(
        (ammo.value.unwrap(), ammo.writer.unwrap().1, ammo.written),
        ("7".into(), "Shoot".into(), Some(Written::Earlier))
    );
    (0..9).for_each(|_| _ = lab.act(Command::StepBack));
    assert_eq!(entries(&lab)[0], "ammo=8");
}
