//! Looking ahead over sampled blows, with the network at the leaves.

use super::features::{self, Inputs};
use super::lattice::Lattice;
use crate::battle::{Move, Moves, Position, SquadId};
use crate::player::rule;
use value_network::{ArmyVector, Hidden, Network};

const ROOT: Lattice = Lattice { points: 128, shift: 1 << 31 };
/// With this many units left or fewer, single hit points matter more than the network can see.
const FEW_UNITS: usize = 7;
/// A move this far below the best is not worth a second look.
const CONTENDING: f32 = 0.12;
/// A move must beat the rule's by this much. The network cannot rank moves in a battle that is all
/// but decided, and there the rule still gives a weaker enemy the most room to go wrong.
const DOUBT: f32 = 0.001;
const SECOND_LOOK_POINTS: u32 = 64;
const REPLY_POINTS: u32 = 24;

/// The mover's chance after each legal move.
pub(super) fn estimate(network: &Network, position: &Position) -> Vec<f64> {
    let lookahead = Lookahead::new(network, position);
    let moves = position.moves();
    let mut values: Vec<f32> = moves.iter().map(|&order| lookahead.mean(order, ROOT)).collect();
    if position.units() <= FEW_UNITS {
        let best = values.iter().copied().fold(0.0, f32::max);
        let contenders =
            values.iter_mut().zip(moves).filter(|(value, _)| **value > best - CONTENDING);
        contenders.for_each(|(value, order)| *value += lookahead.correction(order));
    }
    let doubt = |order| if Some(order) == rule(position) { 0.0 } else { DOUBT };
    values.into_iter().zip(moves).map(|(value, order)| f64::from(value - doubt(order))).collect()
}

/// All that the outcomes of one position's moves have in common.
pub(super) struct Lookahead<'a> {
    network: &'a Network,
    position: &'a Position,
    /// The mover's army, which after any move is the waiting one, unchanged.
    waiter: Hidden,
    /// For each target, the enemy's other two squads.
    bystanders: [ArmyVector; 3],
}

impl<'a> Lookahead<'a> {
    pub fn new(network: &'a Network, position: &'a Position) -> Self {
        let enemy = position.to_move().enemy();
        let [a, b, c] = SquadId::ALL.map(|id| {
            let mut inputs = Inputs::new();
            features::of_squad(position.unit(enemy, id), &position.army(enemy)[id], &mut inputs);
            network.army(&inputs)
        });
        let bystanders = [(&b, &c), (&a, &c), (&a, &b)]
            .map(|(one, other)| std::array::from_fn(|at| one[at] + other[at]));
        Self {
            network,
            position,
            waiter: network.waiter(&network.army(&features::of_army(position, position.to_move()))),
            bystanders,
        }
    }

    /// The mover's mean chance after `order`.
    pub fn mean(&self, order: Move, lattice: Lattice) -> f32 {
        self.outcomes(order, lattice).map(|after| self.value(&after, order.target)).sum::<f32>()
            / lattice.points as f32
    }

    /// The best of the moves that are worth trying, and its value.
    pub fn best(&self, lattice: Lattice) -> (Move, f32) {
        let rated = sensible_moves(self.position)
            .into_iter()
            .map(|order| (order, self.mean(order, lattice)));
        rated.fold((Move::default(), -1.0), |best, next| if next.1 > best.1 { next } else { best })
    }

    /// How much [`Self::mean`] changes when the enemy's reply is searched too. The difference varies
    /// far less than the value, so few points measure it.
    fn correction(&self, order: Move) -> f32 {
        let outcomes =
            self.outcomes(order, Lattice { points: SECOND_LOOK_POINTS, ..ROOT }).zip(1_u32..);
        let change = |(after, index): (Position, u32)| {
            let replies = Lattice { points: REPLY_POINTS, shift: index.wrapping_mul(0x9e37_79b9) };
            1.0 - Lookahead::new(self.network, &after).best(replies).1
                - self.value(&after, order.target)
        };
        outcomes.filter(|(after, _)| after.winner().is_none()).map(change).sum::<f32>()
            / SECOND_LOOK_POINTS as f32
    }

    /// The positions that `order` leads to, one for each point.
    pub fn outcomes(&self, order: Move, lattice: Lattice) -> impl Iterator<Item = Position> {
        lattice.dice().map(move |mut dice| {
            let mut after = *self.position;
            after.strike(order, &mut dice);
            after
        })
    }

    /// The chance of the side that has just hit `target`.
    #[inline]
    pub fn value(&self, after: &Position, target: SquadId) -> f32 {
        if after.winner().is_some() {
            return 1.0;
        }
        let (side, mut inputs) = (after.to_move(), Inputs::new());
        features::of_squad(after.unit(side, target), &after.army(side)[target], &mut inputs);
        features::of_whole(after, side, &mut inputs);
        1.0 - self
            .network
            .compare(&self.network.plus(self.bystanders[target], &inputs), &self.waiter)
            .value
    }
}

/// The legal moves, but for those of an attacker whose damage is lower than another's at both ends.
fn sensible_moves(position: &Position) -> Moves {
    let ranges = SquadId::ALL.map(|id| position.damage_range(position.to_move(), id).into_inner());
    let is_outdone = |(low, high)| {
        ranges.iter().any(|&other| other != (low, high) && other.0 >= low && other.1 >= high)
    };
    position.moves().into_iter().filter(|order| !is_outdone(ranges[order.attacker])).collect()
}
