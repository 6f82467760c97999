//! A position and the rules that lead from it to the next.

use super::{Blow, Castle, Damage, Dice, Hp, Move, Side, Squad, SquadId, Unit};
use rand::{Rng, RngExt};
use serde::Serialize;
use std::ops::RangeInclusive;
use thiserror::Error;
use tinyvec::ArrayVec;

/// One side's three squads.
pub type Army = [Squad; 3];

/// The legal moves of a position.
pub type Moves = ArrayVec<[Move; 9]>;

/// Why a position cannot exist.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PositionError {
    #[error("squad {squad} of side {side} has {count} units, but a squad holds at most 10")]
    TooManyUnits { side: Side, squad: SquadId, count: usize },
    #[error("squad {squad} of side {side} has a unit with {hp} HP, but HP must be from 1 to {max}")]
    ImpossibleHp { side: Side, squad: SquadId, hp: u32, max: u8 },
    #[error("neither side has a living unit")]
    NoUnits,
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MoveError {
    #[error("the battle is over")]
    BattleOver,
    #[error("the attacker, squad {squad}, is dead")]
    DeadAttacker { squad: SquadId },
    #[error("the target, squad {squad}, is already dead")]
    DeadTarget { squad: SquadId },
}

/// All that the rules need to go on: both armies and the side to move.
///
/// ```
/// use might_and_random::battle::{Castle, Position};
/// use might_and_random::seed::{Purpose, Seed};
///
/// let mut dice = Seed(1).stream(Purpose::Dice, 0);
/// let mut position = Position::draw(Castle::ALL, &mut dice);
/// while let Some(&order) = position.moves().first() {
///     position.attack(order, &mut dice)?;
/// }
/// assert!(position.winner().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Position {
    castles: [Castle; 2],
    /// By side and squad: the HP of the living units, in order.
    #[cfg_attr(feature = "web", tsify(type = "[number[][], number[][]]"))]
    squads: [Army; 2],
    to_move: Side,
}

impl Position {
    /// Checks and builds a position. `squads` holds each living unit's HP, by side and squad.
    pub fn new(
        castles: [Castle; 2],
        squads: &[[impl AsRef<[u32]>; 3]; 2],
        to_move: Side,
    ) -> Result<Self, PositionError> {
        let mut position = Self { castles, squads: Default::default(), to_move };
        for side in Side::ALL {
            for squad in SquadId::ALL {
                let units = squads[side][squad].as_ref();
                if units.len() > Squad::MAX_UNITS {
                    return Err(PositionError::TooManyUnits { side, squad, count: units.len() });
                }
                let max = position.unit(side, squad).stats().hp;
                if let Some(&hp) = units.iter().find(|hp| !(1..=u32::from(max)).contains(hp)) {
                    return Err(PositionError::ImpossibleHp { side, squad, hp, max });
                }
                position.squads[side][squad] = Squad::of(units.iter().map(|&hp| hp as Hp));
            }
        }
        if Side::ALL.iter().all(|&side| position.is_beaten(side)) {
            return Err(PositionError::NoUnits);
        }
        Ok(position)
    }

    /// Draws fresh armies, and tosses a coin for the first move.
    pub fn draw(castles: [Castle; 2], rng: &mut impl Rng) -> Self {
        let sizes = Squad::MIN_UNITS as u8..=Squad::MAX_UNITS as u8;
        let counts = Side::ALL.map(|_| SquadId::ALL.map(|_| rng.random_range(sizes.clone())));
        Self::fresh(castles, counts, if rng.random() { Side::Left } else { Side::Right })
    }

    /// Unhurt armies of the given sizes.
    pub(crate) fn fresh(castles: [Castle; 2], counts: [[u8; 3]; 2], to_move: Side) -> Self {
        let squads = Side::ALL.map(|side| {
            SquadId::ALL.map(|squad| {
                let hp = castles[side].units()[squad].stats().hp;
                Squad::of(std::iter::repeat_n(hp, counts[side][squad].into()))
            })
        });
        Self { castles, squads, to_move }
    }

    /// The same armies on each other's sides. The move stays with the army that had it.
    #[cfg(feature = "pages")]
    pub(crate) fn swapped(mut self) -> Self {
        self.castles.reverse();
        self.squads.reverse();
        self.to_move = self.to_move.enemy();
        self
    }

    /// A number that tells positions apart, the same in every release.
    #[cfg(feature = "pages")]
    pub(crate) fn digest(&self) -> u32 {
        let mut bytes = vec![self.castles[0] as u8, self.castles[1] as u8, self.to_move as u8];
        for squad in self.squads.as_flattened() {
            bytes.extend(squad.units().iter().chain([&0]));
        }
        crc32fast::hash(&bytes)
    }

    /// Whether a draw could give it: full squads, and no wounds.
    pub fn is_fresh(&self) -> bool {
        let counts =
            self.squads.map(|army| army.map(|squad| squad.count().max(Squad::MIN_UNITS as u8)));
        *self == Self::fresh(self.castles, counts, self.to_move)
    }

    /// Each side's castle.
    pub fn castles(&self) -> [Castle; 2] {
        self.castles
    }

    /// One side's squads.
    #[inline]
    pub fn army(&self, side: Side) -> &Army {
        &self.squads[side]
    }

    /// The unit type of a squad.
    #[inline]
    pub fn unit(&self, side: Side, squad: SquadId) -> Unit {
        self.castles[side].units()[squad]
    }

    /// The least and the most that a squad can deal in one blow.
    #[inline]
    pub fn damage_range(&self, side: Side, squad: SquadId) -> RangeInclusive<Damage> {
        let (stats, count) =
            (self.unit(side, squad).stats(), Damage::from(self.squads[side][squad].count()));
        stats.min_roll * count..=stats.max_roll * count
    }

    /// A squad's strength is its living units times their mean damage. Doubled, it is whole.
    #[inline]
    pub fn doubled_strength(&self, side: Side, squad: SquadId) -> Damage {
        let (least, most) = self.damage_range(side, squad).into_inner();
        least + most
    }

    /// How many units live, on both sides together.
    pub fn units(&self) -> usize {
        self.squads.as_flattened().iter().map(|squad| squad.units().len()).sum()
    }

    /// Whose turn it is.
    #[inline]
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The squad that `order` would strike with.
    #[inline]
    pub fn attackers(&self, order: Move) -> &Squad {
        &self.squads[self.to_move][order.attacker]
    }

    /// The squad that `order` would strike.
    #[inline]
    pub fn defenders(&self, order: Move) -> &Squad {
        &self.squads[self.to_move.enemy()][order.target]
    }

    /// The side that has killed every enemy unit, if one has.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.is_beaten(side.enemy()))
    }

    /// A side's squads that still have a unit.
    #[inline]
    pub fn living(&self, side: Side) -> ArrayVec<[SquadId; 3]> {
        use SquadId::{First, Second, Third};
        let [first, second, third] = self.squads[side].each_ref().map(Squad::is_alive);
        // Chosen without branches or stores: this runs twice for every random move.
        let head = if first {
            First
        } else if second {
            Second
        } else {
            Third
        };
        let next = if first && second { Second } else { Third };
        let count = usize::from(first) + usize::from(second) + usize::from(third);
        ArrayVec::from_array_len([head, next, Third], count)
    }

    /// Every legal move, by attacker and then by target. There is none after the end.
    pub fn moves(&self) -> Moves {
        let targets = self.living(self.to_move.enemy());
        let with = |attacker| targets.into_iter().map(move |target| Move { attacker, target });
        self.living(self.to_move).into_iter().flat_map(with).collect()
    }

    /// Every legal move, by the strength of its target and then of its attacker, the highest first.
    pub fn moves_by_strength(&self) -> Moves {
        let strengths = |order: &Move| {
            (
                self.doubled_strength(self.to_move.enemy(), order.target),
                self.doubled_strength(self.to_move, order.attacker),
            )
        };
        let mut moves = self.moves();
        moves.sort_unstable_by_key(|order| {
            (std::cmp::Reverse(strengths(order)), order.attacker as u8, order.target as u8)
        });
        moves
    }

    /// Says why `order` is illegal, if it is.
    #[inline]
    pub fn check(&self, order: Move) -> Result<(), MoveError> {
        if self.attackers(order).is_alive() && self.defenders(order).is_alive() {
            Ok(())
        } else if self.winner().is_some() {
            Err(MoveError::BattleOver)
        } else if self.attackers(order).is_alive() {
            Err(MoveError::DeadTarget { squad: order.target })
        } else {
            Err(MoveError::DeadAttacker { squad: order.attacker })
        }
    }

    /// Makes a move and passes the turn. A refused move changes nothing.
    #[inline]
    pub fn attack(&mut self, order: Move, dice: &mut impl Dice) -> Result<Blow, MoveError> {
        self.check(order)?;
        Ok(self.strike(order, dice))
    }

    /// [`Self::attack`] for a move that is known to be legal.
    #[inline]
    pub(crate) fn strike(&mut self, order: Move, dice: &mut impl Dice) -> Blow {
        let stats = self.unit(self.to_move, order.attacker).stats();
        let roll = dice.throw(stats.min_roll, stats.max_roll);
        let total = roll * Damage::from(self.attackers(order).count());
        self.to_move = self.to_move.enemy();
        let defenders = &mut self.squads[self.to_move][order.target];
        let (hits, dealt) = defenders.suffer(total, dice);

        let killed = hits.len() as u8 - defenders.count();
        let Move { attacker, target } = order;
        Blow { attacker, target, roll, total, hits, dealt, burned: total - dealt, killed }
    }

    /// The position after a move that leaves `survivors` of the enemy's squad `target`.
    #[inline]
    pub(crate) fn leaving(mut self, target: SquadId, survivors: Squad) -> Self {
        self.to_move = self.to_move.enemy();
        self.squads[self.to_move][target] = survivors;
        self
    }

    #[inline]
    fn is_beaten(&self, side: Side) -> bool {
        self.squads[side].iter().fold(0, |any, squad| any | squad.count()) == 0
    }
}
