//! What an element stands for, given all that the files define and declare.

use super::declarations::{kind_named, node_model};
use super::document::Element;
use super::library::Library;
use crate::diagnostic::{Cause, Diagnostic};
use crate::model::{Builtin, Models, NodeKind};
use std::collections::HashMap;

/// What a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One that the engine runs by itself.
    Builtin(Builtin),
    /// A custom leaf that is not declared to be a condition.
    Action,
    /// A custom leaf that is declared to be one, and so is never stateful.
    Condition,
    /// A call of another tree, whose root is its child.
    Subtree,
    /// A call of a tree that is missing or empty. It answers like a leaf.
    MissingSubtree,
    /// A custom control or decorator. It answers like a leaf, unless it is said to be a built-in.
    Unknown,
}

impl Role {
    /// Whether it is a control, a decorator, a subtree or a kind of leaf.
    pub fn kind(self) -> NodeKind {
        match self {
            Self::Builtin(builtin) => builtin.model().kind,
            Self::Action => NodeKind::Action,
            Self::Condition => NodeKind::Condition,
            Self::Subtree | Self::MissingSubtree => NodeKind::Subtree,
            Self::Unknown => NodeKind::Control,
        }
    }
}

impl<'a> Element<'a> {
    /// `X` for both `<X>` and `<Action ID="X">`.
    pub fn tag(self) -> &'a str {
        let gives_tag = kind_named(self.name()).is_some_and(|kind| kind != NodeKind::Subtree);
        self.attribute("ID").filter(|_| gives_tag).unwrap_or(self.name())
    }

    /// Its number in a log.
    pub fn uid(self) -> Option<u32> {
        self.attribute("_uid")?.parse().ok()
    }

    /// The ID of the tree that it calls, if it is a call.
    pub fn callee(self) -> &'a str {
        self.attribute("ID").filter(|_| self.is_explicit_call()).unwrap_or(self.name())
    }

    /// Whether it is written as `<SubTree>`, and not by the name of a tree.
    pub(super) fn is_explicit_call(self) -> bool {
        kind_named(self.name()) == Some(NodeKind::Subtree)
    }
}

/// A `<BehaviorTree>`, and the index of its document.
pub(super) type Definition<'a> = (usize, Element<'a>);

/// The trees that the files define, and the nodes that they declare.
pub(super) struct Definitions<'a> {
    pub trees: HashMap<&'a str, Definition<'a>>,
    /// A log has a tree for each call. These are by the `_uid` of that call, which is their root's less 1.
    instances: HashMap<u32, Definition<'a>>,
    pub declared: Models,
}

impl<'a> Definitions<'a> {
    /// As in BehaviorTree.CPP, a later tree replaces an earlier one with its ID, but in version 3
    /// the first stands.
    pub fn gather(library: &'a Library, notices: &mut Vec<Diagnostic>) -> Self {
        let (mut trees, mut instances, mut declared) =
            (HashMap::new(), HashMap::new(), Models::default());
        for &document in &library.includes_first {
            for child in library.documents[document].1.element(0).children() {
                match (child.name(), child.attribute("ID")) {
                    ("BehaviorTree", Some(id)) if child.attribute("_fullpath").is_some() => {
                        trees.entry(id).or_insert((document, child));
                        let call = child
                            .children()
                            .next()
                            .and_then(Element::uid)
                            .and_then(|root| root.checked_sub(1));
                        instances.extend(call.map(|call| (call, (document, child))));
                    }
                    ("BehaviorTree", Some(id)) => {
                        if let Some(earlier) = trees.insert(id, (document, child)) {
                            if !child.document.is_version_4() {
                                trees.insert(id, earlier);
                            }
                            notices.push(
                                trees[id].1.diagnostic(Cause::DuplicateTree { id: id.into() }),
                            );
                        }
                    }
                    ("TreeNodesModel", _) => {
                        child
                            .children()
                            .filter_map(node_model)
                            .for_each(|model| declared.add(model));
                    }
                    _ => {}
                }
            }
        }
        for &(document, element) in &library.borrowed {
            let element = library.documents[document].1.element(element);
            match (element.name(), element.attribute("ID")) {
                ("BehaviorTree", Some(id)) => _ = trees.insert(id, (document, element)),
                _ => node_model(element).into_iter().for_each(|model| declared.add(model)),
            }
        }
        Self { trees, instances, declared }
    }

    /// The tree of a call whose role is [`Role::Subtree`].
    pub fn called_by(&self, call: Element<'_>) -> Definition<'a> {
        let instance = call.uid().and_then(|uid| self.instances.get(&uid));
        let own = instance.filter(|(_, tree)| tree.attribute("ID") == Some(call.callee()));
        *own.unwrap_or(&self.trees[call.callee()])
    }

    /// The role of `element` in the tree `within`, and a notice if it calls for one.
    pub fn role(&self, element: Element<'_>, within: &str) -> (Role, Option<Cause>) {
        let (name, tag) = (element.name(), element.tag());
        let explicit = kind_named(name);
        if explicit.is_some() && element.attribute("ID").is_none() {
            return (
                Role::Unknown,
                Some(Cause::MissingAttribute { tag: name.into(), attribute: "ID".into() }),
            );
        }
        let category = explicit.or(self.declared.get(tag).map(|model| model.kind));
        if let Some(builtin) = Builtin::from_tag(tag).filter(|_| !is_own_sleep(element, category)) {
            return (Role::Builtin(builtin), None);
        }
        let has_children = element.children().next().is_some();
        match category {
            Some(NodeKind::Subtree) => self.call(element),
            Some(NodeKind::Condition) => (Role::Condition, None),
            Some(NodeKind::Action) => (Role::Action, None),
            Some(NodeKind::Control | NodeKind::Decorator) => unknown(tag),
            _ if has_children => unknown(tag),
            _ if tag == within => (Role::Action, Some(Cause::NamedAsItsTree { tag: tag.into() })),
            _ if self.trees.contains_key(tag) => self.call(element),
            _ => (Role::Action, None),
        }
    }

    fn call(&self, element: Element<'_>) -> (Role, Option<Cause>) {
        match self.trees.get(element.callee()) {
            Some((_, tree)) if tree.children().next().is_some() => (Role::Subtree, None),
            _ => {
                (Role::MissingSubtree, Some(Cause::MissingSubtree { id: element.callee().into() }))
            }
        }
    }
}

/// Version 3 has no built-in `Sleep`, and many projects have a leaf of that name.
fn is_own_sleep(element: Element<'_>, category: Option<NodeKind>) -> bool {
    element.tag() == "Sleep"
        && element.attribute("msec").is_none()
        && (category.is_some() || !element.document.is_version_4())
}

fn unknown(tag: &str) -> (Role, Option<Cause>) {
    let is_meant = |builtin: &&Builtin| {
        builtin.model().kind != NodeKind::Action && builtin.tag().eq_ignore_ascii_case(tag)
    };
    match Builtin::ALL.iter().find(is_meant) {
        Some(&builtin) => (
            Role::Builtin(builtin),
            Some(Cause::Respelled { tag: tag.into(), builtin: builtin.tag().into() }),
        ),
        None => (Role::Unknown, Some(Cause::UnknownNode { tag: tag.into() })),
    }
}
