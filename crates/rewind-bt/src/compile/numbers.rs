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
}

impl<'a> Numbers<'a> {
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
            let mut assume = |key: String, shared: Option<&str>| {
                let set = assumptions.values.get(&key).or_else(|| assumptions.values.get(shared?));
                let value = set.copied().or(port.kind.parse(port.example())).unwrap_or_default();
                let is_set = set.is_some();
                numbers.assumed.push(Assumed {
                    node: node.id,
                    key,
                    kind: port.kind,
                    value,
                    is_set,
                });
                (value.to_string(), is_set)
            };
            let text = match (written, default(node, port)) {
                (Some((name, text)), _) => match node.entry_name(name, text) {
                    Some(entry) => {
                        // A draft of version 1 has one value for every port that is written as `{=}`.
                        let key = if text.contains('=') {
                            format!("{{{entry}}}")
                        } else {
                            text.trim().into()
                        };
                        let (value, is_set) = assume(key, Some(text.trim()));
                        numbers.entries.push((entry, port, index, is_set));
                        value
                    }
                    None => text.into(),
                },
                (None, Some(default)) => default.into(),
                (None, None) if is_custom || port.has_varying_default => {
                    assume(format!("{}.{}", node.tag(), port.name), None).0
                }
                (None, None) => return Err(missing(node, port)),
            };
            let name = written.map_or(&*port.name, |(name, _)| name);
            numbers.values[index] = (port.kind)
                .check(port.kind.parse(as_the_library_reads(port, &text)), node.children().count())
                .map_err(|expected| bad(node, name, &text, expected))?;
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
