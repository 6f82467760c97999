//! The `Battle` class.

use super::boundary::{
    JsResult, bad, bytes, exactly, index, optional, plain, read, seed, text, typed, whole,
};
use crate::battle::{
    self, Aid, BattleView, Blow, BlowReport, Castle, Challenge, Lineup, Move, Player, Position,
    Side, SquadId, Unit,
};
use crate::player::even;
use crate::seed::Purpose;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How a battle starts.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct BattleSetup {
    /// Drawn at random if left out.
    seed: Option<f64>,
    /// Rampart against Necropolis if left out.
    #[tsify(type = "[Castle, Castle]")]
    castles: Option<Vec<Castle>>,
    /// Replaces the drawn armies.
    #[tsify(type = "Position")]
    position: Option<UncheckedPosition>,
    /// Draws armies whose chances are 45–55% when both sides attack strongest with strongest.
    even: Option<bool>,
    /// Who plays, for a page to resume the save with. Two people if left out.
    #[tsify(type = "[Player, Player]")]
    players: Option<Vec<Player>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a position")]
pub(super) struct UncheckedPosition {
    castles: Vec<Castle>,
    squads: Vec<Vec<Vec<f64>>>,
    to_move: f64,
}

impl UncheckedPosition {
    pub(super) fn check(self) -> JsResult<Position> {
        let hp = |hp| Ok(whole("a unit's HP", hp, 0..=u32::MAX.into())? as u32);
        let squad = |units: Vec<f64>| units.into_iter().map(hp).collect::<JsResult<Vec<u32>>>();
        let army = |squads: Vec<Vec<f64>>| {
            exactly(
                "position.squads[side]",
                squads.into_iter().map(squad).collect::<JsResult<_>>()?,
            )
        };
        let armies = self.squads.into_iter().map(army).collect::<JsResult<_>>()?;
        let to_move = Side::ALL[whole("position.toMove", self.to_move, 0..=1)? as usize];
        let castles = exactly("position.castles", self.castles)?;
        Ok(Position::new(castles, &exactly("position.squads", armies)?, to_move)?)
    }
}

/// A move, with its value where that is wanted.
#[derive(Deserialize)]
#[serde(expecting = "a move")]
pub(super) struct UncheckedMove {
    attacker: f64,
    target: f64,
    #[serde(default)]
    pub value: f64,
}

impl UncheckedMove {
    pub(super) fn check(&self) -> JsResult<Move> {
        order(self.attacker.into(), self.target.into())
    }
}

/// A position, with how far the battle has come.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BattleState {
    #[serde(flatten)]
    position: Position,
    /// How many moves have been made.
    turn: usize,
    winner: Option<Side>,
}

/// One battle, from its start to its end.
#[wasm_bindgen]
pub struct Battle(pub(super) battle::Battle);

#[wasm_bindgen]
impl Battle {
    /// Starts a battle.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "BattleSetup")] setup: JsValue,
    ) -> JsResult<Battle> {
        let setup: BattleSetup =
            optional("setup", setup, &["seed", "castles", "position", "even", "players"])?;
        let seed = seed(setup.seed)?;
        let castles = setup.castles.map(|castles| exactly("castles", castles)).transpose()?;
        let players = setup.players.map(|players| exactly("players", players)).transpose()?;
        let draw = if setup.even == Some(true) { even::draw } else { Position::draw };
        let position = match setup.position {
            Some(position) => position.check()?,
            None => draw(castles.unwrap_or(Castle::ALL), &mut seed.stream(Purpose::Draw, 0)),
        };
        if castles.is_some_and(|castles| castles != position.castles()) {
            return Err(bad("castles", "they differ from the castles of the position"));
        }
        let lineup = Lineup { players: players.unwrap_or_default(), ..Lineup::default() };
        Ok(Self(battle::Battle::with_lineup(seed, position, lineup)))
    }

    /// The whole battle so far, as a list file.
    pub fn save(&self) -> JsResult<Vec<u8>> {
        Ok(self.0.save()?)
    }

    /// Opens a save, and checks every blow against the rules.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: JsValue,
    ) -> JsResult<Battle> {
        Ok(Self(battle::Battle::load(&self::bytes("bytes", bytes)?)?))
    }

    /// A new battle that keeps the first `turn` moves, and has fresh dice from there on.
    pub fn branch(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] turn: JsValue,
    ) -> JsResult<Battle> {
        Ok(Self(self.0.branch(self.turn(turn)?, seed(None)?)))
    }

    /// A new battle from the same start, with fresh dice, in which each player has the other army.
    pub fn rematch(&self) -> JsResult<Battle> {
        Ok(Self(self.0.rematch(seed(None)?)))
    }

    /// A new battle from the same start, in which `name`'s points lost are the score to beat.
    pub fn challenge(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] tenths: JsValue,
    ) -> JsResult<Battle> {
        let tenths = index("tenths", tenths, u32::MAX as usize)? as u32;
        Ok(Self(self.0.challenge(Challenge::new(&text("name", &name)?, tenths))))
    }

    /// From now on its views call no one "you".
    #[wasm_bindgen(js_name = markShared)]
    pub fn mark_shared(&mut self) {
        self.0.is_shared = true;
    }

    /// Notes in the save that a person has help with the next move.
    pub fn aid(&mut self, aid: Ts<Aid>) -> JsResult<()> {
        self.0.aid(read("aid", aid.js_value())?);
        Ok(())
    }

    /// Whether a person is to make the first move of a retry.
    #[wasm_bindgen(js_name = awaitsRetry)]
    pub fn awaits_retry(&self) -> bool {
        self.0.awaits_retry()
    }

    /// The armies after the latest move, the number of moves, and any winner.
    pub fn state(&self) -> JsResult<Ts<BattleState>> {
        let position = *self.0.position();
        typed(&BattleState { position, turn: self.0.turns().len(), winner: position.winner() })
    }

    /// Makes a move for the side whose turn it is.
    pub fn attack(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] attacker: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] target: JsValue,
    ) -> JsResult<Ts<Blow>> {
        typed(&self.0.attack(order(attacker, target)?)?)
    }

    /// Both armies after `turn` moves, with every unit in the place that it had at the start.
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] turn: JsValue,
    ) -> JsResult<Ts<BattleView>> {
        typed(&self.0.view(self.turn(turn)?))
    }

    /// The log line of blow number `turn`, from 1.
    pub fn report(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] turn: JsValue,
    ) -> JsResult<Ts<BlowReport>> {
        let turn = self.turn(turn)?;
        typed(&self.0.report(turn).ok_or_else(|| bad("turn", "blows are numbered from 1"))?)
    }
}

impl Battle {
    pub(super) fn turn(&self, turn: JsValue) -> JsResult<usize> {
        index("turn", turn, self.0.turns().len())
    }
}

/// The three unit types of a castle.
#[wasm_bindgen(js_name = castleUnits, unchecked_return_type = "UnitStats[]")]
pub fn castle_units(castle: Ts<Castle>) -> JsResult<JsValue> {
    plain(&read::<Castle>("castle", castle.js_value())?.units().map(Unit::stats))
}

pub(super) fn order(attacker: JsValue, target: JsValue) -> JsResult<Move> {
    let squad = |argument, value| index(argument, value, 2).map(|number| SquadId::ALL[number]);
    Ok(Move { attacker: squad("attacker", attacker)?, target: squad("target", target)? })
}
