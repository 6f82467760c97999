//! Exact values of small endgames. Every blow takes at least 1 HP, so no position repeats.

use crate::battle::{Move, Position, Side, Squad, SquadId};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// So that a position fits in a [`Key`].
const MAX_UNITS: usize = size_of::<Key>();
/// Past this product of the units' HP, an attempt nearly always runs out of work.
const MAX_HP_PRODUCT: u64 = 20_000_000;
/// What a new position costs, in outcomes.
const WORK_A_POSITION: usize = 16;

/// A byte for each unit's HP. Squads only shrink, so each keeps the bytes that it starts with.
type Key = u64;

struct Outcome {
    survivors: Squad,
    /// What turns the position's key into the next one's.
    key_change: Key,
    chance: f64,
}

/// The mover's chance after each legal move under best play, if that takes no more than `work`.
pub(super) fn solve(position: &Position, work: usize) -> Option<Vec<f64>> {
    let hps = Side::ALL.iter().flat_map(|&side| position.army(side)).flat_map(Squad::units);
    if position.units() > MAX_UNITS
        || hps.map(|&hp| u64::from(hp)).product::<u64>() > MAX_HP_PRODUCT
    {
        return None;
    }
    let mut solver = Solver { work, ..Solver::default() };
    let (mut key, mut first_byte) = (0, 0);
    for side in Side::ALL {
        for (id, squad) in SquadId::ALL.into_iter().zip(position.army(side)) {
            solver.first_bytes[side][id] = first_byte;
            key |= solver.key(side, id, squad);
            first_byte += squad.units().len();
        }
    }
    position.moves().into_iter().map(|order| solver.after(position, key, order, -1.0)).collect()
}

/// The maps are only looked up, never walked, so their order cannot differ between platforms.
#[derive(Default)]
struct Solver {
    work: usize,
    first_bytes: [[usize; 3]; 2],
    /// By the side to move.
    values: [FxHashMap<Key, f64>; 2],
    /// By the defenders, and the attacking squad and its size.
    outcomes: FxHashMap<(Key, SquadId, u8), Rc<[Outcome]>>,
}

impl Solver {
    fn value(&mut self, position: &Position, key: Key) -> Option<f64> {
        self.work = self.work.checked_sub(WORK_A_POSITION)?;
        // After the end there is no move, and the side to move has lost.
        let mut best: f64 = 0.0;
        // The rule's move is often the best, and a good first value cuts the others short.
        for order in position.moves_by_strength() {
            best = best.max(self.after(position, key, order, best)?);
        }
        self.values[position.to_move()].insert(key, best);
        Some(best)
    }

    /// The value of `order`, or anything up to `to_beat` once it is clear that it is no more.
    fn after(&mut self, position: &Position, key: Key, order: Move, to_beat: f64) -> Option<f64> {
        let mut at_most = 1.0;
        for outcome in self.outcomes(position, order)?.iter() {
            if at_most <= to_beat {
                break;
            }
            self.work = self.work.checked_sub(1)?;
            let next = key ^ outcome.key_change;
            let reply = match self.values[position.to_move().enemy()].get(&next) {
                Some(&known) => known,
                None => self.value(&position.leaving(order.target, outcome.survivors), next)?,
            };
            at_most -= outcome.chance * reply;
        }
        Some(at_most)
    }

    /// All that `order` can leave of its target, the likeliest first, so that `after` can stop early.
    fn outcomes(&mut self, position: &Position, order: Move) -> Option<Rc<[Outcome]>> {
        let enemy = position.to_move().enemy();
        let before = self.key(enemy, order.target, position.defenders(order));
        let blow = (before, order.attacker, position.attackers(order).count());
        if let Some(known) = self.outcomes.get(&blow) {
            return Some(known.clone());
        }
        let (mut outcomes, mut work) = (Vec::new(), self.work);
        position.outcomes(order, &mut work, &mut |survivors, chance| {
            outcomes.push(Outcome {
                survivors,
                key_change: before ^ self.key(enemy, order.target, &survivors),
                chance,
            });
        })?;
        self.work = work.checked_sub(outcomes.len() * 4)?;
        outcomes.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        Some(self.outcomes.entry(blow).or_insert(outcomes.into()).clone())
    }

    fn key(&self, side: Side, id: SquadId, squad: &Squad) -> Key {
        let bytes = squad.units().iter().zip(self.first_bytes[side][id]..);
        bytes.fold(0, |key, (&hp, byte)| key | Key::from(hp) << (8 * byte))
    }
}
