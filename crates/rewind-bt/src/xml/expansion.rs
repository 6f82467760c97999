//! The walk that lists a tree's nodes, and goes into every subtree that it calls.

use super::document::Element;
use super::limits::{MAX_BYTES, MAX_LEVELS, MAX_NODES, MAX_PORTS};
use super::role::{Definition, Definitions, Role};
use crate::diagnostic::{Cause, Diagnostic};
use crate::status::NodeId;
use std::collections::HashSet;

/// A few calls of a subtree with long attributes or defaults must not multiply into gigabytes.
const MAX_EXPANDED_BYTES: usize = 10 * MAX_BYTES;

#[derive(Debug)]
pub(super) struct Slot {
    pub document: usize,
    pub element: usize,
    pub parent: Option<NodeId>,
    pub end: NodeId,
    pub level: usize,
    pub role: Role,
}

pub(super) fn expand<'a>(
    main: Definition<'a>,
    definitions: &Definitions<'a>,
    notices: &mut Vec<Diagnostic>,
) -> Result<Vec<Slot>, Diagnostic> {
    let (slots, calls, noticed) = Default::default();
    let mut expansion = Expansion { definitions, slots, calls, bytes: 0, noticed, notices };
    expansion.tree(main, None).map(|()| expansion.slots)
}

struct Expansion<'a, 'b> {
    definitions: &'b Definitions<'a>,
    slots: Vec<Slot>,
    /// The IDs of the trees that are being expanded.
    calls: Vec<&'a str>,
    bytes: usize,
    /// An element gets its notice once, however often its tree is called.
    noticed: HashSet<(usize, usize)>,
    notices: &'b mut Vec<Diagnostic>,
}

impl<'a> Expansion<'a, '_> {
    fn tree(
        &mut self,
        (document, tree): Definition<'a>,
        caller: Option<NodeId>,
    ) -> Result<(), Diagnostic> {
        self.check_children(document, tree, None, 1);
        self.calls.push(tree.attribute("ID").unwrap_or_default());
        tree.children().take(1).try_for_each(|root| self.node(document, root, caller))?;
        self.calls.pop();
        Ok(())
    }

    fn node(
        &mut self,
        document: usize,
        element: Element<'a>,
        parent: Option<NodeId>,
    ) -> Result<(), Diagnostic> {
        let level = parent.map_or(1, |parent| self.slots[parent.index()].level + 1);
        self.check_limits(element, level)?;
        let id = NodeId(self.slots.len() as u32);
        let (role, notice) = self.definitions.role(element, self.calls.last().unwrap_or(&""));
        if let Some(cause) = notice {
            self.notice(document, element, Some(id), cause);
        }
        self.slots.push(Slot { document, element: element.index, parent, end: id, level, role });

        if role == Role::Subtree {
            self.call(document, element, id)?;
        } else {
            element.children().try_for_each(|child| self.node(document, child, Some(id)))?;
        }
        self.slots[id.index()].end = NodeId(self.slots.len() as u32);
        Ok(())
    }

    fn call(
        &mut self,
        document: usize,
        element: Element<'a>,
        id: NodeId,
    ) -> Result<(), Diagnostic> {
        self.check_children(document, element, Some(id), 0);
        let callee = element.callee();
        if let Some(start) = self.calls.iter().position(|&open| open == callee) {
            let chain = format!("{} → {callee}", self.calls[start..].join(" → "));
            return Err(element.diagnostic(Cause::SubtreeCycle { chain }));
        }
        self.tree(self.definitions.called_by(element), Some(id))
    }

    /// Those past `count` are not expanded, so they are counted once and not at every call.
    fn check_children(
        &mut self,
        document: usize,
        element: Element<'_>,
        node: Option<NodeId>,
        count: usize,
    ) {
        if element.children().nth(count).is_some()
            && !self.noticed.contains(&(document, element.index))
        {
            let (tag, found) = (element.name().into(), element.children().count());
            self.notice(
                document,
                element,
                node,
                Cause::ChildCount { tag, min: count, max: Some(count), found },
            );
        }
    }

    fn notice(
        &mut self,
        document: usize,
        element: Element<'_>,
        node: Option<NodeId>,
        cause: Cause,
    ) {
        if self.noticed.insert((document, element.index)) {
            self.notices.push(Diagnostic { node, ..element.diagnostic(cause) });
        }
    }

    fn check_limits(&mut self, element: Element<'_>, level: usize) -> Result<(), Diagnostic> {
        let tag = if element.is_explicit_call() { element.callee() } else { element.tag() };
        let ports = self.definitions.declared.get(tag).map_or(&[][..], |model| &model.ports);
        let defaults =
            ports.iter().filter_map(|port| Some(port.name.len() + port.default.as_ref()?.len()));
        self.bytes += element.head_end() - element.span().start + defaults.sum::<usize>();
        if ports.len() > MAX_PORTS {
            Err(element.diagnostic(Cause::TooManyPorts { tag: tag.into() }))
        } else if level > MAX_LEVELS {
            Err(element.diagnostic(Cause::TooDeep))
        } else if self.slots.len() >= MAX_NODES {
            Err(element.diagnostic(Cause::TooManyNodes))
        } else if self.bytes > MAX_EXPANDED_BYTES {
            Err(element.diagnostic(Cause::TooLargeExpanded))
        } else {
            Ok(())
        }
    }
}
