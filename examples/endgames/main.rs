//! Makes the two sets of solved endgames, and measures the champion on them. `scripts/endgames`
//! runs it, with `write` or `measure` and then `tuning` or `held-out`.

mod endgame;
mod figures;
mod generate;

use might_and_random::seed::Seed;
use std::error::Error;

/// The name, the seed and the size of each set. The trainer has none of these seeds.
const SETS: [(&str, Seed, u32); 2] = [("tuning", Seed(5), 300), ("held-out", Seed(6), 400)];
const USAGE: &str = "usage: scripts/endgames write|measure tuning|held-out";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [command, name] = &arguments[..] else { return Err(USAGE.into()) };
    let (_, seed, size) = SETS.into_iter().find(|set| set.0 == name).ok_or(USAGE)?;
    let path = format!("tests/data/endgames-{name}.jsonl");
    match command.as_str() {
        "write" => endgame::write(&path, &generate::set(seed, size))?,
        "measure" => figures::print(&endgame::read(&path)?),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
