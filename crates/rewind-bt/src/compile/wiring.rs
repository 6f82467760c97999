//! Resolves a node's ports and scripts to entries, and a subtree's remapping.

use crate::blackboard::{Scope, Scopes, Value};
use crate::diagnostic::Cause;
use crate::model::{Models, NodeModel};
use crate::runtime::code::{DataLeaf, DataOp, Op};
use crate::runtime::data::ITEMS;
use crate::runtime::wiring::{Hook, Port, Wiring};
use crate::script::Script;
use crate::xml::Node;

/// The entry that a port's text names: `{name}`, `{=}` for the port's own, or version 3's `${name}`.
pub(super) fn entry_name<'a>(port: &'a str, text: &'a str) -> Option<&'a str> {
    let text = text.trim();
    let name = text.strip_prefix('$').unwrap_or(text).strip_prefix('{')?.strip_suffix('}')?;
    Some(if name == "=" { port } else { name })
}

/// Wires a node that lies in `scope`, and gives the first of its scripts that cannot be read.
pub(super) fn wire(
    node: Node<'_>,
    op: Op,
    scope: usize,
    scopes: &mut Scopes,
    host: &Models,
) -> (Wiring, Option<Cause>) {
    let mut wiring = Wiring { scope, ..Wiring::default() };
    let own_script = match op {
        Op::Data(DataOp::Leaf(DataLeaf::Script | DataLeaf::Condition)) => Some("code"),
        Op::Data(DataOp::Precondition) => Some("if"),
        _ => None,
    };
    let mut unreadable = None;
    for (attribute, text) in node.attributes() {
        let hook = attribute
            .parse()
            .map(Hook::Before)
            .or_else(|_| attribute.parse())
            .ok()
            .filter(|_| !text.is_empty());
        if let Some(hook) = hook.or((Some(attribute) == own_script).then_some(Hook::Own)) {
            let script = Script::parse(text, &mut |name| scopes.key(scope, name));
            let cause = |fault| Cause::BadScript {
                tag: node.tag().into(),
                attribute: attribute.into(),
                fault,
            };
            unreadable = unreadable.or_else(|| script.fault().cloned().map(cause));
            wiring.scripts.push((hook, script));
        }
    }
    if node.calls_a_tree() {
        wiring.inner_scope = Some(enter(node, scope, scopes, node.model(host)));
        return (wiring, unreadable);
    }
    for (port, text) in ports(node, node.model(host)).filter(|&(port, _)| Some(port) != own_script)
    {
        let wired = match (entry_name(port, text), op) {
            (Some(name), _) => {
                let key = scopes.key(scope, name);
                scopes.start.create(&key);
                Port::Entry(key)
            }
            (None, Op::Data(_)) if port == "entry" => Port::Entry(scopes.key(scope, text)),
            (None, Op::Data(_)) => Port::Literal(text.into()),
            (None, _) => continue,
        };
        wiring.ports.push((port.into(), wired));
    }
    if let Op::Data(DataOp::Loop(_)) = op {
        let private = scopes.add(Scope::default());
        wiring.ports.push((ITEMS.into(), Port::Entry(scopes.key(private, ITEMS))));
    }
    (wiring, unreadable)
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
    let is_set = |flag| {
        node.attribute(flag).is_some_and(|value| ["true", "True", "TRUE", "1"].contains(&value))
    };
    let (is_version_3, autoremaps) = (node.is_version_3(), is_set("_autoremap"));
    let shares_board = is_set("__shared_blackboard");
    let shares_all = shares_board || is_set("__autoremap");
    let mut scope = Scope { parent, autoremaps, shares_all, ..Scope::default() };
    let mut literals = Vec::new();
    for (port, text) in
        ports(node, model.filter(|_| !autoremaps && !is_version_3)).filter(|_| !shares_board)
    {
        // Version 3's plain SubTree takes the text as a name, braces and all.
        let is_bare = is_version_3 && node.element_name() != "SubTreePlus";
        match if is_bare { Some(text) } else { entry_name(port, text) } {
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
