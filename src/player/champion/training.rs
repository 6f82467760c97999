//! Trains the network by self-play, from a seed and nothing else.
//!
//! A position's target is its best move's mean over sampled blows, plus a share of how wrong the
//! network turns out to be later in the battle. That is TD(λ) with the luck of the dice taken out,
//! which leaves far less noise than learning from who won.

use super::features;
use super::lattice::Lattice;
use super::search::Lookahead;
use crate::battle::{Castle, Position, Side, SquadId};
use crate::player::{even, random};
use crate::seed::{Purpose, Seed, Stream};
use rand::RngExt;
use value_network::*;

/// Fixed, so that the result does not depend on the number of cores.
const SHARDS: u32 = 2;
const POSITIONS_A_SHARD: usize = 512;
const POINTS: u32 = 16;
const LAMBDA: f32 = 0.7;
/// So that it also learns the positions that weaker players reach.
const EXPLORATION: f64 = 0.06;
/// Little is learnt from a battle this one-sided, so it is soon dropped.
const DECIDED: f32 = 0.495;
const PEAK_RATE: f32 = 2e-3;

/// Takes `steps` steps of Adam, telling `progress` each one's mean squared error, and returns the
/// quantised weights.
pub fn train(seed: Seed, steps: u32, mut progress: impl FnMut(f32)) -> Vec<u8> {
    let mut network = initial(&mut seed.stream(Purpose::Player, 0));
    let (mut momentum, mut variance) = (vec![0.0_f32; WEIGHTS], vec![0.0_f32; WEIGHTS]);
    for step in 0..steps {
        let learn =
            |shard| Lesson::learn(&network, &mut seed.stream(Purpose::Dice, step * SHARDS + shard));
        let lessons = std::thread::scope(|scope| {
            let others: Vec<_> =
                (1..SHARDS).map(|shard| scope.spawn(move || learn(shard))).collect();
            let mut all = learn(0);
            others
                .into_iter()
                .for_each(|thread| all.merge(&thread.join().expect("a shard does not panic")));
            all
        });
        let warm_up = (step as f32 / 1000.0).min(1.0);
        let left = 1.0 - step as f32 / steps as f32;
        let (rate, scale) = (PEAK_RATE * warm_up * left * left, 1.0 / lessons.positions as f32);
        for (((weight, slope), momentum), variance) in network
            .weights
            .iter_mut()
            .zip(&lessons.slopes.weights)
            .zip(&mut momentum)
            .zip(&mut variance)
        {
            // The tiny terms keep both averages out of the slow subnormal numbers.
            *momentum = 0.9 * *momentum + 0.1 * slope * scale + 1e-20;
            *variance = 0.995 * *variance + 0.005 * (slope * scale) * (slope * scale) + 1e-18;
            *weight -= rate * *momentum / variance.sqrt();
        }
        progress(lessons.squared_error * scale);
    }
    quantise(&network)
}

fn initial(rng: &mut Stream) -> Box<Network> {
    let mut network = Network::zero();
    for (index, weight) in network.weights.iter_mut().enumerate() {
        *weight = (rng.random::<f32>() * 2.0 - 1.0) * if index < FIRST_LAYER { 0.1 } else { 0.2 };
    }
    network
}

fn quantise(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for block in network.weights.chunks(BLOCK) {
        let largest =
            block.iter().fold(f32::MIN_POSITIVE, |largest, weight| weight.abs().max(largest));
        // Rounded up to what two bytes hold, so that the largest weight still fits.
        let scale = f32::from_bits(((largest / 127.0).to_bits() | 0xffff) + 1);
        bytes.extend(&scale.to_le_bytes()[2..]);
        bytes.extend(block.iter().map(|weight| ((weight / scale).round() as i8).cast_unsigned()));
    }
    bytes
}

/// The slope of the loss over some battles.
struct Lesson {
    slopes: Box<Network>,
    positions: usize,
    squared_error: f32,
}

impl Lesson {
    fn learn(network: &Network, rng: &mut Stream) -> Self {
        let mut lesson = Self { slopes: Network::zero(), positions: 0, squared_error: 0.0 };
        while lesson.positions < POSITIONS_A_SHARD {
            // How far the next position's estimate falls short of its target, for its mover.
            let mut shortfall = 0.0;
            for (position, value, followed) in play(network, rng).into_iter().rev() {
                let target = value - if followed { LAMBDA * shortfall } else { 0.0 };
                shortfall = lesson.study(network, &position, target.clamp(0.0, 1.0));
            }
        }
        lesson
    }

    fn merge(&mut self, other: &Self) {
        self.slopes
            .weights
            .iter_mut()
            .zip(&other.slopes.weights)
            .for_each(|(sum, slope)| *sum += slope);
        self.positions += other.positions;
        self.squared_error += other.squared_error;
    }

    /// Adds the slope of the cross-entropy at one position, and returns `target` less the estimate.
    fn study(&mut self, network: &Network, position: &Position, target: f32) -> f32 {
        let inputs = [position.to_move(), position.to_move().enemy()]
            .map(|side| features::of_army(position, side));
        let armies = inputs.each_ref().map(|inputs| network.army(inputs));
        let Activations { first, deep, value } =
            network.compare(&armies[0], &network.waiter(&armies[1]));
        let error = value - target;
        self.positions += 1;
        self.squared_error += error * error;

        let rows = network.rows();
        let (input_slopes, slopes) = self.slopes.weights.split_at_mut(FIRST_LAYER);
        let (input_slopes, slopes) =
            (input_slopes.as_chunks_mut::<ARMY>().0, slopes.as_chunks_mut::<HIDDEN>().0);
        add_scaled(&mut slopes[OUTPUT], &deep.map(|value| value.max(0.0)), error);
        let at_deep =
            std::array::from_fn(|at| if deep[at] > 0.0 { error * rows[OUTPUT][at] } else { 0.0 });
        add_scaled(&mut slopes[DEEP_BIAS], &at_deep, 1.0);
        let at_first = back_through(&first, &rows[DEEP], &mut slopes[DEEP], &at_deep);
        add_scaled(&mut slopes[FIRST_BIAS], &at_first, 1.0);
        for ((inputs, army), layer) in inputs.iter().zip(&armies).zip([MOVER, WAITER]) {
            let at_army = back_through(army, &rows[layer.clone()], &mut slopes[layer], &at_first);
            inputs.iter().for_each(|&(input, weight)| {
                add_scaled(&mut input_slopes[input as usize], &at_army, weight)
            });
        }
        -error
    }
}

/// Adds a layer's slopes, and returns the slope at its inputs.
fn back_through<const N: usize>(
    inputs: &[f32; N],
    rows: &[Hidden],
    slopes: &mut [Hidden],
    at_output: &Hidden,
) -> [f32; N] {
    std::array::from_fn(|at| {
        if inputs[at] <= 0.0 {
            return 0.0;
        }
        add_scaled(&mut slopes[at], at_output, inputs[at]);
        dot(&rows[at], at_output)
    })
}

/// One battle: each position, its best move's value, and whether that move was made.
fn play(network: &Network, rng: &mut Stream) -> Vec<(Position, f32, bool)> {
    let mut position = start(rng);
    let mut record = Vec::new();
    while let Some(any) = random(&position, rng) {
        let (best, value) = Lookahead::new(network, &position)
            .best(Lattice { points: POINTS, shift: rng.random() });
        let order = if rng.random_bool(EXPLORATION) { any } else { best };
        record.push((position, value, order == best));
        if (value - 0.5).abs() > DECIDED && rng.random_bool(0.25) {
            break;
        }
        position.strike(order, rng);
    }
    record
}

/// Mostly even draws, where choices count. Some classic ones, and some with any wounds at all,
/// since the API takes any position.
fn start(rng: &mut Stream) -> Position {
    let castles = [(); 2].map(|()| Castle::ALL[usize::from(rng.random::<bool>())]);
    match rng.random_range(0..10_u32) {
        0..3 => even::draw(castles, rng),
        3..5 => Position::draw(castles, rng),
        _ => wounded(castles, rng),
    }
}

fn wounded(castles: [Castle; 2], rng: &mut Stream) -> Position {
    let most_units = [1, 2, 2, 3, 5, 10][rng.random_range(0..6_u32) as usize];
    let most_hp: u32 = [30, 60, 200][rng.random_range(0..3_u32) as usize];
    loop {
        let squads = castles.map(|castle| {
            SquadId::ALL.map(|id| {
                let hp = 1..=most_hp.min(castle.units()[id].stats().hp.into());
                (0..rng.random_range(0..=most_units as u32))
                    .map(|_| rng.random_range(hp.clone()))
                    .collect::<Vec<_>>()
            })
        });
        if let Ok(position) = Position::new(castles, &squads, Side::Left) {
            return position;
        }
    }
}
