//! Measures the error of the searched values, in three ways.

use crate::bounds::{best, losses};
use crate::candidates::PLAY;
use crate::rating;
use might_and_random::battle::{Move, Position};
use might_and_random::player::champion::RatedMove;
use might_and_random::player::champion::deep::{self, Effort};
use might_and_random::player::puzzle::{Puzzle, RIGHT_WITHIN, WRONG_FROM};
use might_and_random::seed::{Purpose, Seed, Stream};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

/// Not the generator's, so that the luck which let a puzzle through is not met again.
const SEED: Seed = Seed(4);
/// No battle is this long, so the network only steers the lines and takes out their luck.
const TO_THE_END: Effort = Effort { outcomes: 16_384, lines: 1024, blows: 200 };
const SAMPLE: usize = 32;
const PLAYOUTS: u32 = 8;

pub fn print(puzzles: &[Puzzle]) {
    let (exact, searched): (Vec<_>, Vec<_>) = puzzles.iter().partition(|puzzle| puzzle.exact);
    let search = |(index, puzzle): (usize, &&Puzzle)| {
        let found = rating::search(&puzzle.position, &mut stream(index), |_, _| true);
        (puzzle.moves.clone(), found.expect("no round is refused"))
    };
    compare("the solver", exact.par_iter().enumerate().map(search).collect());

    let to_the_end = |(index, puzzle): (usize, &&Puzzle)| {
        let moves = contenders(puzzle);
        let orders: Vec<_> = moves.iter().map(RatedMove::order).collect();
        let seed = Seed(stream(index).random());
        (moves, deep::search(&puzzle.position, &orders, TO_THE_END, seed))
    };
    let sample = searched.par_iter().enumerate().step_by((searched.len() / SAMPLE).max(1));
    compare("lines to the end", sample.map(to_the_end).collect());

    let (stored, played): (Vec<_>, Vec<_>) =
        searched.par_iter().enumerate().map(|(index, puzzle)| leads(puzzle, index)).unzip();
    let scatter: Vec<_> = played.iter().zip(&stored).map(|(one, other)| one - other).collect();
    println!(
        "The best move's mean lead over the nearest wrong one is {:.2}; in playouts, {:.2} ± {:.2}",
        100.0 * mean(&stored),
        100.0 * mean(&played),
        196.0 * root_mean_square(&scatter) / (scatter.len() as f64).sqrt()
    );
}

fn stream(index: usize) -> Stream {
    SEED.stream(Purpose::Dice, index as u32)
}

/// The moves on which the verdict hangs, from the best: the right ones and the nearest wrong one.
fn contenders(Puzzle { moves, .. }: &Puzzle) -> Vec<RatedMove> {
    let mut sorted = moves.clone();
    sorted.sort_by(|one, other| other.value.total_cmp(&one.value));
    sorted.truncate(losses(moves).filter(|&loss| loss <= RIGHT_WITHIN).count() + 1);
    sorted
}

/// Each pair is some of a puzzle's stored moves, and the same moves as they were found again.
fn compare(reference: &str, pairs: Vec<(Vec<RatedMove>, Vec<RatedMove>)>) {
    let (mut of_values, mut of_losses, mut unsure, mut reversed) = (Vec::new(), Vec::new(), 0, 0);
    for (stored, found) in &pairs {
        of_values.extend(stored.iter().zip(found).map(|(one, other)| one.value - other.value));
        for (stored, found) in losses(stored).zip(losses(found)) {
            of_losses.extend((stored > 0.0).then_some(stored - found));
            let (is_right, is_wrong) = (found <= RIGHT_WITHIN, found >= WRONG_FROM);
            unsure += usize::from(!is_right && !is_wrong);
            reversed += usize::from(if stored <= RIGHT_WITHIN { is_wrong } else { is_right });
        }
    }
    println!(
        "Against {reference}, on {} moves of {} puzzles: values are off by {:.2} points and losses \
         by {:.2} (RMS); {unsure} fall between right and wrong, and {reversed} change sides",
        of_values.len(),
        pairs.len(),
        100.0 * root_mean_square(&of_values),
        100.0 * root_mean_square(&of_losses),
    );
}

/// The best move's lead over the nearest wrong one: as stored, and in battles won on the same dice.
fn leads(puzzle: &Puzzle, index: usize) -> (f64, f64) {
    let moves = contenders(puzzle);
    let (right, wrong, mut rng) = (moves[0], moves[moves.len() - 1], stream(index));
    let lead = |_| {
        let seed = rng.random();
        let wins = |rated: RatedMove| f64::from(wins(puzzle.position, rated.order(), seed));
        wins(right) - wins(wrong)
    };
    (right.value - wrong.value, mean(&(0..PLAYOUTS).map(lead).collect::<Vec<_>>()))
}

fn wins(mut position: Position, mut order: Move, seed: u64) -> bool {
    let (side, mut rng) = (position.to_move(), Stream::seed_from_u64(seed));
    loop {
        position.attack(order, &mut Stream::from_rng(&mut rng)).expect("the move is legal");
        if let Some(winner) = position.winner() {
            return winner == side;
        }
        order = best(&deep::search(&position, &position.moves(), PLAY, Seed(rng.random()))).order();
    }
}

fn mean(amounts: &[f64]) -> f64 {
    amounts.iter().sum::<f64>() / amounts.len() as f64
}

fn root_mean_square(amounts: &[f64]) -> f64 {
    mean(&amounts.iter().map(|amount| amount * amount).collect::<Vec<_>>()).sqrt()
}
