//! Changes of text, and their undoing.

use super::spacing::line_end;
use crate::tree::{File, with_plain_line_ends};
use std::ops::Range;

/// Replaces a stretch of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    pub(super) file: usize,
    pub(super) span: Range<usize>,
    pub(super) text: String,
}

impl Splice {
    /// Replaces all of a file, if there is such.
    pub fn whole(files: &[File], file: usize, text: &str) -> Option<Self> {
        Some(Self { file, span: 0..files.get(file)?.text.len(), text: text.into() })
    }

    /// The least change after which a file reads as `typed` in a text editor. Line ends outside it
    /// stay as they are, and new ones follow the file's first.
    pub fn typing(files: &[File], file: usize, typed: &str) -> Option<Self> {
        let text = &files.get(file)?.text;
        let (old, new) = (with_plain_line_ends(text), with_plain_line_ends(typed));
        let same = |(one, other): &(u8, u8)| one == other;
        let start = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(same).count());
        let tail =
            old[start..].bytes().rev().zip(new[start..].bytes().rev()).take_while(same).count();
        let tail = old.len() - old.ceil_char_boundary(old.len() - tail);

        // Each `\r\n` before a place makes it one byte further in the file.
        let in_file = |plain: usize| {
            let pairs = text.match_indices("\r\n").enumerate();
            plain + pairs.take_while(|&(earlier, (at, _))| at - earlier < plain).count()
        };
        let inserted = new[start..new.len() - tail].replace('\n', line_end(text));
        Some(Self { file, span: in_file(start)..in_file(old.len() - tail), text: inserted })
    }

    /// Makes the change, and returns the one that takes it back.
    fn apply(self, files: &mut [File]) -> Self {
        let text = &mut files[self.file].text;
        let old = text[self.span.clone()].to_owned();
        text.replace_range(self.span.clone(), &self.text);
        Self {
            file: self.file,
            span: self.span.start..self.span.start + self.text.len(),
            text: old,
        }
    }
}

/// The changes that can be undone and redone. Each is some splices, to be applied from the last.
#[derive(Debug, Default)]
pub struct Journal {
    undoable: Vec<Vec<Splice>>,
    redoable: Vec<Vec<Splice>>,
    /// Where the word that is being typed ends.
    typing_at: Option<(usize, usize)>,
}

impl Journal {
    /// Makes a change. `splices` are in the order of the text, and do not overlap.
    pub fn apply(&mut self, files: &mut [File], splices: Vec<Splice>) {
        self.undoable.push(apply_all(files, splices));
        self.redoable.clear();
        self.typing_at = None;
    }

    /// [`Self::apply`] for a keystroke. The letters of one word are undone together.
    pub fn type_in(&mut self, files: &mut [File], splice: Splice) {
        let is_letter = splice.span.is_empty()
            && splice.text.chars().count() == 1
            && splice.text.chars().all(char::is_alphanumeric);
        let continues = is_letter && self.typing_at == Some((splice.file, splice.span.start));
        let end = (splice.file, splice.span.start + splice.text.len());
        let earlier = if continues { self.undoable.pop() } else { None };
        self.apply(files, vec![splice]);
        if let (Some(earlier), Some(latest)) = (earlier, self.undoable.last_mut()) {
            latest.splice(0..0, earlier);
        }
        self.typing_at = is_letter.then_some(end);
    }

    /// Takes back the latest change, if there is one.
    pub fn undo(&mut self, files: &mut [File]) {
        self.redoable.extend(self.undoable.pop().map(|splices| apply_all(files, splices)));
        self.typing_at = None;
    }

    /// Makes the latest undone change again, if there is one.
    pub fn redo(&mut self, files: &mut [File]) {
        self.undoable.extend(self.redoable.pop().map(|splices| apply_all(files, splices)));
    }

    /// Whether there is anything to undo, and anything to redo.
    pub fn can(&self) -> (bool, bool) {
        (!self.undoable.is_empty(), !self.redoable.is_empty())
    }

    /// The files that any change in force has touched.
    pub fn files(&self) -> impl Iterator<Item = usize> {
        self.undoable.iter().flatten().map(|splice| splice.file)
    }
}

/// Applies from the last, and returns what undoes that when it too is applied from the last.
pub(super) fn apply_all(files: &mut [File], splices: Vec<Splice>) -> Vec<Splice> {
    splices.into_iter().rev().map(|splice| splice.apply(files)).collect()
}
