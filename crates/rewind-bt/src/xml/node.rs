//! One node of an outline.

use super::document::Element;
use super::expansion::Slot;
use super::outline::Outline;
use super::role::Role;
use crate::blackboard::Fault;
use crate::diagnostic::{Cause, Diagnostic};
use crate::model::{Models, NodeKind, NodeModel, Precondition};
use crate::status::NodeId;

/// A view of one node of an [`Outline`].
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    pub(super) outline: &'a Outline,
    /// Its place in the tree.
    pub id: NodeId,
}

impl<'a> Node<'a> {
    fn slot(self) -> &'a Slot {
        &self.outline.slots[self.id.index()]
    }

    /// The path of its file.
    pub fn path(self) -> &'a str {
        self.element().document.path()
    }

    /// Whether its file lacks `BTCPP_format="4"`.
    pub fn is_version_3(self) -> bool {
        !self.element().document.is_version_4()
    }

    pub(crate) fn element(self) -> Element<'a> {
        self.outline.documents[self.slot().document].1.element(self.slot().element)
    }

    /// Its file's index in the project.
    pub fn file(self) -> usize {
        self.outline.documents[self.slot().document].0
    }

    /// Its line in that file, from 1.
    pub fn line(self) -> u32 {
        self.element().line()
    }

    /// The name of its element, which for `<Action ID="X">` is `Action`.
    pub fn element_name(self) -> &'a str {
        self.element().name()
    }

    /// Its model: the host's, or else the built-in's, or else the one that its files declare.
    pub fn model(self, host: &'a Models) -> Option<&'a NodeModel> {
        match self.role() {
            _ if self.calls_a_tree() => self.declared(),
            Role::Builtin(builtin) => host.get(self.tag()).or(Some(builtin.model())),
            _ => host.get(self.tag()).or_else(|| self.declared()),
        }
    }

    /// The model that its files declare for it.
    pub fn declared(self) -> Option<&'a NodeModel> {
        self.outline.declared.get(if self.calls_a_tree() {
            self.element().callee()
        } else {
            self.tag()
        })
    }

    /// Whether any file of its project declares that port for its tag.
    pub(crate) fn has_declared_port(self, name: &str) -> bool {
        self.outline.known_ports.get(self.tag()).is_some_and(|ports| ports.contains(name))
    }

    /// Its family, by the host's models or else by its files.
    pub fn kind(self, host: &Models) -> NodeKind {
        let given = host.get(self.tag()).filter(|_| !self.calls_a_tree());
        given.map_or(self.role().kind(), |model| model.kind)
    }

    /// What it stands for, by its files alone.
    pub fn role(self) -> Role {
        self.slot().role
    }

    /// `X` for both `<X>` and `<Action ID="X">`.
    pub fn tag(self) -> &'a str {
        self.element().tag()
    }

    /// Its `name` attribute, else its tag.
    pub fn name(self) -> &'a str {
        let name = self.attribute("name").or_else(|| self.logged_name());
        name.filter(|name| !name.is_empty()).unwrap_or(self.tag())
    }

    /// A log has the name of a subtree's call only as the end of its path, or `ID::uid` for none.
    fn logged_name(self) -> Option<&'a str> {
        let path = self.attribute("_fullpath")?;
        let outer =
            self.caller().and_then(|caller| path.strip_prefix(caller.attribute("_fullpath")?));
        let own = outer.and_then(|own| own.strip_prefix('/')).unwrap_or(path);
        Some(
            own.strip_suffix(self.attribute("_uid")?)
                .and_then(|own| own.strip_suffix("::"))
                .unwrap_or(own),
        )
    }

    /// The call of the subtree that it lies in.
    pub fn caller(self) -> Option<Self> {
        self.ancestors().find(|above| above.role() == Role::Subtree)
    }

    pub(crate) fn caller_id(self) -> Option<NodeId> {
        self.caller().map(|call| call.id)
    }

    /// Its parent, and so on up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |above| above.parent())
    }

    /// Its name, or the tree that it calls if it is a call with no name.
    pub fn label(self) -> &'a str {
        if self.calls_a_tree() && self.name() == self.tag() {
            self.element().callee()
        } else {
            self.name()
        }
    }

    /// Whether it is a call of another tree, even of a missing one.
    pub fn calls_a_tree(self) -> bool {
        matches!(self.role(), Role::Subtree | Role::MissingSubtree)
    }

    /// Whether it is version 3's plain SubTree, which takes a port's text as a name, braces and all.
    pub(crate) fn remaps_bare_names(self) -> bool {
        self.calls_a_tree() && self.is_version_3() && self.element_name() != "SubTreePlus"
    }

    /// Whether it is a call that uses its caller's board, and so ignores its ports.
    pub(crate) fn shares_board(self) -> bool {
        self.is_set("__shared_blackboard")
    }

    pub(crate) fn is_set(self, flag: &str) -> bool {
        self.attribute(flag).is_some_and(|value| ["true", "True", "TRUE", "1"].contains(&value))
    }

    /// Its attributes, in the order of the file.
    pub fn attributes(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.element().attributes()
    }

    /// Those that set a port.
    pub fn ports(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.attributes().filter(move |(name, _)| self.may_have_port(name))
    }

    /// Whether a port can have that name: not `name` or `ID`, nothing that starts with `_`, and in
    /// version 4 nothing with a dot or a colon.
    pub fn may_have_port(self, name: &str) -> bool {
        !name.starts_with('_')
            && !matches!(name, "name" | "ID")
            && (self.is_version_3() || !name.contains(['.', ':']))
    }

    /// The entry that a port's text names: `{name}`, or `{=}` for the port's own. Version 3 also
    /// writes those as `${name}` and `=`.
    pub fn entry_name<'t>(self, port: &'t str, text: &'t str) -> Option<&'t str> {
        let text = text.trim();
        if text == "=" && self.is_version_3() {
            return Some(port);
        }
        let braced = text.strip_prefix('$').filter(|_| self.is_version_3()).unwrap_or(text);
        let name = braced.strip_prefix('{')?.strip_suffix('}')?;
        Some(if name == "=" { port } else { name })
    }

    /// The value of one attribute.
    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.element().attribute(name)
    }

    /// The conditions that it carries, with their scripts.
    pub fn preconditions(self) -> impl Iterator<Item = (Precondition, &'a str)> {
        let scripts = self.attributes().filter(|(_, script)| !script.is_empty());
        scripts.filter_map(|(name, script)| Some((name.parse().ok()?, script)))
    }

    /// The script of one of them.
    pub fn script(self, precondition: Precondition) -> Option<&'a str> {
        self.attribute(precondition.into()).filter(|script| !script.is_empty())
    }

    /// Its level; the root's is 1.
    pub fn level(self) -> usize {
        self.slot().level
    }

    /// Its parent, unless it is the root.
    pub fn parent(self) -> Option<Self> {
        self.slot().parent.map(|id| self.outline.node(id))
    }

    /// The id after its last descendant.
    pub fn end(self) -> NodeId {
        self.slot().end
    }

    /// Its children, in order.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let at = move |id| (id < self.end()).then(|| self.outline.node(id));
        std::iter::successors(at(NodeId(self.id.0 + 1)), move |child| at(child.end()))
    }

    /// The diagnostic for a fault that it has met in a tick.
    pub fn throws(self, fault: Fault) -> Diagnostic {
        self.diagnostic(Cause::Throws { tag: self.tag().into(), fault })
    }

    /// A diagnostic at its line.
    pub fn diagnostic(self, cause: Cause) -> Diagnostic {
        Diagnostic { node: Some(self.id), ..self.element().diagnostic(cause) }
    }
}
