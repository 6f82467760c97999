//! The lab: one tree with its diagram, debugger and editor, as a page needs them.

mod diagram;
mod inspect;
mod knobs;
mod open;
mod revise;
mod source;
mod view;

pub use diagram::{Crowd, Diagram, Direction, Drawing, Figure, Flag};
pub use inspect::Inspection;
pub use knobs::{Knobs, Stranger};
pub use revise::Revision;
pub use source::{FileView, Setting, Source, Swatch};
pub use view::{Scene, StepView, Timeline, View};

use crate::draft::Draft;
use crate::npc::{Change, ChangeError, Scenario, World};
use crate::tree::debug::{Control, Controls, Debugger, History, Input, Outcome};
use crate::tree::edit::{Renumbering, Shift};
use crate::tree::{NodeId, Problem};
use serde::Deserialize;
use std::collections::HashSet;

/// What a person can ask of the lab's debugger and diagram.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Plays up to this many ticks.
    Play(u32),
    /// Plays until another leaf is running.
    PlayToChange,
    /// One tick on.
    TickForward,
    /// One tick back.
    TickBack,
    /// One node on.
    StepForward,
    /// One node back.
    StepBack,
    /// To the end of this tick.
    Seek(u32),
    /// Starts again, with no overrides.
    Reset,
    /// Starts again from a scenario.
    Scenario(Scenario),
    /// Sets an answer, a switch or an override.
    Control(Control),
    /// Sets or clears a breakpoint.
    Breakpoint(NodeId, Outcome, bool),
    /// Hides or shows what is below a node.
    Collapse(NodeId, bool),
    /// Shows a node that is hidden.
    Reveal(NodeId),
}

/// A tree under a debugger, with the NPC's world if it is the NPC's tree.
pub struct Lab {
    draft: Draft,
    /// The files that any reading of the draft has used.
    used: HashSet<usize>,
    /// Why the draft is not the tree that runs.
    problem: Option<Problem>,
    /// The latest outline that could be read.
    drawing: Drawing,
    /// How the text has moved since that was read.
    shifts: Vec<Shift>,
    /// From the nodes that run to those that are drawn.
    drawn_nodes: Renumbering,
    /// The latest tree that could be compiled.
    debugger: Debugger<Option<World>>,
    scenario: Scenario,
}

impl Lab {
    /// The nodes that are drawn.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// Carries out a command. True if play must stop: at a breakpoint, an error, or the change
    /// that was asked for.
    pub fn act(&mut self, command: Command) -> bool {
        match command {
            Command::Play(ticks) => return self.debugger.play(ticks),
            Command::PlayToChange => return self.debugger.play_to_change(),
            Command::TickForward => self.debugger.tick_forward(),
            Command::TickBack => self.debugger.tick_back(),
            Command::StepForward => self.debugger.step_forward(),
            Command::StepBack => self.debugger.step_back(),
            Command::Seek(tick) => self.debugger.seek(tick),
            Command::Reset => self.restart(self.scenario),
            Command::Scenario(scenario) => self.restart(scenario),
            Command::Control(control) => self.debugger.input(Input::Control(control.into())),
            Command::Breakpoint(node, outcome, true) => {
                _ = self.debugger.breakpoints.insert((node, outcome))
            }
            Command::Breakpoint(node, outcome, false) => {
                _ = self.debugger.breakpoints.remove(&(node, outcome))
            }
            Command::Collapse(node, hidden) => self.drawing.collapse(node, hidden),
            Command::Reveal(node) => self.drawing.reveal(node),
        }
        false
    }

    /// Changes the NPC's world, and drops any future. A tick that is not over runs again.
    pub fn set(&mut self, change: Change) -> Result<(), ChangeError> {
        self.debugger.input(Input::World(change.checked()?));
        Ok(())
    }

    fn restart(&mut self, scenario: Scenario) {
        let history = self.debugger.history();
        let world =
            history.world().as_ref().and_then(|_| scenario.world().run_by(history.tree()).ok());
        let controls = Controls { overrides: Default::default(), ..history.controls().clone() };
        let mut debugger = Debugger::new(History::new(history.tree().clone(), world, controls, 0));
        debugger.breakpoints = std::mem::take(&mut self.debugger.breakpoints);
        (self.debugger, self.scenario) = (debugger, scenario);
    }

    /// The debugger, if it runs the very tree that is drawn.
    fn live(&self) -> Option<&Debugger<Option<World>>> {
        let running = self.debugger.history().tree().outline();
        std::sync::Arc::ptr_eq(running, self.drawing.outline()).then_some(&self.debugger)
    }
}
