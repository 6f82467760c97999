//! Works out a candidate's values, and drops it as soon as it is seen to be no puzzle.

use crate::bounds::{Slack, is_clear, is_puzzle, solves, within};
use crate::habits::is_obvious;
use crate::kind::{Kind, Stage};
use might_and_random::battle::Position;
use might_and_random::player::champion::deep::{self, Effort};
use might_and_random::player::champion::{self, RatedMove};
use might_and_random::player::puzzle::Puzzle;
use might_and_random::seed::{Seed, Stream};
use rand::RngExt;

/// Several times the champion's budget.
const SOLVER_WORK: usize = 60_000_000;
/// Solved values need only survive the file's rounding.
const ROUNDING: Slack = Slack { right: 1e-4, wrong: 1e-4, chance: 1e-4 };
const SEARCHED: Slack = Slack { right: 0.006, wrong: 0.008, chance: 0.015 };
const OUTCOMES_A_LINE: u32 = 32;

/// More lines for the moves that are within `contending` of the best so far.
struct Round {
    contending: f64,
    lines: u32,
    slack: Slack,
}

const ROUNDS: [Round; 3] = [
    Round { contending: 0.08, lines: 32, slack: Slack { right: 0.0, wrong: 0.0, chance: 0.0 } },
    Round { contending: 1.0, lines: 64, slack: Slack { right: 0.003, wrong: 0.005, chance: 0.01 } },
    Round { contending: 0.07, lines: 160, slack: SEARCHED },
];

/// The puzzle, if the position is one and is of that kind.
pub fn confirm(kind: Kind, position: Position, rng: &mut Stream) -> Option<Puzzle> {
    let holds = |moves: &[_], slack| is_clear(moves, slack) && Kind::of(&position, moves) == kind;
    let (moves, exact) = match deep::solve(&position, SOLVER_WORK) {
        Some(solved) => (solved, true),
        None => (search(&position, rng, holds)?, false),
    };
    let is_sound = is_puzzle(&moves, if exact { ROUNDING } else { SEARCHED })
        && Kind::of(&position, &moves) == kind
        && !is_obvious(&position, &moves)
        // Or the game's hint would contradict its puzzle.
        && solves(&moves, champion::choose(&position));
    is_sound.then_some(Puzzle { position, moves, exact })
}

/// Every move's mean over the rounds, unless `holds` refuses the moves of one of them.
pub fn search(
    position: &Position,
    rng: &mut Stream,
    holds: impl Fn(&[RatedMove], Slack) -> bool,
) -> Option<Vec<RatedMove>> {
    // The fewer the units, the more the network misses, and the less a line costs.
    let (blows, times) = match Stage::of(position) {
        Stage::Early | Stage::Middle => (6, 1),
        Stage::Late => (10, 2),
        Stage::Ending => (30, 6),
    };
    let mut moves =
        deep::search(position, &position.moves(), Effort::glance(256), Seed(rng.random()));
    let mut lines_so_far = vec![0; moves.len()];
    for round in &ROUNDS {
        let lines = round.lines * times;
        let effort = Effort { outcomes: lines * OUTCOMES_A_LINE, lines, blows };
        let contenders = within(&moves, round.contending);
        let mut found = deep::search(position, &contenders, effort, Seed(rng.random()));
        for (mean, so_far) in moves.iter_mut().zip(&mut lines_so_far) {
            if let Some(new) = found.iter_mut().find(|new| new.order() == mean.order()) {
                *so_far += lines;
                mean.value += (new.value - mean.value) * f64::from(lines) / f64::from(*so_far);
                *new = *mean;
            }
        }
        if !holds(&found, round.slack) {
            return None;
        }
    }
    Some(moves)
}
