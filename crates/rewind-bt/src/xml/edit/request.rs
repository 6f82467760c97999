//! The edits that there are, and why one is refused.

use crate::diagnostic::Diagnostic;
use crate::status::NodeId;
use crate::xml::document::is_name;
use crate::xml::value::spell;
use thiserror::Error;

/// A node to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stencil {
    /// The name of its element.
    pub tag: String,
    /// Its attributes, in order.
    pub attributes: Vec<(String, String)>,
}

/// Where a node goes, from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum Place {
    /// As its last child.
    Inside,
    /// As the sibling before it.
    Before,
    /// As the sibling after it.
    After,
}

/// A change to a tree. A node of a subtree is changed where that is defined, and so for every call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[allow(missing_docs, reason = "fields are named by what they hold")]
pub enum Edit {
    /// Adds a node. With no `at`, it is the root of an empty tree.
    Add { stencil: Stencil, place: Place, at: Option<NodeId> },
    /// The same for nodes that are given as XML.
    Paste { xml: String, place: Place, at: Option<NodeId> },
    /// Puts a copy of a node, with all below it, after it.
    Duplicate { node: NodeId },
    /// Makes a node a tree of its own, and calls that in its place. They share all entries, except in
    /// version 4 those whose names start with `_`.
    Extract { node: NodeId, id: String },
    /// Has a node always skipped, or takes that back.
    Switch { node: NodeId, on: bool },
    /// Gives an attribute another name.
    RenameAttribute { node: NodeId, name: String, to: String },
    /// Names the entry's main tree.
    SetMain { id: String },
    /// Gives a child of a file's `<root>` another tag.
    RenameSection { file: usize, name: String, to: String },
    /// Moves a node, with all below it and with its comments.
    Move { node: NodeId, place: Place, at: NodeId },
    /// Moves a node past the sibling before or after it.
    Shift { node: NodeId, earlier: bool },
    /// Puts a new node around one.
    Wrap { node: NodeId, stencil: Stencil },
    /// Makes a node another kind. It keeps its attributes and its children.
    Replace { node: NodeId, stencil: Stencil },
    /// Sets or removes an attribute. `name` renames the node.
    SetAttribute { node: NodeId, name: String, value: Option<String> },
    /// Removes a node, with all below it.
    Delete { node: NodeId },
}

/// Why an edit is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum EditError {
    #[error("there is no such node or file")]
    NoSuchNode,
    #[error("\"{name}\" cannot be a tag or an attribute's name: use letters, digits and _")]
    NotAName { name: String },
    #[error("<{tag}> has no room for another child")]
    NoRoom { tag: String },
    #[error("a tree has one root; wrap it in a Sequence to give it siblings")]
    OneRoot,
    #[error("a node cannot be moved into itself")]
    IntoItself,
    #[error("the node has no sibling on that side")]
    NoSibling,
    #[error("what was pasted is not one node: it must be one XML element, with any children")]
    NotANode,
    #[error("a tree needs an ID of its own, and \"{id}\" is empty or taken")]
    TakenId { id: String },
    #[error(
        "version 3 cannot skip a node; force its result, or add BTCPP_format=\"4\" to the file"
    )]
    NoSkipping,
    #[error("a recording cannot be edited")]
    Recorded,
    #[error("the XML has an error, so the diagram is out of date: fix or undo that first")]
    BrokenText,
    #[error(transparent)]
    #[cfg_attr(feature = "serde", serde(untagged))]
    Unreadable(#[from] Diagnostic),
}

impl Stencil {
    /// Its start tag, without the end of that.
    pub(super) fn head(&self) -> Result<String, EditError> {
        let attributes: Result<String, _> =
            self.attributes.iter().map(|(name, value)| attribute(name, value)).collect();
        Ok(format!("<{}{}", checked(&self.tag)?, attributes?))
    }
}

pub(super) fn attribute(name: &str, value: &str) -> Result<String, EditError> {
    Ok(format!(" {}=\"{}\"", checked(name)?, spell(value)))
}

pub(super) fn checked(name: &str) -> Result<&str, EditError> {
    if is_name(name) { Ok(name) } else { Err(EditError::NotAName { name: name.into() }) }
}
