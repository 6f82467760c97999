//! Stepping within a tick, breakpoints, and what each node shows.

use super::{History, HistoryError, Input, Trace, World};
use crate::tree::{Event, NodeId, Status, Step};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// How many nodes one call may tick, so that it fits in a frame.
const NODES_A_CALL: usize = 84_000;
/// How many nodes are ticked again to list a node's recent results.
const NODES_RECALLED: usize = 8_400;

/// How a node's part in a tick can end, and so what a breakpoint can wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "the four statuses, and a halt")]
pub enum Outcome {
    Success,
    Failure,
    Running,
    Skipped,
    Halt,
}

impl Step {
    /// How it ends its node's part, unless it begins it.
    pub fn outcome(self) -> Option<Outcome> {
        Some(match self.event {
            Event::Enter => return None,
            Event::Halt => Outcome::Halt,
            Event::Leave { status: Status::Success, .. } => Outcome::Success,
            Event::Leave { status: Status::Failure, .. } => Outcome::Failure,
            Event::Leave { status: Status::Running, .. } => Outcome::Running,
            Event::Leave { status: Status::Skipped, .. } => Outcome::Skipped,
        })
    }
}

/// What has happened to a node in a tick so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Mark {
    /// Its place in the order of visits, from 1.
    pub order: Option<u32>,
    /// How its latest step ended; none while it waits for a child, or if it has had no step.
    pub outcome: Option<Outcome>,
}

impl Mark {
    /// The marks that `steps` leave on a tree of that many nodes.
    pub fn all(nodes: usize, steps: &[Step]) -> Vec<Self> {
        let mut marks = vec![Self::default(); nodes];
        let mut visits = 0;
        for step in steps {
            let mark = &mut marks[step.node.index()];
            if mark.order.is_none() && step.event != Event::Halt {
                visits += 1;
                mark.order = Some(visits);
            }
            mark.outcome = step.outcome();
        }
        marks
    }

    /// Whether the node is on the active path: running, or waiting for a child.
    pub fn is_active(self) -> bool {
        self.order.is_some() && matches!(self.outcome, None | Some(Outcome::Running))
    }
}

/// Ticks in a row in which a node had the same outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
pub struct Spell {
    /// The first of them.
    pub from: u32,
    /// The last of them.
    pub to: u32,
    /// The outcome.
    pub outcome: Outcome,
}

/// A [`History`] with the trace of its latest tick, and a cursor in that trace.
pub struct Debugger<W: World> {
    history: History<W>,
    /// None before the first tick.
    trace: Option<Trace<W>>,
    /// How many of the trace's steps have happened.
    cursor: usize,
    /// The nodes to stop at, each with an outcome to stop on.
    pub breakpoints: HashSet<(NodeId, Outcome)>,
}

impl<W: World> Debugger<W> {
    /// Takes over a history where it stands.
    pub fn new(history: History<W>) -> Self {
        let mut debugger = Self { history, trace: None, cursor: 0, breakpoints: HashSet::new() };
        debugger.seek(debugger.history.tick());
        debugger
    }

    /// The history, which stands at the end of the tick that is shown.
    pub fn history(&self) -> &History<W> {
        &self.history
    }

    /// The tick that is shown.
    pub fn trace(&self) -> Option<&Trace<W>> {
        self.trace.as_ref()
    }

    /// The steps of that tick up to the cursor.
    pub fn steps(&self) -> &[Step] {
        &self.all_steps()[..self.cursor]
    }

    /// Whether the cursor is short of the tick's end.
    pub fn is_mid_tick(&self) -> bool {
        self.cursor < self.all_steps().len()
    }

    /// The world at the cursor.
    pub fn world(&self) -> &W {
        let unfinished = self.trace.as_ref().filter(|_| self.is_mid_tick());
        unfinished.map_or(self.history.world(), |trace| trace.world_after(self.cursor))
    }

    /// Whether the step at the cursor is one that a breakpoint waits for.
    pub fn is_at_breakpoint(&self) -> bool {
        self.steps().last().is_some_and(|&step| self.breaks_on(step))
    }

    /// Makes a change at the end of the tick that is shown. Any future is dropped.
    pub fn input(&mut self, input: Input<W::Change>) {
        self.cursor = self.all_steps().len();
        self.history.input(input);
    }

    /// Goes to the end of a tick, or of the nearest that there is.
    pub fn seek(&mut self, tick: u32) {
        let (first, last) = self.history.span();
        let tick = tick.clamp(first, last);
        (self.trace, self.cursor) = (None, 0);
        if self.history.seek(tick.saturating_sub(1).max(first)).is_ok() && tick > first {
            self.tick_forward();
        }
    }

    /// Finishes the tick that is shown, or else runs the next.
    pub fn tick_forward(&mut self) {
        if self.is_mid_tick() || self.begin_tick().is_ok() {
            self.cursor = self.all_steps().len();
        }
    }

    /// Goes to the end of the tick before.
    pub fn tick_back(&mut self) {
        self.seek(self.history.tick().saturating_sub(1));
    }

    /// Takes one step, into the next tick if this one is over.
    pub fn step_forward(&mut self) {
        if self.is_mid_tick() || self.begin_tick().is_ok() {
            self.cursor = (self.cursor + 1).min(self.all_steps().len());
        }
    }

    /// Takes back one step, into the tick before if this is the first.
    pub fn step_back(&mut self) {
        if self.cursor > 1 { self.cursor -= 1 } else { self.tick_back() }
    }

    /// Plays up to `ticks`, or fewer of a large tree. True if a breakpoint or an error stopped it.
    pub fn play(&mut self, ticks: u32) -> bool {
        (0..ticks.min(self.ticks_within(NODES_A_CALL))).any(|_| self.play_tick())
    }

    /// Plays until another leaf is running, or a breakpoint stops it. False if that did not happen
    /// within one call's worth of ticks.
    pub fn play_to_change(&mut self) -> bool {
        let before = self.history.running_leaf();
        let changed = |now: Option<NodeId>| now.is_some() && now != before;
        (0..self.ticks_within(NODES_A_CALL))
            .any(|_| self.play_tick() || changed(self.history.running_leaf()))
    }

    /// A node's results in the latest ticks up to the cursor, the newest first.
    pub fn recent(&mut self, node: NodeId) -> Vec<Spell> {
        let now = self.history.tick();
        let start =
            now.saturating_sub(self.ticks_within(NODES_RECALLED)).max(self.history.span().0);
        let mut spells: Vec<Spell> = Vec::new();
        if self.history.seek(start).is_err() {
            return spells;
        }
        for tick in start + 1..=now {
            let mut steps = self.history.trace().map(|trace| trace.steps).unwrap_or_default();
            steps.truncate(if tick == now { self.cursor } else { usize::MAX });
            for outcome in
                steps.iter().filter(|step| step.node == node).filter_map(|step| step.outcome())
            {
                match spells.last_mut() {
                    Some(spell) if spell.outcome == outcome && spell.to + 1 >= tick => {
                        spell.to = tick
                    }
                    _ => spells.push(Spell { from: tick, to: tick, outcome }),
                }
            }
        }
        spells.reverse();
        spells
    }

    /// Plays to the next breakpoint or the end of a tick. True if play must stop.
    fn play_tick(&mut self) -> bool {
        if !self.is_mid_tick() && self.begin_tick().is_err() {
            return true;
        }
        let ahead = &self.all_steps()[self.cursor..];
        let hit = ahead.iter().position(|&step| self.breaks_on(step));
        self.cursor += hit.map_or(ahead.len(), |index| index + 1);
        hit.is_some() || self.trace.as_ref().is_some_and(|trace| trace.status.is_err())
    }

    fn begin_tick(&mut self) -> Result<(), HistoryError> {
        (self.trace, self.cursor) = (Some(self.history.trace()?), 0);
        Ok(())
    }

    fn breaks_on(&self, step: Step) -> bool {
        step.outcome().is_some_and(|outcome| self.breakpoints.contains(&(step.node, outcome)))
    }

    fn all_steps(&self) -> &[Step] {
        self.trace.as_ref().map_or(&[], |trace| &trace.steps)
    }

    fn ticks_within(&self, nodes: usize) -> u32 {
        (nodes / self.history.tree().outline().len().max(14)).max(1) as u32
    }
}
