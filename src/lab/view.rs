//! What the lab shows of the present moment, and of its past.

use super::environment::Scene;
use super::session::Lab;
use rewind_bt::Explained;
use rewind_bt::debug::{Band, Outcome};
use rewind_bt::layout::{Orientation, shorten};
use rewind_bt::{Event, NodeId, Reason, Status, TickError};
use serde::Serialize;
use std::collections::HashSet;

/// The step at the cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct StepView {
    /// Its node, unless the tree that runs is not the one drawn.
    pub node: Option<NodeId>,
    /// What that is called.
    pub label: String,
    /// How it ends the node's part, unless it begins it.
    pub outcome: Option<Outcome>,
    /// Where the status came from.
    pub reason: Option<Reason>,
    /// Its number in the tick, from 1.
    pub number: usize,
    /// How many steps the tick has.
    pub of: usize,
}

/// The present moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The tick that is shown.
    pub tick: u32,
    /// The first tick of the history.
    pub first: u32,
    /// The last tick so far.
    pub last: u32,
    /// The usual simulated milliseconds of a tick.
    pub tick_ms: f64,
    /// The simulated seconds up to the tick that is shown. A tick after a yield may be shorter.
    pub seconds: f64,
    /// The step at the cursor; none before the first tick.
    pub step: Option<StepView>,
    /// Whether a breakpoint waits for that step.
    pub at_breakpoint: bool,
    /// Whether something was changed after the tick, so that only the next will show its effect.
    pub change_pending: bool,
    /// What the root returned, once the tick is over.
    pub status: Option<Status>,
    /// What went wrong in the tick.
    pub error: Option<Explained<TickError>>,
    /// The leaf left running by the last tick that is over.
    pub running: Option<String>,
    /// How far a run to the next change has come, up to 1, where it has given up.
    pub searched: Option<f64>,
    /// Which way the tree is laid out.
    pub orientation: Orientation,
    /// The world at the cursor.
    pub scene: Scene,
}

/// What was running when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Timeline {
    /// From the first tick to the last.
    pub bands: Vec<Band>,
    /// What each leaf in them is called.
    pub leaves: Vec<(NodeId, String)>,
}

impl View {
    /// That of a lab.
    pub fn of(lab: &Lab) -> Self {
        let debugger = lab.simulation.debugger();
        let (tick, (first, last)) = (debugger.tick(), debugger.playback().span());
        let result = debugger.trace().map(|trace| &trace.status);
        Self {
            tick,
            first,
            last,
            tick_ms: debugger.playback().period().as_secs_f64() * 1e3,
            seconds: debugger.time().as_secs_f64(),
            step: StepView::of(lab),
            at_breakpoint: debugger.is_at_breakpoint(),
            change_pending: debugger.is_change_pending(),
            status: result
                .and_then(|result| result.as_ref().ok().copied())
                .filter(|_| !debugger.is_mid_tick()),
            error: result.and_then(|result| result.clone().err()).map(Explained::new),
            running: debugger.playback().running_leaf().map(|leaf| label(lab, leaf)),
            searched: lab.search.map(|search| {
                f64::from(tick - search.from) / f64::from(search.until - search.from)
            }),
            orientation: lab.drawing().layout().orientation(),
            scene: lab.simulation.scene(),
        }
    }
}

impl StepView {
    fn of(lab: &Lab) -> Option<Self> {
        let debugger = lab.simulation.debugger();
        let step = *debugger.steps().last()?;
        Some(Self {
            node: lab.live().map(|_| step.node),
            label: label(lab, step.node),
            outcome: step.outcome(),
            reason: if let Event::Leave { reason, .. } = step.event { Some(reason) } else { None },
            number: debugger.steps().len(),
            of: debugger.trace()?.steps.len(),
        })
    }
}

impl Timeline {
    /// The whole history, no finer than `columns` can show.
    pub fn of(lab: &Lab, columns: u32) -> Self {
        let bands = lab.simulation.debugger().playback().bands(columns);
        let mut seen = HashSet::new();
        let leaves = bands.iter().filter_map(|band| band.leaf).filter(|&leaf| seen.insert(leaf));
        Self { leaves: leaves.map(|leaf| (leaf, label(lab, leaf))).collect(), bands }
    }
}

/// That of a node of the tree that runs.
fn label(lab: &Lab, node: NodeId) -> String {
    let node = lab.simulation.program().outline().get(node);
    node.map_or_else(String::new, |node| shorten(node.label()).into())
}
