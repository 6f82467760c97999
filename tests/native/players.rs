use crate::support::*;
use might_and_random::battle::*;
use might_and_random::player::*;
use might_and_random::seed::{Purpose, Seed, Stream};
use proptest::prelude::*;
use rayon::prelude::*;
use std::collections::HashMap;
use std::sync::Mutex;

#[test]
fn the_champion_plays_and_judges_solved_endgames_well() {
    let cases = cases("endgames.jsonl");
    let (mut lost, mut missed, mut exact) = (0.0, 0.0, 0);
    for case in &cases {
        let analysis = champion::analyse(&position_of(case));
        let truth = |case: &serde_json::Value| case["value"].as_f64().unwrap();
        let best = analysis.best.unwrap();
        assert!(case["moves"].as_array().unwrap().iter().any(|solved| order_of(solved) == best));
        exact += usize::from(analysis.exact);
        for solved in case["moves"].as_array().unwrap() {
            if analysis.exact {
                assert!(
                    (analysis.value_of(order_of(solved)).unwrap() - truth(solved)).abs() < 1e-9,
                    "{case}"
                );
            }
            if order_of(solved) == best {
                lost += truth(case) - truth(solved);
            }
        }
        missed += (analysis.value - truth(case)).abs();
    }
    // It gives up on the other two, whose estimates are held to the means below.
    assert!(exact >= 18, "the solver finished only {exact} of {}", cases.len());
    println!(
        "mean loss {:.5}, mean error {:.4}",
        lost / cases.len() as f64,
        missed / cases.len() as f64
    );
    assert!(
        lost / cases.len() as f64 <= 0.0005 && missed / cases.len() as f64 <= 0.001,
        "{lost} {missed}"
    );
}

#[test]
fn the_unlimited_solver_gives_every_reference_value() {
    for case in cases("endgames.jsonl") {
        let solved = champion::deep::solve_at_any_cost(&position_of(&case)).unwrap();
        let moves = case["moves"].as_array().unwrap();
        assert_eq!(solved.len(), moves.len());
        for (rated, known) in solved.iter().zip(moves) {
            assert_eq!(rated.order(), order_of(known));
            assert!((rated.value - known["value"].as_f64().unwrap()).abs() < 1e-9, "{case}");
        }
    }
}

/// Never tune to pass this: `scripts/endgames measure tuning` is for that.
#[test]
fn the_champion_loses_under_0_0005_in_held_out_endgames() {
    let mark = |case: &serde_json::Value| {
        let values: Vec<f64> = serde_json::from_value(case["values"].clone()).unwrap();
        let (analysis, best) =
            (champion::analyse(&position_of(case)), values.iter().copied().fold(0.0, f64::max));
        let chosen = analysis.moves.iter().position(|rated| Some(rated.order()) == analysis.best);
        (best - values[chosen.unwrap()], (analysis.value - best).abs())
    };
    let marks: Vec<_> = cases("endgames-held-out.jsonl").par_iter().map(mark).collect();
    assert_eq!(marks.len(), 400);
    let loss = marks.iter().map(|mark| mark.0).sum::<f64>() / 400.0;
    let error = marks.iter().map(|mark| mark.1).sum::<f64>() / 400.0;
    assert!(loss <= 0.0005 && error <= 0.001, "mean loss {loss}, mean error {error}");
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

/// The champion's share of the wins in paired even battles.
fn champion_against(opponent: might_and_random::player::Strategy<'_>, pairs: u32) -> f64 {
    let champion = |at: &Position, rng: &mut Stream| Level::Champion.choose(at, rng);
    let play = |pair| {
        let start = even::draw(Castle::ALL, &mut Seed(1).stream(Purpose::Draw, pair));
        play_pair(start, Seed(1), pair, &champion, opponent).unwrap()
    };
    let rate = f64::from((0..pairs).into_par_iter().map(play).sum::<u32>()) / f64::from(2 * pairs);
    println!("the champion wins {rate}");
    rate
}

#[test]
fn the_champion_wins_85_percent_against_the_tactician() {
    assert!(champion_against(&|at, rng| Level::Tactician.choose(at, rng), 50) >= 0.85);
}

/// A champion whose network says nothing falls back on the rule, so only this match tells them apart.
#[test]
fn the_champion_wins_53_percent_against_the_rule() {
    assert!(champion_against(&|at, _| Ok(rule(at).unwrap()), 300) >= 0.53);
}

#[test]
fn the_random_level_does_not_follow_the_dice_to_come() {
    let start = position([&[100], &[200], &[50]], [&[150], &[50], &[150]], Side::Left);
    let seats = Seats::new([Player::Random; 2], None);
    // By the move that it chooses, and by the roll from 20 to 30 that the elf would get.
    let mut counts = [[0; 11]; 9];
    for seed in 0..5000 {
        let mut battle = Battle::new(Seed(seed), start);
        let Move { attacker, target } = seats.choose(&battle).unwrap();
        let roll = battle.attack(order(1, 0)).unwrap().roll;
        counts[attacker as usize * 3 + target as usize][usize::from(roll - 20)] += 1;
    }
    assert_fits(counts.as_flattened(), &[1.0 / 99.0; 99]);
}

#[test]
fn a_players_stream_does_not_foretell_the_dice_of_a_match() {
    let foretold = |pair: &u32| {
        let seen = Mutex::new(Vec::new());
        let spy = |at: &Position, rng: &mut Stream| {
            let (order, mut guess) = (rule(at).unwrap(), *at);
            guess.attack(order, rng)?;
            seen.lock().unwrap().push((*at, guess));
            Ok(order)
        };
        let start = Position::draw(Castle::ALL, &mut stream((*pair).into()));
        play_pair(start, Seed(1), *pair, &spy, &spy).unwrap();
        let seen = seen.into_inner().unwrap();
        seen[0].1 == seen[1].0
    };
    // A blow on a fresh squad has so many outcomes that a guess is hardly ever right.
    assert!((0..100).filter(foretold).count() <= 2);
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

/// Checks each part of a review against `value_of`, the mover's chance after a move.
fn assert_reviewed(battle: &Battle, mut value_of: impl FnMut(&Position, Move) -> f64) -> Review {
    let review = Review::of(battle, |_| {});
    let for_left = |side, chance: f64| if side == Side::Left { chance } else { 1.0 - chance };
    // The left side's chance before each move, and after its choice but before its dice.
    let (mut chances, mut chosen, mut lost) = (Vec::new(), Vec::new(), [0.0; 2]);
    assert_eq!(review.judgements.len(), battle.turns().len());
    for (Turn { before, blow }, judged) in battle.turns().iter().zip(&review.judgements) {
        let (side, made) = (before.to_move(), value_of(before, blow.order()));
        let best = before.moves().iter().map(|&order| value_of(before, order)).fold(0.0, f64::max);
        assert_eq!((judged.side, judged.made), (side, blow.order()));
        assert!((value_of(before, judged.best) - best).abs() < 1e-9, "{judged:?} in {before:?}");
        assert!((judged.loss - (best - made)).abs() < 1e-9, "{judged:?} in {before:?}");
        chances.push(for_left(side, best));
        chosen.push(for_left(side, made));
        lost[side] += best - made;
    }
    chances.push(f64::from(battle.position().winner() == Some(Side::Left)));
    assert_eq!(review.chances.len(), chances.len());
    assert!(review.chances.iter().zip(&chances).all(|(told, chance)| (told - chance).abs() < 1e-9));

    let luck: f64 = chances[1..].iter().zip(chosen).map(|(after, chosen)| after - chosen).sum();
    for (side, luck) in Side::ALL.into_iter().zip([luck, -luck]) {
        let ledger @ Ledger { start, own, enemy, dice, result } = review.ledgers[side];
        let is_near = |points: i32, chance: f64, slack: f64| {
            (f64::from(points) - chance * 100.0).abs() <= slack + 1e-6
        };
        assert!(is_near(start, for_left(side, chances[0]), 0.5), "{ledger:?}");
        assert!(is_near(own, -lost[side], 0.5), "{ledger:?}");
        assert!(is_near(enemy, lost[side.enemy()], 0.5), "{ledger:?}");
        // The dice take up the rounding of those three.
        assert!(is_near(dice, luck, 1.5), "{ledger:?}");
        assert!(own <= 0 && enemy >= 0);
        assert_eq!(result, 100 * i32::from(battle.position().winner() == Some(side)));
        assert_eq!(start + own + enemy + dice, result);
    }
    review
}

/// The mover's chance after `order`, by trying every roll. It owes nothing to the champion or the
/// odds, and is only for squads of one unit, where there are no shares to throw.
fn by_every_roll(at: &Position, order: Move, known: &mut HashMap<Position, f64>) -> f64 {
    let rolls = at.damage_range(at.to_move(), order.attacker);
    let after_roll = |roll| {
        let mut next = *at;
        next.attack(order, &mut loaded(&[roll])).unwrap();
        if !known.contains_key(&next) {
            let replies = next.moves().into_iter().map(|reply| by_every_roll(&next, reply, known));
            let best = replies.fold(0.0, f64::max);
            known.insert(next, best);
        }
        1.0 - known[&next]
    };
    rolls.clone().map(after_roll).sum::<f64>() / rolls.len() as f64
}

#[test]
fn each_part_of_a_review_agrees_with_trying_every_roll() {
    let (mut known, mut ledgers) = (HashMap::new(), Vec::new());
    for seed in 0..20 {
        let first = Side::ALL[seed as usize % 2];
        // So little HP that the champion solves every position, and its values are the true ones.
        let start = position([&[24], &[], &[13]], [&[], &[12], &[23]], first);
        let battle = played_out(Battle::new(Seed(seed), start));
        for Turn { before, .. } in battle.turns() {
            assert!(champion::analyse(before).exact, "only estimated: {before:?}");
        }
        let review = assert_reviewed(&battle, |at, order| by_every_roll(at, order, &mut known));
        ledgers.push(review.ledgers[0]);
    }
    assert!(ledgers.iter().any(|ledger| ledger.own < 0 && ledger.enemy > 0 && ledger.dice != 0));
}

proptest! {
    #![proptest_config(seeded(12))]

    /// A seat is handed the whole battle, seed and all, so it is there that the dice could leak.
    #[test]
    fn no_level_sees_the_dice_to_come(start in any_position(10), seeds: [u64; 4]) {
        for (player, level) in [(Player::Tactician, Level::Tactician), (Player::Champion, Level::Champion)] {
            let blind = level.choose(&start, &mut stream(0)).unwrap();
            prop_assert!(start.check(blind).is_ok());
            for seed in seeds {
                let seated = Seats::new([player; 2], None).choose(&Battle::new(Seed(seed), start));
                prop_assert_eq!(seated, Ok(blind));
            }
        }
    }

    #[test]
    fn each_part_of_a_review_agrees_with_the_analyses(start in any_position(4), seed: u64) {
        let mut analyses = HashMap::new();
        assert_reviewed(&played_out(Battle::new(Seed(seed), start)), |at, order| {
            analyses.entry(*at).or_insert_with(|| champion::analyse(at)).value_of(order).unwrap()
        });
    }

    /// The page takes the champion's move from the analysis that it shows.
    #[test]
    fn the_champion_plays_the_best_move_of_its_analysis(start in any_position(2)) {
        prop_assert_eq!(champion::choose(&start), champion::analyse(&start).best);
    }
}
