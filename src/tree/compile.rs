//! Checks an outline and turns it into the flat array that the engine runs.

use super::engine::{Code, Op};
use super::{
    Builtin, Cause, Node, NodeId, Outline, Port, PortKind, Problem, Project, Role, Status, TICK_MS,
};
use litemap::LiteMap;
use serde::Serialize;
use std::collections::HashSet;
use std::sync::Arc;

/// What a file leaves open, as its user has settled it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assumptions {
    /// Counts and durations, by [`Assumed::key`].
    pub values: LiteMap<String, f64>,
    /// The built-in that each unknown control or decorator behaves as, by tag.
    pub aliases: LiteMap<String, Builtin>,
    /// Tags of leaves that are conditions, whatever the file declares.
    pub conditions: Vec<&'static str>,
}

/// A count or duration that the file does not give.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Assumed {
    /// The node that needs it.
    pub node: NodeId,
    /// The `{port}`, or `Tag.attribute` where an alias needs an attribute that its node lacks.
    pub key: String,
    /// What it is.
    pub kind: PortKind,
    /// The value in use.
    pub value: f64,
    /// Whether the user has set it.
    pub is_set: bool,
}

/// A compiled tree. It never changes, and any number of agents and threads can share it.
#[derive(Debug)]
pub struct Tree {
    pub(super) code: Box<[Code]>,
    pub(super) state_bytes: usize,
    /// They act between ticks, so they are looked at before each.
    pub(super) timeouts: Box<[NodeId]>,
    outline: Arc<Outline>,
    assumed: Vec<Assumed>,
    notices: Vec<Problem>,
}

impl Tree {
    /// Compiles the main tree of one file.
    pub fn from_xml(xml: &str) -> Result<Self, Problem> {
        Self::compile(Outline::new(&Project::from_xml(xml))?.into(), &Assumptions::default())
    }

    /// Compiles an outline, or names its first wrong child count or bad attribute.
    pub fn compile(outline: Arc<Outline>, assumptions: &Assumptions) -> Result<Self, Problem> {
        let mut compiler = Compiler {
            assumptions,
            assumed: Vec::new(),
            notices: Vec::new(),
            noticed: HashSet::new(),
        };
        let (mut code, mut timeouts) = (Vec::with_capacity(outline.len()), Vec::new());
        // One byte of status a node comes first, then the memory of those that have any.
        let mut state_bytes = outline.len();
        for node in outline.nodes() {
            let op = compiler.op(node)?;
            let guards = node.guards().fold(0, |bits, (guard, _)| bits | 1 << guard as u8);
            code.push(Code { op, guards, end: node.end().0, memory: state_bytes as u32 });
            state_bytes += op.memory_bytes();
            if let Op::Timeout { .. } = op {
                timeouts.push(node.id);
            }
        }
        let Compiler { assumed, notices, .. } = compiler;
        Ok(Self {
            code: code.into(),
            state_bytes,
            timeouts: timeouts.into(),
            outline,
            assumed,
            notices,
        })
    }

    /// Its nodes, with their names and attributes.
    pub fn outline(&self) -> &Arc<Outline> {
        &self.outline
    }

    /// Each count or duration that the file does not give, by node.
    pub fn assumed(&self) -> &[Assumed] {
        &self.assumed
    }

    /// Those of one node.
    pub fn assumed_at(&self, node: NodeId) -> &[Assumed] {
        let from = |node: u32| self.assumed.partition_point(|value| value.node.0 < node);
        &self.assumed[from(node.0)..from(node.0.saturating_add(1))]
    }

    /// The outline's notices, and those about attributes.
    pub fn notices(&self) -> impl Iterator<Item = &Problem> {
        self.outline.notices().iter().chain(&self.notices)
    }

    /// Whether the node is answered by the tree's [`Leaves`](super::Leaves).
    pub fn is_custom(&self, node: NodeId) -> bool {
        self.code
            .get(node.index())
            .is_some_and(|code| matches!(code.op, Op::Action | Op::Condition))
    }

    /// What `read` makes of each custom node, by node: the table that [`Leaves`](super::Leaves) look in.
    pub fn bind<L>(
        &self,
        read: impl Fn(Node<'_>) -> Result<L, Cause>,
    ) -> Result<Vec<Option<L>>, Problem> {
        if self.outline.is_empty() {
            return Err(self.outline.main().1.problem(Cause::Empty));
        }
        let bind = |node: Node<'_>| {
            self.is_custom(node.id)
                .then(|| read(node))
                .transpose()
                .map_err(|cause| node.problem(cause))
        };
        self.outline.nodes().map(bind).collect()
    }
}

struct Compiler<'a> {
    assumptions: &'a Assumptions,
    assumed: Vec<Assumed>,
    notices: Vec<Problem>,
    noticed: HashSet<(usize, usize)>,
}

impl Compiler<'_> {
    fn op(&mut self, node: Node<'_>) -> Result<Op, Problem> {
        let leaf = |op| check_children(node, (0, Some(0))).map(|_| op);
        match node.role() {
            Role::Builtin(builtin) => self.builtin(node, builtin),
            Role::Subtree => Ok(Op::Map { success: Status::Success, failure: Status::Failure }),
            Role::Action if self.assumptions.conditions.contains(&node.tag()) => {
                leaf(Op::Condition)
            }
            Role::Action | Role::MissingSubtree => leaf(Op::Action),
            Role::Condition => leaf(Op::Condition),
            Role::Unknown => match self.assumptions.aliases.get(node.tag()) {
                Some(&builtin) => self.builtin(node, builtin),
                None => Ok(Op::Action),
            },
        }
    }

    fn builtin(&mut self, node: Node<'_>, builtin: Builtin) -> Result<Op, Problem> {
        use Status::{Failure, Running, Success};
        let count = check_children(node, builtin.children())?;
        self.notice_ignored(node, builtin);
        let mut values = [0.0; 2];
        for (value, port) in values.iter_mut().zip(builtin.ports()) {
            *value = self.value(node, port, count)?;
        }
        let [first, second] = values;
        let of_children =
            |value: f64| if value < 0.0 { count as f64 + value + 1.0 } else { value } as u32;
        let ticks = |millis: f64| (millis / f64::from(TICK_MS)).ceil() as u32;
        let limit = (first >= 0.0).then_some(first as u32);
        let children = count as u32;
        Ok(match builtin {
            Builtin::Sequence => Op::Chain { proceed_on: Success, children },
            Builtin::Fallback => Op::Chain { proceed_on: Failure, children },
            Builtin::ReactiveSequence => Op::Reactive { proceed_on: Success },
            Builtin::ReactiveFallback => Op::Reactive { proceed_on: Failure },
            Builtin::SequenceWithMemory => Op::SequenceWithMemory { children },
            Builtin::Parallel => Op::Parallel {
                successes: of_children(first),
                failures: of_children(second),
                skips_succeed: first < 0.0,
            },
            Builtin::ParallelAll => Op::ParallelAll { failures: of_children(first) },
            Builtin::IfThenElse => Op::IfThenElse,
            Builtin::WhileDoElse => Op::WhileDoElse,
            Builtin::Inverter => Op::Map { success: Failure, failure: Success },
            Builtin::ForceSuccess => Op::Map { success: Success, failure: Success },
            Builtin::ForceFailure => Op::Map { success: Failure, failure: Failure },
            Builtin::KeepRunningUntilFailure => Op::Map { success: Running, failure: Failure },
            Builtin::Repeat => Op::Loop { again_on: Success, limit },
            Builtin::RetryUntilSuccessful => Op::Loop { again_on: Failure, limit },
            Builtin::RunOnce => Op::RunOnce { then_skip: first > 0.0 },
            Builtin::Timeout => Op::Timeout { ticks: ticks(first) },
            // Even a delay of 0 goes through a timer, which fires after the tick.
            Builtin::Delay => Op::Delay { ticks: ticks(first).max(1) },
            Builtin::AlwaysSuccess => Op::Always(Success),
            Builtin::AlwaysFailure => Op::Always(Failure),
            Builtin::Sleep => Op::Sleep { ticks: ticks(first) },
            Builtin::RecoveryNode => Op::Recovery { retries: first as u32 },
            Builtin::PipelineSequence => Op::Pipeline,
            Builtin::RoundRobin => Op::RoundRobin { wraps: first > 0.0, children },
            Builtin::RateController => Op::Rate { ticks: ticks(1000.0 / first) },
        })
    }

    fn value(&mut self, node: Node<'_>, port: &Port, children: usize) -> Result<f64, Problem> {
        let (tag, name) = (node.tag(), port.names[0]);
        let given = port.names.iter().find_map(|&name| Some((name, node.attribute(name)?)));
        let (attribute, text, value) = match (given, port.default) {
            (Some((name, text)), _) if is_port(text) => {
                (name, None, Some(self.assume(node, text.trim().into(), port)))
            }
            (Some((name, text)), _) => (name, Some(text), port.kind.parse(text)),
            (None, Some(default)) => return Ok(default),
            (None, None) if node.role() == Role::Unknown => {
                (name, None, Some(self.assume(node, format!("{tag}.{name}"), port)))
            }
            (None, None) => {
                return Err(node
                    .problem(Cause::MissingAttribute { tag: tag.into(), attribute: name.into() }));
            }
        };
        port.kind.check(value, children).map_err(|expected| {
            let value = text.map_or_else(|| value.unwrap_or_default().to_string(), String::from);
            node.problem(Cause::BadAttribute {
                tag: tag.into(),
                attribute: attribute.into(),
                value: value.into(),
                expected,
            })
        })
    }

    fn assume(&mut self, node: Node<'_>, key: String, port: &Port) -> f64 {
        let set = self.assumptions.values.get(&key).copied();
        let value = set.unwrap_or(port.assumed());
        self.assumed.push(Assumed {
            node: node.id,
            key,
            kind: port.kind,
            value,
            is_set: set.is_some(),
        });
        value
    }

    /// A misspelt attribute would otherwise leave its default in force without a word.
    fn notice_ignored(&mut self, node: Node<'_>, builtin: Builtin) {
        let is_known = |name: &str| {
            name.starts_with('_')
                || matches!(name, "name" | "ID")
                || builtin.ports().iter().any(|port| port.names.contains(&name))
        };
        if let Some((name, _)) = node.attributes().find(|(name, _)| !is_known(name))
            && self.noticed.insert((node.file(), node.element().index))
        {
            self.notices.push(node.problem(Cause::IgnoredAttribute {
                tag: node.tag().into(),
                attribute: name.into(),
            }));
        }
    }
}

/// `{name}`, or `${name}` in version 3, reads the blackboard.
fn is_port(text: &str) -> bool {
    let text = text.trim();
    (text.starts_with('{') || text.starts_with("${")) && text.ends_with('}')
}

fn check_children(node: Node<'_>, (min, max): (usize, Option<usize>)) -> Result<usize, Problem> {
    let found = node.children().count();
    if found < min || max.is_some_and(|max| found > max) {
        return Err(node.problem(Cause::ChildCount { tag: node.tag().into(), min, max, found }));
    }
    Ok(found)
}
