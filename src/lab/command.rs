//! What a person can ask of the lab's debugger and diagram.

use super::environment::{Scenario, SceneChange};
use super::session::Lab;
use rewind_bt::NodeId;
use rewind_bt::debug::{EntryName, Outcome, Override, StubScriptError, ValueEdit};
use rewind_bt::layout::Orientation;
use serde::Deserialize;

/// A run to the next change gives up after ten simulated minutes.
const SEARCH_TICKS: u32 = 6000;

/// What a person can ask of the lab's debugger and diagram.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Plays up to this many ticks, or as many as fit in a frame.
    Play(u32),
    /// Plays until another leaf is running. If that takes over a frame, the next such goes on.
    PlayToChange,
    /// Ends a run to the next change where it is.
    Stop,
    /// Goes to the end of this tick, or of the next if this one is over.
    TickForward,
    /// Goes to the end of the tick before.
    TickBack,
    /// Goes one node on.
    StepForward,
    /// Goes one node back.
    StepBack,
    /// Goes to the end of a tick.
    Seek(u32),
    /// Goes to that many steps into a tick.
    SeekStep(u32, usize),
    /// Starts again, with no node forced.
    Reset,
    /// Starts the NPC again from a scenario.
    Scenario(Scenario),
    /// Starts a battle tree again from another even draw.
    Redraw,
    /// Sets an answer or a switch, or forces a node.
    Override(Override),
    /// Sets or clears a breakpoint.
    Breakpoint(NodeId, Outcome, bool),
    /// Gives an entry a value. That of an entry which the tree only reads, or one given before the
    /// first tick, is also what the entry starts with from then on.
    SetEntry(ValueEdit),
    /// Sets or clears a stop at each change of an entry.
    Watch(EntryName, bool),
    /// Lists only the entries whose names hold this.
    FilterEntries(String),
    /// Hides or shows what is below a node.
    Collapse(NodeId, bool),
    /// Shows a node that is hidden.
    Reveal(NodeId),
    /// Lays the tree out in another direction.
    Orient(Orientation),
}

impl Lab {
    /// Carries out a command. True if play must stop: at a breakpoint or an error, or because a
    /// run to the next change is over.
    pub fn act(&mut self, command: Command) -> bool {
        use Command::*;
        let may_set = matches!(
            command,
            Reset | Scenario(_) | Redraw | Override(_) | Breakpoint(..) | SetEntry(_) | Watch(..)
        );
        let is_marking = matches!(
            command,
            Breakpoint(..) | Watch(..) | FilterEntries(_) | Collapse(..) | Reveal(_) | Orient(_)
        );
        let search = self.search.take();
        if is_marking {
            (self.search, self.versions.markings) = (search, self.versions.markings + 1);
        }
        let is_recording = self.simulation.recording().is_some();
        let (debugger, mut must_stop) = (self.simulation.debugger_mut(), false);
        match command {
            Play(ticks) => must_stop = debugger.play(ticks),
            PlayToChange => {
                let search = search.filter(|search| debugger.tick() < search.until);
                let rest = debugger.playback().span().1 - debugger.playback().tick();
                let search = search.unwrap_or_else(|| {
                    debugger.start_search(if is_recording { rest + 1 } else { SEARCH_TICKS })
                });
                // One that has given up stays, so that the page can say so.
                self.search = (!debugger.search(search)).then_some(search);
                must_stop = self.search.is_none_or(|search| debugger.tick() >= search.until);
            }
            Stop => {}
            TickForward => debugger.tick_forward(),
            TickBack => debugger.tick_back(),
            StepForward => debugger.step_forward(),
            StepBack => debugger.step_back(),
            Seek(tick) => debugger.seek(tick),
            SeekStep(tick, steps) => debugger.seek_step(tick, steps),
            Breakpoint(node, outcome, true) => _ = debugger.breakpoints.insert((node, outcome)),
            Breakpoint(node, outcome, false) => _ = debugger.breakpoints.remove(&(node, outcome)),
            Watch(entry, true) => _ = debugger.watches.insert(entry),
            Watch(entry, false) => _ = debugger.watches.remove(&entry),
            SetEntry(edit) => self.set_entry(edit),
            FilterEntries(text) => self.entry_filter = text,
            Reset => self.simulation.restart(),
            Scenario(scenario) => self.simulation.change(SceneChange::Scenario(scenario)),
            Redraw => self.simulation.change(SceneChange::Redraw),
            Override(change) => self.simulation.set(change),
            Collapse(node, hidden) => self.drawing.collapse(node, hidden),
            Reveal(node) => self.drawing.reveal(node),
            Orient(orientation) => self.drawing.orient(orientation),
        }
        if may_set {
            self.note_settings();
        }
        let stopped_at = self
            .live()
            .map(|live| live.debugger())
            .filter(|debugger| must_stop && debugger.is_at_breakpoint());
        if let Some(step) = stopped_at.and_then(|debugger| debugger.steps().last().copied()) {
            self.act(Reveal(step.node));
        }
        must_stop
    }

    /// Has a stub leaf follow a script, unless that cannot be read.
    pub fn script(&mut self, leaf: String, text: &str) -> Result<(), StubScriptError> {
        self.act(Command::Override(Override::Script { leaf, script: Some(text.parse()?) }));
        Ok(())
    }

    fn set_entry(&mut self, mut edit: ValueEdit) {
        let (catalogue, EntryName { subtree, name }) = (&self.catalogue, &edit.entry);
        let id = catalogue.boards.get(subtree).and_then(|names| names.get(name));
        let is_steady = id.is_some_and(|id| !catalogue.updated.contains(id));
        // Under one name, or an earlier value under another would come back with each reset.
        edit.entry = id.and_then(|id| catalogue.homes.get(id)).unwrap_or(&edit.entry).clone();
        let is_of_world = edit.entry.subtree.is_none()
            && self.simulation.world_entries().contains(&&*edit.entry.name);
        let is_at_start = self.simulation.debugger().trace().is_none();
        if is_steady && catalogue.inputs.contains(&edit.entry) || is_at_start && !is_of_world {
            self.simulation.set(Override::Value(edit));
        } else {
            self.simulation.edit(edit);
        }
    }
}
