//! The kinds of puzzle, and how many of each are collected.

use crate::bounds::solves;
use might_and_random::battle::Position;
use might_and_random::player::champion::RatedMove;
use might_and_random::player::rule;

/// How far a battle has gone, by the units that are left on both sides. It starts with 30 to 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Early,
    Middle,
    Late,
    Ending,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Early, Self::Middle, Self::Late, Self::Ending];

    pub fn of(position: &Position) -> Self {
        match position.units() {
            32.. => Self::Early,
            18.. => Self::Middle,
            7.. => Self::Late,
            _ => Self::Ending,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub stage: Stage,
    pub rule_solves: bool,
}

impl Kind {
    pub fn of(position: &Position, moves: &[RatedMove]) -> Self {
        Self { stage: Stage::of(position), rule_solves: solves(moves, rule(position)) }
    }

    /// A kind for each puzzle of a file of `percent` of the full size. The rule solves three
    /// in eight, where left to itself it would solve nine in ten.
    pub fn wanted(percent: usize) -> Vec<Self> {
        let of_stage = |(stage, eighth): (Stage, usize)| {
            [true, true, true, false, false, false, false, false]
                .map(|rule_solves| Self { stage, rule_solves })
                .repeat(eighth * percent / 100)
        };
        Stage::ALL.into_iter().zip([76, 72, 90, 18]).flat_map(of_stage).collect()
    }
}
