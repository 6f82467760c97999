//! One XML file: its text, untouched, and where each element and attribute lies in it.

use super::encoding::BYTE_ORDER_MARK;
use super::limits::{MAX_BYTES, MAX_LEVELS, MAX_PORTS};
use super::value::decode;
use crate::diagnostic::{Cause, Diagnostic, XmlFault};
use quick_xml::Reader;
use quick_xml::errors::{Error, IllFormedError, SyntaxError};
use quick_xml::events::attributes::AttrError;
use quick_xml::events::{BytesStart, Event};
use std::ops::Range;

/// `<root>` and `<BehaviorTree>` stand above a tree's levels.
const MAX_DEPTH: usize = MAX_LEVELS + 2;

/// A parsed file. Nothing is ever written back from the parse, so saving loses nothing.
#[derive(Debug)]
pub struct Document {
    path: String,
    text: String,
    is_version_4: bool,
    /// In document order; the first is the root.
    elements: Vec<ElementSpans>,
    attributes: Vec<AttributeSpans>,
    comments: Vec<Range<usize>>,
}

#[derive(Debug)]
struct ElementSpans {
    whole: Range<usize>,
    name: Range<usize>,
    /// Between its tags; none if it closes itself.
    content: Option<Range<usize>>,
    attributes: Range<usize>,
    /// The index after its last descendant.
    end: usize,
    line: u32,
}

#[derive(Debug)]
struct AttributeSpans {
    name: Range<usize>,
    /// Between the quotes.
    value: Range<usize>,
    /// Present only where it differs from the text.
    decoded: Option<Box<str>>,
}

impl Document {
    /// Parses `text`. `path` is for messages and for resolving includes.
    pub fn parse(path: &str, text: &str) -> Result<Self, Diagnostic> {
        if text.len() > MAX_BYTES {
            return Err(Diagnostic::at(path, 1, Cause::TooLarge));
        }
        let mut parser = Parser {
            text,
            lines: Lines::new(text),
            elements: Vec::new(),
            attributes: Vec::new(),
            comments: Vec::new(),
            open: Vec::new(),
        };
        parser
            .read()
            .map_err(|(offset, cause)| Diagnostic::at(path, line_of(text, offset), cause))?;
        let Parser { elements, attributes, comments, .. } = parser;
        let mut document = Self {
            path: path.into(),
            text: text.into(),
            is_version_4: false,
            elements,
            attributes,
            comments,
        };
        document.is_version_4 = document.element(0).attribute("BTCPP_format") == Some("4");
        Ok(document)
    }

    /// The path that it was parsed under.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Its text, character for character.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn is_version_4(&self) -> bool {
        self.is_version_4
    }

    pub(crate) fn element(&self, index: usize) -> Element<'_> {
        Element { document: self, index }
    }

    pub(crate) fn elements(&self) -> impl Iterator<Item = Element<'_>> {
        (0..self.elements.len()).map(|index| self.element(index))
    }

    pub(crate) fn trees(&self) -> impl Iterator<Item = Element<'_>> + Clone {
        self.element(0).children().filter(|child| child.name() == "BehaviorTree")
    }

    /// The comments that lie wholly before `offset`, the nearest first.
    pub(super) fn comments_before(&self, offset: usize) -> impl Iterator<Item = &Range<usize>> {
        self.comments[..self.comments.partition_point(|comment| comment.end <= offset)].iter().rev()
    }

    /// Every element's name and every attribute's value.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.elements().flat_map(|element| {
            element.attributes().map(|(_, value)| value).chain([element.name()])
        })
    }

    /// A notice if decoding the file's bytes has lost characters, which saving would make final.
    pub(super) fn undecodable(&self) -> Option<Diagnostic> {
        let offset = self.text.find(char::REPLACEMENT_CHARACTER)?;
        Some(Diagnostic::at(&self.path, line_of(&self.text, offset), Cause::Undecodable))
    }
}

/// A view of one element.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Element<'a> {
    pub document: &'a Document,
    pub index: usize,
}

impl<'a> Element<'a> {
    fn spans(self) -> &'a ElementSpans {
        &self.document.elements[self.index]
    }

    fn attribute_spans(self) -> &'a [AttributeSpans] {
        &self.document.attributes[self.spans().attributes.clone()]
    }

    fn slice(self, span: &Range<usize>) -> &'a str {
        &self.document.text[span.clone()]
    }

    pub fn name(self) -> &'a str {
        self.slice(&self.spans().name)
    }

    pub fn line(self) -> u32 {
        self.spans().line
    }

    pub fn span(self) -> Range<usize> {
        self.spans().whole.clone()
    }

    pub fn content_span(self) -> Option<Range<usize>> {
        self.spans().content.clone()
    }

    /// Where the start tag's last attribute, or else its name, ends.
    pub fn head_end(self) -> usize {
        self.attribute_spans().last().map_or(self.spans().name.end, |last| last.value.end + 1)
    }

    /// Its start tag as it is written, without the end of that.
    pub fn head(self) -> &'a str {
        self.slice(&(self.span().start..self.head_end()))
    }

    /// Where an attribute's name lies, and its value between the quotes.
    pub fn attribute_span(self, name: &str) -> Option<(Range<usize>, Range<usize>)> {
        let found = self.attribute_spans().iter().find(|spans| self.slice(&spans.name) == name)?;
        Some((found.name.clone(), found.value.clone()))
    }

    pub fn attributes(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.attribute_spans().iter().map(move |AttributeSpans { name, value, decoded }| {
            (self.slice(name), decoded.as_deref().unwrap_or_else(|| self.slice(value)))
        })
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.attributes().find_map(|(key, value)| (key == name).then_some(value))
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let at = move |index| (index < self.spans().end).then(|| self.document.element(index));
        std::iter::successors(at(self.index + 1), move |child| at(child.spans().end))
    }

    pub fn diagnostic(self, cause: Cause) -> Diagnostic {
        Diagnostic::at(&self.document.path, self.line(), cause)
    }
}

struct Parser<'a> {
    text: &'a str,
    lines: Lines<'a>,
    elements: Vec<ElementSpans>,
    attributes: Vec<AttributeSpans>,
    comments: Vec<Range<usize>>,
    open: Vec<usize>,
}

/// A cause, and its offset in the text.
type Fault = (usize, Cause);

impl Parser<'_> {
    fn read(&mut self) -> Result<(), Fault> {
        // The reader would skip a byte-order mark without counting it.
        let body = self.text.trim_start_matches(BYTE_ORDER_MARK);
        let base = self.text.len() - body.len();
        let mut reader = Reader::from_str(body);
        reader.config_mut().allow_dangling_amp = true;
        loop {
            let start = base + reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|error| {
                malformed(base + reader.error_position() as usize, xml_fault(error))
            })?;
            let span = start..base + reader.buffer_position() as usize;
            match event {
                Event::Start(tag) => {
                    self.start(&tag, span)?;
                    self.open.push(self.elements.len() - 1);
                }
                Event::Empty(tag) => self.start(&tag, span)?,
                Event::End(_) => self.close(span),
                Event::DocType(_) if self.text[span.clone()].contains("<!ENTITY") => {
                    return Err((start, Cause::Entities));
                }
                Event::Comment(_) => self.comments.push(span),
                Event::Eof => break,
                _ => {}
            }
        }
        match self.open.last().map(|&index| &self.elements[index]) {
            Some(element) => Err((
                element.whole.start,
                Cause::Unclosed { tag: self.text[element.name.clone()].into() },
            )),
            None if self.elements.is_empty() => Err((0, Cause::NoRoot)),
            None => Ok(()),
        }
    }

    fn start(&mut self, tag: &BytesStart<'_>, whole: Range<usize>) -> Result<(), Fault> {
        let name = self.span_of(tag.name().into_inner());
        if self.open.len() >= MAX_DEPTH {
            return Err((whole.start, Cause::TooDeep));
        }
        // BehaviorTree.CPP reads the first element, and passes over any that follow it.
        if self.elements.is_empty() && &self.text[name.clone()] != "root" {
            return Err((whole.start, Cause::NoRoot));
        }
        self.check_name(&name)?;
        let first = self.attributes.len();
        for attribute in tag.attributes() {
            if self.attributes.len() - first == MAX_PORTS {
                return Err((whole.start, Cause::TooManyPorts { tag: self.text[name].into() }));
            }
            let attribute =
                attribute.map_err(|error| malformed(whole.start, xml_fault(error.into())))?;
            let name = self.span_of(attribute.key.into_inner());
            self.check_name(&name)?;
            self.attributes.push(AttributeSpans {
                name,
                value: self.span_of(&attribute.value),
                decoded: decode(&attribute.value),
            });
        }
        self.elements.push(ElementSpans {
            line: self.lines.advance_to(whole.start),
            whole,
            name,
            content: None,
            attributes: first..self.attributes.len(),
            end: self.elements.len() + 1,
        });
        Ok(())
    }

    fn close(&mut self, end_tag: Range<usize>) {
        let end = self.elements.len();
        if let Some(element) = self.open.pop().map(|index| &mut self.elements[index]) {
            element.content = Some(element.whole.end..end_tag.start);
            element.whole.end = end_tag.end;
            element.end = end;
        }
    }

    /// The reader takes anything for a name, so a half-typed tag would swallow the next one.
    fn check_name(&self, span: &Range<usize>) -> Result<(), Fault> {
        let name = &self.text[span.clone()];
        if is_name(name) {
            Ok(())
        } else {
            Err(malformed(span.start, XmlFault::BadName { name: name.into() }))
        }
    }

    /// The reader lends slices of the text, so their addresses give their places.
    fn span_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }
}

/// Whether `text` can name an element or an attribute.
pub(crate) fn is_name(text: &str) -> bool {
    let starts = |c: char| c.is_alphabetic() || c == '_' || c == ':';
    text.starts_with(starts)
        && text.chars().all(|c| starts(c) || c.is_numeric() || c == '-' || c == '.')
}

fn malformed(offset: usize, fault: XmlFault) -> Fault {
    (offset, Cause::Malformed { fault })
}

/// The reader's own messages are in its own terms, and cannot be translated.
fn xml_fault(error: Error) -> XmlFault {
    match error {
        Error::IllFormed(IllFormedError::MismatchedEndTag { expected, found }) => {
            XmlFault::MismatchedTag { open: expected.into(), close: found.into() }
        }
        Error::IllFormed(IllFormedError::UnmatchedEndTag(tag)) => XmlFault::StrayEndTag { tag },
        Error::Syntax(
            SyntaxError::UnclosedSingleQuotedAttributeValue
            | SyntaxError::UnclosedDoubleQuotedAttributeValue,
        )
        | Error::InvalidAttr(AttrError::ExpectedQuote(..)) => XmlFault::OpenQuote,
        Error::InvalidAttr(AttrError::Duplicated(..)) => XmlFault::RepeatedAttribute,
        Error::InvalidAttr(_) => XmlFault::AttributeForm,
        Error::Syntax(error) if error != SyntaxError::InvalidBangMarkup => XmlFault::Unfinished,
        _ => XmlFault::Markup,
    }
}

fn line_of(text: &str, offset: usize) -> u32 {
    Lines::new(text).advance_to(offset.min(text.len()))
}

/// Counts lines in one pass, however many elements ask.
struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: u32,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    fn advance_to(&mut self, offset: usize) -> u32 {
        let ends_line = |&at: &usize| match self.text[at] {
            b'\r' => self.text.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        self.line += (self.offset..offset).filter(ends_line).count() as u32;
        self.offset = offset;
        self.line
    }
}
