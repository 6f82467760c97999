//! The `Lab` class, behind the lab page.

use super::battle::UncheckedPosition;
use super::boundary::{JsResult, index, plain, read, text, typed};
use crate::lab::{
    self, Command, Direction, Draft, EnvironmentKind, Feed, Frame, SceneChange, Timeline,
};
use crate::npc::{Change, Gait, Point};
use rewind_bt::NodeId;
use rewind_bt::layout::{Rect, svg};
use tsify::Ts;
use wasm_bindgen::prelude::*;

const MAX_COLUMNS: usize = 8192;

/// A tree with its diagram, debugger and editor.
#[wasm_bindgen]
pub struct Lab(pub(super) lab::Lab, Feed);

impl From<lab::Lab> for Lab {
    fn from(lab: lab::Lab) -> Self {
        Self(lab, Feed::default())
    }
}

#[wasm_bindgen]
impl Lab {
    /// Opens the project's own tree for an environment.
    #[wasm_bindgen(constructor)]
    pub fn new(environment: Ts<EnvironmentKind>) -> JsResult<Lab> {
        Ok(lab::Lab::new(Draft::original(read("environment", environment.js_value())?)).into())
    }

    /// Carries out a command. True if play must stop.
    pub fn act(&mut self, command: Ts<Command>) -> JsResult<bool> {
        Ok(self.0.act(read("command", command.js_value())?))
    }

    /// Has a stub leaf follow a script, such as "running for 2 s, failure twice, then success".
    pub fn script(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] leaf: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] script: JsValue,
    ) -> JsResult<()> {
        Ok(self.0.script(text("leaf", &leaf)?, &text("script", &script)?)?)
    }

    /// Changes the NPC's world.
    pub fn set(&mut self, change: Ts<super::npc::NpcChange>) -> JsResult<()> {
        Ok(self.0.change(SceneChange::Npc(super::npc::change(change.js_value())?))?)
    }

    /// Moves the enemy, if there is one, and changes nothing else about it.
    #[wasm_bindgen(js_name = moveEnemy)]
    pub fn move_enemy(&mut self, to: Ts<Point>) -> JsResult<()> {
        let enemy_position = Some(read("to", to.js_value())?);
        Ok(self.0.change(SceneChange::Npc(Change { enemy_position, ..Change::default() }))?)
    }

    /// Sets how the enemy moves, if there is one.
    #[wasm_bindgen(js_name = setGait)]
    pub fn set_gait(&mut self, gait: Ts<Gait>) -> JsResult<()> {
        let enemy_gait = Some(read("gait", gait.js_value())?);
        Ok(self.0.change(SceneChange::Npc(Change { enemy_gait, ..Change::default() }))?)
    }

    /// Starts a battle tree again from a position.
    #[wasm_bindgen(js_name = setPosition)]
    pub fn set_position(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    ) -> JsResult<()> {
        let position = read::<UncheckedPosition>("position", position)?.check()?;
        Ok(self.0.change(SceneChange::Position(position))?)
    }

    /// What has changed since the last frame, for a page that shows `viewport` of the diagram.
    pub fn frame(
        &mut self,
        viewport: Ts<Rect>,
        #[wasm_bindgen(unchecked_param_type = "NodeId | null")] selected: JsValue,
    ) -> JsResult<Ts<Frame>> {
        typed(&self.1.next(
            &self.0,
            read("viewport", viewport.js_value())?,
            read("selected", selected)?,
        ))
    }

    /// What was running when, no finer than `columns` can show.
    pub fn timeline(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] columns: JsValue,
    ) -> JsResult<Ts<Timeline>> {
        typed(&Timeline::of(&self.0, index("columns", columns, MAX_COLUMNS)? as u32))
    }

    /// The whole diagram.
    pub fn bounds(&self) -> JsResult<Ts<Rect>> {
        typed(&self.0.drawing().layout().bounds())
    }

    /// Where a node stands, unless it is hidden.
    #[wasm_bindgen(unchecked_return_type = "Rect | null")]
    pub fn rect(&self, node: Ts<NodeId>) -> JsResult<JsValue> {
        plain(&self.0.drawing().layout().rect(read("node", node.js_value())?))
    }

    /// The node that a key leads to.
    #[wasm_bindgen(unchecked_return_type = "NodeId | null")]
    pub fn neighbour(&self, node: Ts<NodeId>, direction: Ts<Direction>) -> JsResult<JsValue> {
        plain(
            &self.0.drawing().neighbour(
                read("node", node.js_value())?,
                read("direction", direction.js_value())?,
            ),
        )
    }

    /// The nodes whose tag or any attribute holds `words`.
    #[wasm_bindgen(unchecked_return_type = "NodeId[]")]
    pub fn search(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] words: JsValue,
    ) -> JsResult<JsValue> {
        plain(&self.0.drawing().search(&text("words", &words)?))
    }

    /// The whole tree as an SVG document.
    pub fn svg(&self) -> String {
        svg(self.0.drawing().outline())
    }
}
