//! Dice that cover the outcomes of a blow evenly, which takes far fewer throws than random ones.

use crate::battle::{Damage, Dice};

/// The fractional parts of the golden ratio and of the roots of 2, 3, 7, 11, 13, 17, 19 and 23: a
/// step for each share, so that no two shares move together.
const STEPS: [u32; 9] = [
    0x9e37_79b9,
    0x6a09_e667,
    0xbb67_ae85,
    0xa54f_f53a,
    0x510e_527f,
    0x9b05_688c,
    0x1f83_d9ab,
    0x5be0_cd19,
    0xcbbb_9d5d,
];

/// A set of sampled blows. Moves that are compared on one lattice meet the same luck.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub points: u32,
    /// Moves all the points together.
    pub shift: u32,
}

impl Lattice {
    pub fn dice(self) -> impl Iterator<Item = Point> {
        let stride = u32::MAX / self.points;
        (0..self.points).map(move |index| Point {
            index,
            shift: self.shift,
            throws: 0,
            fraction: index * stride + self.shift / self.points,
        })
    }
}

/// One sampled blow. The rolls are spread exactly evenly.
pub(super) struct Point {
    index: u32,
    shift: u32,
    throws: usize,
    /// Of the next throw's range, in 32 bits.
    fraction: u32,
}

impl Dice for Point {
    #[inline]
    fn throw(&mut self, low: Damage, high: Damage) -> Damage {
        let thrown = low + ((u64::from(self.fraction) * u64::from(high - low + 1)) >> 32) as Damage;
        let step = STEPS[self.throws % STEPS.len()];
        self.fraction = self.index.wrapping_add(self.shift).wrapping_mul(step);
        self.throws += 1;
        thrown
    }
}
