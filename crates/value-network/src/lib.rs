//! The evaluation: each army goes through one shared layer, and two small layers compare the two.
//!
//! A move changes one squad, so most of the work is shared among its outcomes. Every sum runs in a
//! fixed order with no fused multiply-add, so all platforms round alike.
//!
//! It is a crate so that it can be compiled for speed in a module that is compiled for size. Its
//! loops are otherwise not vectorised, and take three times as long.

use std::ops::Range;

/// How many inputs an army has, of which few are not zero.
pub const INPUTS: usize = 452;
/// The width of the first layer.
pub const ARMY: usize = 64;
/// The width of the other two.
pub const HIDDEN: usize = 32;

/// An army, after the first layer.
pub type ArmyVector = [f32; ARMY];
/// The values of a later layer, or one row of its weights.
pub type Hidden = [f32; HIDDEN];

/// Among [`Network::rows`], those for the army of the side to move.
pub const MOVER: Range<usize> = 0..ARMY;
/// Those for the other army.
pub const WAITER: Range<usize> = ARMY..2 * ARMY;
/// Those of the last hidden layer.
pub const DEEP: Range<usize> = 2 * ARMY..2 * ARMY + HIDDEN;
/// The row that the comparison starts from.
pub const FIRST_BIAS: usize = DEEP.end;
/// The row that the last hidden layer starts from.
pub const DEEP_BIAS: usize = DEEP.end + 1;
/// The row that weighs that layer into the output.
pub const OUTPUT: usize = DEEP.end + 2;

/// How many weights the first layer has.
pub const FIRST_LAYER: usize = INPUTS * ARMY;
/// How many there are in all.
pub const WEIGHTS: usize = FIRST_LAYER + (OUTPUT + 1) * HIDDEN;

/// Weights are stored as a byte each, in blocks that share a scale.
pub const BLOCK: usize = 32;

/// Aligned to a cache line, so that no vector load straddles two.
#[repr(align(64))]
pub struct Network {
    /// The first layer, and then the rows.
    pub weights: [f32; WEIGHTS],
}

/// The layers' values on the way to one estimate.
pub struct Activations {
    /// The comparison of the armies.
    pub first: Hidden,
    /// The last hidden layer.
    pub deep: Hidden,
    /// The network's output: the chance that the side to move wins.
    pub value: f32,
}

impl Network {
    /// Each block is its scale, as the upper half of an `f32`, and then its weights.
    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut network = Self::zero();
        let blocks = network.weights.as_chunks_mut::<BLOCK>().0;
        for (weights, [low, high, block @ ..]) in
            blocks.iter_mut().zip(bytes.as_chunks::<{ BLOCK + 2 }>().0)
        {
            let scale = f32::from_le_bytes([0, 0, *low, *high]);
            *weights = block.map(|byte| f32::from(byte.cast_signed()) * scale);
        }
        network
    }

    /// With every weight 0.
    pub fn zero() -> Box<Self> {
        Box::new(Self { weights: [0.0; WEIGHTS] })
    }

    /// The weights that follow the first layer.
    #[inline(always)]
    pub fn rows(&self) -> &[Hidden] {
        self.weights[FIRST_LAYER..].as_chunks().0
    }

    /// `sum` plus the first-layer row of each input.
    pub fn plus(&self, mut sum: ArmyVector, inputs: &[(u32, f32)]) -> ArmyVector {
        let rows = self.weights.as_chunks::<ARMY>().0;
        for &(input, weight) in inputs {
            add_scaled(&mut sum, &rows[input as usize], weight);
        }
        sum
    }

    /// The first layer.
    pub fn army(&self, inputs: &[(u32, f32)]) -> ArmyVector {
        self.plus([0.0; ARMY], inputs)
    }

    /// The part of the comparison that the side not to move contributes.
    pub fn waiter(&self, army: &ArmyVector) -> Hidden {
        layer(self.rows()[FIRST_BIAS], army, &self.rows()[WAITER])
    }

    /// The rest of the layers.
    pub fn compare(&self, mover: &ArmyVector, waiter: &Hidden) -> Activations {
        let rows = self.rows();
        let first = layer(*waiter, mover, &rows[MOVER]);
        let deep = layer(rows[DEEP_BIAS], &first, &rows[DEEP]);
        let logit = dot(&deep.map(|value| if value > 0.0 { value } else { 0.0 }), &rows[OUTPUT]);
        Activations { first, deep, value: 1.0 / (1.0 + libm::expf(-logit)) }
    }
}

/// `sum` plus the rows, each weighted by its rectified input.
#[inline(always)]
fn layer<const N: usize>(mut sum: Hidden, inputs: &[f32; N], rows: &[Hidden]) -> Hidden {
    // Most inputs are rectified to zero. A bit for each of the others spares a branch on every one.
    let mut active =
        (0..N).fold(0_u64, |active, index| active | u64::from(inputs[index] > 0.0) << index);
    while active != 0 {
        let index = active.trailing_zeros() as usize % N;
        add_scaled(&mut sum, &rows[index], inputs[index]);
        active &= active - 1;
    }
    sum
}

/// Adds `row` times `factor` to `sum`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight * factor;
    }
}

/// In eight running sums, which the compiler can keep in vectors.
#[inline(always)]
pub fn dot(one: &Hidden, other: &Hidden) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}
