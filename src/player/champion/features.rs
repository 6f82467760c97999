//! An army as the network's sparse inputs.
//!
//! An amount is shared between the two nearest of some knots, on a square-root scale. That lets the
//! first layer learn any curve of it, most finely where it is small.

use crate::battle::{Position, Side, Squad, SquadId, Unit};

const UNIT_KNOTS: usize = 8;
const TOTAL_KNOTS: usize = 12;
/// A blow's shares halve down the squad, so only the first few units and the last matter singly.
const FRONT_UNITS: usize = 4;
const SQUAD_INPUTS: usize = Squad::MAX_UNITS + TOTAL_KNOTS + (FRONT_UNITS + 1) * UNIT_KNOTS;

const ARMY_KNOTS: usize = 16;
const ARMY_AMOUNTS: usize = 5;
const ARMY_START: usize = 6 * SQUAD_INPUTS;
const _: () = assert!(ARMY_START + ARMY_AMOUNTS * ARMY_KNOTS == value_network::INPUTS);

const MOST_ARMY_HP: f32 = 3500.0;
const MOST_SQUAD_HP: f32 = 2000.0;
const MOST_DOUBLED_STRENGTH: f32 = 700.0;

/// Each input that is not zero, with its value.
pub(super) type Inputs = tinyvec::ArrayVec<[(u32, f32); 50]>;

/// Adds the inputs of one squad.
#[inline]
pub(super) fn of_squad(unit: Unit, squad: &Squad, inputs: &mut Inputs) {
    let Some(&last) = squad.units().last() else { return };
    let full = f32::from(unit.stats().hp);
    let counts = unit as usize * SQUAD_INPUTS;
    let (totals, units) = (counts + Squad::MAX_UNITS, counts + Squad::MAX_UNITS + TOTAL_KNOTS);
    inputs.push(((counts + squad.units().len() - 1) as u32, 1.0));
    spread(
        totals,
        TOTAL_KNOTS,
        f32::from(squad.total_hp()) / (full * Squad::MAX_UNITS as f32),
        inputs,
    );
    spread(units, UNIT_KNOTS, f32::from(last) / full, inputs);
    for (place, &hp) in (1..=FRONT_UNITS).zip(&squad.units()[..squad.units().len() - 1]) {
        spread(units + place * UNIT_KNOTS, UNIT_KNOTS, f32::from(hp) / full, inputs);
    }
}

/// The inputs that depend on all three squads. Only one squad attacks at a time, so what counts is
/// the strongest, how long it lasts, and what is there to replace it.
#[inline]
pub(super) fn of_whole(position: &Position, side: Side, inputs: &mut Inputs) {
    let [a, b, c] = SquadId::ALL.map(|id| {
        u32::from(position.doubled_strength(side, id)) << 16
            | u32::from(position.army(side)[id].total_hp())
    });
    let (first, second) = (a.max(b).max(c), a.min(b).max(a.max(b).min(c)));
    let (strength, hp) = (|squad: u32| (squad >> 16) as f32, |squad: u32| (squad & 0xffff) as f32);
    let amounts: [f32; ARMY_AMOUNTS] = [
        (hp(a) + hp(b) + hp(c)) / MOST_ARMY_HP,
        strength(first) / MOST_DOUBLED_STRENGTH,
        strength(second) / MOST_DOUBLED_STRENGTH,
        hp(first) / MOST_SQUAD_HP,
        hp(second) / MOST_SQUAD_HP,
    ];
    for (index, amount) in amounts.into_iter().enumerate() {
        spread(ARMY_START + index * ARMY_KNOTS, ARMY_KNOTS, amount, inputs);
    }
}

/// Every input of an army.
pub(super) fn of_army(position: &Position, side: Side) -> Inputs {
    let mut inputs = Inputs::new();
    for id in SquadId::ALL {
        of_squad(position.unit(side, id), &position.army(side)[id], &mut inputs);
    }
    of_whole(position, side, &mut inputs);
    inputs
}

#[inline(always)]
fn spread(first: usize, knots: usize, share: f32, inputs: &mut Inputs) {
    let place = share.sqrt() * (knots - 1) as f32;
    let knot = (place as u32).min(knots as u32 - 2);
    let upper = place - knot as f32;
    inputs.push((first as u32 + knot, 1.0 - upper));
    inputs.push((first as u32 + knot + 1, upper));
}
