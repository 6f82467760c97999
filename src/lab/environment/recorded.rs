//! A robot's log, which is played back and never run.

use super::scene::Scene;
use super::setup::{Run, Setup};
use super::simulation::Simulation;
use rewind_bt::debug::{Debugger, Overrides, Playback, Recording, Replay};
use rewind_bt::layout::shorten;
use rewind_bt::xml::{Node, Outline};
use rewind_bt::{Assumptions, Diagnostic, NodeId};
use serde::Serialize;
use std::cmp::Reverse;
use std::sync::Arc;

/// Of a larger tree, the table has those that have failed most, and then run longest.
const ROWS: usize = 100;

/// What one node has done up to the cursor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NodeTotals {
    /// The node.
    pub node: NodeId,
    /// What it is called.
    pub label: String,
    /// How often it has started.
    pub runs: u32,
    /// How often it has failed.
    pub failures: u32,
    /// How long it has been running.
    pub seconds: f64,
    /// The tick and the step of its first failure in the whole recording.
    pub first_failure: Option<(u32, usize)>,
}

/// A recording at the cursor.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RecordingScene {
    /// How many starts, ends and halts there have been.
    pub step: usize,
    /// How many there are.
    pub steps: usize,
    /// Whether the log was cut off.
    pub is_cut_off: bool,
    /// The tick and the step of the first failure of any node.
    pub first_failure: Option<(u32, usize)>,
    /// In document order.
    pub totals: Vec<NodeTotals>,
}

pub(in crate::lab) struct Recorded {
    debugger: Debugger<Replay>,
    first_failure: Option<(u32, usize)>,
    is_cut_off: bool,
    /// There are none.
    overrides: Overrides,
}

impl Recorded {
    pub fn new(recording: &Recording) -> Result<Self, Diagnostic> {
        let replay = Replay::new(recording)?;
        let (first_failure, is_cut_off) = (replay.first_failure(None), recording.is_cut_off);
        Ok(Self {
            debugger: Debugger::new(replay),
            first_failure,
            is_cut_off,
            overrides: Overrides::default(),
        })
    }
}

impl NodeTotals {
    /// None unless `live` is a recording.
    pub(in crate::lab) fn of(live: &dyn Simulation, node: Node<'_>) -> Option<Self> {
        let (replay, debugger) = (live.recording()?, live.debugger());
        let (step, _) = replay.progress(debugger.tick(), debugger.steps().len());
        let totals = replay.totals(node.id, step, debugger.time());
        Some(Self {
            node: node.id,
            label: shorten(node.label()).into(),
            runs: totals.runs,
            failures: totals.failures,
            seconds: totals.micros as f64 / 1e6,
            first_failure: replay.first_failure(Some(node.id)),
        })
    }
}

impl Simulation for Recorded {
    fn debugger(&self) -> &Debugger<dyn Playback> {
        &self.debugger
    }

    fn debugger_mut(&mut self) -> &mut Debugger<dyn Playback> {
        &mut self.debugger
    }

    fn overrides(&self) -> &Overrides {
        &self.overrides
    }

    fn scene(&self) -> Scene {
        let (replay, time) = (self.debugger.playback(), self.debugger.time());
        let (step, steps) = replay.progress(self.debugger.tick(), self.debugger.steps().len());
        let rank = |node: Node<'_>| {
            let totals = replay.totals(node.id, step, time);
            (Reverse((totals.failures, totals.micros)), node.id)
        };
        let mut ranked: Vec<_> = replay.outline().nodes().map(rank).collect();
        if ranked.len() > ROWS {
            ranked.select_nth_unstable(ROWS);
        }
        let listed: std::collections::BTreeSet<_> =
            ranked.iter().take(ROWS).map(|&(_, node)| node).collect();
        let totals = listed
            .into_iter()
            .filter_map(|node| NodeTotals::of(self, replay.outline().get(node)?))
            .collect();
        Scene::Recording(RecordingScene {
            step,
            steps,
            is_cut_off: self.is_cut_off,
            first_failure: self.first_failure,
            totals,
        })
    }

    fn restart(&mut self) {
        self.debugger.seek(0);
    }

    fn follow(&mut self, _: Arc<Outline>, _: &Assumptions, setup: Setup) -> Result<(), Diagnostic> {
        setup.give_stops_to(&mut self.debugger);
        Ok(())
    }

    fn run(&self) -> Run {
        Run { cursor: (self.debugger.tick(), self.debugger.steps().len()), ..Run::default() }
    }

    fn repeat(&mut self, Run { cursor: (tick, steps), .. }: Run) -> Option<()> {
        self.debugger.seek_step(tick, steps);
        Some(())
    }

    fn recording(&self) -> Option<&Replay> {
        Some(self.debugger.playback())
    }
}
