//! The walk over an outline that checks each node, and gives it its logic and its memory.

use super::assumptions::Assumptions;
use super::bindings::Bindings;
use super::builtins;
use super::wiring::{entry_name, wire};
use crate::blackboard::{Key, Scopes};
use crate::diagnostic::{Cause, Diagnostic, Expected};
use crate::model::{Builtin, Models, NodeModel, PortKind, PortModel};
use crate::runtime::code::{Code, Op};
use crate::runtime::control::Control;
use crate::runtime::wiring::{Count, Hook, Wiring};
use crate::runtime::{Assumed, Program};
use crate::status::{NodeId, Status};
use crate::xml::{Node, Outline, Role};
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

pub(super) fn compile(
    outline: Arc<Outline>,
    bindings: &Bindings,
    assumptions: &Assumptions,
) -> Result<Program, Diagnostic> {
    static PROGRAMS: AtomicUsize = AtomicUsize::new(0);

    if !bindings.has_stubs {
        let is_wrong_main =
            |notice: &&Diagnostic| matches!(notice.cause, Cause::UnknownTree { .. });
        if let Some(wrong_main) = outline.notices().iter().find(is_wrong_main) {
            return Err(wrong_main.clone());
        }
        if outline.is_empty() {
            return Err(outline.main().1.diagnostic(Cause::Empty));
        }
    }
    let mut compiler =
        Compiler { bindings, assumptions, declared: outline.declared(), found: Found::default() };
    let (mut code, mut timeouts) = (Vec::with_capacity(outline.len()), Vec::new());
    let mut wiring = Vec::with_capacity(outline.len());
    // One byte of status a node comes first, then the memory of those that have any.
    let mut state_bytes = outline.len();
    for node in outline.nodes() {
        let op = compiler.op(node).map_err(|cause| node.diagnostic(cause))?;
        let wired = compiler.wire(node, op, &wiring).map_err(|cause| node.diagnostic(cause))?;
        let has_hooks = wired.scripts.iter().any(|&(hook, _)| hook != Hook::Own);
        let has_counts = !wired.counts.is_empty();
        code.push(Code {
            op,
            has_hooks,
            has_counts,
            end: node.end().0,
            memory: state_bytes as u32,
        });
        let is_bare = wired.scope == 0
            && wired.inner_scope.is_none()
            && wired.scripts.is_empty()
            && wired.ports.is_empty();
        wiring.push((!is_bare).then(|| Box::new(wired)));
        state_bytes += op.memory_bytes();
        if let Op::Timeout { .. } = op {
            timeouts.push(node.id);
        }
    }
    let Found { controls, stubs, assumed, notices, scopes, .. } = compiler.found;
    Ok(Program {
        identity: PROGRAMS.fetch_add(1, Ordering::Relaxed) as u32,
        code: code.into(),
        state_bytes,
        timeouts: timeouts.into(),
        controls: controls.into(),
        stubs: stubs.into(),
        wiring: wiring.into(),
        scopes,
        is_lenient: bindings.is_lenient,
        outline,
        models: bindings.models.clone(),
        assumed,
        notices,
    })
}

#[derive(Default)]
struct Found {
    controls: Vec<Control>,
    stubs: Vec<NodeId>,
    scopes: Scopes,
    /// The numbers of the node at hand, and the entries that give them.
    numbers: [f64; 2],
    counts: Vec<Count>,
    assumed: Vec<Assumed>,
    notices: Vec<Diagnostic>,
    /// An element gets its notice once, however often its tree is called.
    noticed: HashSet<(usize, usize)>,
}

struct Compiler<'a> {
    bindings: &'a Bindings,
    assumptions: &'a Assumptions,
    declared: &'a Models,
    found: Found,
}

impl Compiler<'_> {
    fn op(&mut self, node: Node<'_>) -> Result<Op, Cause> {
        let alias = || self.assumptions.aliases.get(node.tag()).copied();
        match (node.role(), self.bindings.models.get(node.tag())) {
            (Role::Subtree, _) => {
                Ok(Op::Map { success: Status::Success, failure: Status::Failure })
            }
            (Role::MissingSubtree, _) => self.stub(node),
            (_, Some(model)) => self.hosted(node, model),
            (Role::Builtin(builtin), None) => match self.builtin(node, builtin) {
                // A project may have a node of its own by such a name.
                Err(cause)
                    if self.bindings.has_stubs
                        && matches!(builtins::op(builtin, node), Op::Data(_)) =>
                {
                    self.notice(node, cause);
                    self.found.stubs.push(node.id);
                    Ok(Op::Leaf)
                }
                compiled => compiled,
            },
            (Role::Unknown, None) => match alias() {
                Some(builtin) => self.builtin(node, builtin),
                None => self.stub(node),
            },
            (Role::Action | Role::Condition, None) => self.stub(node),
        }
    }

    /// `earlier` has the wiring of the nodes before it.
    fn wire(
        &mut self,
        node: Node<'_>,
        op: Op,
        earlier: &[Option<Box<Wiring>>],
    ) -> Result<Wiring, Cause> {
        let parent = node.parent().and_then(|parent| earlier[parent.id.index()].as_ref());
        let scope = parent.map_or(0, |parent| parent.inner_scope.unwrap_or(parent.scope));
        let (mut wiring, unreadable) =
            wire(node, op, scope, &mut self.found.scopes, &self.bindings.models);
        for mut count in self.found.counts.drain(..) {
            count.key = self.found.scopes.key(scope, &count.key.name);
            wiring.counts.push(count);
        }
        wiring.numbers = self.found.numbers;
        match unreadable {
            Some(cause) if !self.bindings.is_lenient => return Err(cause),
            Some(cause) => self.notice(node, cause),
            None => {}
        }
        Ok(wiring)
    }

    fn hosted(&mut self, node: Node<'_>, model: &NodeModel) -> Result<Op, Cause> {
        let count = check_children(node, model)?;
        for (name, value) in node.ports() {
            match model.find_port(name) {
                Some(_) if entry_name(name, value).is_some() => {}
                Some(port) => {
                    port.check(value, count).map_err(|expected| bad(node, name, value, expected))?
                }
                None if self.bindings.ignores_unknown_ports => self.notice_ignored(node, name),
                None => {
                    let ports: Vec<_> = model.ports.iter().map(|port| &*port.name).collect();
                    let ports =
                        if ports.is_empty() { "—".into() } else { ports.join(", ").into() };
                    return Err(bad(node, name, value, Expected::Absent { ports }));
                }
            }
        }
        if let Some(port) =
            model.ports.iter().find(|port| port.is_required && given(node, port).is_none())
        {
            return Err(missing(node, port));
        }
        let Some(logic) = self.bindings.controls.get(node.tag()) else {
            return Ok(leaf(node, model.is_stateful));
        };
        let children = node.children().map(|child| child.id.index()).collect();
        self.found.controls.push(Control { logic: logic.clone(), children });
        Ok(Op::Control { index: self.found.controls.len() as u32 - 1 })
    }

    fn stub(&mut self, node: Node<'_>) -> Result<Op, Cause> {
        let (models, role) = (&self.bindings.models, node.role());
        if !self.bindings.has_stubs {
            let known = models.iter().map(|model| &*model.tag).collect::<Vec<_>>().join(", ");
            return Err(match role {
                Role::MissingSubtree => {
                    Cause::UnknownTree { id: node.element().callee().into(), known: String::new() }
                }
                _ => Cause::UnknownLeaf { tag: node.tag().into(), known },
            });
        }
        if role != Role::Unknown {
            check_children(node, &NodeModel::action(""))?;
        }
        // Among a host's own leaves, a stub may well be a slip of the pen.
        if matches!(role, Role::Action | Role::Condition) && models.iter().next().is_some() {
            self.notice(node, Cause::Stubbed { tag: node.tag().into() });
        }
        self.found.stubs.push(node.id);
        let Assumptions { stateful, all_are_stateful, .. } = self.assumptions;
        Ok(leaf(node, *all_are_stateful || stateful.iter().any(|tag| tag == node.tag())))
    }

    fn builtin(&mut self, node: Node<'_>, builtin: Builtin) -> Result<Op, Cause> {
        let model = builtin.model();
        let count = check_children(node, model)?;
        if let Some((name, _)) = node.ports().find(|(name, _)| model.find_port(name).is_none()) {
            self.notice_ignored(node, name);
        }
        let op = builtins::op(builtin, node);
        if let Op::Data(_) = op {
            let is_missing = |port: &&PortModel| port.is_required && given(node, port).is_none();
            return model
                .ports
                .iter()
                .find(is_missing)
                .map_or(Ok(op), |port| Err(missing(node, port)));
        }
        for (index, port) in model.ports.iter().enumerate() {
            self.found.numbers[index] = self.number(node, port, count)?;
            if let Some(name) = given(node, port).and_then(|(port, text)| entry_name(port, text)) {
                let is_assumed = self.found.assumed.last().is_some_and(|assumed| assumed.is_set);
                // Its slot is settled when the node is wired.
                let key = Key { slot: 0, name: name.into() };
                self.found.counts.push(Count { key, model: port, index, is_assumed });
            }
        }
        Ok(op.with_numbers(self.found.numbers, count))
    }

    fn number(&mut self, node: Node<'_>, port: &PortModel, children: usize) -> Result<f64, Cause> {
        let (name, text) = match (given(node, port), &port.default) {
            (Some((name, text)), _) if text.trim() == "{=}" => {
                (name, self.assume(node, format!("{{{name}}}"), port))
            }
            (Some((name, text)), _) if entry_name(name, text).is_some() => {
                (name, self.assume(node, text.trim().into(), port))
            }
            (Some((name, text)), _) => (name, text.into()),
            // Nav2 always wrapped until it got this port, and then did not by default.
            (None, _) if port.name == "wrap_around" => match self.declared_default(node, port) {
                Some(default) => (&*port.name, default),
                None => {
                    (&*port.name, self.assume(node, format!("{}.{}", node.tag(), port.name), port))
                }
            },
            (None, Some(default)) => (&*port.name, default.clone()),
            (None, None) if node.role() == Role::Unknown => {
                (&*port.name, self.assume(node, format!("{}.{}", node.tag(), port.name), port))
            }
            (None, None) => return Err(missing(node, port)),
        };
        port.kind
            .check(port.kind.parse(as_the_library_reads(port, &text)), children)
            .map_err(|expected| bad(node, name, &text, expected))
    }

    fn declared_default(&self, node: Node<'_>, port: &PortModel) -> Option<String> {
        self.declared.get(node.tag())?.find_port(&port.name)?.default.clone()
    }

    fn assume(&mut self, node: Node<'_>, key: String, port: &PortModel) -> String {
        // A draft of version 1 has one value for every port that is written as `{=}`.
        let shared =
            given(node, port).and_then(|(_, text)| self.assumptions.values.get(text.trim()));
        let set = self.assumptions.values.get(&key).or(shared).copied();
        let value = set.or(port.kind.parse(port.example())).unwrap_or_default();
        let is_set = set.is_some();
        self.found.assumed.push(Assumed { node: node.id, key, kind: port.kind, value, is_set });
        value.to_string()
    }

    /// A misspelt attribute would otherwise leave its default in force without a word.
    fn notice_ignored(&mut self, node: Node<'_>, name: &str) {
        self.notice(
            node,
            Cause::IgnoredAttribute { tag: node.tag().into(), attribute: name.into() },
        );
    }

    fn notice(&mut self, node: Node<'_>, cause: Cause) {
        if self.found.noticed.insert((node.file(), node.element().index)) {
            self.found.notices.push(node.diagnostic(cause));
        }
    }
}

fn leaf(node: Node<'_>, is_stateful: bool) -> Op {
    if is_stateful && node.role() != Role::Condition { Op::StatefulLeaf } else { Op::Leaf }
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

/// The name that a node gives a port by, and its value.
fn given<'a>(node: Node<'a>, port: &'a PortModel) -> Option<(&'a str, &'a str)> {
    port.names().find_map(|name| Some((name, node.attribute(name)?)))
}

fn check_children(node: Node<'_>, model: &NodeModel) -> Result<usize, Cause> {
    let (found, min, max) = (node.children().count(), model.min_children, model.max_children);
    model.takes(found).then_some(found).ok_or_else(|| Cause::ChildCount {
        tag: node.tag().into(),
        min,
        max,
        found,
    })
}

fn missing(node: Node<'_>, port: &PortModel) -> Cause {
    Cause::MissingAttribute { tag: node.tag().into(), attribute: port.name.clone() }
}

fn bad(node: Node<'_>, attribute: &str, value: &str, expected: Expected) -> Cause {
    Cause::BadAttribute {
        tag: node.tag().into(),
        attribute: attribute.into(),
        value: value.into(),
        expected,
    }
}
