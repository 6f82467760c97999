use crate::support::*;
use might_and_random::npc::*;
use might_and_random::seed::Seed;
use rewind_bt::debug::Playback;
use rewind_bt::{Event, Reason};

fn npc(sleep_chance: f64) -> Npc {
    let mut npc = Npc::new(Seed(1), XML).unwrap();
    npc.set(Change { sleep_chance: Some(sleep_chance), ..Change::default() }).unwrap();
    npc
}

/// Puts an enemy `metres` away, `degrees` off the NPC's heading.
fn place(npc: &mut Npc, metres: f64, degrees: f64) {
    let world = npc.history.world();
    let Point { x, y } =
        world.position + Point::from_angle(world.facing.angle() + degrees.to_radians()) * metres;
    npc.set(Change { enemy: Some(Some(Placement::at(x, y))), ..Change::default() }).unwrap();
}

fn arm(npc: &mut Npc, ammo: u32) {
    npc.set(Change { ammo: Some(ammo), ..Change::default() }).unwrap();
}

fn remove_enemy(npc: &mut Npc) {
    npc.set(Change { enemy: Some(None), ..Change::default() }).unwrap();
}

/// One tick's calls and halts of leaves, such as `LookForEnemy:Failure Patrol:Running`.
fn tick(npc: &mut Npc) -> String {
    let steps = npc.history.trace().unwrap().steps;
    let events = steps.iter().filter_map(|step| {
        let leaf: Leaf = npc.history.outline().get(step.node)?.tag().parse().ok()?;
        match step.event {
            Event::Leave { status, reason: Reason::Called } => Some(format!("{leaf:?}:{status:?}")),
            Event::Halt => Some(format!("{leaf:?}:Halt")),
            _ => None,
        }
    });
    events.collect::<Vec<_>>().join(" ")
}

fn tick_until(npc: &mut Npc, event: &str) -> String {
    (0..5000).map(|_| tick(npc)).find(|events| events.contains(event)).unwrap()
}

/// Arranges for `leaf` to run, and returns the tick in which it starts.
fn provoke(npc: &mut Npc, leaf: &str) -> String {
    arm(npc, if leaf == "RunAway" { 0 } else { 8 });
    match leaf {
        "GetClose" => place(npc, 45.0, 0.0),
        "Shoot" | "RunAway" => place(npc, 10.0, 0.0),
        _ => remove_enemy(npc),
    }
    if leaf == "TryToSleep" { tick_until(npc, "TryToSleep:Running") } else { tick(npc) }
}

#[test]
fn the_tree_has_fourteen_nodes() {
    assert_eq!(npc(0.0).history.tree().outline().len(), 14);
}

#[test]
fn every_row_of_the_leaf_table_holds() {
    for (leaf, events) in [
        ("Patrol", "LookForEnemy:Failure Patrol:Running"),
        ("TryToSleep", "LookForEnemy:Failure Patrol:Success TryToSleep:Running"),
        (
            "GetClose",
            "LookForEnemy:Success CheckAmmo:Success CheckDistance:Failure GetClose:Running",
        ),
        ("Shoot", "LookForEnemy:Success CheckAmmo:Success CheckDistance:Success Shoot:Running"),
        ("RunAway", "LookForEnemy:Success CheckAmmo:Failure RunAway:Running"),
    ] {
        let mut npc = npc(1.0);
        assert_eq!(provoke(&mut npc, leaf), events);
        assert_eq!(npc.doing(), Some(leaf));
    }
    let mut awake = npc(0.0);
    assert_eq!(
        tick_until(&mut awake, "Patrol:Success"),
        "LookForEnemy:Failure Patrol:Success TryToSleep:Failure"
    );
    assert_eq!((awake.history.world().position, awake.doing()), (ROUTE[0], None));
    assert_eq!(tick(&mut awake), "LookForEnemy:Failure Patrol:Running");
}

#[test]
fn each_running_leaf_gives_way_in_one_tick_to_each_that_can_interrupt_it() {
    let fights = ["GetClose", "Shoot", "RunAway"];
    for old in ["Patrol", "TryToSleep", "GetClose", "Shoot", "RunAway"] {
        let followers = fights.into_iter().chain(fights.contains(&old).then_some("Patrol"));
        for new in followers.filter(|&new| new != old) {
            let mut npc = npc(1.0);
            provoke(&mut npc, old);
            let events = provoke(&mut npc, new);
            assert!(events.contains(&format!("{old}:Halt")), "{old} to {new}: {events}");
            assert_eq!(npc.doing(), Some(new), "after {old}");
        }
    }
}

#[test]
fn an_enemy_at_exactly_30_m_is_approached() {
    for (metres, doing) in [(30.0, "GetClose"), (29.999, "Shoot")] {
        let mut npc = npc(0.0);
        place(&mut npc, metres, 0.0);
        tick(&mut npc);
        assert_eq!(npc.doing(), Some(doing));
        assert!(npc.history.world().distance().unwrap() < 30.0);
    }
}

#[test]
fn it_sees_50_m_within_a_cone_of_120_degrees() {
    for (metres, degrees, seen) in [
        (50.0, 0.0, true),
        (50.01, 0.0, false),
        (40.0, -60.0, true),
        (40.0, 60.1, false),
        (1.0, 180.0, false),
        (0.0, 0.0, true),
    ] {
        let mut npc = npc(0.0);
        place(&mut npc, metres, degrees);
        assert_eq!(
            tick(&mut npc).starts_with("LookForEnemy:Success"),
            seen,
            "{metres} m at {degrees}°"
        );
    }
}

#[test]
fn it_fires_at_once_and_then_every_half_second_until_the_enemy_dies() {
    let mut npc = npc(0.0);
    place(&mut npc, 10.0, 0.0);
    for ticks in 0..=20 {
        tick(&mut npc);
        assert_eq!(npc.history.world().ammo, 7 - ticks / 5);
        assert_eq!(npc.history.world().enemy.map_or(0, |enemy| enemy.hp), 4 - ticks / 5);
    }
    assert_eq!(tick(&mut npc), "LookForEnemy:Failure Shoot:Halt Patrol:Running");
}

#[test]
fn re_entering_shoot_does_not_speed_the_gun_up() {
    let mut npc = npc(0.0);
    for _ in 0..5 {
        place(&mut npc, 10.0, 0.0);
        tick(&mut npc);
        remove_enemy(&mut npc);
        tick(&mut npc);
    }
    // Shoot ran in ticks 0, 2, 4, 6 and 8.
    assert_eq!(npc.history.world().ammo, 6);
}

#[test]
fn after_the_last_round_it_flees_straight_away_without_flicker() {
    let mut npc = npc(0.0);
    arm(&mut npc, 1);
    place(&mut npc, 10.0, 0.0);
    tick(&mut npc);
    assert_eq!((npc.doing(), npc.history.world().ammo), (Some("Shoot"), 0));
    while npc.history.world().distance().unwrap() <= 60.0 {
        let before = npc.history.world().position;
        tick(&mut npc);
        let after = npc.history.world().position;
        assert!(npc.doing() == Some("RunAway") && after.x < before.x && after.y == 0.0);
    }
    tick(&mut npc);
    assert_eq!(npc.doing(), Some("Patrol"));
}

#[test]
fn a_sleep_is_exactly_1200_running_ticks_even_after_one_was_cut_short() {
    let mut npc = npc(1.0);
    provoke(&mut npc, "TryToSleep");
    npc.history.run(700).unwrap();
    provoke(&mut npc, "Shoot");
    assert_eq!(provoke(&mut npc, "Patrol"), "LookForEnemy:Failure Shoot:Halt Patrol:Running");

    tick_until(&mut npc, "TryToSleep:Running");
    // The choice was made at the end of the patrol, and is not made again.
    npc.set(Change { sleep_chance: Some(0.0), ..Change::default() }).unwrap();
    for _ in 1..1200 {
        assert_eq!(tick(&mut npc), "LookForEnemy:Failure TryToSleep:Running");
    }
    assert_eq!(tick(&mut npc), "LookForEnemy:Failure TryToSleep:Success");
    assert_eq!(tick(&mut npc), "LookForEnemy:Failure Patrol:Running");
}

#[test]
fn it_sleeps_after_half_of_its_patrols() {
    let mut counts = [0; 2];
    for seed in 0..400 {
        let events = tick_until(&mut Npc::new(Seed(seed), XML).unwrap(), "TryToSleep");
        counts[usize::from(events.ends_with("Running"))] += 1;
    }
    assert_fits(&counts, &[0.5; 2]);
}

#[test]
fn a_patrol_resumes_toward_its_waypoint() {
    let mut npc = npc(0.0);
    npc.history.run(100).unwrap();
    provoke(&mut npc, "RunAway");
    npc.history.run(40).unwrap();
    let from = npc.history.world().position;
    provoke(&mut npc, "Patrol");
    assert!((npc.history.world().facing.angle() - (ROUTE[2] - from).angle()).abs() < 1e-12);
}

#[test]
fn the_tree_and_nothing_else_decides() {
    let mut coward = Npc::new(Seed(1), &XML.replace("<Shoot/>", "<RunAway/>")).unwrap();
    provoke(&mut coward, "Shoot");
    assert_eq!(coward.doing(), Some("RunAway"));
    let refusal = Npc::new(Seed(1), &tree_file("<Dance/>")).err().unwrap().to_string();
    assert!(refusal.starts_with("line 2: <Dance>"), "{refusal}");
}

#[test]
fn a_bad_change_changes_nothing() {
    let mut npc = npc(0.0);
    let before = npc.history.world().clone();
    let change = Change {
        ammo: Some(3),
        enemy: Some(Some(Placement::at(f64::NAN, 0.0))),
        ..Change::default()
    };
    assert!(npc.set(change).unwrap_err().to_string().starts_with("enemy.x"));
    assert_eq!(npc.history.world(), &before);
}

#[test]
fn a_tick_allocates_nothing_and_a_state_is_small() {
    let tree = Leaf::registry().build(XML).unwrap();
    let (mut state, mut world) = (tree.start(), World::new(Seed(1)));
    let counted = allocation_counter::measure(|| {
        (0..5000).for_each(|_| _ = tree.tick(&mut state, &mut world, TICK).unwrap())
    });
    assert_eq!(counted.count_total, 0);
    assert!(state.size() <= 64);
}

#[test]
fn the_diagram_in_the_docs_is_current() {
    let picture = rewind_bt::layout::svg(npc(0.0).history.outline());
    assert!(
        picture == include_str!("../../docs/images/npc.svg"),
        "redraw it with the diagram example"
    );
}
