//! How far the champion is from perfect play.

use crate::endgame::Endgame;
use might_and_random::player::champion;
use rayon::prelude::*;

struct Mark {
    exact: bool,
    /// The chance to win that its move gives away.
    loss: f64,
    /// How far its own chance to win is from the true one.
    error: f64,
}

pub fn print(endgames: &[Endgame]) {
    let marks: Vec<_> = endgames.par_iter().map(mark).collect();
    println!("| Endgames | Number | Wrong moves | Mean loss | Worst loss | Mean error |");
    println!("| --- | --- | --- | --- | --- | --- |");
    row("All", &marks.iter().collect::<Vec<_>>());
    row("Not solved exactly", &marks.iter().filter(|mark| !mark.exact).collect::<Vec<_>>());
}

fn mark(endgame: &Endgame) -> Mark {
    let analysis = champion::analyse(&endgame.position);
    let chosen = analysis.moves.iter().position(|rated| Some(rated.order()) == analysis.best);
    Mark {
        exact: analysis.exact,
        loss: endgame.value() - endgame.values[chosen.expect("an endgame has a move")],
        error: (analysis.value - endgame.value()).abs(),
    }
}

fn row(name: &str, marks: &[&Mark]) {
    let count = marks.len() as f64;
    let mean = |of: &dyn Fn(&Mark) -> f64| marks.iter().map(|mark| of(mark)).sum::<f64>() / count;
    let loss = mean(&|mark| mark.loss);
    println!(
        "| {name} | {count} | {} | {loss:.6} ± {:.6} | {:.4} | {:.4} |",
        marks.iter().filter(|mark| mark.loss > 0.0).count(),
        1.96 * (mean(&|mark| (mark.loss - loss).powi(2)) / (count - 1.0)).sqrt(),
        marks.iter().map(|mark| mark.loss).fold(0.0, f64::max),
        mean(&|mark| mark.error),
    );
}
