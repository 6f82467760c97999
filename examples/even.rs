//! Measures every draw and writes the table of even ones: `cargo run --release --example even`.

use indicatif::ParallelProgressIterator;
use might_and_random::player::even::{DRAWS, EVEN, left_wins, nth_draw};
use might_and_random::seed::{Purpose, Seed};
use rayon::prelude::*;

const MOST_BATTLES: u32 = 1 << 15;
const STANDARD_ERRORS: f64 = 3.5;

/// Doubles the battles until the chance is clearly inside the range or outside it. One that stays
/// in doubt is left out.
fn is_even(draw: usize) -> bool {
    let (start, mut rng) = (nth_draw(draw), Seed(1).stream(Purpose::Dice, draw as u32));
    let (mut wins, mut battles) = (0, 0);
    while battles < MOST_BATTLES {
        let more = battles.max(32);
        (wins, battles) = (wins + left_wins(&start, more, &mut rng), battles + more);
        let chance = f64::from(wins) / f64::from(battles);
        let margin = STANDARD_ERRORS * 0.5 / f64::from(battles).sqrt();
        if chance + margin < *EVEN.start() || chance - margin > *EVEN.end() {
            return false;
        }
        if EVEN.contains(&(chance - margin)) && EVEN.contains(&(chance + margin)) {
            return true;
        }
    }
    false
}

fn main() -> std::io::Result<()> {
    let byte = |index: usize| (0..8).map(|bit| u8::from(is_even(index * 8 + bit)) << bit).sum();
    let table: Vec<u8> = (0..DRAWS / 8).into_par_iter().progress().map(byte).collect();
    println!(
        "{} of {DRAWS} draws are even",
        table.iter().map(|byte| byte.count_ones()).sum::<u32>()
    );
    std::fs::write("src/player/even.bin", table)
}
