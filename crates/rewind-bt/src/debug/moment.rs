//! Everything that one tick depends on, and how it is ticked with and without a trace.

use super::mirror::Mirror;
use super::overridden::Agenda;
use super::overrides::{Overrides, ValueEdit};
use super::playback::Trace;
use super::world::World;
use crate::runtime::host::{Bound, Leaves};
use crate::runtime::{Context, Pass, State, Tree};
use crate::status::Status;
use std::sync::Arc;
use std::time::Duration;

/// What all the moments of one history share.
pub(super) struct Stage<W: World> {
    pub tree: Arc<Tree<W::Leaf>>,
    pub period: Duration,
    pub mirror: Mirror,
}

#[derive(Clone, Debug)]
pub(super) struct Moment<W> {
    pub state: State,
    pub world: W,
    pub overrides: Arc<Overrides>,
    pub agenda: Agenda,
    /// The time that had passed before that state began.
    pub earlier: Duration,
    /// What the last tick returned.
    pub last: Option<Status>,
    /// At most how many nodes have been ticked on the way here.
    pub work: u64,
}

impl<W: World> Moment<W> {
    pub fn new(stage: &Stage<W>, world: W, overrides: Overrides, earlier: Duration) -> Self {
        let (state, overrides, agenda) = (stage.tree.start(), overrides.into(), Agenda::default());
        let mut moment = Self { state, world, overrides, agenda, earlier, last: None, work: 0 };
        moment.fill_board(stage);
        moment
    }

    #[inline]
    pub fn tick(&mut self, stage: &Stage<W>) {
        self.begin(stage);
        let pass =
            if self.overrides.is_empty() && self.agenda.edits.is_empty() && stage.mirror.is_empty()
            {
                let period = W::next_period(&self.state, stage.period);
                stage.tree.pass(&mut self.state, stage.tree.bind(&mut self.world), &mut (), period)
            } else {
                self.pass(stage, None, None)
            };
        self.end(stage, &pass);
    }

    /// `worlds` becomes the world before the tree is ticked, and then after each call of a leaf.
    pub fn trace(&mut self, stage: &Stage<W>, worlds: &mut Vec<W>) -> Trace {
        self.begin(stage);
        *worlds = vec![self.world.clone()];
        let mut trace = Trace::new();
        self.state.board.iter_mut().for_each(|board| board.journal = Some(Vec::new()));
        let pass = self.pass(stage, Some(worlds), Some(&mut trace));
        if let Some(board) = &mut self.state.board {
            trace.take_writes(board);
            board.journal = None;
        }
        self.end(stage, &pass);
        Trace { status: pass.status, board: self.state.board().clone(), ..trace }
    }

    /// Makes an edit at once.
    pub fn edit(&mut self, stage: &Stage<W>, edit: &ValueEdit) {
        edit.make(&stage.tree, self.state.board.get_or_insert_default());
        stage.mirror.absorb(&mut self.world, &mut self.state.board);
        self.publish(stage);
    }

    pub fn publish(&mut self, stage: &Stage<W>) {
        stage.mirror.publish(&self.world, &mut self.state.board, None);
    }

    fn fill_board(&mut self, stage: &Stage<W>) {
        self.publish(stage);
        for edit in self.overrides.clone().first_values() {
            self.edit(stage, &edit);
        }
    }

    #[inline(never)]
    fn pass(
        &mut self,
        stage: &Stage<W>,
        worlds: Option<&mut Vec<W>>,
        mut trace: Option<&mut Trace>,
    ) -> Pass {
        let Stage { tree, period, mirror } = stage;
        self.publish(stage);
        if let (Some(trace), Some(board)) = (&mut trace, &mut self.state.board) {
            trace.take_writes(board);
        }
        let period = W::next_period(&self.state, *period);
        let leaves = &mut Mirrored { bound: tree.bind(&mut self.world), mirror, worlds };
        let pass =
            self.overrides.pass(tree, &mut self.state, leaves, period, &mut self.agenda, trace);
        mirror.absorb(&mut self.world, &mut self.state.board);
        pass
    }

    #[inline(always)]
    fn begin(&mut self, stage: &Stage<W>) {
        if W::STARTS_AFRESH && self.last.is_some_and(Status::is_finished) {
            self.earlier += self.state.time();
            self.state = stage.tree.start();
            self.fill_board(stage);
        }
        self.world.advance(self.last);
    }

    /// An error leaves the state sound, and the trace of that tick shows it.
    #[inline(always)]
    fn end(&mut self, stage: &Stage<W>, pass: &Pass) {
        self.last = pass.status.as_ref().ok().copied();
        self.work +=
            (stage.tree.code.len().max(1) + W::WORK_A_TICK) as u64 + u64::from(pass.retried_nodes);
    }
}

/// A world that follows its entries, and that may be copied after every call.
struct Mirrored<'a, W: World> {
    bound: Bound<'a, W>,
    mirror: &'a Mirror,
    worlds: Option<&'a mut Vec<W>>,
}

impl<W: World> Leaves for Mirrored<'_, W> {
    fn tick(&mut self, context: &mut Context<'_>) -> Status {
        self.mirror.absorb(self.bound.host, context.board);
        let status = self.bound.tick(context);
        self.mirror.publish(self.bound.host, context.board, Some(context.id));
        // A built-in that answers like a leaf is not traced as a call.
        if let Some(worlds) = self.worlds.as_mut().filter(|_| context.program.is_custom(context.id))
        {
            worlds.push(self.bound.host.clone());
        }
        status
    }

    fn halt(&mut self, context: &mut Context<'_>) {
        self.mirror.absorb(self.bound.host, context.board);
        self.bound.halt(context);
        self.mirror.publish(self.bound.host, context.board, Some(context.id));
    }

    fn precondition(&self, script: &str) -> Option<bool> {
        self.bound.precondition(script)
    }
}
