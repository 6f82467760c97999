//! Trains the champion and writes its weights. `scripts/train` runs it with this machine's fastest
//! instructions, which change nothing in the result. An argument sets the number of steps.

use indicatif::{ProgressBar, ProgressStyle};
use might_and_random::player::champion::training::train;
use might_and_random::seed::Seed;

const STEPS: u32 = 70_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let steps = std::env::args().nth(1).map_or(Ok(STEPS), |steps| steps.parse())?;
    let bar = ProgressBar::new(steps.into())
        .with_style(ProgressStyle::with_template("{wide_bar} {eta} left, {msg}")?);
    let mut mean_squared = 0.0;
    let weights = train(Seed(1), steps, |squared| {
        mean_squared += (squared - mean_squared) / 500.0;
        bar.set_message(format!("error {:.5}", mean_squared.sqrt()));
        bar.inc(1);
    });
    println!("{} bytes in {:.0?}, {}", weights.len(), bar.elapsed(), bar.message());
    Ok(std::fs::write("src/player/champion/weights.bin", weights)?)
}
