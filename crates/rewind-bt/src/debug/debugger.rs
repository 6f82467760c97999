//! Stepping within a tick, and breakpoints.

use super::faults::Faults;
use super::history::{History, Input};
use super::marks::{Mark, Outcome};
use super::overrides::{EntryName, ValueEdit};
use super::playback::{HistoryError, Playback, Trace};
use super::spells::{Spell, Spells};
use super::world::World;
use crate::blackboard::{Board, Fault, Write};
use crate::runtime::{Event, Step};
use crate::status::NodeId;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::time::Duration;

/// About how many steps one call may take, so that it fits in a frame.
const STEPS_A_CALL: usize = 60_000;
/// What even a tick of one step costs, in steps.
const STEPS_A_TICK: usize = 8;
/// More steps of leaves than this cannot be told apart in one picture.
const MOST_CALM_CALLS: usize = 6;
/// How many entries are copied in the time of a step.
const ENTRIES_A_STEP: usize = 4;

/// A run to the next change of the running leaf, which may take many calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    leaf: Option<NodeId>,
    /// The tick that it started from.
    pub from: u32,
    /// The tick at which it gives up.
    pub until: u32,
}

/// A [`Playback`] with the trace of its latest tick, and a cursor in that trace.
pub struct Debugger<P: ?Sized> {
    /// None before the first tick.
    trace: Option<Trace>,
    /// How many of the trace's steps have happened.
    cursor: usize,
    /// The steps up to the cursor before the first of a row of changes in mid-tick. Each change
    /// returns as near to there as it can, so a drag ends alike whichever way it went.
    place: Option<Vec<Step>>,
    spells: Spells,
    faults: Faults,
    busy: Option<(u32, Vec<Step>)>,
    /// The nodes to stop at, each with an outcome to stop on.
    pub breakpoints: HashSet<(NodeId, Outcome)>,
    /// The entries to stop at whenever their value changes.
    pub watches: BTreeSet<EntryName>,
    /// It stands before a tick until the cursor reaches that tick's end.
    playback: P,
}

impl<P: Playback> Debugger<P> {
    /// Takes over a playback where it stands.
    pub fn new(playback: P) -> Self {
        let spells = Spells::new(playback.outline().len(), playback.span());
        let (faults, busy, breakpoints, watches) = Default::default();
        let mut debugger = Self {
            playback,
            trace: None,
            cursor: 0,
            place: None,
            spells,
            faults,
            busy,
            breakpoints,
            watches,
        };
        debugger.seek(debugger.playback.tick());
        debugger
    }
}

impl<P: Playback + ?Sized> Debugger<P> {
    /// What it steps through, which stands at the end of the last tick that is over.
    pub fn playback(&self) -> &P {
        &self.playback
    }

    /// The number of the tick that is shown.
    pub fn tick(&self) -> u32 {
        self.playback.tick() + u32::from(self.is_mid_tick())
    }

    /// The simulated time of the tick that is shown.
    pub fn time(&self) -> Duration {
        if self.is_mid_tick() {
            self.playback.time_of_next(self.cursor)
        } else {
            self.playback.time()
        }
    }

    /// The tick that is shown.
    pub fn trace(&self) -> Option<&Trace> {
        self.trace.as_ref()
    }

    /// The steps of that tick up to the cursor.
    pub fn steps(&self) -> &[Step] {
        &self.all_steps()[..self.cursor]
    }

    /// How every node stands at the cursor.
    pub fn marks(&self) -> Vec<Mark> {
        self.playback.marks(self.tick(), self.steps())
    }

    /// The latest tick up to the one that is shown in which many leaves had a step, with all its steps.
    pub fn busy_tick(&self) -> Option<(u32, &[Step])> {
        self.busy
            .as_ref()
            .map(|(tick, steps)| (*tick, &steps[..]))
            .filter(|&(tick, _)| tick <= self.tick())
    }

    /// Whether the cursor is short of the tick's end.
    pub fn is_mid_tick(&self) -> bool {
        self.cursor < self.all_steps().len()
    }

    /// Whether the step at the cursor is one that a breakpoint or a watch waits for.
    pub fn is_at_breakpoint(&self) -> bool {
        self.cursor > 0 && self.next_stop(self.cursor - 1) == Some(self.cursor)
    }

    /// The entries at the cursor.
    pub fn board(&self) -> Cow<'_, Board> {
        match self.trace.as_ref().filter(|_| self.is_mid_tick()) {
            Some(trace) => Cow::Owned(trace.board_without(|step, _| step > self.cursor)),
            None => Cow::Borrowed(self.playback.board()),
        }
    }

    /// The entries as a node found them at its latest visit in this tick, if it has had one.
    pub fn board_met_by(&self, node: NodeId) -> Option<Board> {
        let is_leaf = self.playback.outline().get(node)?.children().next().is_none();
        let is_visit = |step: &Step| {
            step.node == node
                && (step.event == Event::Enter || is_leaf && step.event != Event::Halt)
        };
        let visit = self.steps().iter().rposition(is_visit)? + 1;
        // A loop puts its item out just before its child's step.
        let is_own = |write: &Write| write.writer.is_none_or(|writer| writer == node);
        Some(
            self.trace.as_ref()?.board_without(|step, write| {
                step > visit || is_leaf && step == visit && is_own(write)
            }),
        )
    }

    /// This tick's writes up to the cursor, each with whether it belongs to the step there.
    pub fn writes(&self) -> impl Iterator<Item = (&Write, bool)> {
        let all = self.trace.iter().flat_map(|trace| &trace.writes);
        all.take_while(|(step, _)| *step <= self.cursor)
            .map(|(step, write)| (write, *step.max(&1) == self.cursor))
    }

    /// The nodes at which BehaviorTree.CPP would have thrown when they last ran.
    pub fn faults(&self) -> BTreeMap<NodeId, &Fault> {
        let to_come: HashSet<_> =
            self.all_steps()[self.cursor..].iter().map(|step| step.node).collect();
        self.faults.at(|node| self.tick() - u32::from(to_come.contains(&node))).collect()
    }

    /// Whether there is a change that the tick shown has not seen, and the next will.
    pub fn is_change_pending(&self) -> bool {
        self.trace.is_some() && !self.is_mid_tick() && self.playback.is_changed()
    }

    /// Makes a change that drops any future. In mid-tick it goes in before that tick, which runs
    /// again; the cursor stays, or goes back to the last step that the two runs share.
    pub fn change(&mut self, make: impl FnOnce(&mut P)) {
        make(&mut self.playback);
        self.spells.drop_after(self.playback.tick());
        self.faults.drop_after(self.playback.tick());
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
        let (first, last) = self.playback.span();
        let tick = tick.clamp(first, last);
        (self.trace, self.cursor, self.place) = (None, 0, None);
        if self.playback.seek(tick.saturating_sub(1).max(first)).is_ok() && tick > first {
            _ = self.run_tick();
        }
    }

    /// Goes to that many steps into a tick.
    pub fn seek_step(&mut self, tick: u32, steps: usize) {
        self.seek(tick.saturating_sub(1));
        if self.playback.tick() < tick && self.run_tick().is_ok() {
            self.move_cursor(steps.max(1));
        }
    }

    /// Finishes the tick that is shown, or else runs the next.
    pub fn tick_forward(&mut self) {
        if self.next_eventful_step().is_ok() {
            self.move_cursor(usize::MAX);
        }
    }

    /// Goes to the end of the tick before.
    pub fn tick_back(&mut self) {
        self.seek(self.playback.eventful(self.tick(), false));
    }

    /// Takes one step, into the next tick if this one is over.
    pub fn step_forward(&mut self) {
        if let Ok(next) = self.next_eventful_step() {
            self.move_cursor(next + 1);
        }
    }

    /// Takes back one step, into the tick before if this is the first.
    pub fn step_back(&mut self) {
        if self.cursor > 1 { self.move_cursor(self.cursor - 1) } else { self.tick_back() }
    }

    /// Plays up to `ticks`, or as many as fit in a frame. True if a breakpoint or an error stopped it.
    pub fn play(&mut self, ticks: u32) -> bool {
        self.play_until(self.playback.tick().saturating_add(ticks), &|_| false)
    }

    /// A search from here, through at most that many ticks.
    pub fn start_search(&self, ticks: u32) -> Search {
        let from = self.playback.tick();
        Search { leaf: self.playback.running_leaf(), from, until: from.saturating_add(ticks) }
    }

    /// Plays as much of a search as fits in a frame. True once another leaf is running, or a
    /// breakpoint or an error has stopped it.
    pub fn search(&mut self, search: Search) -> bool {
        self.play_until(search.until, &|leaf| leaf.is_some() && leaf != search.leaf)
    }

    fn play_until(&mut self, tick: u32, is_wanted: &dyn Fn(Option<NodeId>) -> bool) -> bool {
        let mut work = 0;
        while self.playback.tick() < tick && work < STEPS_A_CALL {
            if self.play_tick() || is_wanted(self.playback.running_leaf()) {
                return true;
            }
            work += self.all_steps().len() + STEPS_A_TICK + self.playback.work_a_tick();
            work += self.playback.board().len() / ENTRIES_A_STEP;
        }
        false
    }

    /// A node's latest `count` spells up to the cursor, the newest first.
    pub fn recent(&self, node: NodeId, count: usize) -> Vec<Spell> {
        self.spells.latest(node, self.tick(), self.steps(), count)
    }

    /// Plays to the next breakpoint or the end of a tick. True if play must stop.
    fn play_tick(&mut self) -> bool {
        let Ok(next) = self.next_step() else { return true };
        let hit = self.next_stop(next);
        self.move_cursor(hit.unwrap_or(usize::MAX));
        hit.is_some() || self.trace.as_ref().is_some_and(|trace| trace.status.is_err())
    }

    /// The index of the step that comes next. If this tick is over, that takes running another.
    fn next_step(&mut self) -> Result<usize, HistoryError> {
        if self.is_mid_tick() { Ok(self.cursor) } else { self.run_tick().map(|()| 0) }
    }

    /// The same, passing over ticks in which nothing happens.
    fn next_eventful_step(&mut self) -> Result<usize, HistoryError> {
        let before = self.playback.eventful(self.tick(), true) - 1;
        if !self.is_mid_tick() && before > self.tick() {
            self.playback.seek(before)?;
        }
        self.next_step()
    }

    /// Runs the playback's next tick, and shows its end.
    fn run_tick(&mut self) -> Result<(), HistoryError> {
        let is_new = self.playback.tick() == self.playback.span().1;
        let trace = self.playback.trace()?;
        if is_new {
            self.spells.record(self.playback.tick(), &trace.steps);
            self.faults.record(self.playback.tick(), &trace);
        }
        let (tick, outline) = (self.playback.tick(), self.playback.outline());
        if trace.steps.iter().filter(|step| step.is_of_leaf(outline)).nth(MOST_CALM_CALLS).is_some()
        {
            self.busy = Some((tick, trace.steps.clone()));
        } else {
            self.busy.take_if(|(busy, _)| *busy >= tick);
        }
        (self.cursor, self.trace) = (trace.steps.len(), Some(trace));
        Ok(())
    }

    /// Moves within the tick that is shown, and takes the playback along.
    fn move_cursor(&mut self, steps: usize) {
        let tick = self.tick();
        (self.cursor, self.place) = (steps.min(self.all_steps().len()), None);
        // Both ends of a tick that has been traced are in the playback.
        let _ = self.playback.seek(tick - u32::from(self.is_mid_tick()));
    }

    /// The first place after that many steps at which a breakpoint or a watch stops play.
    fn next_stop(&self, after: usize) -> Option<usize> {
        let trace = self.trace.as_ref()?;
        let at_node = trace.steps[after..].iter().position(|&step| self.breaks_on(step));
        let find = |EntryName { subtree, name }: &EntryName| {
            self.playback.program().entry(&trace.board, name, *subtree)
        };
        let watched: Vec<_> = self.watches.iter().filter_map(find).collect();
        let changes = trace
            .writes
            .iter()
            .filter(|(_, write)| write.is_change && watched.contains(&write.entry));
        let at_change = changes.map(|(step, _)| *step.max(&1)).find(|&step| step > after);
        at_node.map(|index| after + index + 1).into_iter().chain(at_change).min()
    }

    fn breaks_on(&self, step: Step) -> bool {
        step.outcome().is_some_and(|outcome| self.breakpoints.contains(&(step.node, outcome)))
    }

    fn all_steps(&self) -> &[Step] {
        self.trace.as_ref().map_or(&[], |trace| &trace.steps)
    }
}

impl<W: World> Debugger<History<W>> {
    /// Gives an entry a value at the cursor, and drops any future. In mid-tick the steps so far do
    /// not see it.
    pub fn edit(&mut self, edit: ValueEdit) {
        let steps = if self.is_mid_tick() { self.cursor } else { 0 };
        self.change(|history| history.input(Input::Edit(steps, edit.into())));
    }

    /// The world at the cursor.
    pub fn world(&self) -> &W {
        if self.is_mid_tick() {
            self.playback.world_after(self.steps())
        } else {
            self.playback.world()
        }
    }
}
