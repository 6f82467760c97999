//! The shipped puzzles, and their file.

use crate::support::{any_position, seeded, stream};
use might_and_random::battle::{Castle, Dice, Move, Position, Side};
use might_and_random::player::champion::deep::{self, Effort};
use might_and_random::player::champion::{self, RatedMove};
use might_and_random::player::puzzle::{Puzzle, PuzzleError, Puzzles};
use might_and_random::player::rule;
use might_and_random::seed::{Purpose, Seed};
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

static FILE: LazyLock<Puzzles> =
    LazyLock::new(|| Puzzles::from_bytes(&std::fs::read("data/puzzles.bin").unwrap()).unwrap());

pub fn shipped() -> &'static [Puzzle] {
    FILE.as_slice()
}

/// The right moves and the wrong ones, each from the best down.
pub fn right_and_wrong(puzzle: &Puzzle) -> (Vec<RatedMove>, Vec<RatedMove>) {
    let mut moves = puzzle.moves.clone();
    moves.sort_by(|one, other| other.value.total_cmp(&one.value));
    moves.iter().partition(|rated| moves[0].value - rated.value <= 0.01)
}

fn share(puzzles: &[Puzzle], holds: impl Fn(&Puzzle) -> bool) -> f64 {
    puzzles.iter().filter(|puzzle| holds(puzzle)).count() as f64 / puzzles.len() as f64
}

fn solved_by(puzzles: &[Puzzle], player: impl Fn(&Position) -> Option<Move>) -> f64 {
    share(puzzles, |puzzle| {
        let order = player(&puzzle.position);
        right_and_wrong(puzzle).0.iter().any(|right| Some(right.order()) == order)
    })
}

fn most(measure: impl Fn(&Position, Move) -> f64) -> impl Fn(&Position) -> Option<Move> {
    move |position| {
        let measured = position.moves().into_iter().map(|order| (order, measure(position, order)));
        measured.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(order, _)| order)
    }
}

#[test]
fn every_puzzle_is_open_and_each_move_is_right_or_wrong() {
    for puzzle in shipped() {
        let (right, wrong) = right_and_wrong(puzzle);
        assert!(puzzle.moves.iter().map(RatedMove::order).eq(puzzle.position.moves()));
        assert!((0.15..=0.85).contains(&right[0].value), "{puzzle:?}");
        assert!(wrong.len() >= right.len(), "{puzzle:?}");
        assert!(right[0].value - wrong[0].value >= 0.03, "{puzzle:?}");
    }
}

#[test]
fn two_thousand_puzzles_cover_every_pairing_from_early_to_late() {
    let positions: HashSet<_> = shipped().iter().map(|puzzle| puzzle.position).collect();
    assert_eq!(positions.len(), shipped().len());
    assert!(positions.len() >= 2000);
    for castles in Castle::ALL.into_iter().flat_map(|left| Castle::ALL.map(|right| [left, right])) {
        for units in [2..=15, 16..=30, 31..=60] {
            let is_such = |Puzzle { position, .. }: &Puzzle| {
                position.castles() == castles && units.contains(&position.units())
            };
            assert!(share(shipped(), is_such) > 0.02, "{castles:?} with {units:?} units");
        }
    }
}

#[test]
fn no_habit_wins_the_puzzles() {
    let by_rule = solved_by(shipped(), rule);
    assert!((0.25..=0.40).contains(&by_rule), "{by_rule}");
    assert!(solved_by(shipped(), most(|at, order| at.odds(order).unwrap().killed)) <= by_rule);
    assert!(solved_by(shipped(), most(|at, order| -at.threat(order).unwrap().after)) < 0.5);
}

#[test]
fn the_puzzles_run_from_easy_to_hard() {
    let fifths = shipped().chunks(shipped().len().div_ceil(5));
    let mean_margin = |fifth: &[Puzzle]| {
        let margins = fifth.iter().map(right_and_wrong).map(|(a, b)| a[0].value - b[0].value);
        margins.sum::<f64>() / fifth.len() as f64
    };
    let [easy, _, middle, _, hard] = fifths.collect::<Vec<_>>()[..] else { panic!("not five") };
    assert!(mean_margin(easy) > mean_margin(middle) && mean_margin(middle) > mean_margin(hard));
    assert!(solved_by(easy, rule) > solved_by(hard, rule) + 0.3);
}

/// The mover's chance after `order`, over every throw of the real dice.
fn solve(position: &Position, order: Move, known: &mut HashMap<Position, f64>) -> f64 {
    /// Each throw, and the highest that it can be. It counts through them like an odometer.
    struct Odometer(Vec<(u16, u16)>, usize, f64);
    impl Dice for Odometer {
        fn throw(&mut self, low: u16, high: u16) -> u16 {
            let Self(throws, next, chance) = self;
            if *next == throws.len() {
                throws.push((low, high));
            }
            (*next, *chance) = (*next + 1, *chance / f64::from(high - low + 1));
            throws[*next - 1].0
        }
    }
    let (mut throws, mut value) = (Vec::new(), 1.0);
    loop {
        let (mut after, mut dice) = (*position, Odometer(throws, 0, 1.0));
        after.attack(order, &mut dice).unwrap();
        if !known.contains_key(&after) {
            let replies = after.moves().into_iter().map(|reply| solve(&after, reply, known));
            let best = replies.fold(0.0, f64::max);
            known.insert(after, best);
        }
        (value, throws) = (value - dice.2 * known[&after], dice.0);
        while throws.pop_if(|(thrown, high)| thrown == high).is_some() {}
        let Some((thrown, _)) = throws.last_mut() else { return value };
        *thrown += 1;
    }
}

#[test]
fn a_puzzle_is_exact_where_the_champion_solves_it_and_in_every_ending() {
    for Puzzle { position, .. } in shipped().iter().filter(|puzzle| !puzzle.exact) {
        assert!(position.units() > 6, "{position:?}");
        assert!(position.units() > 8 || !champion::analyse(position).exact, "{position:?}");
    }
}

#[test]
fn the_smallest_exact_puzzles_match_a_search_of_every_throw() {
    let size = |Puzzle { position, .. }: &&Puzzle| {
        let squads = Side::ALL.into_iter().flat_map(|side| position.army(side));
        squads.flat_map(|squad| squad.units()).map(|&hp| u64::from(hp) + 10).product::<u64>()
    };
    let mut exact: Vec<_> = shipped().iter().filter(|puzzle| puzzle.exact).collect();
    exact.sort_by_key(size);
    for puzzle in &exact[..10] {
        let mut known = HashMap::new();
        for rated in &puzzle.moves {
            let solved = solve(&puzzle.position, rated.order(), &mut known);
            assert!((solved - rated.value).abs() < 1e-5, "{solved} in {puzzle:?}");
        }
    }
}

/// The mover's chance 14 blows on from `order`, with real dice and none of the deep search's
/// corrections. The generator looks 7 blows ahead in most positions, and 11 in late ones.
fn play_on(mut position: Position, mut order: Move, seed: Seed) -> f64 {
    let (side, mut value) = (position.to_move(), 0.0);
    for blow in 0..13 {
        position.attack(order, &mut seed.stream(Purpose::Dice, blow)).unwrap();
        let moves = deep::search(&position, &position.moves(), Effort::glance(12), seed);
        let Some(best) = moves.iter().max_by(|one, other| one.value.total_cmp(&other.value)) else {
            return f64::from(position.winner() == Some(side));
        };
        let own = if position.to_move() == side { best.value } else { 1.0 - best.value };
        (order, value) = (best.order(), own);
    }
    value
}

fn mean_and_error(amounts: &[f64]) -> (f64, f64) {
    let count = amounts.len() as f64;
    let mean = amounts.iter().sum::<f64>() / count;
    (mean, amounts.iter().map(|amount| (amount - mean).powi(2)).sum::<f64>().sqrt() / count)
}

#[test]
fn a_sample_of_the_searched_puzzles_holds_up_in_deeper_play() {
    let searched: Vec<_> = shipped().iter().filter(|puzzle| !puzzle.exact).collect();
    let sample: Vec<_> = searched.sample(&mut stream(12), 24).zip(0_u64..).collect();
    let excess = |(puzzle, number): (&&Puzzle, u64)| {
        let (right, wrong) = right_and_wrong(puzzle);
        let [right, wrong] = [right[0], wrong[0]].map(|rated| {
            let lines = (0..250).map(|line| Seed(number * 1000 + line));
            let miss = |seed| rated.value - play_on(puzzle.position, rated.order(), seed);
            let misses: Vec<_> = lines.map(miss).collect();
            let (miss, error) = mean_and_error(&misses);
            assert!(miss.abs() < 4.0 * error, "off by {miss} ± {error} in {puzzle:?}");
            misses
        });
        right.iter().zip(wrong).map(|(right, wrong)| right - wrong).collect::<Vec<_>>()
    };
    let (excess, error) =
        mean_and_error(&sample.into_par_iter().flat_map(excess).collect::<Vec<_>>());
    assert!(error < 0.005, "too few lines to tell a lead of 3 points from none: ± {error}");
    assert!(excess.abs() < 3.0 * error, "the leads are too high by {excess} ± {error}");
}

#[test]
fn the_deep_search_is_four_times_nearer_to_the_solver_than_a_glance_is() {
    let total_error = |effort| {
        let errors = shipped().iter().filter(|puzzle| puzzle.exact).take(20).flat_map(|puzzle| {
            let found = deep::search(&puzzle.position, &puzzle.position.moves(), effort, Seed(1));
            found.into_iter().zip(&puzzle.moves).map(|(one, other)| (one.value - other.value).abs())
        });
        errors.sum::<f64>()
    };
    let deep = total_error(Effort { outcomes: 8192, lines: 512, blows: 30 });
    assert!(deep * 4.0 < total_error(Effort::glance(8192)), "{deep}");
}

#[test]
fn the_champions_hint_is_right_in_a_puzzle() {
    let sample: Vec<_> = shipped().iter().step_by(20).cloned().collect();
    assert_eq!(solved_by(&sample, champion::choose), 1.0);
}

fn any_puzzles() -> impl Strategy<Value = Puzzles> {
    let values = prop::collection::vec(prop_oneof![Just(0.0), Just(1.0), 0.0..1.0], 9);
    let puzzle = (any_position(10), values, any::<bool>()).prop_map(|(position, values, exact)| {
        let rate = |(Move { attacker, target }, value)| RatedMove { attacker, target, value };
        Puzzle {
            position,
            moves: position.moves().into_iter().zip(values).map(rate).collect(),
            exact,
        }
    });
    prop::collection::vec(puzzle, 0..5).prop_map(Puzzles::from)
}

/// A file around `records`, with a checksum that is right.
fn file_of(records: &[u8]) -> Vec<u8> {
    [b"HMRP\x01", &crc32fast::hash(records).to_le_bytes()[..], records].concat()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_puzzles_survive_their_file(puzzles in any_puzzles()) {
        let read = Puzzles::from_bytes(&puzzles.to_bytes()).unwrap();
        prop_assert_eq!(read.as_slice().len(), puzzles.as_slice().len());
        for (read, written) in read.as_slice().iter().zip(puzzles.as_slice()) {
            prop_assert_eq!((read.position, read.exact), (written.position, written.exact));
            prop_assert_eq!(read.moves.len(), written.moves.len());
            for (read, written) in read.moves.iter().zip(&written.moves) {
                prop_assert_eq!(read.order(), written.order());
                prop_assert!((read.value - written.value).abs() < 1e-5);
            }
        }
    }

    #[test]
    fn a_changed_or_cut_file_is_refused(
        puzzles in any_puzzles(), place: prop::sample::Index, change in 1..=255_u8,
    ) {
        let mut bytes = puzzles.to_bytes();
        let place = place.index(bytes.len());
        prop_assert!(Puzzles::from_bytes(&bytes[..place]).is_err());
        bytes[place] ^= change;
        prop_assert!(Puzzles::from_bytes(&bytes).is_err());
    }

    #[test]
    fn records_with_a_right_checksum_are_refused_or_read_as_they_are(
        puzzles in any_puzzles(), place: prop::sample::Index, byte: u8,
    ) {
        let mut records = puzzles.to_bytes().split_off(9);
        records.insert(place.index(records.len() + 1), byte);
        let bytes = file_of(&records);
        match Puzzles::from_bytes(&bytes) {
            Ok(read) => prop_assert_eq!(read.to_bytes(), bytes),
            Err(error) => prop_assert!(matches!(error, PuzzleError::BadPuzzle { .. }), "{error}"),
        }
    }
}

#[test]
fn each_fault_of_a_file_has_its_error() {
    let duel = |hp| [0b0010, 1, 9, 0, 0, 1, hp, 0, 0, 0xff, 0xff];
    let read = Puzzles::from_bytes(&file_of(&duel(150))).unwrap();
    assert_eq!(read.as_slice()[0].position.castles(), Castle::ALL);
    assert_eq!(read.as_slice()[0].moves[0].value, 1.0);
    for (bytes, error) in [
        (b"<html>".to_vec(), PuzzleError::NotPuzzles),
        (b"HMRP\x02".to_vec(), PuzzleError::PuzzlesVersion { version: 2 }),
        (file_of(&duel(150))[..12].to_vec(), PuzzleError::DamagedPuzzles),
        (file_of(&[duel(150), duel(151)].concat()), PuzzleError::BadPuzzle { index: 1 }),
    ] {
        assert_eq!(Puzzles::from_bytes(&bytes), Err(error));
    }
}
