//! Writes the puzzles.

use might_and_random::battle::Castle;
use might_and_random::player::puzzle::{Puzzle, Puzzles, RIGHT_WITHIN, WRONG_FROM};
use might_and_random::player::{champion, even};
use might_and_random::seed::{Purpose, Seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut puzzles, mut rng) = (Vec::new(), Seed(1).stream(Purpose::Dice, 0));
    for battle in 0.. {
        let mut position =
            even::draw([battle % 2, battle / 2 % 2].map(|at| Castle::ALL[at]), &mut rng);
        while position.units() > 8
            && let analysis = champion::analyse(&position)
            && let Some(best) = analysis.best
        {
            let losses = || analysis.moves.iter().map(|rated| analysis.value - rated.value);
            if (0.15..0.85).contains(&analysis.value)
                && losses().all(|loss| !(RIGHT_WITHIN..WRONG_FROM).contains(&loss))
                && losses().filter(|&loss| loss >= WRONG_FROM).count() * 2 >= analysis.moves.len()
            {
                puzzles.push(Puzzle { position, moves: analysis.moves, exact: analysis.exact });
            }
            position.attack(best, &mut rng)?;
        }
        if puzzles.len() >= 200 {
            break;
        }
    }
    Ok(std::fs::write("data/puzzles.bin", Puzzles::from(puzzles).to_bytes())?)
}
