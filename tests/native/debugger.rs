use crate::support::*;
use might_and_random::lab::*;
use might_and_random::npc::*;
use might_and_random::seed::Seed;
use proptest::prelude::*;
use rewind_bt::debug::{Debugger, History, Outcome, Override, Playback, Spell};
use rewind_bt::{NodeId, Status};

const ROOT: NodeId = NodeId(0);
const LOOK: NodeId = NodeId(2);
const CHECK_AMMO: NodeId = NodeId(5);
const GET_CLOSE: NodeId = NodeId(8);
const SHOOT: NodeId = NodeId(9);
const SLEEP: NodeId = NodeId(13);
const OUT_OF_RANGE: Point = Point { x: 75.0, y: -14.0 };

fn lab(scenario: Scenario) -> Lab {
    let mut lab = Lab::new(Draft::original(EnvironmentKind::Npc));
    lab.act(Command::Scenario(scenario));
    lab
}

fn stubs(tree: &str) -> Lab {
    open(&tree_file(tree))
}

fn play_to(lab: &mut Lab, tick: u32) {
    while View::of(lab).tick < tick {
        lab.act(Command::Play(tick - View::of(lab).tick));
    }
}

/// "Long approach", one node before the shot that is fired with this many rounds left.
fn about_to_shoot(rounds: u32) -> Lab {
    let mut lab = lab(Scenario::LongApproach);
    lab.act(Command::Breakpoint(SHOOT, Outcome::Running, true));
    while scene(&lab).ammo >= rounds {
        lab.act(Command::Play(1000));
    }
    lab.act(Command::StepBack);
    lab
}

fn moved(to: Point) -> Change {
    Change { enemy_position: Some(to), ..Change::default() }
}

fn rounds_and_hp(lab: &Lab) -> (u32, Option<u32>) {
    let scene = scene(lab);
    (scene.ammo, scene.enemy.map(|enemy| enemy.hp))
}

fn spell(outcome: Option<Outcome>, from: u32, to: u32) -> Spell {
    Spell { from, to, outcome }
}

fn set_npc(lab: &mut Lab, change: Change) -> Result<(), ChangeError> {
    lab.change(SceneChange::Npc(change))
}

#[derive(Clone, Debug)]
enum Input {
    World(Change),
    Override(Override),
}

impl Input {
    fn make(&self, history: &mut History<World>) {
        match self {
            Self::World(change) => history.change(*change),
            Self::Override(change) => history.set(change.clone()),
        }
    }
}

fn any_input() -> impl Strategy<Value = Input> {
    let gait = || prop::sample::select(&[Gait::Stand, Gait::Wander, Gait::Chase][..]);
    let status =
        prop::sample::select(&[None, None, Some(Status::Failure), Some(Status::Running)][..]);
    let world = prop_oneof![
        (-50.0..50.0, gait()).prop_map(|(x, gait)| {
            let enemy = Placement { gait: Some(gait), ..Placement::at(x, 5.0) };
            Change { enemy: Some(Some(enemy)), ..Change::default() }
        }),
        (-50.0..50.0).prop_map(|x| moved(Point { x, y: 5.0 })),
        gait().prop_map(|gait| Change { enemy_gait: Some(gait), ..Change::default() }),
        (0..4_u32).prop_map(|ammo| Change { ammo: Some(ammo), ..Change::default() }),
    ];
    prop_oneof![
        3 => world.prop_map(Input::World),
        1 => (0..14_u32, status).prop_map(|(node, status)| {
            Input::Override(Override::Force { node: NodeId(node), status })
        }),
    ]
}

proptest! {
    #![proptest_config(seeded(30))]

    /// The expected worlds come from an NPC that is traced tick by tick, and never rewound.
    #[test]
    fn a_seek_finds_the_world_as_it_was(
        seed: u64,
        script in prop::collection::vec((0..1500_u32, -60.0..60.0, 0..9_u32), 1..6),
        seeks in prop::collection::vec(any::<prop::sample::Index>(), 12),
    ) {
        let (mut npc, mut witness) = (Npc::new(Seed(seed), XML).unwrap(), Npc::new(Seed(seed), XML).unwrap());
        let mut worlds = Vec::new();
        for (ticks, x, ammo) in script {
            let enemy = Placement { gait: Some(Gait::Wander), ..Placement::at(x, 20.0) };
            let change = Change { enemy: Some(Some(enemy)), ammo: Some(ammo), ..Change::default() };
            npc.set(change).unwrap();
            npc.history.run(ticks).unwrap();
            witness.set(change).unwrap();
            for _ in 0..ticks {
                worlds.push((witness.history.world().clone(), witness.history.running_leaf()));
                witness.history.trace().unwrap();
            }
        }
        worlds.push((witness.history.world().clone(), witness.history.running_leaf()));
        for tick in seeks.iter().map(|index| index.index(worlds.len())) {
            npc.history.seek(tick as u32).unwrap();
            prop_assert_eq!(&(npc.history.world().clone(), npc.history.running_leaf()), &worlds[tick]);
        }
    }

    /// The witness runs straight through, and is given each change between two ticks.
    #[test]
    fn after_any_steps_rewinds_and_changes_the_debugger_shows_one_straight_run(
        seed: u64,
        script in prop::collection::vec((0..900_u32, 0..40_u32, 0..20_usize, any_input()), 1..12),
    ) {
        let mut debugger = Debugger::new(Npc::new(Seed(seed), XML).unwrap().history);
        let mut inputs = Vec::new();
        for (ticks, back, steps, input) in script {
            let end = debugger.playback().tick() + ticks;
            while debugger.playback().tick() < end {
                debugger.play(end - debugger.playback().tick());
            }
            debugger.seek(debugger.tick().saturating_sub(back));
            (0..steps).for_each(|_| debugger.step_forward());
            let (tick, before) = (debugger.tick(), debugger.steps().to_vec());
            let at = tick - u32::from(debugger.is_mid_tick());
            inputs.retain(|&(made, _)| made <= at);
            inputs.push((at, input.clone()));
            debugger.change(|history| input.make(history));
            let again = debugger.trace().map_or(&[][..], |trace| &trace.steps);
            let shared = before.iter().zip(again).take_while(|(old, new)| old == new).count();
            prop_assert_eq!((debugger.tick(), debugger.steps()), (tick, &before[..shared]));
        }
        debugger.play(30);
        debugger.seek(debugger.tick() - 20);

        let mut witness = Npc::new(Seed(seed), XML).unwrap().history;
        let mut spells = vec![Vec::<Spell>::new(); 14];
        for tick in 0..=debugger.tick() {
            for step in if tick == 0 { Vec::new() } else { witness.trace().unwrap().steps } {
                match (spells[step.node.index()].last_mut(), step.outcome()) {
                    (_, None) => {}
                    (Some(last), now) if last.outcome == now && last.to + 1 >= tick => last.to = tick,
                    (_, now) => spells[step.node.index()].push(spell(now, tick, tick)),
                }
            }
            for (_, input) in inputs.iter().filter(|&&(at, _)| at == tick) {
                input.make(&mut witness);
            }
        }
        prop_assert_eq!(debugger.world(), witness.world());
        for (node, spells) in (0..).map(NodeId).zip(spells) {
            prop_assert_eq!(debugger.recent(node, 6), Vec::from_iter(spells.into_iter().rev().take(6)));
        }
    }
}

#[test]
fn a_change_in_the_past_drops_the_future() {
    let mut npc = Npc::new(Seed(1), XML).unwrap();
    npc.history.run(3000).unwrap();
    npc.set(Change { ammo: Some(99), ..Change::default() }).unwrap();
    npc.history.run(3000).unwrap();
    npc.history.seek(10).unwrap();
    npc.set(Change { ammo: Some(2), ..Change::default() }).unwrap();
    assert!(npc.history.seek(11).is_err());
    npc.history.run(6000).unwrap();
    npc.history.seek(5000).unwrap();
    assert_eq!(npc.history.world().ammo, 2);
}

#[test]
fn a_million_ticks_take_under_20_mb() {
    let counted = allocation_counter::measure(|| {
        Npc::new(Seed(1), XML).unwrap().history.run(1_000_000).unwrap()
    });
    assert!(counted.bytes_max < 20_000_000, "{}", counted.bytes_max);
}

#[test]
fn stepping_back_retraces_stepping_forward() {
    let mut lab = lab(Scenario::LastBullet);
    let mut views = Vec::new();
    for _ in 0..400 {
        views.push(View::of(&lab));
        lab.act(Command::StepForward);
    }
    while let Some(mut expected) = views.pop() {
        lab.act(Command::StepBack);
        expected.last = View::of(&lab).last;
        assert_eq!(View::of(&lab), expected);
    }
}

#[test]
fn a_breakpoint_stops_at_its_very_step_and_play_goes_on_from_there() {
    let mut lab = lab(Scenario::LongApproach);
    lab.act(Command::Breakpoint(GET_CLOSE, Outcome::Halt, true));
    assert!(lab.act(Command::Play(1000)));
    let stopped = View::of(&lab);
    let step = stopped.step.unwrap();
    assert_eq!(
        (step.node, step.outcome, stopped.status),
        (Some(GET_CLOSE), Some(Outcome::Halt), None)
    );
    assert_eq!(scene(&lab).ammo, 8, "Shoot has not been reached");

    let recent = Inspection::of(&lab, GET_CLOSE).unwrap().recent;
    assert_eq!(
        recent.iter().map(|spell| (spell.outcome, spell.to)).collect::<Vec<_>>(),
        [(Some(Outcome::Halt), stopped.tick), (Some(Outcome::Running), stopped.tick - 1)]
    );
    assert!(!lab.act(Command::Play(1)));
    assert_eq!((View::of(&lab).tick, scene(&lab).ammo), (stopped.tick, 7));
}

#[test]
fn an_override_is_part_of_the_history() {
    let mut lab = lab(Scenario::LongApproach);
    while View::of(&lab).running.as_deref() != Some("GetClose") {
        lab.act(Command::PlayToChange);
    }
    let tick = View::of(&lab).tick;
    lab.act(Command::Override(Override::Force { node: CHECK_AMMO, status: Some(Status::Failure) }));
    lab.act(Command::Play(5));
    assert_eq!(View::of(&lab).running.as_deref(), Some("RunAway"));
    lab.act(Command::Seek(tick - 1));
    assert_eq!(Inspection::of(&lab, CHECK_AMMO).unwrap().forced, None);
    lab.act(Command::Play(2));
    assert_eq!(View::of(&lab).running.as_deref(), Some("RunAway"));
}

#[test]
fn a_change_just_before_a_shot_prevents_it() {
    let changes: [fn(&mut Lab); 3] = [
        |lab| set_npc(lab, moved(OUT_OF_RANGE)).unwrap(),
        |lab| set_npc(lab, Change { ammo: Some(0), ..Change::default() }).unwrap(),
        |lab| {
            let status = Some(Status::Failure);
            lab.act(Command::Override(Override::Force { node: SHOOT, status }));
        },
    ];
    for (rounds, hp) in [(8, 5), (4, 1)] {
        for change in changes {
            let mut lab = about_to_shoot(rounds);
            let tick = View::of(&lab).tick;
            change(&mut lab);
            let expected = (rounds_and_hp(&lab).0, Some(hp));
            lab.act(Command::TickForward);
            assert_eq!((View::of(&lab).tick, rounds_and_hp(&lab)), (tick, expected));
            assert_ne!(View::of(&lab).running.as_deref(), Some("Shoot"));
        }
    }
}

#[test]
fn a_drag_out_of_range_and_back_ends_on_the_step_where_it_began() {
    let mut lab = about_to_shoot(8);
    let (before, start) = (View::of(&lab), scene(&lab).enemy.unwrap().position);
    set_npc(&mut lab, moved(OUT_OF_RANGE)).unwrap();
    assert_eq!(View::of(&lab).step.unwrap().number, 7, "the last step before CheckDistance");
    set_npc(&mut lab, moved(start)).unwrap();
    assert_eq!((View::of(&lab).tick, View::of(&lab).step), (before.tick, before.step));
    assert!(lab.act(Command::Play(1)));
    assert_eq!(rounds_and_hp(&lab), (7, Some(4)));
}

#[test]
fn an_enemy_that_is_moved_in_mid_tick_is_where_it_was_put_and_then_walks_on() {
    for gait in [Gait::Wander, Gait::Chase] {
        let mut lab = about_to_shoot(7);
        set_npc(&mut lab, Change { enemy_gait: Some(gait), ..Change::default() }).unwrap();
        set_npc(&mut lab, moved(OUT_OF_RANGE)).unwrap();
        let enemy = |lab: &Lab| scene(lab).enemy.unwrap();
        lab.act(Command::TickForward);
        assert_eq!(
            (enemy(&lab).position, enemy(&lab).hp, enemy(&lab).gait),
            (OUT_OF_RANGE, 4, gait)
        );
        lab.act(Command::TickForward);
        assert_ne!(enemy(&lab).position, OUT_OF_RANGE);
    }
}

#[test]
fn moving_a_dead_enemy_does_not_bring_it_back() {
    let mut lab = about_to_shoot(4);
    lab.act(Command::TickForward);
    set_npc(&mut lab, moved(OUT_OF_RANGE)).unwrap();
    assert_eq!(rounds_and_hp(&lab), (3, None));
    assert!(set_npc(&mut lab, moved(Point { x: f64::NAN, y: 0.0 })).is_err());
}

#[test]
fn an_answer_or_a_switch_in_mid_tick_decides_that_tick() {
    let answer = Override::Answer { leaf: "B".into(), status: Some(Status::Failure) };
    for control in [answer, Override::Switch { script: "bad".into(), value: Some(true) }] {
        let mut lab = stubs(r#"<Sequence><A/><B _failureIf="bad"/></Sequence>"#);
        lab.act(Command::StepForward);
        lab.act(Command::Override(control));
        lab.act(Command::TickForward);
        assert_eq!((View::of(&lab).tick, View::of(&lab).status), (1, Some(Status::Failure)));
    }
}

#[test]
fn an_edit_in_mid_tick_goes_on_from_before_that_tick() {
    let mut lab = about_to_shoot(8);
    lab.revise(Revision::Type { file: 0, text: format!("{XML}\n"), from: None }, None).unwrap();
    assert_eq!(rounds_and_hp(&lab), (8, Some(5)));
}

#[test]
fn a_change_on_the_last_step_waits_for_the_next_tick_and_says_so() {
    let mut lab = lab(Scenario::LastBullet);
    lab.act(Command::Breakpoint(ROOT, Outcome::Running, true));
    assert!(lab.act(Command::Play(9)));
    let shown =
        |lab: &Lab| (View::of(lab).change_pending, Inspection::of(lab, LOOK).unwrap().forced);
    let status = Some(Status::Failure);
    lab.act(Command::Override(Override::Force { node: LOOK, status }));
    assert_eq!(
        (shown(&lab), View::of(&lab).running.as_deref()),
        ((true, status), Some("GetClose"))
    );
    lab.act(Command::StepBack);
    assert_eq!(shown(&lab), (false, None), "within the tick, it has not been made yet");
    lab.act(Command::StepForward);
    assert_eq!(shown(&lab), (true, status));
    lab.act(Command::TickForward);
    assert_eq!((shown(&lab), View::of(&lab).running.as_deref()), ((false, status), Some("Patrol")));
}

#[test]
fn a_spell_is_listed_from_its_first_tick_however_long_it_is() {
    let mut lab = lab(Scenario::Nap);
    play_to(&mut lab, 100_000);
    let recent = |lab: &Lab, node| Inspection::of(lab, node).unwrap().recent;
    assert_eq!(recent(&lab, LOOK), [spell(Some(Outcome::Failure), 1, 100_000)]);
    lab.act(Command::Seek(1212));
    assert_eq!(
        recent(&lab, SLEEP),
        [spell(Some(Outcome::Success), 1212, 1212), spell(Some(Outcome::Running), 12, 1211)]
    );
}

#[test]
fn a_node_that_flickers_forgets_its_oldest_spells_and_says_so() {
    let mut lab = stubs(r#"<ReactiveSequence><A/><Sleep msec="100"/></ReactiveSequence>"#);
    let counted = allocation_counter::measure(|| play_to(&mut lab, 1_000_000));
    assert!(counted.bytes_max < 12_000_000, "{}", counted.bytes_max);
    let recent = |lab: &Lab, node| Inspection::of(lab, NodeId(node)).unwrap().recent;
    assert_eq!(recent(&lab, 2)[5], spell(Some(Outcome::Running), 999_995, 999_995));
    lab.act(Command::Seek(100));
    assert_eq!(recent(&lab, 2), [spell(Some(Outcome::Success), 100, 100), spell(None, 1, 99)]);
    assert_eq!(recent(&lab, 1), [spell(Some(Outcome::Success), 1, 100)]);
}

#[test]
fn ticks_that_ran_before_the_debugger_took_over_have_no_record() {
    let mut history = Npc::new(Seed(1), XML).unwrap().history;
    history.run(50).unwrap();
    let mut debugger = Debugger::new(history);
    debugger.play(10);
    let expected = [spell(Some(Outcome::Failure), 51, 60), spell(None, 1, 50)];
    assert_eq!(debugger.recent(LOOK, 1), expected);
}
