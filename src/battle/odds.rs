//! The exact counterpart of [`Squad::suffer`]: chances in place of dice.
//!
//! The state is the damage that remains when a defender's turn comes. From `r`, each share from 0
//! to `r` has the chance `1 / (r + 1)`, so one running sum from the top serves every `r` at once.

use super::squad::wound;
use super::{Damage, Hp, Move, MoveError, Position, Squad};
use serde::Serialize;
use std::ops::RangeInclusive;

/// What a move may do.
///
/// ```
/// use might_and_random::battle::{Castle, Position, Side};
///
/// // One elf rolls 20 to 30 against a zombie with 30 HP.
/// let squads: [[&[u32]; 3]; 2] = [[&[], &[200], &[]], [&[], &[30], &[]]];
/// let position = Position::new(Castle::ALL, &squads, Side::Left)?;
/// let odds = position.odds(position.moves()[0])?;
/// assert!((odds.kills[1] - 1.0 / 11.0).abs() < 1e-12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Odds {
    /// At `k`, the chance that exactly `k` die.
    pub kills: Vec<f64>,
    /// The expected HP lost.
    pub dealt: f64,
    /// The expected damage burned.
    pub burned: f64,
    /// The expected number of deaths.
    pub killed: f64,
    /// Each living defender's chance of dying.
    pub deaths: Vec<f64>,
}

/// The chance of each amount of damage that remains, from 0 up.
type Remaining = Vec<f64>;

impl Position {
    /// The exact odds of a move.
    pub fn odds(&self, order: Move) -> Result<Odds, MoveError> {
        self.check(order)?;
        Ok(self.odds_with(order, self.rolls(order)))
    }

    /// The part of a legal move's odds that comes from `rolls`.
    pub(super) fn odds_with(&self, order: Move, rolls: RangeInclusive<Damage>) -> Odds {
        odds(self.defenders(order), self.totals(order, rolls))
    }

    /// Gives `see` every squad that a legal move can leave, with its chance. One may come more than
    /// once. It gives up with none when `work` runs out.
    pub(crate) fn outcomes(
        &self,
        order: Move,
        work: &mut usize,
        see: &mut impl FnMut(Squad, f64),
    ) -> Option<()> {
        outcomes(
            self.defenders(order).units(),
            Squad::default(),
            &self.totals(order, self.rolls(order)),
            work,
            see,
        )
    }

    pub(super) fn rolls(&self, order: Move) -> RangeInclusive<Damage> {
        let stats = self.unit(self.to_move(), order.attacker).stats();
        stats.min_roll..=stats.max_roll
    }

    /// The chance of each total that one of `rolls` gives.
    fn totals(&self, order: Move, rolls: RangeInclusive<Damage>) -> Remaining {
        let (attackers, chance) =
            (usize::from(self.attackers(order).count()), 1.0 / self.rolls(order).len() as f64);
        let mut totals = vec![0.0; usize::from(*rolls.end()) * attackers + 1];
        rolls.for_each(|roll| totals[usize::from(roll) * attackers] = chance);
        totals
    }
}

fn odds(squad: &Squad, totals: Remaining) -> Odds {
    let units = squad.units();
    let mut odds = Odds {
        kills: vec![0.0; units.len() + 1],
        dealt: 0.0,
        burned: 0.0,
        killed: 0.0,
        deaths: Vec::new(),
    };
    // By the number of deaths so far. Each death shortens a row by its HP, so there are few rows.
    let mut remaining = vec![totals];
    for (index, &hp) in units.iter().enumerate() {
        let is_last = index + 1 == units.len();
        let mut next = vec![Vec::new(); remaining.len() + 1];
        let mut death = 0.0;
        for (kills, chances) in remaining.into_iter().enumerate() {
            // The last takes all that remains. For the others, a share comes from any larger remainder.
            let mut shares = if is_last { chances } else { from_the_top(per_share(&chances)) };
            let (wounding, fatal) = shares.split_at(shares.len().min(hp.into()));
            let ((survives, wounds), (dies, burned)) =
                (chance_and_mean(wounding), chance_and_mean(fatal));
            odds.dealt += wounds + dies * f64::from(hp);
            odds.burned += burned;
            death += dies;
            if is_last {
                odds.kills[kills] += survives;
                odds.kills[kills + 1] += dies;
            } else {
                // Leaving an amount is as likely as taking it, and is a death if `hp` more were there.
                next[kills + 1] = fatal.to_vec();
                shares
                    .iter_mut()
                    .zip(&next[kills + 1])
                    .for_each(|(chance, by_death)| *chance -= by_death);
                let row = &mut next[kills];
                row.resize(row.len().max(shares.len()), 0.0);
                row.iter_mut().zip(shares).for_each(|(sum, chance)| *sum += chance);
            }
        }
        odds.deaths.push(death);
        odds.killed += death;
        next.pop_if(|row| row.is_empty());
        remaining = next;
    }
    odds
}

/// The sum of `chances`, and the sum of each times its index.
fn chance_and_mean(chances: &[f64]) -> (f64, f64) {
    chances.iter().rev().fold((0.0, 0.0), |(above, mean), chance| (above + chance, mean + above))
}

fn outcomes(
    units: &[Hp],
    ahead: Squad,
    remaining: &[f64],
    work: &mut usize,
    see: &mut impl FnMut(Squad, f64),
) -> Option<()> {
    let (&hp, behind) = units.split_first()?;
    *work = work.checked_sub(remaining.len())?;
    let after = |share: usize| {
        let mut squad = ahead;
        squad.push_if_alive(wound(hp, share as Damage));
        squad
    };
    let fatal = usize::from(hp).min(remaining.len());
    if behind.is_empty() {
        let chances = remaining[..fatal].iter().copied().chain([remaining[fatal..].iter().sum()]);
        chances
            .enumerate()
            .filter(|&(_, chance)| chance > 0.0)
            .for_each(|(share, chance)| see(after(share), chance));
        return Some(());
    }
    let each = per_share(remaining);
    (0..fatal).try_for_each(|share| outcomes(behind, after(share), &each[share..], work, see))?;
    if fatal < each.len() {
        outcomes(behind, ahead, &from_the_top(each[fatal..].to_vec()), work, see)?;
    }
    Some(())
}

/// For each remainder, the chance of it together with any one share of it.
fn per_share(remaining: &[f64]) -> Remaining {
    remaining.iter().zip(1..i32::MAX).map(|(chance, shares)| chance / f64::from(shares)).collect()
}

/// Each entry plus all those after it.
fn from_the_top(mut sums: Remaining) -> Remaining {
    let mut sum = 0.0;
    for chance in sums.iter_mut().rev() {
        sum += *chance;
        *chance = sum;
    }
    sums
}
