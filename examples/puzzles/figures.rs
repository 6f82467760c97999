//! Prints what a set of puzzles is like.

use crate::bounds::solves;
use crate::habits::HABITS;
use crate::kind::Stage;
use might_and_random::battle::Castle;
use might_and_random::player::puzzle::Puzzle;

pub fn print(puzzles: &[Puzzle]) {
    let row = |name: &str, holds: &dyn Fn(&Puzzle) -> bool| {
        let share = |part: &[Puzzle]| {
            let count = part.iter().filter(|puzzle| holds(puzzle)).count();
            format!("{:.1}%", 100.0 * count as f64 / part.len() as f64)
        };
        let fifths: Vec<_> = puzzles.chunks(puzzles.len().div_ceil(5).max(1)).map(share).collect();
        println!("| {name} | {} | {} |", share(puzzles), fifths.join(" | "));
    };
    println!("{} puzzles: the share of all, and of each fifth from easy to hard", puzzles.len());
    for (name, habit) in HABITS {
        row(name, &|puzzle| solves(&puzzle.moves, habit(&puzzle.position)));
    }
    for stage in Stage::ALL {
        row(&format!("{stage:?}"), &|puzzle| Stage::of(&puzzle.position) == stage);
    }
    for castles in Castle::ALL.into_iter().flat_map(|left| Castle::ALL.map(|right| [left, right])) {
        row(&format!("{castles:?}"), &|puzzle| puzzle.position.castles() == castles);
    }
    row("Exact", &|puzzle| puzzle.exact);
}
