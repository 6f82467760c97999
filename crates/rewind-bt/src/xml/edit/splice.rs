//! Changes of text.

use super::spacing::line_end;
use crate::xml::encoding::{BYTE_ORDER_MARK, editor_text};
use crate::xml::project::File;
use std::ops::Range;

/// Replaces a stretch of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    /// The index of the file in its project.
    pub file: usize,
    /// The bytes that go.
    pub span: Range<usize>,
    /// What comes in their place.
    pub text: String,
}

impl Splice {
    /// The least change after which a file reads as `typed` in a text editor. Line ends outside it
    /// stay as they are, and new ones follow the file's first.
    ///
    /// `from` is where the editor says that the change starts, in UTF-16 units. Between like lines,
    /// the texts alone cannot tell which one has gone.
    pub fn typing(files: &[File], file: usize, typed: &str, from: Option<usize>) -> Option<Self> {
        let whole = &files.get(file)?.text;
        let text = whole.trim_start_matches(BYTE_ORDER_MARK);
        let (old, new) = (editor_text(text), editor_text(typed));
        let (mut start, mut units) = (0, 0);
        for (letter, _) in old.chars().zip(new.chars()).take_while(|(old, new)| old == new) {
            if Some(units) == from {
                break;
            }
            (start, units) = (start + letter.len_utf8(), units + letter.len_utf16());
        }
        let same = |(one, other): &(u8, u8)| one == other;
        let tail =
            old[start..].bytes().rev().zip(new[start..].bytes().rev()).take_while(same).count();
        let tail = old.len() - old.ceil_char_boundary(old.len() - tail);

        // Each `\r\n` before a place makes it one byte further in the file.
        let in_file = |plain: usize| {
            let pairs = text.match_indices("\r\n").enumerate();
            let before = pairs.take_while(|&(earlier, (at, _))| at - earlier < plain).count();
            whole.len() - text.len() + plain + before
        };
        let inserted = new[start..new.len() - tail].replace('\n', line_end(text));
        Some(Self { file, span: in_file(start)..in_file(old.len() - tail), text: inserted })
    }

    pub(super) fn fits(&self, files: &[File]) -> bool {
        files.get(self.file).is_some_and(|file| file.text.get(self.span.clone()).is_some())
    }

    /// Makes the change, and returns the one that takes it back.
    pub(super) fn apply(self, files: &mut [File]) -> Self {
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

/// How a splice that has been made moves the text after it.
#[derive(Clone, Debug)]
pub struct Shift {
    file: usize,
    removed: Range<usize>,
    inserted: usize,
}

impl Shift {
    /// That of the splice which `undoing` takes back.
    pub(super) fn undone_by(undoing: &Splice) -> Self {
        let Splice { file, span, text } = undoing;
        Self { file: *file, removed: span.start..span.start + text.len(), inserted: span.len() }
    }

    /// Where a place in a file has gone, unless it has been removed.
    pub(super) fn follow(&self, file: usize, offset: usize) -> Option<usize> {
        if file != self.file || offset < self.removed.start {
            return Some(offset);
        }
        (offset >= self.removed.end).then(|| offset - self.removed.len() + self.inserted)
    }
}

/// Applies from the last, and returns what undoes that when it too is applied from the last.
pub(super) fn apply_all(files: &mut [File], splices: Vec<Splice>) -> Vec<Splice> {
    splices.into_iter().rev().map(|splice| splice.apply(files)).collect()
}
