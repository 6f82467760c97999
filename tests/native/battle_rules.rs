use crate::support::*;
use might_and_random::battle::*;
use might_and_random::seed::Seed;
use proptest::prelude::*;

fn vampires_against(centaurs: &[u32]) -> Position {
    position([centaurs, &[200], &[]], [&[], &[], &[150, 1]], Side::Right)
}

#[test]
fn the_units_have_the_numbers_of_the_rules() {
    let numbers =
        |castle: Castle| castle.units().map(Unit::stats).map(|s| (s.hp, s.min_roll, s.max_roll));
    assert_eq!(numbers(Castle::Rampart), [(100, 20, 40), (200, 20, 30), (50, 5, 50)]);
    assert_eq!(numbers(Castle::Necropolis), [(150, 15, 30), (50, 20, 30), (150, 10, 60)]);
}

#[test]
fn any_two_castles_meet_with_three_fresh_squads_each() {
    for castles in Castle::ALL.into_iter().flat_map(|left| Castle::ALL.map(|right| [left, right])) {
        let battle = Battle::draw(Seed(3), castles);
        for side in Side::ALL {
            for (squad, unit) in battle.position().army(side).iter().zip(castles[side].units()) {
                assert!((5..=10).contains(&squad.count()));
                assert!(squad.units().iter().all(|&hp| hp == unit.stats().hp));
            }
        }
        assert!(played_out(battle).position().winner().is_some());
    }
}

#[test]
fn the_players_alternate() {
    let battle = played_out(Battle::draw(Seed(5), Castle::ALL));
    assert!(
        battle.turns().windows(2).all(|pair| pair[0].before.to_move() != pair[1].before.to_move())
    );
}

#[test]
fn a_move_is_a_living_squad_against_a_living_squad() {
    let start = vampires_against(&[100]);
    assert_eq!(start.moves().to_vec(), [order(2, 0), order(2, 1)]);
    let mut battle = Battle::new(Seed(1), start);
    assert_eq!(battle.attack(order(0, 0)), Err(MoveError::DeadAttacker { squad: SquadId::First }));
    assert_eq!(battle.attack(order(2, 2)), Err(MoveError::DeadTarget { squad: SquadId::Third }));
    assert_eq!((battle.position(), battle.turns().len()), (&start, 0));
}

#[test]
fn one_roll_counts_for_every_attacker_even_a_wounded_one() {
    let mut dice = loaded(&[40]);
    let blow = vampires_against(&[100]).attack(order(2, 0), &mut dice).unwrap();
    assert_eq!((blow.roll, blow.total, dice.ranges), (40, 80, vec![(10, 60)]));
}

#[test]
fn each_defender_draws_from_what_remains_and_the_last_takes_the_rest() {
    let mut position = vampires_against(&[100, 100, 100]);
    let mut dice = loaded(&[40, 25, 10]);
    let blow = position.attack(order(2, 0), &mut dice).unwrap();
    assert_eq!(dice.ranges, [(10, 60), (0, 80), (0, 55)]);
    assert_eq!(blow.hits.to_vec(), [25, 10, 45]);
    assert_eq!(position.army(Side::Left)[0].units(), [75, 90, 55]);
}

#[test]
fn overkill_burns() {
    let mut position = vampires_against(&[5, 10, 100]);
    let blow = position.attack(order(2, 0), &mut loaded(&[40, 60, 10])).unwrap();
    assert_eq!((blow.dealt, blow.burned, blow.killed), (25, 55, 2));
    assert_eq!(position.army(Side::Left)[0].units(), [90]);
}

#[test]
fn the_attacker_takes_no_damage() {
    let before = vampires_against(&[100, 100]);
    let mut after = before;
    after.attack(order(2, 0), &mut stream(1)).unwrap();
    assert_eq!(after.army(Side::Right), before.army(Side::Right));
}

#[test]
fn every_unit_is_seen_in_its_first_place() {
    let battle = played_out(Battle::draw(Seed(9), Castle::ALL));
    for turn in 0..=battle.turns().len() {
        for side in Side::ALL {
            for (id, squad) in battle.view(turn).armies[side].iter().enumerate() {
                let living: Vec<_> = squad.places.iter().copied().filter(|&hp| hp > 0).collect();
                assert_eq!(living, battle.position_at(turn).army(side)[id].units());
                assert_eq!(squad.places.len(), battle.position_at(0).army(side)[id].units().len());
            }
        }
    }
}

#[test]
fn a_branch_keeps_the_history_and_survives_a_save() {
    let battle = played_out(Battle::draw(Seed(9), Castle::ALL));
    for turn in 0..=battle.turns().len() {
        let branch = battle.branch(turn, Seed(10));
        assert_eq!(branch.turns(), &battle.turns()[..turn]);
        assert_eq!(branch.view(turn), BattleView { is_retry: true, ..battle.view(turn) });
        assert_eq!(branch.report(turn), battle.report(turn));
        let loaded = Battle::load(&branch.save().unwrap()).unwrap();
        assert_eq!(played_out(loaded).turns(), played_out(branch).turns());
    }
}

#[test]
fn a_branch_goes_on_differently_only_by_its_seed() {
    let battle = played_out(Battle::draw(Seed(9), Castle::ALL));
    assert_eq!(played_out(battle.branch(5, Seed(9))).turns(), battle.turns());
    assert_ne!(played_out(battle.branch(5, Seed(10))).turns()[5..], battle.turns()[5..]);
}

#[test]
fn a_rematch_gives_each_player_the_other_army_from_the_true_start() {
    for players in [[Player::Human; 2], [Player::Human, Player::Champion]] {
        let start = *Battle::draw(Seed(9), Castle::ALL).position();
        let lineup = Lineup { players, ..Lineup::default() };
        let battle = played_out(Battle::with_lineup(Seed(9), start, lineup.clone()));
        let rematch = played_out(battle.branch(7, Seed(10))).rematch(Seed(11));
        assert_eq!((rematch.lineup(), rematch.turns().len()), (&lineup, 0));
        assert_eq!(rematch.position().to_move(), start.to_move().enemy());
        for side in Side::ALL {
            assert_eq!(rematch.position().army(side), start.army(side.enemy()));
            assert_eq!(rematch.position().castles()[side], start.castles()[side.enemy()]);
        }
    }
}

#[test]
fn killing_the_last_enemy_wins_and_ends_the_battle() {
    let mut position = position([&[100], &[], &[]], [&[], &[20], &[]], Side::Left);
    assert_eq!(position.winner(), None);
    position.attack(order(0, 1), &mut stream(1)).unwrap();
    assert_eq!(position.winner(), Some(Side::Left));
    assert_eq!(position.attack(order(1, 0), &mut stream(1)), Err(MoveError::BattleOver));
}

#[test]
fn an_impossible_position_is_refused() {
    let refusal = |pegasi: &[u32], skeletons: &[u32]| {
        let squads: [[&[u32]; 3]; 2] = [[&[], &[], pegasi], [skeletons, &[], &[]]];
        Position::new(Castle::ALL, &squads, Side::Left).unwrap_err().to_string()
    };
    assert!(refusal(&[1; 11], &[1]).contains("11 units"));
    assert!(refusal(&[51], &[1]).contains("from 1 to 50"));
    assert!(refusal(&[1], &[0]).contains("0 HP"));
    assert!(refusal(&[], &[]).contains("neither side"));
}

#[test]
fn the_start_each_blow_and_the_result_are_logged() {
    thread_local!(static LINES: std::cell::RefCell<Vec<String>> = Default::default());
    struct Recorder;
    impl log::Log for Recorder {
        fn enabled(&self, _: &log::Metadata) -> bool {
            true
        }
        fn log(&self, record: &log::Record) {
            if std::thread::current().name().is_some_and(|name| name.ends_with("are_logged")) {
                LINES.with_borrow_mut(|lines| lines.push(record.args().to_string()));
            }
        }
        fn flush(&self) {}
    }
    log::set_logger(&Recorder).unwrap();
    log::set_max_level(log::LevelFilter::Debug);
    let battle = played_out(Battle::draw(Seed(1), Castle::ALL));
    let lines = LINES.take();
    assert_eq!(lines.len(), battle.turns().len() + 2);
    assert!(lines[0].contains("starts") && lines.last().unwrap().contains("wins"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_blow_adds_up_and_every_battle_ends(start in any_position(10), seed: u64) {
        let battle = played_out(Battle::new(Seed(seed), start));
        prop_assert!(battle.position().winner().is_some());
        for (index, Turn { blow, .. }) in battle.turns().iter().enumerate() {
            prop_assert_eq!(blow.hits.iter().sum::<u16>(), blow.total);
            prop_assert_eq!(blow.dealt + blow.burned, blow.total);
            let units = |turn| battle.view(turn).armies.into_iter().flatten().flat_map(|squad| squad.places);
            let losses: Vec<_> = units(index).zip(units(index + 1)).map(|(old, new)| i32::from(old) - i32::from(new)).collect();
            prop_assert!(losses.iter().all(|&loss| loss >= 0), "HP rose");
            prop_assert_eq!(losses.iter().sum::<i32>(), i32::from(blow.dealt));
        }
    }
}
