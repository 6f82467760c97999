//! What a person has set, and a run, as the lines of a draft. Each line is a kind, and fields that
//! line ends part.

use super::environment::{Run, Setup};
use rewind_bt::debug::{EntryName, Input, Override, ValueEdit};
use rewind_bt::xml::{Node, Outline};
use rewind_bt::{NodeId, Value};
use std::fmt::Display;
use std::str::FromStr;

/// A kind, and its fields.
pub type Line = (String, String);

/// Writes and reads the lines of one tree. A node goes by its tree, its way from the root and its
/// tag, so that the lines of a draft's other trees can wait beside these.
pub(super) struct Scribe<'a> {
    outline: &'a Outline,
    tree: String,
}

fn line(kind: &str, fields: &[&dyn Display]) -> Line {
    (kind.into(), Vec::from_iter(fields.iter().map(|field| field.to_string())).join("\n"))
}

/// The last may have line ends of its own.
fn fields<const N: usize>(text: &str) -> Option<[&str; N]> {
    Vec::from_iter(text.splitn(N, '\n')).try_into().ok()
}

/// An empty field takes a decision back.
fn or_empty(value: Option<impl Display>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

fn optional<T: FromStr>(field: &str) -> Option<Option<T>> {
    if field.is_empty() { Some(None) } else { field.parse().ok().map(Some) }
}

fn value(field: &str) -> Option<Value> {
    (!field.is_empty()).then(|| Value::from_typed(field))
}

impl<'a> Scribe<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        let path = outline.documents().next().map_or("", |entry| entry.path());
        Self {
            outline,
            tree: format!("{path}#{}", outline.main_id().unwrap_or_default()).replace('\n', " "),
        }
    }

    pub fn write_setup(&self, setup: &Setup) -> Vec<Line> {
        let stops = setup
            .breakpoints
            .iter()
            .map(|&(node, outcome)| line("stop", &[&self.address(Some(node)), &outcome]));
        let watches = setup
            .watches
            .iter()
            .map(|entry| line("watch", &[&self.address(entry.subtree), &entry.name]));
        setup
            .overrides
            .changes()
            .map(|change| self.write_override(&change))
            .chain(stops)
            .chain(watches)
            .collect()
    }

    /// None if the line is not about this tree.
    pub fn read_setup(&self, (kind, text): &Line, setup: &mut Setup) -> Option<()> {
        match (&**kind, fields(text)?) {
            ("stop", [node, outcome]) => {
                _ = setup.breakpoints.insert((self.node(node)??, outcome.parse().ok()?))
            }
            ("watch", [call, name]) => {
                _ = setup.watches.insert(EntryName { subtree: self.node(call)?, name: name.into() })
            }
            _ => setup.overrides.apply(self.read_override(kind, text)?),
        }
        Some(())
    }

    pub fn write_run(
        &self,
        Run { start, inputs, cursor }: &Run,
        selected: Option<NodeId>,
    ) -> Vec<Line> {
        let inputs = inputs.iter().map(|(tick, input)| {
            let (kind, text) = match input {
                Input::World(change) => line("change", &[change]),
                Input::Override(change) => self.write_override(change),
                Input::Edit(steps, edit) => line("edit", &[steps, &self.write_edit(edit)]),
            };
            (format!("{tick} {kind}"), text)
        });
        let ends = [
            line("start", &[&start.0, &start.1]),
            line("cursor", &[&cursor.0, &cursor.1, &self.address(selected)]),
        ];
        ends.into_iter().chain(inputs).collect()
    }

    /// With the node that was selected.
    pub fn read_run(&self, lines: &[Line]) -> Option<(Run, Option<NodeId>)> {
        let [(_, start), (_, cursor), inputs @ ..] = lines else { return None };
        let ([first, world], [tick, steps, selected]) = (fields(start)?, fields(cursor)?);
        let input = |(key, text): &Line| {
            let (tick, kind) = key.split_once(' ')?;
            let input = match kind {
                "change" => Input::World(text.clone()),
                "edit" => fields(text).and_then(|[steps, edit]| {
                    Some(Input::Edit(steps.parse().ok()?, self.read_edit(edit)?.into()))
                })?,
                _ => Input::Override(self.read_override(kind, text)?.into()),
            };
            Some((tick.parse().ok()?, input))
        };
        let (start, cursor) =
            ((first.parse().ok()?, world.into()), (tick.parse().ok()?, steps.parse().ok()?));
        Some((
            Run { start, inputs: inputs.iter().filter_map(input).collect(), cursor },
            self.node(selected)?,
        ))
    }

    fn write_override(&self, change: &Override) -> Line {
        match change {
            Override::Answer { leaf, status } => line("answer", &[&or_empty(*status), leaf]),
            Override::Script { leaf, script } => {
                line("script", &[&or_empty(script.as_ref()), leaf])
            }
            Override::Output { leaf, port, value } => {
                line("output", &[leaf, port, &or_empty(value.as_ref().map(Value::to_typed))])
            }
            Override::Switch { script, value } => line("switch", &[&or_empty(*value), script]),
            Override::Force { node, status } => {
                line("force", &[&or_empty(*status), &self.address(Some(*node))])
            }
            Override::Value(edit) => line("value", &[&self.write_edit(edit)]),
        }
    }

    fn read_override(&self, kind: &str, text: &str) -> Option<Override> {
        let [first, rest] = fields(text)?;
        Some(match kind {
            "answer" => Override::Answer { leaf: rest.into(), status: optional(first)? },
            "script" => Override::Script { leaf: rest.into(), script: optional(first)? },
            "output" => fields(rest).map(|[port, typed]| Override::Output {
                leaf: first.into(),
                port: port.into(),
                value: value(typed),
            })?,
            "switch" => Override::Switch { script: rest.into(), value: optional(first)? },
            "force" => Override::Force { node: self.node(rest)??, status: optional(first)? },
            "value" => Override::Value(self.read_edit(text)?),
            _ => return None,
        })
    }

    fn write_edit(&self, ValueEdit { entry, value }: &ValueEdit) -> String {
        line(
            "",
            &[
                &self.address(entry.subtree),
                &entry.name,
                &or_empty(value.as_ref().map(Value::to_typed)),
            ],
        )
        .1
    }

    fn read_edit(&self, text: &str) -> Option<ValueEdit> {
        let [call, name, typed] = fields(text)?;
        Some(ValueEdit {
            entry: EntryName { subtree: self.node(call)?, name: name.into() },
            value: value(typed),
        })
    }

    /// `a.xml#Main /0/2 Tag`, with the index of each child on the way. That of no node is empty.
    fn address(&self, node: Option<NodeId>) -> String {
        let Some(node) = node.and_then(|node| self.outline.get(node)) else { return String::new() };
        let index =
            |node: Node<'_>| node.parent()?.children().position(|child| child.id == node.id);
        let way: Vec<_> = [node].into_iter().chain(node.ancestors()).filter_map(index).collect();
        let way: String = way.iter().rev().map(|index| format!("/{index}")).collect();
        format!("{} {way} {}", self.tree, node.tag().replace('\n', " "))
    }

    fn node(&self, address: &str) -> Option<Option<NodeId>> {
        if address.is_empty() {
            return Some(None);
        }
        let (way, tag) = address.strip_prefix(&self.tree)?.strip_prefix(' ')?.split_once(' ')?;
        let mut indices = way.split('/').skip(1);
        let node = indices.try_fold(self.outline.get(NodeId(0))?, |node, index| {
            node.children().nth(index.parse().ok()?)
        })?;
        (node.tag() == tag).then_some(Some(node.id))
    }
}
