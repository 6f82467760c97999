//! All that there is to say about one node.

use super::{Flag, Lab, Setting};
use crate::tree::debug::{Outcome, Spell};
use crate::tree::{Builtin, NodeId, Role, Shape, Status};
use serde::Serialize;

/// How many of a node's latest results are listed.
const RECENT: usize = 6;

/// One node in detail.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// Which.
    pub id: NodeId,
    /// What it is called.
    pub label: String,
    /// Its tag.
    pub tag: String,
    /// Its family.
    pub shape: Shape,
    /// The built-in that it is.
    pub builtin: Option<Builtin>,
    /// What must be noticed about it.
    pub flag: Option<Flag>,
    /// Whether what is below it is hidden; none if nothing is below it.
    pub collapsed: Option<bool>,
    /// Its latest results, the newest first.
    pub recent: Vec<Spell>,
    /// The outcomes that stop play.
    pub breakpoints: Vec<Outcome>,
    /// Its override.
    pub forced: Option<Status>,
    /// The index of its file.
    pub file: usize,
    /// Its line there.
    pub line: u32,
    /// Its attributes.
    pub settings: Vec<Setting>,
}

impl Lab {
    /// One node in detail, if there is such.
    pub fn inspect(&self, id: NodeId) -> Option<Inspection> {
        let (node, live) = (self.drawing.outline().get(id)?, self.live());
        let breakpoints = live.into_iter().flat_map(|live| &live.breakpoints);
        Some(Inspection {
            id,
            label: node.label().into(),
            tag: node.tag().into(),
            shape: node.role().shape(),
            builtin: if let Role::Builtin(builtin) = node.role() { Some(builtin) } else { None },
            flag: self.flag(node),
            collapsed: node.children().next().map(|_| self.drawing.collapsed().contains(&id)),
            file: node.file(),
            line: node.element().line(),
            settings: self.settings(node),
            recent: live.map(|live| live.recent(id, RECENT)).unwrap_or_default(),
            breakpoints: breakpoints
                .filter(|(at, _)| *at == id)
                .map(|&(_, outcome)| outcome)
                .collect(),
            forced: live.and_then(|live| live.history().controls().overrides.get(&id).copied()),
        })
    }
}
