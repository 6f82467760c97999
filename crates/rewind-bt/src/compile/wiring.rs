//! Resolves a node's ports and scripts to entries, and a subtree's remapping.

use crate::blackboard::{Scope, Scopes, Value};
use crate::model::{Direction, NodeModel};
use crate::runtime::code::{DataLeaf, DataOp, Op};
use crate::runtime::data::{ITEMS, SENSE, TARGET};
use crate::runtime::wiring::{Access, Port, Wiring};
use crate::script::Script;
use crate::xml::Node;

/// Wires a node that lies in `scope`.
pub(super) fn wire(
    node: Node<'_>,
    op: Op,
    model: Option<&NodeModel>,
    scope: usize,
    scopes: &mut Scopes,
) -> Wiring {
    let (mut wiring, user) = (Wiring { scope, ..Wiring::default() }, Some(node.id));
    let own_script = match op {
        Op::Script { .. } => Some("code"),
        Op::Data(DataOp::Precondition) => Some("if"),
        _ => None,
    };
    let mut parse = |text| Script::parse(text, &mut |name| scopes.key(scope, name, user));
    wiring.conditions = node.preconditions().map(|(kind, text)| (kind, parse(text))).collect();
    wiring.conditions.sort_by_key(|&(kind, _)| kind);
    wiring.own = own_script.and_then(|port| Some((port, parse(node.attribute(port)?))));
    let hooks = node.attributes().filter(|(_, text)| !text.is_empty());
    wiring.hooks =
        hooks.filter_map(|(name, text)| Some((name.parse().ok()?, parse(text)))).collect();
    if node.calls_a_tree() {
        wiring.inner_scope = Some(enter(node, scope, scopes, model));
        return wiring;
    }
    for (port, text) in ports(node, model).filter(|&(port, _)| Some(port) != own_script) {
        let access = match model.and_then(|model| model.find_port(port)).map(|port| port.direction)
        {
            Some(Direction::Input) => Access::Read,
            Some(Direction::Output) => Access::Write,
            Some(Direction::InOut) | None => Access::Either,
        };
        let is_bare_output = node.is_version_3() && access == Access::Write && !text.is_empty();
        let wired = match (node.entry_name(port, text).or(is_bare_output.then_some(text)), op) {
            (Some(name), _) => {
                let key = scopes.key(scope, name, user);
                scopes.start.create(key.entry);
                Port::Entry(key, access)
            }
            (None, Op::Data(_)) if port == "entry" => {
                Port::Entry(scopes.key(scope, text, user), access)
            }
            (None, Op::Data(DataOp::Leaf(DataLeaf::Set { .. }))) if port == "output_key" => {
                wiring.ports.push((
                    TARGET.into(),
                    Port::Entry(scopes.key(scope, text, user), Access::Write),
                ));
                continue;
            }
            (None, _) if op.works_on_entries() => Port::Literal(text.into()),
            (None, _) => continue,
        };
        wiring.ports.push((port.into(), wired));
    }
    let hidden = match op {
        Op::Data(DataOp::Loop(_)) => Some((ITEMS, scopes.add(Scope::default()), ITEMS)),
        Op::Robot(op) => op.sense().map(|name| (SENSE, 0, name)),
        _ => None,
    };
    if let Some((port, scope, name)) = hidden {
        wiring.ports.push((port.into(), Port::Entry(scopes.key(scope, name, user), Access::Read)));
    }
    wiring
}

/// Those that a node gives, and then its model's defaults for the rest.
fn ports<'a>(
    node: Node<'a>,
    model: Option<&'a NodeModel>,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let left_out = model
        .into_iter()
        .flat_map(|model| &model.ports)
        .filter(move |port| node.attribute(&port.name).is_none());
    node.ports().chain(left_out.filter_map(|port| Some((&*port.name, port.default.as_deref()?))))
}

/// Makes the scope inside a subtree.
fn enter(node: Node<'_>, parent: usize, scopes: &mut Scopes, model: Option<&NodeModel>) -> usize {
    let (is_version_3, autoremaps) = (node.is_version_3(), node.is_set("_autoremap"));
    let shares_board = node.shares_board();
    let shares_all = shares_board || node.is_set("__autoremap");
    let mut scope =
        Scope { parent, call: Some(node.id), autoremaps, shares_all, ..Scope::default() };
    let mut literals = Vec::new();
    for (port, text) in
        ports(node, model.filter(|_| !autoremaps && !is_version_3)).filter(|_| !shares_board)
    {
        match if node.remaps_bare_names() { Some(text) } else { node.entry_name(port, text) } {
            Some(name) => _ = scope.remaps.insert(port.into(), name.into()),
            None => {
                literals.push((port, if is_version_3 { text.into() } else { Value::guess(text) }))
            }
        }
    }
    let scope = scopes.add(scope);
    literals.into_iter().for_each(|(port, value)| scopes.add_literal(scope, port, value));
    scope
}
