use crate::support::*;
use might_and_random::battle::*;
use might_and_random::player::*;
use might_and_random::seed::Seed;
use proptest::prelude::*;

#[test]
fn the_champion_plays_and_judges_solved_endgames_well() {
    let cases = cases("endgames.jsonl");
    let (mut lost, mut missed) = (0.0, 0.0);
    for case in &cases {
        let analysis = champion::analyse(&position_of(case));
        let truth = |case: &serde_json::Value| case["value"].as_f64().unwrap();
        for solved in case["moves"].as_array().unwrap() {
            if analysis.exact {
                assert!(
                    (analysis.value_of(order_of(solved)).unwrap() - truth(solved)).abs() < 1e-9,
                    "{case}"
                );
            }
            if analysis.best == Some(order_of(solved)) {
                lost += truth(case) - truth(solved);
            }
        }
        missed += (analysis.value - truth(case)).abs();
    }
    println!(
        "mean loss {:.5}, mean error {:.4}",
        lost / cases.len() as f64,
        missed / cases.len() as f64
    );
    assert!(
        lost / cases.len() as f64 <= 0.001 && missed / cases.len() as f64 <= 0.02,
        "{lost} {missed}"
    );
}

#[test]
fn the_weights_take_under_100_kb() {
    assert!(std::fs::metadata("src/player/champion/weights.bin").unwrap().len() < 100_000);
}

#[test]
fn training_repeats_from_its_seed() {
    let train = |seed| champion::training::train(Seed(seed), 3, |_| {});
    assert!(train(1) == train(1) && train(1) != train(2));
}

fn win_rate(player: Level, opponent: Level, pairs: u32) -> f64 {
    let mut score = Score::default();
    for pair in 0..pairs {
        let start = Position::draw(Castle::ALL, &mut stream(pair.into()));
        score.add(
            play_pair(start, Seed(1), pair, &|at, rng| player.choose(at, rng), &|at, rng| {
                opponent.choose(at, rng)
            })
            .unwrap(),
        );
    }
    score.standing().rate
}

#[test]
fn the_tactician_wins_72_to_79_percent_against_random() {
    let rate = win_rate(Level::Tactician, Level::Random, 1500);
    assert!((0.72..=0.79).contains(&rate), "{rate}");
}

#[test]
fn a_player_against_itself_splits_every_pair() {
    assert_eq!(win_rate(Level::Random, Level::Random, 100), 0.5);
}

#[test]
fn the_interval_is_that_of_the_pairs() {
    // Scores of 0, ½ and 1 in these shares have the mean 0.55 and the variance 0.1225.
    let standing = Score([2000, 5000, 3000]).standing();
    assert_eq!((standing.battles, standing.rate), (20_000, 0.55));
    assert!((standing.margin - 1.96 * 0.35 / 100.0).abs() < 1e-5);
}

#[test]
fn an_even_draw_is_even_under_the_rule_in_every_pairing() {
    const BATTLES: u32 = 8000;
    let mut rng = stream(9);
    for castles in Castle::ALL.into_iter().flat_map(|left| Castle::ALL.map(|right| [left, right])) {
        for _ in 0..12 {
            let start = even::draw(castles, &mut rng);
            assert!(start.is_fresh() && start.castles() == castles);
            let chance = f64::from(even::left_wins(&start, BATTLES, &mut rng)) / f64::from(BATTLES);
            // Two standard errors of this sample beyond each end.
            assert!((0.439..=0.561).contains(&chance), "{chance} in {start:?}");
        }
    }
}

#[test]
fn a_review_marks_a_blunder_with_the_better_move() {
    // The elf can kill the vampire that would kill it, or waste its blow on the harmless skeleton.
    let start = position([&[], &[31], &[]], [&[1], &[], &[1]], Side::Left);
    let mut battle = Battle::new(Seed(1), start);
    battle.attack(order(1, 0)).unwrap();
    let review = Review::of(&played_out(battle), |_| {});
    let Judgement { best, loss, verdict, .. } = review.judgements[0];
    assert_eq!((best, verdict), (order(1, 2), Some(Verdict::Blunder)));
    // A vampire rolls 31 or more 30 times in 51; a skeleton never does.
    assert!((loss - 30.0 / 51.0).abs() < 1e-12);
    assert_eq!((review.ledgers[0].start, review.ledgers[0].own), (100, -59));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_level_sees_the_dice_to_come(start in any_position(10), seeds: [u64; 2]) {
        for level in [Level::Tactician, Level::Champion] {
            let [one, other] = seeds.map(|seed| level.choose(&start, &mut Battle::new(Seed(seed), start).player_stream()).unwrap());
            prop_assert!(one == other && start.check(one).is_ok());
        }
    }

    #[test]
    fn the_parts_of_a_review_add_up_to_the_result(start in any_position(4), seed: u64) {
        let battle = played_out(Battle::new(Seed(seed), start));
        let review = Review::of(&battle, |_| {});
        // The dice's part, summed turn by turn and not taken as the rest.
        let luck: f64 = review.judgements.iter().zip(review.chances.windows(2)).map(|(judgement, chances)| {
            chances[1] - chances[0] + if judgement.side == Side::Left { judgement.loss } else { -judgement.loss }
        }).sum();
        prop_assert!((luck * 100.0 - f64::from(review.ledgers[0].dice)).abs() <= 1.5);
        for (side, Ledger { start, own, enemy, dice, .. }) in Side::ALL.into_iter().zip(review.ledgers) {
            prop_assert!(own <= 0 && enemy >= 0);
            prop_assert_eq!(start + own + enemy + dice, 100 * i32::from(battle.position().winner() == Some(side)));
        }
    }
}
