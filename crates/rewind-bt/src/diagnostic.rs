//! What can be wrong with a tree file, or worth a notice, and where.

use crate::blackboard::Fault;
use crate::status::NodeId;
use std::fmt;
use thiserror::Error;

/// An error or a notice, with its place.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
// An interface cannot extend a union, which is what the flattened cause would generate.
#[cfg_attr(
    feature = "typescript",
    tsify(
        type = "{ file: string; line: number; node: NodeId | null; severity: Severity } & Cause"
    )
)]
pub struct Diagnostic {
    /// The file's path, which is empty for bare text.
    pub file: String,
    /// The line, from 1.
    pub line: u32,
    /// The node, if it is about one.
    pub node: Option<NodeId>,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, or worth knowing.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub cause: Cause,
}

impl Diagnostic {
    pub(crate) fn at(file: &str, line: u32, cause: Cause) -> Self {
        Self { file: file.into(), line, node: None, severity: cause.severity(), cause }
    }

    /// Its place in a list: the gravest first, and then in the order of the files.
    pub(crate) fn rank(&self) -> (Severity, &str, u32) {
        (self.severity, &self.file, self.line)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = if self.file.is_empty() { "" } else { ", " };
        write!(f, "{}{comma}line {}: {}", self.file, self.line, self.cause)
    }
}

/// The same sentence, since this is what `main` and `unwrap` print.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Diagnostic {}

/// How much a [`Diagnostic`] matters, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// BehaviorTree.CPP would refuse to load the file, or would throw here.
    Error,
    /// It loads, but this is likely a mistake.
    Warning,
    /// How something was read.
    Note,
}

/// The kinds of [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Cause {
    #[error("malformed XML: {fault}")]
    Malformed { fault: XmlFault },
    #[error("<{tag}> is never closed")]
    Unclosed { tag: String },
    #[error("a tree file is XML with one <root> element around all the rest")]
    NoRoot,
    #[error("entity declarations are refused, because they can expand without bound")]
    Entities,
    #[error("the text is too large: the limit is 5 MB, with includes")]
    TooLarge,
    #[error("the tree is too large: the limit is 50,000 nodes, with subtrees expanded")]
    TooManyNodes,
    #[error("the tree is too large: with subtrees expanded, its text passes the limit of 50 MB")]
    TooLargeExpanded,
    #[error("the nesting is too deep: the limit is 200 levels")]
    TooDeep,
    #[error("<{tag}> is too large: the limit is 200 attributes or ports")]
    TooManyPorts { tag: String },
    #[error("include cycle: {chain}")]
    IncludeCycle { chain: String },
    #[error("subtree cycle: {chain}")]
    SubtreeCycle { chain: String },
    #[error("the file has no <BehaviorTree>")]
    NoTree,
    #[error("the main tree is not in this file, which needs {paths}")]
    NeedsIncludes { paths: String },
    #[error("there is no tree with the ID \"{id}\"{}{known}", if known.is_empty() { "" } else { ", only " })]
    UnknownTree { id: String, known: String },
    #[error("<{tag}> takes {}, but has {found}", children(*min, *max))]
    ChildCount { tag: String, min: usize, max: Option<usize>, found: usize },
    #[error("<{tag}> needs the attribute {attribute}")]
    MissingAttribute { tag: String, attribute: String },
    #[error("{attribute}=\"{value}\" on <{tag}> must be {expected}")]
    BadAttribute { tag: Box<str>, attribute: Box<str>, value: Box<str>, expected: Expected },
    #[error("<{tag}> is neither built in nor one of {known}")]
    UnknownLeaf { tag: String, known: String },
    #[error("{attribute} on <{tag}>: {fault}")]
    BadScript { tag: Box<str>, attribute: Box<str>, fault: Box<Fault> },
    #[error("<{tag}> would throw: {fault}")]
    Throws { tag: Box<str>, fault: Fault },
    #[error("<{tag}> is a custom control or decorator, which only a host in Rust can run")]
    NeedsRust { tag: String },
    #[error("the tree is empty")]
    Empty,

    // Notices: the tree still opens and runs.
    #[error("the included file {path} is missing")]
    MissingInclude { path: String },
    #[error("{path} is not there, so {taken} is included in its place")]
    IncludedByName { path: String, taken: String },
    #[error("the subtree \"{id}\" is missing or empty, and stands as a leaf")]
    MissingSubtree { id: String },
    #[error("the tree \"{id}\" is defined more than once, and this definition is used")]
    DuplicateTree { id: String },
    #[error("several files define the tree \"{id}\", and the nearest is used: {taken}")]
    NearestTree { id: String, taken: String },
    #[error("<{tag}> is an unknown control or decorator, and answers like a leaf")]
    UnknownNode { tag: String },
    #[error("<{tag}> is read as {builtin}")]
    Respelled { tag: String, builtin: String },
    #[error("<{tag}> has the name of its own tree, and is read as a leaf")]
    NamedAsItsTree { tag: String },
    #[error("<{tag}> is not one of this world's leaves, and stands as a stub")]
    Stubbed { tag: String },
    #[error("some characters could not be read; save the file as UTF-8 and open it again")]
    Undecodable,

    // What the checks find.
    #[error("<{tag}> has no port {port}{}", did_you_mean(nearest))]
    UnknownPort { tag: Box<str>, port: Box<str>, nearest: Option<Box<str>> },
    #[error(
        "{attribute} on <{tag}> is no attribute that BehaviorTree.CPP knows; did you mean {nearest}?"
    )]
    UnknownAttribute { tag: Box<str>, attribute: Box<str>, nearest: Box<str> },
    #[error("{port} on <{tag}> is not read as a port, whose name may have no dot or colon")]
    BadPortName { tag: String, port: String },
    #[error("two subtree calls are named \"{name}\", and each needs a path of its own")]
    DuplicateCall { name: String },
    #[error("{old} belongs to version 3, but the file is version 4, which has {new}")]
    OldForm { old: String, new: String },
    #[error("there are several trees, and no main_tree_to_execute says which of them to run")]
    NoMainTree,
    #[error(
        "the output port {port}=\"{value}\" on <{tag}> names no entry without braces, so nothing is written"
    )]
    OutputWithoutBraces { tag: Box<str>, port: Box<str>, value: Box<str> },
    #[error("{port}=\"{value}\" on a SubTree of version 3 takes the braces for part of the name")]
    BracesInVersion3 { port: String, value: String },
    #[error(
        "{port}=\"{value}\" on <{tag}> is plain text, and names no entry without both its braces"
    )]
    InputWithoutBraces { tag: Box<str>, port: Box<str>, value: Box<str> },
    #[error("{attribute} on <{tag}> assigns to `{key}`; a comparison is written ==")]
    AssignmentInCondition { tag: Box<str>, attribute: Box<str>, key: Box<str> },
    #[error("<{tag}> is neither built in nor declared; did you mean {nearest}?")]
    MisspeltTag { tag: String, nearest: String },
    #[error("<{tag}> writes `{key}`, which nothing reads; did you mean {nearest}?")]
    NeverRead { tag: Box<str>, key: Box<str>, nearest: Box<str> },
    #[error("<{tag}> is passed over; it should be <{nearest}>")]
    UnknownSection { tag: String, nearest: String },
    #[error("<{tag}> reads `{key}`, which nothing writes{}", did_you_mean(nearest))]
    NeverWritten { tag: Box<str>, key: Box<str>, nearest: Option<Box<str>> },
    #[error(
        "`{key}` is written inside the subtree {subtree} and stays private there, so <{reader}> outside cannot read it"
    )]
    KeptInside { key: Box<str>, subtree: Box<str>, reader: Box<str> },
    #[error(
        "`{key}` is not remapped into the subtree {subtree}, so <{user}> inside has an entry of its own by that name"
    )]
    KeptOutside { key: Box<str>, subtree: Box<str>, user: Box<str> },
    #[error("<{tag}> can never run, because of {blocker}")]
    Unreachable { tag: String, blocker: String },
    #[error("<{tag}> has no limit and nothing below it waits, so it can spin without a pause")]
    NeverWaits { tag: String },
}

impl Cause {
    fn severity(&self) -> Severity {
        match self {
            Self::IncludedByName { .. }
            | Self::NearestTree { .. }
            | Self::UnknownNode { .. }
            | Self::NamedAsItsTree { .. }
            | Self::Stubbed { .. } => Severity::Note,
            Self::DuplicateTree { .. }
            // A host may have a tag of its own by any name.
            | Self::MisspeltTag { .. }
            | Self::InputWithoutBraces { .. }
            | Self::AssignmentInCondition { .. }
            | Self::NeverRead { .. }
            | Self::Respelled { .. }
            | Self::OutputWithoutBraces { .. }
            | Self::BracesInVersion3 { .. }
            | Self::UnknownSection { .. }
            | Self::NeverWritten { .. }
            | Self::KeptInside { .. }
            | Self::KeptOutside { .. }
            | Self::Unreachable { .. }
            | Self::NeverWaits { .. }
            | Self::Undecodable => Severity::Warning,
            _ => Severity::Error,
        }
    }
}

/// How a text breaks the rules of XML.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum XmlFault {
    #[error("<{open}> is closed by </{close}>")]
    MismatchedTag { open: Box<str>, close: Box<str> },
    #[error("</{tag}> closes nothing")]
    StrayEndTag { tag: String },
    #[error("a tag or a comment has no end")]
    Unfinished,
    #[error("an attribute's value has no closing quote")]
    OpenQuote,
    #[error("an attribute must be written as name=\"value\"")]
    AttributeForm,
    #[error("an attribute is given twice")]
    RepeatedAttribute,
    #[error("`{name}` is not a name")]
    BadName { name: String },
    #[error("this markup cannot be read")]
    Markup,
}

/// What an attribute's value must be.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Expected {
    #[error("a whole number, or -1 for no limit")]
    Cycles,
    #[error("a whole number")]
    Whole,
    #[error("a whole number, at most its child count")]
    Children,
    #[error("a whole number of milliseconds")]
    Millis,
    #[error("a number above 0")]
    Positive,
    #[error("true or false")]
    Flag,
    #[error("a number, such as 0.5")]
    Number,
    #[error("a number from 0 to 1,000,000")]
    Amount,
    #[error("one of {choices}")]
    OneOf { choices: Box<str> },
    #[error("respelt or left out: the node has no such port (its ports: {ports})")]
    Absent { ports: Box<str> },
    #[error("written out, and not taken from the blackboard")]
    Literal,
}

fn did_you_mean(nearest: &Option<Box<str>>) -> String {
    nearest.as_ref().map_or(String::new(), |nearest| format!("; did you mean {nearest}?"))
}

fn children(min: usize, max: Option<usize>) -> String {
    match (min, max) {
        (..=1, None) => "at least one child".into(),
        (min, None) => format!("at least {min} children"),
        (_, Some(0)) => "no children".into(),
        (_, Some(1)) => "one child".into(),
        (min, Some(max)) if min == max => format!("{min} children"),
        (min, Some(max)) if min + 1 == max => format!("{min} or {max} children"),
        (min, Some(max)) => format!("{min} to {max} children"),
    }
}
