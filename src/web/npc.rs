//! The `Npc` class.

use super::boundary::{JsResult, index, optional, options, seed, typed, whole};
use crate::npc::{self, Change, Gait, Placement, Point};
use rewind_bt::debug::Playback;
use rewind_bt_js::Tick;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How an NPC starts.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct NpcSetup {
    /// Drawn at random if left out.
    seed: Option<f64>,
    /// A tree of the eight leaves, in place of the NPC's own.
    xml: Option<String>,
}

/// A change to the NPC's world. What is left out stays as it is.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct NpcChange {
    /// `null` removes it. Kept as it came, because serde reads `undefined` as `null`.
    #[tsify(type = "EnemySetup | null")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    enemy: JsValue,
    ammo: Option<f64>,
    sleep_chance: Option<f64>,
}

/// Where an enemy is put, in metres.
#[derive(Deserialize, Tsify)]
pub struct EnemySetup {
    x: f64,
    y: f64,
    /// 5 if left out.
    #[tsify(optional)]
    hp: Option<f64>,
    /// It stands still if left out.
    #[tsify(optional)]
    gait: Option<Gait>,
}

/// Reads the argument of `set`.
pub(super) fn change(value: JsValue) -> JsResult<Change> {
    let count = |name, number: Option<f64>| {
        number
            .map(|number| Ok(whole(name, number, 0..=Change::MAX_COUNT.into())? as u32))
            .transpose() as JsResult<_>
    };
    let NpcChange { enemy, ammo, sleep_chance } =
        options("change", value, &["enemy", "ammo", "sleepChance"])?;
    let enemy = if enemy.is_null_or_undefined() {
        enemy.is_null().then_some(None)
    } else {
        let EnemySetup { x, y, hp, gait } =
            options("change.enemy", enemy, &["x", "y", "hp", "gait"])?;
        Some(Some(Placement { x, y, hp: count("enemy.hp", hp)?, gait }))
    };
    Ok(Change { enemy, ammo: count("ammo", ammo)?, sleep_chance, ..Change::default() })
}

/// The NPC and its enemy now.
#[derive(Serialize, Tsify)]
pub struct NpcState {
    tick: u32,
    /// In metres.
    position: Point,
    /// In radians; it faces (cos, sin).
    heading: f64,
    ammo: u32,
    enemy: Option<EnemyState>,
    /// The tag of the leaf left running by the last tick.
    doing: Option<String>,
}

/// An enemy now.
#[derive(Serialize, Tsify)]
pub struct EnemyState {
    x: f64,
    y: f64,
    hp: u32,
}

/// An NPC that patrols, sleeps, shoots and flees, and can be rewound.
#[wasm_bindgen]
pub struct Npc(npc::Npc);

#[wasm_bindgen]
impl Npc {
    /// An NPC at the start of its route, with no enemy.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "NpcSetup")] setup: JsValue,
    ) -> JsResult<Npc> {
        let setup: NpcSetup = optional("setup", setup, &["seed", "xml"])?;
        Ok(Self(npc::Npc::new(seed(setup.seed)?, setup.xml.as_deref().unwrap_or(npc::XML))?))
    }

    /// Changes the world. In the past, that drops the future.
    pub fn set(&mut self, change: Ts<NpcChange>) -> JsResult<()> {
        Ok(self.0.set(self::change(change.js_value())?)?)
    }

    /// Runs one tick, which is 0.1 s.
    pub fn tick(&mut self) -> JsResult<Ts<Tick>> {
        let before = self.0.history.tick();
        let trace = self.0.history.trace()?;
        if trace.status.is_err() {
            self.0.history.seek(before)?;
        }
        Tick::of(self.0.history.tree(), trace, Vec::new())
    }

    /// The same as that many ticks, without their events.
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ticks: JsValue,
    ) -> JsResult<()> {
        Ok(self.0.history.run(index("ticks", ticks, u32::MAX as usize)? as u32)?)
    }

    /// Goes to any tick so far, with the changes that were made there.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] tick: JsValue,
    ) -> JsResult<()> {
        Ok(self.0.history.seek(index("tick", tick, u32::MAX as usize)? as u32)?)
    }

    /// The NPC and its enemy now.
    pub fn state(&self) -> JsResult<Ts<NpcState>> {
        let world = self.0.history.world();
        typed(&NpcState {
            tick: self.0.history.tick(),
            position: world.position,
            heading: world.facing.angle(),
            ammo: world.ammo,
            enemy: world.enemy.map(|enemy| EnemyState {
                x: enemy.position.x,
                y: enemy.position.y,
                hp: enemy.hp,
            }),
            doing: self.0.doing().map(String::from),
        })
    }
}
