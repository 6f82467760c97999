//! Mistakes in how one node is written.

use super::nearest::nearest;
use super::report::{Mend, Report};
use crate::diagnostic::Cause;
use crate::model::{Builtin, Direction, PortModel, Precondition};
use crate::runtime::{Program, script_attributes};
use crate::script::Assignment;
use crate::xml::{Node, Role};
use std::cell::LazyCell;
use std::collections::HashSet;
use strum::VariantArray;

/// What version 3 calls `_autoremap`, or has in its place.
const OLD_SHARING: [&str; 2] = ["__autoremap", "__shared_blackboard"];

pub(super) fn check(program: &Program, report: &mut Report) {
    let (mut elements, mut paths) = (HashSet::new(), HashSet::new());
    for node in program.outline().nodes() {
        if !elements.insert((node.file(), node.element().index)) {
            continue;
        }
        special_attributes(node, report);
        braces(node, program, report);
        conditions(node, program, report);
        if node.is_version_3() {
            version_3(node, report);
        } else {
            old_tag(node, report);
        }
        if !node.calls_a_tree() {
            ports(node, program, report);
        } else if let Some(name) =
            node.attribute("name").filter(|name| !name.is_empty() && !node.is_version_3())
            && !paths.insert((node.caller_id(), name))
        {
            let mend = Mend::set(node, "name", format!("{name} {}", node.id.0));
            report.add(node, Cause::DuplicateCall { name: name.into() }, Some(mend));
        }
    }
}

fn special_attributes(node: Node<'_>, report: &mut Report) {
    let others = ["_autoremap", "_description", "_uid", "_fullpath"].into_iter().chain(OLD_SHARING);
    let known = script_attributes().chain(others);
    for (name, _) in node.attributes() {
        if OLD_SHARING.contains(&name) && !node.is_version_3() {
            old_form(node, name, "_autoremap", Mend::rename(node, name, "_autoremap"), report);
        } else if name.starts_with('_') && known.clone().all(|known| known != name) {
            // Editors keep attributes of their own there, which the library passes over.
            let Some(meant) = nearest(name, known.clone()) else { continue };
            let cause = Cause::UnknownAttribute {
                tag: node.tag().into(),
                attribute: name.into(),
                nearest: meant.into(),
            };
            report.add(node, cause, Mend::rename(node, name, meant));
        } else if name.contains(['.', ':']) && !node.may_have_port(name) && !name.starts_with('_') {
            report.add(
                node,
                Cause::BadPortName { tag: node.tag().into(), port: name.into() },
                None,
            );
        }
    }
}

/// One brace alone, or none around a port's own name where an entry has that name.
fn braces(node: Node<'_>, program: &Program, report: &mut Report) {
    for (port, text) in node.ports().filter(|&(port, text)| node.entry_name(port, text).is_none()) {
        let name = text.trim().trim_start_matches('{').trim_end_matches('}');
        let is_name = !name.is_empty()
            && name.chars().all(|letter| letter.is_alphanumeric() || "_@".contains(letter));
        let is_input = node
            .declared()
            .and_then(|model| model.find_port(port))
            .is_some_and(|port| port.direction == Direction::Input);
        let is_entry = || program.entry(&program.scopes.start, name, node.caller_id()).is_some();
        if is_name
            && (name != text.trim()
                || name == port && is_input && !node.calls_a_tree() && is_entry())
        {
            let cause = Cause::InputWithoutBraces {
                tag: node.tag().into(),
                port: port.into(),
                value: text.into(),
            };
            report.add(node, cause, Some(Mend::set(node, port, format!("{{{name}}}"))));
        }
    }
}

fn conditions(node: Node<'_>, program: &Program, report: &mut Report) {
    for (attribute, script) in program.conditions(node.id) {
        if let Some(mention) =
            script.mentions.iter().find(|mention| mention.assignment == Some(Assignment::Set))
        {
            let (before, after) = script.text.split_at(mention.end);
            let cause = Cause::AssignmentInCondition {
                tag: node.tag().into(),
                attribute: attribute.into(),
                key: (*mention.key.name).into(),
            };
            report.add(
                node,
                cause,
                Some(Mend::set(node, attribute, before.to_owned() + &after.replacen('=', "==", 1))),
            );
        }
    }
}

fn version_3(node: Node<'_>, report: &mut Report) {
    if node.role() == Role::Builtin(Builtin::WhileDoElse) && node.children().count() == 2 {
        report.add(
            node,
            Cause::ChildCount { tag: node.tag().into(), min: 3, max: Some(3), found: 2 },
            None,
        );
    }
    if node.remaps_bare_names() && !node.shares_board() {
        for (port, text) in node.ports().filter(|(_, text)| text.contains('{')) {
            let Some(name) = node.entry_name(port, text) else { continue };
            let cause = Cause::BracesInVersion3 { port: port.into(), value: text.into() };
            report.add(node, cause, Some(Mend::set(node, port, name.into())));
        }
    }
}

fn old_tag(node: Node<'_>, report: &mut Report) {
    let new = match node.role() {
        _ if node.element_name() == "SubTreePlus" => "SubTree",
        Role::Builtin(builtin)
            if builtin.tag().starts_with("BlackboardCheck") && node.declared().is_none() =>
        {
            return old_form(node, &format!("<{}>", node.tag()), "<Precondition>", None, report);
        }
        Role::Builtin(builtin)
            if builtin.tag() != node.tag() && Builtin::from_tag(node.tag()).is_some() =>
        {
            builtin.tag()
        }
        _ => return,
    };
    old_form(
        node,
        &format!("<{}>", node.tag()),
        &format!("<{new}>"),
        Some(Mend::retag(node, new)),
        report,
    );
}

fn old_form(node: Node<'_>, old: &str, new: &str, mend: Option<Mend>, report: &mut Report) {
    report.add(node, Cause::OldForm { old: old.into(), new: new.into() }, mend);
}

fn ports(node: Node<'_>, program: &Program, report: &mut Report) {
    let Some(model) = node.model(&program.models) else { return };
    let is_nav2 = matches!(node.role(), Role::Builtin(builtin) if builtin.is_nav2());
    let is_fixed = !is_nav2 && matches!(node.role(), Role::Builtin(_))
        || program.models.get(node.tag()).is_some();
    let left_out = LazyCell::new(|| {
        Vec::from_iter(model.ports.iter().filter(|port| node.attribute(&port.name).is_none()))
    });
    for (name, text) in node.ports() {
        match model.find_port(name) {
            None if !is_fixed && node.has_declared_port(name) => {}
            None => {
                unknown_port(node, &left_out, name, is_nav2 && node.declared().is_none(), report)
            }
            Some(_) if node.is_version_3() => {}
            Some(port) if port.name != name => {
                old_form(node, name, &port.name, Mend::rename(node, name, &port.name), report)
            }
            Some(port)
                if port.direction == Direction::Output
                    && !text.trim().is_empty()
                    && !text.contains(['{', '}'])
                    && node.entry_name(name, text).is_none() =>
            {
                let cause = Cause::OutputWithoutBraces {
                    tag: node.tag().into(),
                    port: name.into(),
                    value: text.into(),
                };
                report.add(
                    node,
                    cause,
                    Some(Mend::set(node, name, format!("{{{}}}", text.trim()))),
                );
            }
            Some(_) => {}
        }
    }
}

/// A node that `may_have_more` ports than its model is faulted only for a near miss.
fn unknown_port(
    node: Node<'_>,
    left_out: &[&PortModel],
    name: &str,
    may_have_more: bool,
    report: &mut Report,
) {
    let lacking = Vec::from_iter(left_out.iter().filter(|port| port.is_required));
    let only_lacking = <[_; 1]>::try_from(lacking).ok().map(|[port]| &*port.name);
    let conditions = Precondition::VARIANTS.iter().map(|kind| -> &str { kind.into() });
    let meant =
        nearest(name, left_out.iter().map(|port| &*port.name).chain(["name"]).chain(conditions))
            .or(only_lacking);
    if meant.is_some() || !may_have_more {
        let cause = Cause::UnknownPort {
            tag: node.tag().into(),
            port: name.into(),
            nearest: meant.map(Box::from),
        };
        let mend = meant.map_or_else(
            || Some(Mend::remove(node, name)),
            |meant| Mend::rename(node, name, meant),
        );
        report.add(node, cause, mend);
    }
}
