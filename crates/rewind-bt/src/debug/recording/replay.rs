//! A recording under the debugger. A log has no ticks, so its clock is cut into equal slices, and each
//! start, end or halt of a node is a step of one of them.

use super::file::Recording;
use crate::blackboard::Board;
use crate::compile::{Assumptions, Registry};
use crate::debug::bands::Band;
use crate::debug::marks::{Mark, Outcome};
use crate::debug::playback::{HistoryError, Playback, Trace};
use crate::diagnostic::Diagnostic;
use crate::runtime::{Event, Program, Reason, Step, Tree};
use crate::status::{NodeId, Status};
use std::collections::BTreeSet;
use std::time::Duration;

/// A slice that is full spills into the next, so that no tick is slow to trace.
const STEPS_A_TICK: usize = 1000;
/// A short log is cut finer, into at least this many slices.
const FEWEST_TICKS: u64 = 1000;
const MOST_TICKS: u64 = 1 << 28;
const USUAL_PERIOD_MICROS: u64 = 100_000;

/// What one node has done up to some moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// How often it has started.
    pub runs: u32,
    /// How often it has failed.
    pub failures: u32,
    /// For how many microseconds it has been running.
    pub micros: u64,
}

struct Happening {
    micros: u64,
    tick: u32,
    step: Step,
    /// Those of its node, with this step.
    totals: Totals,
    /// The first leaf that is running after it.
    leaf: Option<NodeId>,
}

/// A [`Recording`] that can stand at any moment.
pub struct Replay {
    tree: Tree<()>,
    period: u64,
    happenings: Vec<Happening>,
    /// By node, the indices of its own.
    by_node: Vec<Vec<u32>>,
    tick: u32,
}

impl Replay {
    /// At the start of a recording.
    pub fn new(Recording { outline, transitions, .. }: &Recording) -> Result<Self, Diagnostic> {
        let tree = Registry::new().stubs(()).compile(outline.clone(), &Assumptions::default())?;
        let length =
            transitions.iter().map(|transition| transition.micros).max().unwrap_or_default();
        let period = 10_u64
            .pow((length / FEWEST_TICKS).max(1).ilog10())
            .min(USUAL_PERIOD_MICROS)
            .max(length / MOST_TICKS);
        let (mut happenings, mut by_node) =
            (Vec::<Happening>::new(), vec![Vec::new(); outline.len()]);
        // By node: its totals, and since when it has been running.
        let mut nodes = vec![(Totals::default(), None::<u64>); outline.len()];
        let (mut now, mut running_leaves) = (0, BTreeSet::new());
        for transition in transitions {
            now = transition.micros.max(now);
            let (node, (totals, since)) = (transition.node, &mut nodes[transition.node.index()]);
            let event = match transition.status {
                Some(status) => Event::Leave { status, reason: Reason::Logic },
                None if since.is_some() => Event::Halt,
                // A finished node is reset.
                None => continue,
            };
            let (step, is_running) =
                (Step { node, event }, transition.status == Some(Status::Running));
            totals.runs += u32::from(since.is_none() && transition.status != Some(Status::Skipped));
            totals.failures += u32::from(transition.status == Some(Status::Failure));
            totals.micros += now - since.unwrap_or(now);
            *since = is_running.then_some(now);
            if !is_running {
                running_leaves.remove(&node);
            } else if step.is_of_leaf(outline) {
                running_leaves.insert(node);
            }
            let full = happenings
                .len()
                .checked_sub(STEPS_A_TICK)
                .map_or(0, |index| happenings[index].tick);
            let tick = ((now / period) as u32).max(full) + 1;
            by_node[node.index()].push(happenings.len() as u32);
            happenings.push(Happening {
                micros: now,
                tick,
                step,
                totals: *totals,
                leaf: running_leaves.first().copied(),
            });
        }
        Ok(Self { tree, period, happenings, by_node, tick: 0 })
    }

    /// How many steps there are before that many into `tick`, and in all.
    pub fn progress(&self, tick: u32, steps: usize) -> (usize, usize) {
        (self.count_before(tick) + steps, self.happenings.len())
    }

    /// What a node has done in the first `steps` of the whole recording, which end at `time`.
    pub fn totals(&self, node: NodeId, steps: usize, time: Duration) -> Totals {
        self.latest(node, steps).map(|index| &self.happenings[index]).map_or_else(
            Totals::default,
            |last| {
                let is_running = last.step.outcome() == Some(Outcome::Running);
                let since = if is_running {
                    (time.as_micros() as u64).saturating_sub(last.micros)
                } else {
                    0
                };
                Totals { micros: last.totals.micros + since, ..last.totals }
            },
        )
    }

    /// The tick and the step of the first failure, of one node or of any.
    pub fn first_failure(&self, node: Option<NodeId>) -> Option<(u32, usize)> {
        let first = |own: &Vec<u32>| {
            own.get(
                own.partition_point(|&index| self.happenings[index as usize].totals.failures == 0),
            )
            .copied()
        };
        let index = match node {
            Some(node) => first(self.by_node.get(node.index())?),
            None => self.by_node.iter().filter_map(first).min(),
        }? as usize;
        let tick = self.happenings[index].tick;
        Some((tick, index - self.count_before(tick) + 1))
    }

    fn count_before(&self, tick: u32) -> usize {
        self.happenings.partition_point(|happening| happening.tick < tick)
    }

    fn last_of(&self, tick: u32) -> Option<&Happening> {
        self.happenings[..self.count_before(tick + 1)].last()
    }

    fn latest(&self, node: NodeId, steps: usize) -> Option<usize> {
        let own = self.by_node.get(node.index())?;
        own[..own.partition_point(|&index| (index as usize) < steps)]
            .last()
            .map(|&index| index as usize)
    }
}

impl Playback for Replay {
    fn program(&self) -> &Program {
        &self.tree
    }

    fn span(&self) -> (u32, u32) {
        (0, self.happenings.last().map_or(0, |last| last.tick))
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn time(&self) -> Duration {
        let start = u64::from(self.tick.saturating_sub(1)) * self.period;
        let last = self.last_of(self.tick);
        Duration::from_micros(
            last.map_or(start, |last| if last.tick == self.tick { last.micros } else { start }),
        )
    }

    fn time_of_next(&self, steps: usize) -> Duration {
        let last = self.happenings[..self.progress(self.tick + 1, steps).0].last();
        Duration::from_micros(last.map_or(0, |last| last.micros))
    }

    fn period(&self) -> Duration {
        Duration::from_micros(self.period)
    }

    fn eventful(&self, tick: u32, is_later: bool) -> u32 {
        if is_later {
            self.happenings.get(self.count_before(tick + 1)).map_or(tick + 1, |next| next.tick)
        } else {
            self.last_of(tick.saturating_sub(1)).map_or(0, |last| last.tick)
        }
    }

    /// A node shows how it last ended, until its parent starts again.
    fn marks(&self, tick: u32, steps: &[Step]) -> Vec<Mark> {
        let (outline, (count, _)) = (self.outline(), self.progress(tick, steps.len()));
        let (mut marks, mut starts) =
            (Vec::with_capacity(outline.len()), Vec::with_capacity(outline.len()));
        for node in outline.nodes() {
            let own = &self.by_node[node.id.index()];
            let own = &own[..own.partition_point(|&index| (index as usize) < count)];
            let outcome = |index: &u32| self.happenings[*index as usize].step.outcome();
            let parent_start = node.parent().map_or(0, |parent| starts[parent.id.index()]);
            let start =
                own.iter().rev().take(2).find(|index| outcome(index) == Some(Outcome::Running));
            starts.push(start.map_or(parent_start, |&start| start.max(parent_start)));
            let shown = own.last().filter(|&&last| last >= parent_start || start == Some(&last));
            marks.push(Mark { order: None, outcome: shown.and_then(outcome) });
        }
        marks
    }

    fn seek(&mut self, tick: u32) -> Result<(), HistoryError> {
        let (first, last) = self.span();
        self.tick = Some(tick).filter(|&tick| tick <= last).ok_or(HistoryError::NoSuchTick {
            tick,
            first,
            last,
        })?;
        Ok(())
    }

    fn trace(&mut self) -> Result<Trace, HistoryError> {
        self.seek(self.tick + 1)?;
        let own = &self.happenings[self.count_before(self.tick)..self.count_before(self.tick + 1)];
        let steps: Vec<_> = own.iter().map(|happening| happening.step).collect();
        let status = match steps.iter().rfind(|step| step.node == NodeId(0)) {
            Some(&Step { event: Event::Leave { status, .. }, .. }) => status,
            _ => Status::Running,
        };
        Ok(Trace { steps, status: Ok(status), ..Trace::new() })
    }

    fn board(&self) -> &Board {
        Board::EMPTY
    }

    fn running_leaf(&self) -> Option<NodeId> {
        self.last_of(self.tick)?.leaf
    }

    fn bands(&self, columns: u32) -> Vec<Band> {
        Band::all(self.span(), columns, |tick| self.last_of(tick)?.leaf)
    }

    fn is_changed(&self) -> bool {
        false
    }

    fn work_a_tick(&self) -> usize {
        0
    }
}
