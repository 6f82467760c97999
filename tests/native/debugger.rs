use crate::support::*;
use might_and_random::draft::{Draft, Subject};
use might_and_random::lab::{Command, Lab};
use might_and_random::npc::*;
use might_and_random::seed::Seed;
use might_and_random::tree::debug::{Control, Outcome};
use might_and_random::tree::{NodeId, Status};
use proptest::prelude::*;

const CHECK_AMMO: NodeId = NodeId(5);
const GET_CLOSE: NodeId = NodeId(8);

fn lab(scenario: Scenario) -> Lab {
    let mut lab = Lab::new(Draft::original(Subject::Npc)).unwrap();
    lab.act(Command::Scenario(scenario));
    lab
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
            let change = Change { enemy: Some(Some(enemy)), ammo: Some(ammo), sleep_chance: None };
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
        views.push(lab.view());
        lab.act(Command::StepForward);
    }
    while let Some(mut expected) = views.pop() {
        lab.act(Command::StepBack);
        expected.last = lab.view().last;
        assert_eq!(lab.view(), expected);
    }
}

#[test]
fn a_breakpoint_stops_at_its_very_step_and_play_goes_on_from_there() {
    let mut lab = lab(Scenario::LongApproach);
    lab.act(Command::Breakpoint(GET_CLOSE, Outcome::Halt, true));
    assert!(lab.act(Command::Play(1000)));
    let stopped = lab.view();
    let step = stopped.step.unwrap();
    assert_eq!(
        (step.node, step.outcome, stopped.status),
        (Some(GET_CLOSE), Some(Outcome::Halt), None)
    );
    assert_eq!(stopped.scene.unwrap().ammo, 8, "Shoot has not been reached");

    let recent = lab.inspect(GET_CLOSE).unwrap().recent;
    assert_eq!(
        recent.iter().map(|spell| (spell.outcome, spell.to)).collect::<Vec<_>>(),
        [(Outcome::Halt, stopped.tick), (Outcome::Running, stopped.tick - 1)]
    );
    assert!(!lab.act(Command::Play(1)));
    assert_eq!((lab.view().tick, lab.view().scene.unwrap().ammo), (stopped.tick, 7));
}

#[test]
fn an_override_is_part_of_the_history() {
    let mut lab = lab(Scenario::LongApproach);
    while lab.view().running.as_deref() != Some("GetClose") {
        lab.act(Command::PlayToChange);
    }
    let tick = lab.view().tick;
    lab.act(Command::Control(Control::Override {
        node: CHECK_AMMO,
        status: Some(Status::Failure),
    }));
    lab.act(Command::Play(5));
    assert_eq!(lab.view().running.as_deref(), Some("RunAway"));
    lab.act(Command::Seek(tick - 1));
    assert_eq!(lab.inspect(CHECK_AMMO).unwrap().forced, None);
    lab.act(Command::Play(2));
    assert_eq!(lab.view().running.as_deref(), Some("RunAway"));
}
