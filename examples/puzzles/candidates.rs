//! Plays battles, and keeps the positions that look like puzzles at a glance.

use crate::bounds::{Slack, best, is_puzzle};
use crate::habits::is_obvious;
use crate::kind::Kind;
use might_and_random::battle::{Castle, Position};
use might_and_random::player::champion::deep::{self, Effort};
use might_and_random::player::{even, random, rule};
use might_and_random::seed::{Seed, Stream};
use rand::RngExt;
use rand::seq::SliceRandom;

/// Enough to play well, and to tell which positions are worth a second glance.
pub const PLAY: Effort = Effort::glance(24);
const SECOND_GLANCE: Effort = Effort::glance(256);
/// About the slack of the deep search, which would refuse most of the others at far greater cost.
const SLACK: Slack = Slack { right: 0.002, wrong: 0.008, chance: 0.0 };
/// A battle this one-sided seldom comes back.
const DECIDED: f64 = 0.03;

/// At most one position of each wanted kind from one battle, since neighbours are much alike.
pub fn of_battle(castles: [Castle; 2], wanted: &[Kind], rng: &mut Stream) -> Vec<(Kind, Position)> {
    let mut seen = play(even::draw(castles, rng), rng);
    seen.shuffle(rng);
    let mut kept: Vec<(Kind, Position)> = Vec::new();
    for (kind, position) in seen {
        if wanted.contains(&kind) && kept.iter().all(|&(other, _)| other != kind) {
            let moves =
                deep::search(&position, &position.moves(), SECOND_GLANCE, Seed(rng.random()));
            if is_puzzle(&moves, SLACK)
                && Kind::of(&position, &moves) == kind
                && !is_obvious(&position, &moves)
            {
                kept.push((kind, position));
            }
        }
    }
    kept
}

/// Each position of a battle, until it is decided.
fn play(mut position: Position, rng: &mut Stream) -> Vec<(Kind, Position)> {
    let mut seen = Vec::new();
    while let (Some(by_rule), Some(any)) = (rule(&position), random(&position, rng)) {
        let moves = deep::search(&position, &position.moves(), PLAY, Seed(rng.random()));
        if !(DECIDED..1.0 - DECIDED).contains(&best(&moves).value) {
            break;
        }
        seen.push((Kind::of(&position, &moves), position));
        // People follow the rule and make slips, so these battles do too.
        let order = match rng.random_range(0..20_u32) {
            0 => any,
            1..6 => by_rule,
            _ => best(&moves).order(),
        };
        position.attack(order, rng).expect("each of those moves is legal");
    }
    seen
}
