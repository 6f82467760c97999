//! The changes that can be undone and redone.

use super::splice::{Shift, Splice, apply_all};
use crate::xml::project::File;

/// Each step is some splices, to be applied from the last. Every method that changes the files
/// returns how it has moved their text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UndoStack {
    /// What takes back each change so far, the latest last.
    pub undoable: Vec<Vec<Splice>>,
    /// What makes each undone change again, the next last.
    pub redoable: Vec<Vec<Splice>>,
    /// Where the word that is being typed ends.
    typing_at: Option<(usize, usize)>,
}

impl UndoStack {
    /// Makes a change. `splices` are in the order of the text, and do not overlap.
    pub fn apply(&mut self, files: &mut [File], splices: Vec<Splice>) -> Vec<Shift> {
        let undoing = apply_all(files, splices);
        let shifts = undoing.iter().map(Shift::undone_by).collect();
        self.undoable.push(undoing);
        self.redoable.clear();
        self.typing_at = None;
        shifts
    }

    /// [`Self::apply`] for a keystroke. The letters of one word are undone together.
    pub fn type_in(&mut self, files: &mut [File], splice: Splice) -> Vec<Shift> {
        let is_letter = splice.span.is_empty()
            && splice.text.chars().count() == 1
            && splice.text.chars().all(char::is_alphanumeric);
        let continues = is_letter && self.typing_at == Some((splice.file, splice.span.start));
        let end = (splice.file, splice.span.start + splice.text.len());
        let earlier = if continues { self.undoable.pop() } else { None };
        let shifts = self.apply(files, vec![splice]);
        if let (Some(earlier), Some(latest)) = (earlier, self.undoable.last_mut()) {
            latest.splice(0..0, earlier);
        }
        self.typing_at = is_letter.then_some(end);
        shifts
    }

    /// Takes back the latest change, if there is one.
    pub fn undo(&mut self, files: &mut [File]) -> Vec<Shift> {
        self.typing_at = None;
        take_step(files, &mut self.undoable, &mut self.redoable)
    }

    /// Makes the latest undone change again, if there is one.
    pub fn redo(&mut self, files: &mut [File]) -> Vec<Shift> {
        take_step(files, &mut self.redoable, &mut self.undoable)
    }

    /// The files that any change in force has touched.
    pub fn files(&self) -> impl Iterator<Item = usize> {
        self.undoable.iter().flatten().map(|splice| splice.file)
    }
}

fn take_step(
    files: &mut [File],
    from: &mut Vec<Vec<Splice>>,
    onto: &mut Vec<Vec<Splice>>,
) -> Vec<Shift> {
    let Some(step) = from.pop() else { return Vec::new() };
    let mut undoing = Vec::new();
    for splice in step.into_iter().rev() {
        // Steps are stored with a draft, so a forged one can name text that is not there.
        if !splice.fits(files) {
            apply_all(files, undoing);
            from.clear();
            return Vec::new();
        }
        undoing.push(splice.apply(files));
    }
    let shifts = undoing.iter().map(Shift::undone_by).collect();
    onto.push(undoing);
    shifts
}
