//! A built-in's counts and durations: written out, taken from an entry, or assumed.

use super::assumptions::Assumptions;
use super::ports::{bad, given, missing};
use crate::diagnostic::Cause;
use crate::model::{NodeModel, PortKind, PortModel};
use crate::runtime::Assumed;
use crate::xml::{Node, Role};

#[derive(Default)]
pub(super) struct Numbers<'a> {
    /// By port. For one that names an entry, what is taken while that has no value.
    pub values: [f64; 2],
    /// The name of each such entry, its port and the index of that, and whether the user has set its value.
    pub entries: Vec<(&'a str, &'static PortModel, usize, bool)>,
    pub assumed: Vec<Assumed>,
    /// What is wrong with those that the file gives or leaves out. They are assumed too.
    pub errors: Vec<Cause>,
}

impl<'a> Numbers<'a> {
    /// Only a value that the user has set can be refused.
    pub fn read(
        node: Node<'a>,
        model: &'static NodeModel,
        assumptions: &'a Assumptions,
    ) -> Result<Self, Cause> {
        let mut numbers = Self::default();
        let is_custom = node.role() == Role::Unknown;
        let count_port = assumptions.count_ports.get(node.tag()).filter(|_| is_custom);
        for (index, port) in model.ports.iter().enumerate() {
            let chosen = count_port
                .filter(|_| index == 0)
                .and_then(|name| Some((&**name, node.attribute(name)?)));
            let written = chosen.or(given(node, port));
            let name = written.map_or(&*port.name, |(name, _)| name);
            let check = |text: &str| {
                let number = port.kind.parse(as_the_library_reads(port, text));
                port.kind
                    .check(number, node.children().count())
                    .map_err(|expected| bad(node, name, text, expected))
            };
            let entry =
                written.and_then(|(name, text)| Some((node.entry_name(name, text)?, text.trim())));
            let spelt = written.map(|(_, text)| text).or(default(node, port));
            match spelt.filter(|_| entry.is_none()).map(check) {
                Some(Ok(value)) => {
                    numbers.values[index] = value;
                    continue;
                }
                Some(Err(cause)) => numbers.errors.push(cause),
                None if entry.is_some() || is_custom || port.has_varying_default => {}
                None => numbers.errors.push(missing(node, port)),
            }
            let key = match entry {
                Some((entry, text)) if text.contains('=') => format!("{{{entry}}}"),
                Some((_, text)) => text.into(),
                None => format!("{}.{}", node.tag(), port.name),
            };
            // A draft of version 1 has one value for every port that is written as `{=}`.
            let set = assumptions.values.get(&key).or_else(|| assumptions.values.get(entry?.1));
            let value = check(&set.map_or(port.example().into(), f64::to_string))?;
            numbers.values[index] = value;
            numbers.entries.extend(entry.map(|(entry, _)| (entry, port, index, set.is_some())));
            numbers.assumed.push(Assumed {
                node: node.id,
                key,
                kind: port.kind,
                value,
                is_set: set.is_some(),
            });
        }
        Ok(numbers)
    }
}

/// One that differs between releases is known only if the project's own model gives it.
fn default<'a>(node: Node<'a>, port: &'a PortModel) -> Option<&'a str> {
    let port =
        if port.has_varying_default { node.declared()?.find_port(&port.name)? } else { port };
    port.default.as_deref()
}

/// BehaviorTree.CPP stops at the fraction of a duration, and at the `f` of a C++ float.
fn as_the_library_reads<'a>(port: &PortModel, text: &'a str) -> &'a str {
    let is_digits = |fraction: &str| fraction.bytes().all(|byte| byte.is_ascii_digit());
    match (port.kind, text.trim().split_once('.')) {
        (PortKind::Millis, Some((whole, fraction))) if is_digits(fraction) => whole,
        (PortKind::Hertz, _) => text.trim().strip_suffix(['f', 'F']).unwrap_or(text),
        _ => text,
    }
}
