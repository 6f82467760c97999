//! What the checks have found, each thing once.

use super::nearest::Lexicon;
use crate::diagnostic::{Cause, Diagnostic};
use crate::runtime::Program;
use crate::xml::Node;
use crate::xml::edit::{Edit, Stencil};
use std::cell::LazyCell;
use std::collections::HashSet;

/// A diagnostic, and the way to put it right where that is plain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What is wrong, and where.
    pub diagnostic: Diagnostic,
    /// The edit that mends it.
    pub mend: Option<Mend>,
}

/// An edit that mends a [`Finding`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// The edit.
    pub edit: Edit,
    /// The markup that it writes; none if it only removes an attribute.
    pub markup: Option<String>,
}

impl Mend {
    pub(super) fn set(node: Node<'_>, name: &str, value: String) -> Self {
        let markup = Some(format!("{name}=\"{value}\""));
        Self {
            edit: Edit::SetAttribute { node: node.id, name: name.into(), value: Some(value) },
            markup,
        }
    }

    pub(super) fn main(id: &str) -> Self {
        Self {
            edit: Edit::SetMain { id: id.into() },
            markup: Some(format!("main_tree_to_execute=\"{id}\"")),
        }
    }

    pub(super) fn remove(node: Node<'_>, name: &str) -> Self {
        Self {
            edit: Edit::SetAttribute { node: node.id, name: name.into(), value: None },
            markup: None,
        }
    }

    /// None if the node has both attributes, since one of them would be lost.
    pub(super) fn rename(node: Node<'_>, name: &str, to: &str) -> Option<Self> {
        let edit = Edit::RenameAttribute { node: node.id, name: name.into(), to: to.into() };
        node.attribute(to).is_none().then(|| Self { edit, markup: Some(to.into()) })
    }

    pub(super) fn retag(node: Node<'_>, tag: &str) -> Self {
        let callee = node.attribute("ID").filter(|_| node.calls_a_tree());
        let stencil = Stencil {
            tag: tag.into(),
            attributes: Vec::from_iter(callee.map(|id| ("ID".into(), id.into()))),
        };
        Self { edit: Edit::Replace { node: node.id, stencil }, markup: Some(format!("<{tag}>")) }
    }
}

#[derive(Default)]
pub(super) struct Report {
    pub findings: Vec<Finding>,
    /// An element is a node once for each call of its tree.
    said: HashSet<(usize, usize, String)>,
}

impl Report {
    pub fn add(&mut self, node: Node<'_>, cause: Cause, mend: Option<Mend>) {
        if self.said.insert((node.file(), node.element().index, cause.to_string())) {
            self.findings.push(Finding { diagnostic: node.diagnostic(cause), mend });
        }
    }

    /// With the notices of reading the tree.
    pub fn finish(mut self, program: &Program) -> Vec<Finding> {
        let misspelt = self.findings.iter().filter_map(|finding| match &finding.diagnostic.cause {
            Cause::UnknownPort { nearest: Some(port), .. } => {
                Some((finding.diagnostic.node, port.to_string()))
            }
            _ => None,
        });
        let misspelt: HashSet<_> = misspelt.collect();
        let trees = LazyCell::new(|| {
            Lexicon::new(program.outline().tree_ids().into_iter().map(|id| (0, id)))
        });
        for notice in program.notices() {
            let mend =
                match (&notice.cause, notice.node.and_then(|node| program.outline().get(node))) {
                    // That is the same mistake.
                    (Cause::MissingAttribute { attribute, .. }, _)
                        if misspelt.contains(&(notice.node, attribute.clone())) =>
                    {
                        continue;
                    }
                    (Cause::Respelled { builtin, .. }, Some(node)) => {
                        Some(Mend::retag(node, builtin))
                    }
                    (Cause::MissingSubtree { id }, Some(node)) => trees
                        .near(0, id)
                        .find(|meant| meant != id)
                        .map(|meant| Mend::set(node, "ID", meant.into())),
                    (Cause::UnknownTree { id, .. }, None) => {
                        trees.near(0, id).next().map(Mend::main)
                    }
                    _ => None,
                };
            self.findings.push(Finding { diagnostic: notice.clone(), mend });
        }
        self.findings.sort_by(|one, other| one.diagnostic.rank().cmp(&other.diagnostic.rank()));
        self.findings
    }
}
