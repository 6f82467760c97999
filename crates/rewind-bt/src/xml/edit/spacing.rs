//! New text takes its indentation and line ends from what is around it.

use crate::xml::document::Element;
use std::ops::Range;

const BLANKS: [char; 2] = [' ', '\t'];

/// The kind of line end that `text` has first.
pub(super) fn line_end(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// The blanks before `offset`, if nothing else is before it on its line.
fn indent_at(text: &str, offset: usize) -> Option<&str> {
    let before = text[..offset].trim_end_matches(BLANKS);
    before.ends_with(['\r', '\n']).then(|| &text[before.len()..offset])
}

impl<'a> Element<'a> {
    fn text(self) -> &'a str {
        self.document.text()
    }

    /// Its indentation, if it starts a line.
    pub(super) fn indent(self) -> Option<&'a str> {
        indent_at(self.text(), self.span().start)
    }

    /// That of a child of it: one step more, as the file steps from `<root>` to its children.
    pub(super) fn inner_indent(self) -> Option<String> {
        let root = self.document.element(0);
        let step = root
            .children()
            .find_map(|child| child.indent()?.strip_prefix(root.indent().unwrap_or_default()));
        Some(format!("{}{}", self.indent()?, step.filter(|step| !step.is_empty()).unwrap_or("  ")))
    }

    /// A new line at `indent`. Among elements that share a line, nothing.
    pub(super) fn line_break(self, indent: Option<&str>) -> String {
        indent.map_or_else(String::new, |indent| format!("{}{indent}", line_end(self.text())))
    }

    /// Its end, or that of a comment which follows it on its line and so belongs to it.
    pub(super) fn end_with_comment(self) -> usize {
        let rest = rest_of_line(self.text(), self.span().end).trim_end_matches(BLANKS);
        let is_comment = rest.trim_start_matches(BLANKS).starts_with("<!--")
            && rest.find("-->").is_some_and(|at| at + 3 == rest.len());
        self.span().end + if is_comment { rest.len() } else { 0 }
    }

    /// An attribute, with its quotes and the blanks before it.
    pub(super) fn attribute_with_blanks(self, name: &str) -> Option<Range<usize>> {
        let (name, value) = self.attribute_span(name)?;
        Some(self.text()[..name.start].trim_end().len()..value.end + 1)
    }

    /// The comments on the lines just above it, the nearest first. One that holds markup is a node
    /// that has been put aside, and says nothing of this one.
    fn comments_above(self) -> Vec<Range<usize>> {
        let (text, mut next) = (self.text(), self.span().start);
        let is_attached = |comment: &Range<usize>| {
            let gap = &text[comment.end..std::mem::replace(&mut next, comment.start)];
            gap.trim().is_empty()
                && gap.matches(line_end(text)).count() == 1
                && indent_at(text, comment.start).is_some()
                && !text[comment.start + "<!--".len()..].trim_start().starts_with('<')
        };
        self.document.comments_before(self.span().start).cloned().take_while(is_attached).collect()
    }

    /// Its start, or that of the first comment above it.
    pub(super) fn start_with_comments(self) -> usize {
        self.comments_above().last().map_or(self.span().start, |comment| comment.start)
    }

    /// Its comments for a place at `indent`: those above it, and the one beside it.
    pub(super) fn comments_at(self, indent: Option<&str>) -> (String, &'a str) {
        let above = self.comments_above().into_iter().rev();
        let above = above.map(|comment| self.text()[comment].to_owned() + &self.line_break(indent));
        (above.collect(), &self.text()[self.span().end..self.end_with_comment()])
    }

    /// What goes when a stretch of its file is removed: its lines too, if it has them to itself.
    pub(super) fn with_lines(self, Range { start, end }: Range<usize>) -> Range<usize> {
        let (text, rest) = (self.text(), rest_of_line(self.text(), end));
        let Some(indent) = indent_at(text, start).filter(|_| rest.trim_matches(BLANKS).is_empty())
        else {
            return start..end;
        };
        let line_start = start - indent.len();
        line_start - if text[..line_start].ends_with("\r\n") { 2 } else { 1 }..end + rest.len()
    }

    /// Its text, shifted to stand at `indent`. Only lines that start with one of its tags or comments move, so
    /// that a script of several lines stays as it is.
    pub(super) fn text_at(self, indent: Option<&str>) -> String {
        let (text, span) = (self.text(), self.span());
        let (Some(old), Some(new)) = (self.indent(), indent) else { return text[span].into() };
        let mut tags = Vec::new();
        self.tag_starts(&mut tags);
        let comments = self.document.comments_before(span.end).map(|comment| comment.start);
        tags.extend(comments.take_while(|&start| start > span.start));
        tags.sort_unstable();
        let (mut shifted, mut done) = (String::new(), span.start);
        for &tag in &tags[1..] {
            if let Some(rest) = indent_at(text, tag).and_then(|indent| indent.strip_prefix(old)) {
                shifted.extend([&text[done..tag - rest.len() - old.len()], new, rest]);
                done = tag;
            }
        }
        shifted + &text[done..span.end]
    }

    fn tag_starts(self, starts: &mut Vec<usize>) {
        starts.push(self.span().start);
        self.children().for_each(|child| child.tag_starts(starts));
        starts.extend(self.content_span().map(|content| content.end));
    }
}

fn rest_of_line(text: &str, offset: usize) -> &str {
    text[offset..].split(['\r', '\n']).next().unwrap_or_default()
}
