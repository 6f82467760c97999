//! Why one move is better than another.

use crate::puzzles::{right_and_wrong, shipped};
use crate::support::{any_position, order, position, seeded, stream};
use might_and_random::battle::{Move, Position, Side, SquadId};
use might_and_random::player::champion::RatedMove;
use might_and_random::player::puzzle::Puzzle;
use might_and_random::player::reason::{Reason, ReasonKind, Why, reasons, why};
use might_and_random::player::rule;
use proptest::prelude::*;

fn answer(puzzle: &Puzzle) -> Why {
    why(&puzzle.position, &puzzle.moves, None).unwrap()
}

fn rated(position: &Position, values: &[f64]) -> Vec<RatedMove> {
    let rate = |(Move { attacker, target }, &value)| RatedMove { attacker, target, value };
    position.moves().into_iter().zip(values).map(rate).collect()
}

#[test]
fn seven_puzzles_in_ten_have_a_reason() {
    let is_tricky = |puzzle: &&Puzzle| Some(answer(puzzle).worse.order()) == rule(&puzzle.position);
    let tricky = shipped().iter().filter(is_tricky).collect();
    for (name, puzzles) in [("all", Vec::from_iter(shipped())), ("the rule fails", tricky)] {
        let given: Vec<_> = puzzles.iter().filter_map(|puzzle| answer(puzzle).reason).collect();
        let of_kind = |kind| (kind, given.iter().filter(|reason| reason.kind == kind).count());
        println!(
            "{name}: {} of {}, {:?}",
            given.len(),
            puzzles.len(),
            ReasonKind::ALL.map(of_kind)
        );
        assert!(given.len() * 10 >= puzzles.len() * 7);
    }
}

#[test]
fn each_kind_of_reason_favours_the_right_move_more_often_than_the_wrong_one() {
    let (mut for_right, mut for_wrong) = (Vec::new(), Vec::new());
    for puzzle in shipped() {
        let (right, wrong) = right_and_wrong(puzzle);
        for (right, wrong) in right.iter().flat_map(|one| wrong.iter().map(move |it| (one, it))) {
            for_right.extend(reasons(&puzzle.position, right.order(), wrong.order()));
            for_wrong.extend(reasons(&puzzle.position, wrong.order(), right.order()));
        }
    }
    for kind in ReasonKind::ALL {
        let count = |all: &[Reason]| all.iter().filter(|reason| reason.kind == kind).count() as f64;
        let (right, pairs) = (count(&for_right), count(&for_right) + count(&for_wrong));
        println!("{kind:?}: {:.1}% of {pairs} pairs", 100.0 * right / pairs);
        assert!(right > pairs / 2.0 + 2.0 * pairs.sqrt(), "{kind:?} is no better than a coin");
    }
}

/// What a reason measures, as the mean of real blows, and that mean's standard error.
fn simulate(kind: ReasonKind, position: &Position, order: Move) -> (f64, f64) {
    const BLOWS: f64 = 20_000.0;
    let (enemy, mut dice) = (position.to_move().enemy(), stream(1));
    let strength = |position: &Position, squad: SquadId| {
        let stats = position.unit(enemy, squad).stats();
        f64::from(position.army(enemy)[squad].count()) * f64::from(stats.min_roll + stats.max_roll)
            / 2.0
    };
    let (mut sum, mut squares) = (0.0, 0.0);
    for _ in 0..BLOWS as u32 {
        let mut after = *position;
        let blow = after.attack(order, &mut dice).unwrap();
        let amount = match kind {
            ReasonKind::Finish => 100.0 * f64::from(!after.army(enemy)[order.target].is_alive()),
            ReasonKind::HeavierBlow => blow.total.into(),
            ReasonKind::Wasted => blow.burned.into(),
            ReasonKind::BestBlow => {
                SquadId::ALL.into_iter().map(|squad| strength(&after, squad)).fold(0.0, f64::max)
            }
            ReasonKind::StrongerTarget => strength(position, order.target),
            ReasonKind::Damage => blow.dealt.into(),
        };
        (sum, squares) = (sum + amount, squares + amount * amount);
    }
    (sum / BLOWS, (squares - sum * sum / BLOWS).max(0.0).sqrt() / BLOWS)
}

#[test]
fn each_reasons_numbers_are_those_of_real_blows() {
    let mut answers = Vec::new();
    for Puzzle { position, moves, .. } in shipped().iter().step_by(3) {
        let against = |made| (*position, why(position, moves, Some(made)).unwrap());
        answers.extend(position.moves().into_iter().map(against));
    }
    for kind in ReasonKind::ALL {
        let of_kind = answers.iter().filter_map(|&(position, why)| {
            Some((position, why, why.reason.filter(|reason| reason.kind == kind)?))
        });
        let sample: Vec<_> = of_kind.take(25).collect();
        assert!(!sample.is_empty(), "no move is explained by {kind:?}");
        for (position, why, reason) in sample {
            let [better, worse] =
                [(why.better, reason.better), (why.worse, reason.worse)].map(|(rated, shown)| {
                    let (mean, error) = simulate(kind, &position, rated.order());
                    assert!(
                        (mean - f64::from(shown)).abs() <= 1.0 + 4.0 * error,
                        "{mean}: {why:?}"
                    );
                    mean
                });
            let less_is_better = matches!(kind, ReasonKind::Wasted | ReasonKind::BestBlow);
            assert_eq!(better < worse, less_is_better, "{why:?}");
        }
    }
}

#[test]
fn the_best_move_is_set_against_the_move_made_or_else_the_most_tempting() {
    let position = position([&[100; 9], &[200; 2], &[]], [&[150; 2], &[50; 9], &[]], Side::Left);
    let worse = |values: [f64; 4], made| {
        why(&position, &rated(&position, &values), made).map(|why| why.worse.order())
    };
    assert_eq!(rule(&position), Some(order(0, 1)));
    assert_eq!(worse([0.6, 0.5, 0.4, 0.3], Some(order(1, 1))), Some(order(1, 1)));
    assert_eq!(worse([0.6, 0.5, 0.4, 0.3], Some(order(0, 0))), Some(order(0, 1)));
    assert_eq!(worse([0.5, 0.4, 0.6, 0.55], None), Some(order(0, 1)), "the rule's");
    assert_eq!(worse([0.3, 0.6, 0.5, 0.5], None), Some(order(0, 0)), "the most damage");
    assert_eq!(worse([0.6, 0.599, 0.6, 0.3], None), Some(order(1, 1)), "one that is really worse");
    assert_eq!(worse([0.5; 4], Some(order(1, 1))), None);
}

#[test]
fn no_reason_is_invented_for_a_move_that_nothing_speaks_for() {
    let position = position([&[100; 9], &[200; 2], &[]], [&[150; 9], &[], &[]], Side::Left);
    let why = why(&position, &rated(&position, &[0.4, 0.6]), None).unwrap();
    assert_eq!((why.better.order(), why.reason), (order(1, 0), None));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_reason_speaks_for_both_of_two_moves(position in any_position(10), one in 0..9_usize, other in 0..9_usize) {
        let [one, other] = [one, other].map(|index| order(index / 3, index % 3));
        let against = reasons(&position, other, one);
        for reason in reasons(&position, one, other) {
            prop_assert!(reason.better.abs_diff(reason.worse) >= 5);
            prop_assert!(against.iter().all(|against| against.kind != reason.kind));
        }
    }
}
