//! Writes `data/puzzles.bin` from a fixed seed, on all cores. `scripts/puzzles` runs it. A number
//! makes a trial of that percentage of the full size, and writes nothing. `measure`
//! prints the figures of the file, and the error of its values.

mod bounds;
mod candidates;
mod difficulty;
mod error;
mod figures;
mod habits;
mod kind;
mod rating;

use indicatif::ProgressBar;
use kind::{Kind, Stage};
use might_and_random::battle::Castle;
use might_and_random::player::puzzle::{Puzzle, Puzzles};
use might_and_random::seed::{Purpose, Seed};
use rayon::prelude::*;

const FILE: &str = "data/puzzles.bin";
/// Neither the trainer's nor the tournament's.
const SEED: Seed = Seed(3);
/// Fixed, so that the result does not depend on the number of cores.
const BATTLES_AT_ONCE: u32 = 64;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match std::env::args().nth(1).as_deref() {
        None => std::fs::write(FILE, Puzzles::from(generate(100)).to_bytes())?,
        Some("measure") => {
            let puzzles = Puzzles::from_bytes(&std::fs::read(FILE)?)?;
            figures::print(puzzles.as_slice());
            error::print(puzzles.as_slice());
        }
        Some(percent) => drop(generate(percent.parse()?)),
    }
    Ok(())
}

fn generate(percent: usize) -> Vec<Puzzle> {
    let (mut wanted, mut puzzles) = (Kind::wanted(percent), Vec::<Puzzle>::new());
    let (bar, mut battles) = (ProgressBar::new(wanted.len() as u64), 0);
    while !wanted.is_empty() {
        let numbers = (battles..battles + BATTLES_AT_ONCE).into_par_iter();
        let found: Vec<_> = numbers.flat_map_iter(|number| of_battle(number, &wanted)).collect();
        for puzzle in found {
            let kind = Kind::of(&puzzle.position, &puzzle.moves);
            if let Some(place) = wanted.iter().position(|&wanted| wanted == kind)
                && puzzles.iter().all(|other| other.position != puzzle.position)
            {
                wanted.swap_remove(place);
                puzzles.push(puzzle);
                bar.inc(1);
            }
        }
        battles += BATTLES_AT_ONCE;
    }
    // In an ending the network misses single hit points, and the search's lines go astray with it.
    puzzles.retain(|puzzle| puzzle.exact || Stage::of(&puzzle.position) != Stage::Ending);
    // The bits of positive numbers are in their order.
    puzzles.sort_by_cached_key(|puzzle| difficulty::difficulty(puzzle).to_bits());
    println!("{battles} battles in {:.0?}", bar.elapsed());
    figures::print(&puzzles);
    puzzles
}

fn of_battle(number: u32, wanted: &[Kind]) -> Vec<Puzzle> {
    let mut rng = SEED.stream(Purpose::Dice, number);
    let castles = [number % 2, number / 2 % 2].map(|index| Castle::ALL[index as usize]);
    let candidates = candidates::of_battle(castles, wanted, &mut rng).into_iter();
    candidates.filter_map(|(kind, position)| rating::confirm(kind, position, &mut rng)).collect()
}
