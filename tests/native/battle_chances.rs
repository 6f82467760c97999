use crate::support::*;
use might_and_random::battle::*;
use might_and_random::player;
use might_and_random::seed::Seed;

fn tally(outcomes: usize, trials: u64, mut outcome: impl FnMut(Seed) -> usize) -> Vec<u32> {
    let mut counts = vec![0; outcomes];
    (0..trials).for_each(|seed| counts[outcome(Seed(seed))] += 1);
    counts
}

#[test]
fn squad_sizes_are_uniform_and_independent() {
    for (one, other) in [(0, 1), (2, 3), (4, 5), (0, 3)] {
        let counts = tally(36, 30_000, |seed| {
            let start = *Battle::draw(seed, Castle::ALL).position();
            let size = |squad: usize| start.army(Side::ALL[squad / 3])[squad % 3].units().len() - 5;
            size(one) * 6 + size(other)
        });
        assert_fits(&counts, &[1.0 / 36.0; 36]);
    }
}

#[test]
fn a_fair_coin_gives_the_first_move() {
    let counts =
        tally(2, 50_000, |seed| Battle::draw(seed, Castle::ALL).position().to_move() as usize);
    assert_fits(&counts, &[0.5; 2]);
}

#[test]
fn the_roll_is_uniform_with_both_ends() {
    let start = position([&[], &[], &[50]], [&[150], &[], &[]], Side::Left);
    let roll = |seed| Battle::new(seed, start).attack(order(2, 0)).unwrap().roll;
    assert_fits(&tally(46, 60_000, |seed| usize::from(roll(seed)) - 5), &[1.0 / 46.0; 46]);
}

#[test]
fn a_share_is_uniform_over_what_remains() {
    let start = position([&[], &[200], &[]], [&[150, 150, 150], &[], &[]], Side::Left);
    // By total, first share and second share; the totals are 20 to 30.
    let cell =
        |total: usize, first: usize, second: usize| ((total - 20) * 31 + first) * 31 + second;
    let mut chances = vec![0.0; 11 * 31 * 31];
    for total in 20..=30 {
        for first in 0..=total {
            for second in 0..=total - first {
                chances[cell(total, first, second)] =
                    1.0 / (11 * (total + 1) * (total - first + 1)) as f64;
            }
        }
    }
    let counts = tally(chances.len(), 500_000, |seed| {
        let blow = Battle::new(seed, start).attack(order(1, 0)).unwrap();
        cell(blow.total.into(), blow.hits[0].into(), blow.hits[1].into())
    });
    assert_fits(&counts, &chances);
}

#[test]
fn the_random_player_is_uniform_over_legal_moves() {
    let start = position([&[9], &[], &[9]], [&[9], &[9], &[9]], Side::Left);
    let counts = tally(6, 30_000, |seed| {
        let chosen = player::random(&start, &mut Battle::new(seed, start).player_stream());
        start.moves().iter().position(|&order| Some(order) == chosen).unwrap()
    });
    assert_fits(&counts, &[1.0 / 6.0; 6]);
}

#[test]
fn random_play_agrees_with_an_independent_simulator() {
    const BATTLES: u32 = 200_000;
    let (mut rampart, mut first_mover, mut moves) = (0, 0, 0);
    let mut rng = stream(1);
    for _ in 0..BATTLES {
        let mut position = Position::draw(Castle::ALL, &mut rng);
        let first = position.to_move();
        while let Some(order) = player::random(&position, &mut rng) {
            position.attack(order, &mut rng).unwrap();
            moves += 1;
        }
        rampart += u32::from(position.winner() == Some(Side::Left));
        first_mover += u32::from(position.winner() == Some(first));
    }
    let mean = |sum: u32| f64::from(sum) / f64::from(BATTLES);
    assert!((mean(rampart) - 0.500).abs() < 0.005, "{}", mean(rampart));
    assert!((mean(first_mover) - 0.539).abs() < 0.005, "{}", mean(first_mover));
    assert!((mean(moves) - 46.3).abs() < 0.15, "{}", mean(moves));
}
