//! The `Lab` class, behind the lab page.

use super::boundary::{Outcome, index, plain, read, text, typed};
use crate::draft::{Draft, Subject};
use crate::lab::{self, Command, Diagram, Direction, Timeline, View};
use crate::npc::{Change, Gait, Point};
use crate::tree::{self, NodeId, Rect};
use tsify::Ts;
use wasm_bindgen::prelude::*;

const MAX_COLUMNS: usize = 8192;

/// A tree with its diagram, debugger and editor.
#[wasm_bindgen]
pub struct Lab(pub(super) lab::Lab);

#[wasm_bindgen]
impl Lab {
    /// Opens the project's own tree on a subject.
    #[wasm_bindgen(constructor)]
    pub fn new(subject: Ts<Subject>) -> Outcome<Lab> {
        Ok(Self(lab::Lab::new(Draft::original(read("subject", subject.js_value())?))?))
    }

    /// Carries out a command. True if play must stop.
    pub fn act(&mut self, command: Ts<Command>) -> Outcome<bool> {
        Ok(self.0.act(read("command", command.js_value())?))
    }

    /// Changes the NPC's world.
    pub fn set(&mut self, change: Ts<super::npc::NpcChange>) -> Outcome<()> {
        Ok(self.0.set(super::npc::change(change.js_value())?)?)
    }

    /// Moves the enemy, if there is one, and changes nothing else about it.
    #[wasm_bindgen(js_name = moveEnemy)]
    pub fn move_enemy(&mut self, to: Ts<Point>) -> Outcome<()> {
        let enemy_position = Some(read("to", to.js_value())?);
        Ok(self.0.set(Change { enemy_position, ..Change::default() })?)
    }

    /// Sets how the enemy moves, if there is one.
    #[wasm_bindgen(js_name = setGait)]
    pub fn set_gait(&mut self, gait: Ts<Gait>) -> Outcome<()> {
        let enemy_gait = Some(read("gait", gait.js_value())?);
        Ok(self.0.set(Change { enemy_gait, ..Change::default() })?)
    }

    /// The present moment.
    pub fn view(&self) -> Outcome<Ts<View>> {
        typed(&self.0.view())
    }

    /// What was running when, no finer than `columns` can show.
    pub fn timeline(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] columns: JsValue,
    ) -> Outcome<Ts<Timeline>> {
        typed(&self.0.timeline(index("columns", columns, MAX_COLUMNS)? as u32))
    }

    /// The part of the tree that touches `view`, and the selected node.
    pub fn diagram(
        &self,
        view: Ts<Rect>,
        #[wasm_bindgen(unchecked_param_type = "NodeId | null")] selected: JsValue,
    ) -> Outcome<Ts<Diagram>> {
        typed(&self.0.diagram(read("view", view.js_value())?, read("selected", selected)?))
    }

    /// The whole diagram.
    pub fn bounds(&self) -> Outcome<Ts<Rect>> {
        typed(&self.0.drawing().layout().bounds())
    }

    /// Where a node stands, unless it is hidden.
    #[wasm_bindgen(unchecked_return_type = "Rect | null")]
    pub fn rect(&self, node: Ts<NodeId>) -> Outcome<JsValue> {
        plain(&self.0.drawing().layout().rect(read("node", node.js_value())?))
    }

    /// One node in detail.
    #[wasm_bindgen(unchecked_return_type = "Inspection | null")]
    pub fn inspect(&self, node: Ts<NodeId>) -> Outcome<JsValue> {
        plain(&self.0.inspect(read("node", node.js_value())?))
    }

    /// The node that a key leads to.
    #[wasm_bindgen(unchecked_return_type = "NodeId | null")]
    pub fn neighbour(&self, node: Ts<NodeId>, direction: Ts<Direction>) -> Outcome<JsValue> {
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
    ) -> Outcome<JsValue> {
        plain(&self.0.drawing().search(&text("words", &words)?))
    }

    /// The whole tree as an SVG document.
    pub fn svg(&self) -> String {
        tree::svg(self.0.drawing().outline())
    }
}
