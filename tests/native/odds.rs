use crate::support::*;
use might_and_random::battle::*;
use might_and_random::seed::Seed;
use proptest::prelude::*;

#[test]
fn the_odds_match_the_reference() {
    let cases = cases("odds.jsonl");
    assert_eq!(cases.len(), 60);
    for case in cases {
        let odds = position_of(&case).odds(order_of(&case)).unwrap();
        let kills = case["kills"].as_array().unwrap();
        assert_eq!(odds.kills.len(), kills.len());
        for (found, expected) in odds
            .kills
            .iter()
            .zip(kills)
            .chain([(&odds.dealt, &case["dealt"]), (&odds.burned, &case["burned"])])
        {
            assert!(
                (found - expected.as_f64().unwrap()).abs() < 1e-9,
                "{found} for {expected} in {case}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn the_odds_are_those_of_the_dice_that_are_really_rolled(start in any_position(10), pick: prop::sample::Index) {
        const BLOWS: u32 = 20_000;
        let order = *pick.get(&start.moves());
        let odds = start.odds(order).unwrap();
        let (mut kills, mut deaths, mut dealt) = (vec![0; odds.kills.len()], vec![0; odds.deaths.len()], 0.0);
        for seed in 0..BLOWS {
            let blow = Battle::new(Seed(seed.into()), start).attack(order).unwrap();
            kills[usize::from(blow.killed)] += 1;
            dealt += f64::from(blow.dealt) / f64::from(BLOWS);
            for ((deaths, hit), &hp) in deaths.iter_mut().zip(blow.hits).zip(start.defenders(order).units()) {
                *deaths += u32::from(hit >= hp.into());
            }
        }
        assert_fits(&kills, &odds.kills);
        for (&deaths, &chance) in deaths.iter().zip(&odds.deaths) {
            assert_fits(&[deaths, BLOWS - deaths], &[chance, 1.0 - chance]);
        }
        prop_assert!((dealt - odds.dealt).abs() < 0.02 * odds.dealt + 1e-6);
    }
}

#[test]
fn luck_ranks_a_blow_among_all_that_could_have_been() {
    // Against one unit that cannot die, the eleven rolls are the eleven outcomes.
    let start = position([&[], &[200], &[]], [&[150], &[], &[]], Side::Left);
    for seed in 0..50 {
        let mut battle = Battle::new(Seed(seed), start);
        let roll = battle.attack(order(1, 0)).unwrap().roll;
        assert!(
            (battle.report(1).unwrap().luck.rank - (f64::from(roll - 20) + 0.5) / 11.0).abs()
                < 1e-12
        );
    }
    let battles = (0..40).map(|seed| played_out(Battle::draw(Seed(seed), Castle::ALL)));
    let ranks: Vec<_> = battles
        .flat_map(|battle| {
            (1..=battle.turns().len()).map(move |turn| battle.report(turn).unwrap().luck.rank)
        })
        .collect();
    assert!((ranks.iter().sum::<f64>() / ranks.len() as f64 - 0.5).abs() < 0.03);
}

#[test]
fn the_dice_panel_counts_each_roll_against_fair_dice() {
    let battle = Battle::load(include_bytes!("../data/battle-v1.hmr")).unwrap();
    // Vampires rolled 40 and 60, from 10 to 60.
    let record = battle.rolls(Side::Right, 3);
    assert_eq!((record.seen, record.sum, record.fair_sum), ([0, 0, 1, 0, 1], 100, 70.0));
    assert!(
        (record.fair[0] - 20.0 / 51.0).abs() < 1e-12
            && (record.fair.iter().sum::<f64>() - 2.0).abs() < 1e-12
    );
}
