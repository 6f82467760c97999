//! The walk over an outline that checks each node, and gives it its logic and its memory.

use super::assumptions::Assumptions;
use super::bindings::Bindings;
use super::builtins;
use super::numbers::Numbers;
use super::ports::{bad, check_children, check_required, check_values};
use super::wiring::wire;
use crate::blackboard::Scopes;
use crate::diagnostic::{Cause, Diagnostic, Expected, Severity};
use crate::model::{Builtin, NodeModel};
use crate::runtime::code::{Code, Op};
use crate::runtime::control::Control;
use crate::runtime::wiring::{Count, Wiring};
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
        // A missing file matters only if a missing subtree is called, which is refused below.
        let is_fatal = |notice: &&Diagnostic| {
            notice.severity == Severity::Error
                && !matches!(
                    notice.cause,
                    Cause::MissingInclude { .. } | Cause::MissingSubtree { .. }
                )
        };
        if let Some(error) = outline.notices().iter().find(is_fatal) {
            return Err(error.clone());
        }
        if outline.is_empty() {
            return Err(outline.main().1.diagnostic(Cause::Empty));
        }
    }
    let mut compiler = Compiler { bindings, assumptions, found: Found::default() };
    let scopes = &mut compiler.found.scopes;
    if outline.nodes().next().is_some_and(|root| root.is_version_3()) {
        scopes.disable_globals();
    }
    let host_entries =
        bindings.entries.iter().map(|name| scopes.key(0, name, None).entry).collect();
    let (mut code, mut timeouts) = (Vec::with_capacity(outline.len()), Vec::new());
    let mut wiring = Vec::with_capacity(outline.len());
    // One byte of status a node comes first, then the memory of those that have any.
    let mut state_bytes = outline.len();
    for node in outline.nodes() {
        let (op, wired) = compiler.node(node, &wiring).map_err(|cause| node.diagnostic(cause))?;
        let has_hooks = !wired.conditions.is_empty() || !wired.hooks.is_empty();
        let has_counts = !wired.counts.is_empty();
        code.push(Code {
            op,
            has_hooks,
            has_counts,
            end: node.end().0,
            memory: state_bytes as u32,
        });
        wiring.push((!wired.is_bare()).then(|| Box::new(wired)));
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
        host_entries,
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
    assumed: Vec<Assumed>,
    notices: Vec<Diagnostic>,
    /// An element gets each notice once, however often its tree is called.
    noticed: HashSet<(usize, usize, String)>,
}

struct Compiler<'a> {
    bindings: &'a Bindings,
    assumptions: &'a Assumptions,
    found: Found,
}

/// A node's logic.
struct Logic<'a> {
    op: Op,
    /// The built-in that it is, or behaves as.
    builtin: Option<Builtin>,
    numbers: Numbers<'a>,
}

impl From<Op> for Logic<'_> {
    fn from(op: Op) -> Self {
        Self { op, builtin: None, numbers: Numbers::default() }
    }
}

impl<'a> Compiler<'a> {
    /// `earlier` has the wiring of the nodes before it.
    fn node(
        &mut self,
        node: Node<'a>,
        earlier: &[Option<Box<Wiring>>],
    ) -> Result<(Op, Wiring), Cause> {
        let Logic { op, builtin, numbers } = self.logic(node)?;
        let parent = node.parent().and_then(|parent| earlier[parent.id.index()].as_ref());
        let scope = parent.map_or(0, |parent| parent.inner_scope.unwrap_or(parent.scope));
        let model = builtin.map(Builtin::model).or(node.model(&self.bindings.models));
        let scopes = &mut self.found.scopes;
        let mut wiring = wire(node, op, model, scope, scopes);
        wiring.numbers = numbers.values;
        wiring.counts.extend(numbers.entries.into_iter().map(
            |(name, model, index, is_assumed)| Count {
                key: scopes.key(scope, name, Some(node.id)),
                model,
                index,
                is_assumed,
            },
        ));
        self.found.assumed.extend(numbers.assumed);
        for (attribute, script) in wiring.scripts() {
            if let Some(fault) = script.fault().cloned().map(Box::new) {
                let cause =
                    Cause::BadScript { tag: node.tag().into(), attribute: attribute.into(), fault };
                if !self.bindings.is_lenient {
                    return Err(cause);
                }
                self.notice(node, cause);
            }
        }
        Ok((op, wiring))
    }

    fn logic(&mut self, node: Node<'a>) -> Result<Logic<'a>, Cause> {
        let builtin = match node.role() {
            Role::Builtin(builtin) => Some(builtin),
            Role::Unknown => self.assumptions.aliases.get(node.tag()).copied(),
            _ => None,
        };
        let op = match (node.role(), self.bindings.models.get(node.tag()), builtin) {
            (Role::Subtree, ..) => {
                Ok(Op::Map { success: Status::Success, failure: Status::Failure })
            }
            (Role::MissingSubtree, ..) | (_, None, None) => self.stub(node),
            (_, Some(model), _) => self.hosted(node, model),
            (_, None, Some(builtin)) => match check_builtin(node, builtin) {
                Ok(op) => return self.with_numbers(node, builtin, op),
                refused => refused,
            },
        };
        // A node that the library would refuse answers like a leaf, so that the rest can be run.
        let op = op.or_else(|cause| {
            self.forgive(node, cause)?;
            self.found.stubs.push(node.id);
            Ok(Op::Leaf)
        });
        op.map(Logic::from)
    }

    fn hosted(&mut self, node: Node<'_>, model: &NodeModel) -> Result<Op, Cause> {
        check_children(node, model)?;
        let unknown = node.ports().find(|(name, _)| model.find_port(name).is_none());
        if let Some((name, value)) =
            unknown.filter(|_| !self.bindings.ignores_unknown_ports && !self.bindings.has_stubs)
        {
            let ports: Vec<_> = model.ports.iter().map(|port| &*port.name).collect();
            let ports = if ports.is_empty() { "—".into() } else { ports.join(", ").into() };
            return Err(bad(node, name, value, Expected::Absent { ports }));
        }
        check_values(node, model.ports.iter())?;
        check_required(node, model)?;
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
        if matches!(role, Role::Action | Role::Condition) {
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

    fn with_numbers(
        &mut self,
        node: Node<'a>,
        builtin: Builtin,
        op: Op,
    ) -> Result<Logic<'a>, Cause> {
        let mut numbers = Numbers::default();
        if !op.works_on_entries() {
            numbers = Numbers::read(node, builtin.model(), self.assumptions)?;
        }
        numbers.errors.drain(..).try_for_each(|cause| self.forgive(node, cause))?;
        let op = op.with_numbers(numbers.values, node.children().count());
        Ok(Logic { op, builtin: Some(builtin), numbers })
    }

    /// An error in the file is only a notice in a tree that has stubs.
    fn forgive(&mut self, node: Node<'_>, cause: Cause) -> Result<(), Cause> {
        if !self.bindings.has_stubs {
            return Err(cause);
        }
        self.notice(node, cause);
        Ok(())
    }

    fn notice(&mut self, node: Node<'_>, cause: Cause) {
        if self.found.noticed.insert((node.file(), node.element().index, cause.to_string())) {
            self.found.notices.push(node.diagnostic(cause));
        }
    }
}

fn check_builtin(node: Node<'_>, builtin: Builtin) -> Result<Op, Cause> {
    let (model, op) = (builtin.model(), builtins::op(builtin, node));
    check_children(node, model)?;
    if op.works_on_entries() {
        check_required(node, model)?;
        check_values(node, model.ports.iter().filter(|port| port.choices.is_empty()))?;
    }
    Ok(op)
}

fn leaf(node: Node<'_>, is_stateful: bool) -> Op {
    if is_stateful && node.role() != Role::Condition { Op::StatefulLeaf } else { Op::Leaf }
}
