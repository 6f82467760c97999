//! The record, the daily five and practice.

use crate::support::{order, seeded, stream};
use might_and_random::battle::{Player, Side};
use might_and_random::player::progress::{DAILY, Entry, Origin, Progress, Tally};
use might_and_random::player::puzzle::{Puzzle, Puzzles};
use proptest::prelude::*;
use rand::RngExt;
use std::collections::HashSet;

const TODAY: u32 = 20_822;

fn shipped() -> Puzzles {
    Puzzles::from_bytes(include_bytes!("../../data/puzzles.bin")).unwrap()
}

fn answer(origin: Origin, is_right: bool) -> Entry {
    Entry::Answer { origin, made: order(1, 2), is_right }
}

fn battle(opponent: Player, is_won: bool, tenths: Option<u32>, mistakes: &[Puzzle]) -> Entry {
    Entry::Battle { identity: "1-2".into(), opponent, is_won, tenths, mistakes: mistakes.into() }
}

fn day(day: u32, marks: &[bool]) -> Vec<Entry> {
    marks.iter().zip(0..).map(|(&mark, slot)| answer(Origin::Daily { day, slot }, mark)).collect()
}

#[test]
fn a_days_five_rise_in_difficulty_and_none_returns_before_all_have_come() {
    let puzzles = shipped();
    let all = puzzles.as_slice();
    let mut seen = HashSet::new();
    for day in (TODAY..).take(all.len() / DAILY) {
        let place = |slot| {
            let task = puzzles.daily(day, slot).unwrap();
            assert_eq!(task.puzzle.position.to_move(), Side::Left);
            all.iter().position(|puzzle| puzzle.moves == task.puzzle.moves).unwrap()
        };
        let places = [0, 1, 2, 3, 4].map(place);
        assert!(places.is_sorted() && places.into_iter().all(|place| seen.insert(place)));
    }
    assert_eq!((puzzles.daily(TODAY, DAILY), Puzzles::default().daily(TODAY, 0)), (None, None));
}

#[test]
fn a_streak_counts_finished_days_and_lasts_until_one_is_missed() {
    let five = [true, true, false, true, true];
    let progress =
        Progress([day(1, &five), day(3, &five), day(4, &[false; 5]), day(5, &five[..3])].concat());
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(|day| progress.daily(day).streak), [0, 1, 1, 1, 2, 2, 0]);
    assert_eq!((&*progress.daily(1).squares, progress.daily(1).next), ("🟩🟩🟥🟩🟩", None));
    assert_eq!(progress.daily(5).next, Some(3));
}

#[test]
fn the_record_counts_every_battle_and_charts_the_graded_ones() {
    let record = Progress(vec![
        battle(Player::Champion, false, Some(30), &[]),
        battle(Player::Tactician, true, None, &[]),
        battle(Player::Champion, true, Some(5), &[]),
    ])
    .record();
    let tally = |opponent, won, lost| Tally { opponent, won, lost };
    assert_eq!(record.tallies, [tally(Player::Tactician, 1, 0), tally(Player::Champion, 1, 1)]);
    assert_eq!((record.tenths, record.mean_tenths), (vec![30, 5], 17.5));
}

#[test]
fn a_mistake_comes_back_until_it_is_put_right() {
    let puzzles = shipped();
    let mut progress =
        Progress(vec![battle(Player::Champion, false, None, &puzzles.as_slice()[..1])]);
    let mut kinds = String::new();
    for _ in 0..14 {
        let origin = progress.practice(&puzzles, TODAY).unwrap().origin;
        kinds.push(if matches!(origin, Origin::Mistake { .. }) { 'M' } else { '.' });
        progress.0.push(answer(origin, matches!(origin, Origin::Mistake { tries: 2, .. })));
    }
    assert_eq!(kinds, "M...M...M.....");
}

#[test]
fn practice_settles_near_a_players_level_and_repeats_nothing() {
    let puzzles = shipped();
    let count = puzzles.as_slice().len();
    let dailies: Vec<_> =
        (0..DAILY).map(|slot| puzzles.daily(TODAY + 1, slot).unwrap().puzzle).collect();
    for reach in [0.25, 0.75] {
        let (mut progress, mut dice, mut places) = (Progress::default(), stream(1), Vec::new());
        for _ in 0..120 {
            let task = progress.practice(&puzzles, TODAY).unwrap();
            let Origin::Practice { index, tries: 0 } = task.origin else {
                panic!("{:?}", task.origin)
            };
            assert!(!dailies.contains(&task.puzzle));
            let place = f64::from(index) / count as f64;
            progress
                .0
                .push(answer(task.origin, dice.random_bool(if place < reach { 0.9 } else { 0.3 })));
            places.push(place);
        }
        let settled = places[60..].iter().sum::<f64>() / 60.0;
        assert!((settled - reach).abs() < 0.1, "{settled} for {reach}");
    }
}

#[test]
fn practice_goes_on_when_every_puzzle_has_been_seen() {
    let puzzles = Puzzles::from(shipped().as_slice()[..3].to_vec());
    let mut progress = Progress::default();
    for _ in 0..10 {
        progress.0.push(answer(progress.practice(&puzzles, TODAY).unwrap().origin, true));
    }
    assert_eq!(progress.0.iter().map(Entry::id).collect::<HashSet<_>>().len(), 10);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_entry_survives_storage_and_no_damage_goes_unseen(
        (first, second, flag, tenths) in any::<(u32, u32, bool, Option<u32>)>(),
        kind in 0..4_usize,
        (at, flip) in (any::<prop::sample::Index>(), 1..=255_u8),
    ) {
        let puzzles = shipped();
        let entry = [
            battle(Player::Custom, flag, tenths, &puzzles.as_slice()[..second as usize % 4]),
            answer(Origin::Daily { day: first, slot: second }, flag),
            answer(Origin::Practice { index: first, tries: second }, flag),
            answer(Origin::Mistake { digest: first, tries: second }, flag),
        ][kind].clone();
        let mut bytes = entry.to_bytes().unwrap();
        prop_assert_eq!(Entry::from_bytes(&bytes), Some(entry.clone()));
        let progress = Progress(vec![entry]);
        prop_assert!(progress.practice(&puzzles, first).is_some() && progress.daily(first).streak == 0);
        *at.get_mut(&mut bytes) ^= flip;
        prop_assert_eq!(Entry::from_bytes(&bytes), None);
    }
}
