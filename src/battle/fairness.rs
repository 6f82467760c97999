//! The rolls so far beside what fair dice give, for players who distrust the dice.

use super::{Battle, Side, Turn};
use serde::Serialize;

const BINS: usize = 5;

/// One side's rolls. Each is placed within its own unit's range, so that all can be compared.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RollRecord {
    /// How many fell in each fifth of their range, from the lowest.
    pub seen: [u32; 5],
    /// How many fair dice would put there on average.
    pub fair: [f64; 5],
    /// The sum of the rolls.
    pub sum: u32,
    /// The mean of that sum with fair dice.
    pub fair_sum: f64,
    /// Two standard deviations of it: fair dice stay this near the mean about 19 times in 20.
    pub spread: f64,
}

impl Battle {
    /// The rolls of `side` in the first `turns` moves.
    pub fn rolls(&self, side: Side, turns: usize) -> RollRecord {
        let mut record = RollRecord::default();
        let mut variance = 0.0;
        for Turn { before, blow } in
            self.turns().iter().take(turns).filter(|turn| turn.before.to_move() == side)
        {
            let stats = before.unit(side, blow.attacker).stats();
            let faces = stats.max_roll - stats.min_roll + 1;
            // By the middle of the face, so that the two ends are treated alike.
            let bin = |face: u16| usize::from(2 * face + 1) * BINS / usize::from(2 * faces);
            record.seen[bin(blow.roll - stats.min_roll)] += 1;
            (0..faces).for_each(|face| record.fair[bin(face)] += 1.0 / f64::from(faces));
            record.sum += u32::from(blow.roll);
            record.fair_sum += f64::from(stats.min_roll + stats.max_roll) / 2.0;
            variance += f64::from(faces * faces - 1) / 12.0;
        }
        RollRecord { spread: 2.0 * variance.sqrt(), ..record }
    }
}
