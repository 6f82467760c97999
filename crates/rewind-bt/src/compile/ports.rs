//! Holding a node to its model.

use crate::diagnostic::{Cause, Expected};
use crate::model::{NodeModel, PortModel};
use crate::xml::Node;

/// The name that a node gives a port by, and its value.
pub(super) fn given<'a>(node: Node<'a>, port: &'a PortModel) -> Option<(&'a str, &'a str)> {
    port.names().find_map(|name| Some((name, node.attribute(name)?)))
}

pub(super) fn check_children(node: Node<'_>, model: &NodeModel) -> Result<(), Cause> {
    let (found, min, max) = (node.children().count(), model.min_children, model.max_children);
    let wrong = || Cause::ChildCount { tag: node.tag().into(), min, max, found };
    model.takes(found).then_some(()).ok_or_else(wrong)
}

pub(super) fn check_required(node: Node<'_>, model: &NodeModel) -> Result<(), Cause> {
    let left_out = model.ports.iter().find(|port| port.is_required && given(node, port).is_none());
    left_out.map_or(Ok(()), |port| Err(missing(node, port)))
}

/// Checks those of `ports` that the node spells out.
pub(super) fn check_values<'a>(
    node: Node<'a>,
    ports: impl Iterator<Item = &'a PortModel>,
) -> Result<(), Cause> {
    for port in ports {
        if let Some((name, text)) =
            given(node, port).filter(|(name, text)| node.entry_name(name, text).is_none())
        {
            port.check(text, node.children().count())
                .map_err(|expected| bad(node, name, text, expected))?;
        }
    }
    Ok(())
}

pub(super) fn missing(node: Node<'_>, port: &PortModel) -> Cause {
    Cause::MissingAttribute { tag: node.tag().into(), attribute: port.name.clone() }
}

pub(super) fn bad(node: Node<'_>, attribute: &str, value: &str, expected: Expected) -> Cause {
    Cause::BadAttribute {
        tag: node.tag().into(),
        attribute: attribute.into(),
        value: value.into(),
        expected,
    }
}
