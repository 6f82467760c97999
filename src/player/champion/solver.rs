//! The values of small endgames, from every outcome to the end. Every blow takes at least 1 HP, so
//! no position repeats.

use super::grid::Grid;
use super::lattice::Lattice;
use crate::battle::{Hp, Move, Position, Side, Squad, SquadId};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// So that a position fits in a [`Key`].
const MAX_UNITS: usize = size_of::<Key>();
/// Past these products of the units' HP, an attempt on each grid mostly runs out of work.
const MAX_EXACT: u64 = 20_000_000;
const MAX_FINE: u64 = 100_000_000;
const MAX_COARSE: u64 = 3_000_000_000;
/// What a new position, a listed outcome and a sampled blow cost, in outcomes that are weighed.
const WORK_A_POSITION: usize = 16;
const WORK_A_LISTING: usize = 4;
const WORK_A_SAMPLE: usize = 6;
/// The samples of a blow on a grid. Errors in the many later blows cancel, but not in the first.
const FIRST_POINTS: u32 = 2048;
const LATER_POINTS: u32 = 96;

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
    if hp_product(position) > MAX_EXACT { None } else { solve_on(Grid::EXACT, position, work) }
}

/// [`solve`] with rounded wounds, which reaches far larger endgames.
pub(super) fn solve_roughly(position: &Position, work: usize) -> Option<Vec<f64>> {
    match hp_product(position) {
        product if product <= MAX_FINE => solve_on(Grid::FINE, position, work),
        product if product <= MAX_COARSE => solve_on(Grid::COARSE, position, work),
        _ => None,
    }
}

/// [`solve`] on any grid, however much HP there is.
pub(super) fn solve_on(grid: Grid, position: &Position, work: usize) -> Option<Vec<f64>> {
    if position.units() > MAX_UNITS {
        return None;
    }
    let mut solver = Solver {
        start: position,
        grid,
        work,
        first_bytes: Default::default(),
        values: Default::default(),
        outcomes: Default::default(),
    };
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
struct Solver<'a> {
    start: &'a Position,
    grid: Grid,
    work: usize,
    first_bytes: [[usize; 3]; 2],
    /// By the side to move.
    values: [FxHashMap<Key, f64>; 2],
    /// By the defenders, the attacking squad and its size, and its army's least roll.
    outcomes: FxHashMap<(Key, SquadId, u8, Hp), Rc<[Outcome]>>,
}

impl Solver<'_> {
    fn value(&mut self, position: &Position, key: Key) -> Option<f64> {
        self.work = self.work.checked_sub(WORK_A_POSITION)?;
        // After the end there is no move, and the side to move has lost.
        let mut best: f64 = 0.0;
        // The rule's move is often the best, and a good first value cuts the others short.
        let attackers = by_strength(position, position.to_move());
        for &target in &by_strength(position, position.to_move().enemy()) {
            for &attacker in &attackers {
                let order = Move { attacker, target };
                if position.attackers(order).is_alive() && position.defenders(order).is_alive() {
                    best = best.max(self.after(position, key, order, best)?);
                }
            }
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
        let (enemy, least_roll) = (position.to_move().enemy(), least_roll(position));
        let before = self.key(enemy, order.target, position.defenders(order));
        let blow = (before, order.attacker, position.attackers(order).count(), least_roll);
        if let Some(known) = self.outcomes.get(&blow) {
            return Some(known.clone());
        }
        let (mut outcomes, mut chances) = (Vec::new(), FxHashMap::<Key, f64>::default());
        let mut see = |mut survivors: Squad, chance| {
            // Any blow kills such a lone unit, so one HP stands for them all.
            if matches!(survivors.units(), &[hp] if hp <= least_roll) {
                survivors = Squad::default();
                survivors.push_if_alive(1);
            }
            let key_change = before ^ self.key(enemy, order.target, &survivors);
            match chances.get_mut(&key_change) {
                Some(sum) => *sum += chance,
                None => {
                    chances.insert(key_change, chance);
                    outcomes.push(Outcome { survivors, key_change, chance });
                }
            }
        };
        let mut work = self.work;
        if self.grid == Grid::EXACT {
            position.outcomes(order, &mut work, &mut see)?;
        } else {
            let is_first = *position.defenders(order) == self.start.army(enemy)[order.target];
            let points = if is_first { FIRST_POINTS } else { LATER_POINTS };
            work = work.checked_sub(points as usize * WORK_A_SAMPLE)?;
            // Each squad meets other dice, so that their errors do not add up.
            let shift = (before.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32;
            for mut dice in (Lattice { points, shift }).dice() {
                see(self.grid.survivors(*position, order, &mut dice), 1.0 / f64::from(points));
            }
        }
        self.work = work.checked_sub(outcomes.len() * WORK_A_LISTING)?;
        for outcome in &mut outcomes {
            outcome.chance = chances[&outcome.key_change];
        }
        outcomes.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        Some(self.outcomes.entry(blow).or_insert(outcomes.into()).clone())
    }

    #[inline(always)]
    fn key(&self, side: Side, id: SquadId, squad: &Squad) -> Key {
        let (mut key, mut byte) = (0, self.first_bytes[side][id]);
        for &hp in squad.units() {
            key |= Key::from(hp) << (8 * byte);
            byte += 1;
        }
        key
    }
}

/// A rough measure of the work that a position takes.
fn hp_product(position: &Position) -> u64 {
    let hps = Side::ALL.iter().flat_map(|&side| position.army(side)).flat_map(Squad::units);
    hps.fold(1, |product, &hp| product.saturating_mul(hp.into()))
}

/// A side's squads, the strongest first.
#[inline(always)]
fn by_strength(position: &Position, side: Side) -> [SquadId; 3] {
    let mut ids = SquadId::ALL;
    for &at in &[0, 1, 0] {
        if position.doubled_strength(side, ids[at]) < position.doubled_strength(side, ids[at + 1]) {
            ids.swap(at, at + 1);
        }
    }
    ids
}

/// The least that a blow of the side to move can deal, now or later.
#[inline(always)]
fn least_roll(position: &Position) -> Hp {
    let (side, mut least) = (position.to_move(), Hp::MAX);
    for &id in &SquadId::ALL {
        if position.army(side)[id].is_alive() {
            least = least.min(position.unit(side, id).stats().min_roll as Hp);
        }
    }
    least
}
