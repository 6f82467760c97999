//! A battle told unit by unit, for a battlefield and a log.
//!
//! A position forgets its dead. Here every unit keeps the place that it had at the start.

use super::{
    Aid, Battle, Blow, Castle, Challenge, Damage, Hp, Luck, Player, Side, SquadId, Tip, UnitStats,
};
use serde::Serialize;

/// One squad at some turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SquadView {
    /// The type of its units, with their full HP and their damage.
    pub stats: UnitStats,
    /// The HP of every unit that started the battle; 0 for the dead.
    pub places: Vec<u8>,
    /// How many of its units are alive.
    pub living: u8,
    /// The least that it can deal in one blow.
    pub min_total: u16,
    /// The most that it can deal in one blow.
    pub max_total: u16,
    /// What it deals on average.
    pub average_blow: f64,
    /// Whether no squad of its army deals more on average.
    pub is_strongest: bool,
}

/// Both armies at some turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BattleView {
    /// How many moves have been made.
    pub turn: usize,
    /// Each side's castle.
    pub castles: [Castle; 2],
    /// Who plays each side.
    pub players: [Player; 2],
    /// Each side's three squads.
    pub armies: [Vec<SquadView>; 2],
    /// Whose turn it is.
    pub to_move: Side,
    /// The side that has killed every enemy; none while the battle goes on.
    pub winner: Option<Side>,
    /// The side that may be called "you".
    pub you: Option<Side>,
    /// The squad that the side to move last struck with if it lives, and else its strongest.
    pub ready: SquadId,
    /// Whether the battle is a retry of another.
    pub is_retry: bool,
    /// The score to beat.
    pub challenge: Option<Challenge>,
}

/// What one blow did to one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Share {
    /// The unit's place in its squad at the start of the battle.
    pub place: usize,
    /// Its share of the total.
    pub hit: u16,
    /// The part of that share beyond its HP.
    pub burned: u16,
    /// The unit's HP before the blow.
    pub before: u8,
    /// The unit's HP after the blow; 0 if it died.
    pub after: u8,
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BlowReport {
    /// The blow's number, from 1.
    pub turn: usize,
    /// The side that made the move.
    pub side: Side,
    /// The roll, and its totals over the whole squad.
    pub blow: Blow,
    /// The attackers' type.
    pub attacker: UnitStats,
    /// The defenders' type.
    pub target: UnitStats,
    /// How many units the attacking squad had alive.
    pub attackers: u8,
    /// What each living defender took.
    pub shares: Vec<Share>,
    /// The earlier blows on the same squad, the latest first.
    pub earlier: Vec<usize>,
    /// How it compares with what might have been.
    pub luck: Luck,
    /// The help that its player had.
    pub aid: Option<Aid>,
    /// The rules that it shows.
    pub tips: Vec<Tip>,
}

impl Battle {
    /// Both armies after `turn` moves, or now if there have not been that many.
    pub fn view(&self, turn: usize) -> BattleView {
        let turn = turn.min(self.turns().len());
        let position = self.position_at(turn);
        let squad = |side, id| {
            let stats = position.unit(side, id).stats();
            let living = position.army(side)[id].count();
            let (min_total, max_total) = position.damage_range(side, id).into_inner();
            let average_blow = position.average_blow(side, id);
            let is_strongest =
                living > 0 && average_blow == position.average_blow(side, position.strongest(side));
            let places = self.places(turn, side, id);
            SquadView { stats, places, living, min_total, max_total, average_blow, is_strongest }
        };
        let mover = position.to_move();
        let last_attacker = turn.checked_sub(2).map(|own| self.turns()[own].blow.attacker);
        BattleView {
            turn,
            castles: position.castles(),
            players: self.lineup().players,
            armies: Side::ALL.map(|side| SquadId::ALL.map(|id| squad(side, id)).to_vec()),
            to_move: position.to_move(),
            winner: position.winner(),
            you: self.you(),
            ready: last_attacker
                .filter(|&squad| position.army(mover)[squad].is_alive())
                .unwrap_or_else(|| position.strongest(mover)),
            is_retry: self.lineup().retry_from.is_some(),
            challenge: self.lineup().challenge.clone(),
        }
    }

    /// The log line of blow number `turn`, from 1.
    pub fn report(&self, turn: usize) -> Option<BlowReport> {
        let index = turn.checked_sub(1)?;
        let super::Turn { before, blow } = *self.turns().get(index)?;
        let side = before.to_move();
        Some(BlowReport {
            turn,
            side,
            blow,
            attacker: before.unit(side, blow.attacker).stats(),
            target: before.unit(side.enemy(), blow.target).stats(),
            attackers: before.attackers(blow.order()).count(),
            shares: shares(&self.places(index, side.enemy(), blow.target), &blow),
            earlier: self.earlier(turn).collect(),
            luck: before.luck(&blow),
            aid: self.aid_of(index),
            tips: self.turns()[index].tips(),
        })
    }

    fn places(&self, turn: usize, side: Side, squad: SquadId) -> Vec<Hp> {
        let mut places = self.position_at(0).army(side)[squad].units().to_vec();
        for past in &self.turns()[..turn] {
            if past.before.to_move() != side && past.blow.target == squad {
                for share in shares(&places, &past.blow) {
                    places[share.place] = share.after;
                }
            }
        }
        places
    }
}

fn shares(places: &[Hp], blow: &Blow) -> Vec<Share> {
    let living = places.iter().enumerate().filter(|&(_, &hp)| hp > 0);
    let share = |((place, &before), hit): ((usize, &Hp), Damage)| {
        let after = super::squad::wound(before, hit);
        Share { place, hit, burned: hit - Damage::from(before - after), before, after }
    };
    living.zip(blow.hits).map(share).collect()
}
