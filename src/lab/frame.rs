//! What has changed in a lab since a page last asked.

use super::blackboard::Blackboard;
use super::calls::Calls;
use super::diagram::Diagram;
use super::inspect::Inspection;
use super::palette::PaletteItem;
use super::session::{Lab, Versions};
use super::source::Source;
use super::stubs::Stubs;
use super::view::View;
use rewind_bt::debug::Overrides;
use rewind_bt::layout::Rect;
use rewind_bt::{NodeId, Step};
use serde::Serialize;

/// The present moment, and each of the larger parts only if it has changed.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// It is small, and changes with every tick.
    pub view: View,
    /// The selected node, if there is one. It changes with every tick too.
    pub inspection: Option<Inspection>,
    /// The draft's files and notices.
    pub source: Option<Source>,
    /// The nodes that can be added.
    pub palette: Option<Vec<PaletteItem>>,
    /// The part of the tree that is in view.
    pub diagram: Option<Diagram>,
    /// The entries at the cursor.
    pub blackboard: Option<Blackboard>,
    /// The calls of the latest tick in which much has happened.
    pub calls: Option<Calls>,
    /// Present if the draft's settings have changed, so that it must be stored again.
    pub settings: Option<u32>,
    /// What can be set for the whole tree, and for the selected node.
    pub stubs: Option<(Stubs, Stubs)>,
    /// Where the selected node stands, if it is newly selected or has moved.
    pub focus: Option<Rect>,
}

/// All that the larger parts of a frame depend on.
#[derive(Debug)]
struct Inputs {
    versions: Versions,
    overrides: Overrides,
    tick: u32,
    steps: Vec<Step>,
    calls: Calls,
    blackboard: Blackboard,
    viewport: Rect,
    selected: Option<(NodeId, Option<Rect>)>,
}

/// Remembers what one page has been sent of one lab.
#[derive(Debug, Default)]
pub struct Feed(Option<Inputs>);

impl Feed {
    /// The next frame, for a page that shows `viewport` of the diagram.
    pub fn next(&mut self, lab: &Lab, viewport: Rect, selected: Option<NodeId>) -> Frame {
        let now = Inputs {
            versions: lab.versions,
            overrides: lab.simulation.overrides().clone(),
            calls: Calls::of(lab),
            // The marks of a recording depend on all that has gone before.
            tick: lab.simulation.recording().map_or(0, |_| lab.simulation.debugger().tick()),
            steps: lab.simulation.debugger().steps().to_vec(),
            blackboard: Blackboard::of(lab, selected),
            viewport,
            selected: selected.map(|node| (node, lab.drawing().layout().rect(node))),
        };
        let sent = self.0.as_ref();
        let draft = sent.is_none_or(|sent| sent.versions.draft != now.versions.draft);
        let selection = sent.is_none_or(|sent| sent.selected != now.selected);
        let stubs = draft || selection || sent.is_some_and(|sent| sent.overrides != now.overrides);
        let diagram = stubs
            || sent.is_some_and(|sent| {
                (sent.versions, sent.viewport, sent.tick, &sent.steps)
                    != (now.versions, viewport, now.tick, &now.steps)
                    || sent.blackboard.faults != now.blackboard.faults
            });
        let own_stubs = || selected.map_or_else(Stubs::default, |node| Stubs::of(lab, Some(node)));
        let frame = Frame {
            view: View::of(lab),
            inspection: selected.and_then(|node| Inspection::of(lab, node)),
            source: draft.then(|| Source::of(lab)),
            palette: draft.then(|| PaletteItem::all(lab)),
            diagram: diagram.then(|| Diagram::of(lab, viewport, selected)),
            blackboard: sent
                .is_none_or(|sent| sent.blackboard != now.blackboard)
                .then(|| now.blackboard.clone()),
            calls: sent.is_none_or(|sent| sent.calls != now.calls).then(|| now.calls.clone()),
            settings: sent
                .filter(|sent| sent.versions.settings != now.versions.settings)
                .map(|_| now.versions.settings),
            stubs: stubs.then(|| (Stubs::of(lab, None), own_stubs())),
            focus: now.selected.filter(|_| selection).and_then(|(_, rect)| rect),
        };
        self.0 = Some(now);
        frame
    }
}
