//! Stepping within a tick, breakpoints, and what each node shows.

use super::spells::Spells;
use super::{History, HistoryError, Input, Spell, Trace, World};
use crate::tree::{Event, NodeId, Status, Step};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// How many nodes one call may tick, so that it fits in a frame.
const NODES_A_CALL: usize = 84_000;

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

/// A [`History`] with the trace of its latest tick, and a cursor in that trace.
pub struct Debugger<W: World> {
    /// It stands before a tick until the cursor reaches that tick's end.
    history: History<W>,
    /// None before the first tick.
    trace: Option<Trace<W>>,
    /// How many of the trace's steps have happened.
    cursor: usize,
    /// The steps up to the cursor before the first of a row of changes in mid-tick. Each change
    /// returns as near to there as it can, so a drag ends alike whichever way it went.
    place: Option<Vec<Step>>,
    spells: Spells,
    /// The nodes to stop at, each with an outcome to stop on.
    pub breakpoints: HashSet<(NodeId, Outcome)>,
}

impl<W: World> Debugger<W> {
    /// Takes over a history where it stands.
    pub fn new(history: History<W>) -> Self {
        let spells = Spells::new(history.tree().outline().len(), history.span());
        let breakpoints = HashSet::new();
        let mut debugger =
            Self { history, trace: None, cursor: 0, place: None, spells, breakpoints };
        debugger.seek(debugger.history.tick());
        debugger
    }

    /// The history, which stands at the end of the last tick that is over.
    pub fn history(&self) -> &History<W> {
        &self.history
    }

    /// The number of the tick that is shown.
    pub fn tick(&self) -> u32 {
        self.history.tick() + u32::from(self.is_mid_tick())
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

    /// Whether there is a change that the tick shown has not seen, and the next will.
    pub fn is_change_pending(&self) -> bool {
        !self.is_mid_tick() && self.history.is_changed()
    }

    /// Makes a change, and drops any future. In mid-tick it goes in before that tick, which runs
    /// again; the cursor stays, or goes back to the last step that the two runs share.
    pub fn input(&mut self, input: Input<W::Change>) {
        self.history.input(input);
        self.spells.drop_after(self.history.tick());
        if !self.is_mid_tick() {
            return;
        }
        let place = self.place.take().unwrap_or_else(|| self.steps().to_vec());
        if self.run_tick().is_ok() {
            let shared = place.iter().zip(self.all_steps()).take_while(|(old, new)| old == new);
            self.move_cursor(shared.count().max(1));
            self.place = self.is_mid_tick().then_some(place);
        }
    }

    /// Goes to the end of a tick, or of the nearest that there is.
    pub fn seek(&mut self, tick: u32) {
        let (first, last) = self.history.span();
        let tick = tick.clamp(first, last);
        (self.trace, self.cursor, self.place) = (None, 0, None);
        if self.history.seek(tick.saturating_sub(1).max(first)).is_ok() && tick > first {
            self.tick_forward();
        }
    }

    /// Finishes the tick that is shown, or else runs the next.
    pub fn tick_forward(&mut self) {
        if self.next_step().is_ok() {
            self.move_cursor(usize::MAX);
        }
    }

    /// Goes to the end of the tick before.
    pub fn tick_back(&mut self) {
        self.seek(self.tick().saturating_sub(1));
    }

    /// Takes one step, into the next tick if this one is over.
    pub fn step_forward(&mut self) {
        if let Ok(next) = self.next_step() {
            self.move_cursor(next + 1);
        }
    }

    /// Takes back one step, into the tick before if this is the first.
    pub fn step_back(&mut self) {
        if self.cursor > 1 { self.move_cursor(self.cursor - 1) } else { self.tick_back() }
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

    /// A node's latest `count` spells up to the cursor, the newest first.
    pub fn recent(&self, node: NodeId, count: usize) -> Vec<Spell> {
        self.spells.latest(node, self.tick(), self.steps(), count)
    }

    /// Plays to the next breakpoint or the end of a tick. True if play must stop.
    fn play_tick(&mut self) -> bool {
        let Ok(next) = self.next_step() else { return true };
        let hit = self.all_steps()[next..].iter().position(|&step| self.breaks_on(step));
        self.move_cursor(hit.map_or(usize::MAX, |index| next + index + 1));
        hit.is_some() || self.trace.as_ref().is_some_and(|trace| trace.status.is_err())
    }

    /// The index of the step that comes next. If this tick is over, that takes running another.
    fn next_step(&mut self) -> Result<usize, HistoryError> {
        if self.is_mid_tick() { Ok(self.cursor) } else { self.run_tick().map(|()| 0) }
    }

    /// Runs the history's next tick, and shows its end.
    fn run_tick(&mut self) -> Result<(), HistoryError> {
        let is_new = self.history.tick() == self.history.span().1;
        let trace = self.history.trace()?;
        if is_new {
            self.spells.record(self.history.tick(), &trace.steps);
        }
        (self.cursor, self.trace) = (trace.steps.len(), Some(trace));
        Ok(())
    }

    /// Moves within the tick that is shown, and takes the history along.
    fn move_cursor(&mut self, steps: usize) {
        let tick = self.tick();
        (self.cursor, self.place) = (steps.min(self.all_steps().len()), None);
        // Both ends of a tick that has been traced are in the history.
        let _ = self.history.seek(tick - u32::from(self.is_mid_tick()));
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
