//! Draws endgames in which the choice matters, and solves them whatever that takes.

use crate::endgame::Endgame;
use indicatif::ParallelProgressIterator;
use might_and_random::battle::{Castle, Position, Side};
use might_and_random::player::champion::deep::{self, Effort};
use might_and_random::player::{even, random, rule};
use might_and_random::seed::{Purpose, Seed, Stream};
use rand::RngExt;
use rayon::prelude::*;
use std::ops::RangeInclusive;

const UNITS: RangeInclusive<u32> = 4..=6;
/// Of all units, and of one squad's. They are three and five times the largest in `endgames.jsonl`,
/// and keep the solver to seconds.
const MAX_HP_PRODUCT: u64 = 30_000_000;
const MAX_SQUAD_HP_PRODUCT: u64 = 4_500;
const MOST_SCATTERED_HP: u32 = 30;
const CLOSE: RangeInclusive<f64> = 0.05..=0.95;
/// Far wider than [`CLOSE`], so that the network saves time but has little say in the set.
const WORTH_SOLVING: RangeInclusive<f64> = 0.01..=0.99;
/// Between the best move and the worst.
const LEAST_SPREAD: f64 = 0.03;

/// Every other endgame comes from a battle, and the rest are scattered.
pub fn set(seed: Seed, size: u32) -> Vec<Endgame> {
    let endgame = |index| {
        let draw = [played, scattered][index as usize % 2];
        let mut rng = seed.stream(Purpose::Draw, index);
        loop {
            if let Some(endgame) = draw(&mut rng).and_then(solved) {
                return endgame;
            }
        }
    };
    (0..size).into_par_iter().progress().map(endgame).collect()
}

/// The end of an even battle, in which half the moves are the rule's and half are random.
fn played(rng: &mut Stream) -> Option<Position> {
    let (mut position, units) = (even::draw(Castle::ALL, rng), rng.random_range(UNITS));
    while position.units() > units as usize {
        let order = if rng.random() { rule(&position) } else { random(&position, rng) };
        position.attack(order?, rng).ok()?;
    }
    Some(position)
}

/// Badly wounded units, each in any squad.
fn scattered(rng: &mut Stream) -> Option<Position> {
    let mut squads: [[Vec<u32>; 3]; 2] = Default::default();
    for _ in 0..rng.random_range(UNITS) {
        let squad = &mut squads.as_flattened_mut()[rng.random_range(0..6_u32) as usize];
        squad.push(rng.random_range(1..=MOST_SCATTERED_HP));
    }
    Position::new(Castle::ALL, &squads, if rng.random() { Side::Left } else { Side::Right }).ok()
}

fn solved(position: Position) -> Option<Endgame> {
    let squads = Side::ALL.into_iter().flat_map(|side| position.army(side));
    let products = squads.map(|squad| squad.units().iter().map(|&hp| u64::from(hp)).product());
    let moves = position.moves();
    if moves.len() < 2
        || !UNITS.contains(&(position.units() as u32))
        || products.clone().any(|product: u64| product > MAX_SQUAD_HP_PRODUCT)
        || products.product::<u64>() > MAX_HP_PRODUCT
    {
        return None;
    }
    let glance = deep::search(&position, &moves, Effort::glance(32), Seed(0));
    if !WORTH_SOLVING.contains(&glance.iter().map(|rated| rated.value).fold(0.0, f64::max)) {
        return None;
    }
    let values = deep::solve_at_any_cost(&position)?.iter().map(|rated| rated.value).collect();
    let endgame = Endgame { position, values };
    let matters = endgame.values.iter().any(|value| endgame.value() - value >= LEAST_SPREAD);
    (matters && CLOSE.contains(&endgame.value())).then_some(endgame)
}
