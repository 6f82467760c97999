//! What the built-ins that work on entries decide. None of it ticks a node.

use super::code::{DataLeaf, Item};
use super::wiring::{Count, Wiring};
use crate::blackboard::{Board, Fault, Key, Scopes, Value};
use crate::status::{NodeId, Status};

/// One node's view of the blackboard.
pub(super) struct Data<'a> {
    pub node: NodeId,
    pub wiring: &'a Wiring,
    pub scopes: &'a Scopes,
    pub board: &'a mut Board,
}

/// The private entry in which a loop keeps its items.
pub(crate) const ITEMS: &str = " items";
/// The port of the entry that a SetBlackboard writes, if the file spells its name out.
pub(crate) const TARGET: &str = " target";
/// The port of the entry that stands for a robot's answer.
pub(crate) const SENSE: &str = " sense";

impl Data<'_> {
    /// `seen` is how many writes of its entry the node has seen.
    pub fn run(&mut self, leaf: DataLeaf, seen: &mut u32) -> Result<bool, Box<Fault>> {
        match leaf {
            DataLeaf::Set { is_version_3 } => self.set(is_version_3),
            DataLeaf::Unset => {
                let name = self.text("key")?;
                self.scopes.unset(self.board, self.wiring.scope, &name, self.node);
                Ok(true)
            }
            DataLeaf::WasUpdated => Ok(self.is_updated(seen)),
        }
    }

    pub fn is_updated(&self, seen: &mut u32) -> bool {
        let writes = self.wiring.key("entry").and_then(|key| self.board.writes(key.entry));
        writes.is_some_and(|writes| std::mem::replace(seen, writes) != writes)
    }

    /// The first case that matches, from 0.
    pub fn case(&self, cases: usize, compares_text: bool) -> Option<usize> {
        let variable = self.wiring.read(self.board, "variable").ok()?;
        let names = ["case_1", "case_2", "case_3", "case_4", "case_5", "case_6"];
        let matches = |name: &&str| {
            self.wiring.read(self.board, name).is_ok_and(|case| {
                if compares_text {
                    case.to_string() == variable.to_string()
                } else {
                    case.matches(variable)
                }
            })
        };
        names[..cases].iter().position(matches)
    }

    /// Whether `value_A` and `value_B` can both be read as one kind, and are then equal.
    pub fn is_match(&self, kind: Item) -> bool {
        let read = |port| item(kind, &self.text(port).ok()?).ok();
        match (read("value_A"), read("value_B")) {
            (Some(Value::Real(one)), Some(Value::Real(other))) => Value::is_near(one, other),
            (one, other) => one.is_some() && one == other,
        }
    }

    /// The status that a port names.
    pub fn status(&self, port: &str) -> Result<Status, Box<Fault>> {
        match &*self.text(port)? {
            "SUCCESS" => Ok(Status::Success),
            "FAILURE" => Ok(Status::Failure),
            "RUNNING" => Ok(Status::Running),
            "SKIPPED" => Ok(Status::Skipped),
            other => Err(Fault::unfit(port, &other.into())),
        }
    }

    /// Checks a loop's queue, and keeps it from later changes.
    pub fn start_loop(&mut self, kind: Item) -> Result<(), Box<Fault>> {
        let queue = self.wiring.read(self.board, "queue")?.clone();
        let Value::Text(text) = &queue else { return Err(Fault::unfit("queue", &queue)) };
        text.split_terminator(';').try_for_each(|text| item(kind, text).map(drop))?;
        self.wiring.write(self.board, ITEMS, queue)
    }

    /// Puts out the item at byte `cursor`, and moves that on. False if none is left.
    pub fn next_item(&mut self, kind: Item, cursor: &mut u32) -> Result<bool, Box<Fault>> {
        let Ok(Value::Text(items)) = self.wiring.read(self.board, ITEMS) else { return Ok(false) };
        let rest = items.get(*cursor as usize..).unwrap_or_default();
        let Some(text) = rest.split_terminator(';').next() else { return Ok(false) };
        *cursor += text.len() as u32 + 1;
        let value = item(kind, text)?;
        self.wiring.write(self.board, "value", value).map(|()| true)
    }

    /// The node's numbers as its entries have them now, and the first fault in those.
    pub fn numbers(&self, children: usize) -> ([f64; 2], Option<Box<Fault>>) {
        let (mut numbers, mut fault) = (self.wiring.numbers, None);
        for Count { key, model, index, is_assumed } in &self.wiring.counts {
            let read = self.board.read(key).and_then(|value| {
                model
                    .kind
                    .check(value.number(), children)
                    .map_err(|_| Fault::unfit(&model.name, value))
            });
            match read {
                Ok(number) => numbers[*index] = number,
                Err(found) if *is_assumed && matches!(*found, Fault::NoValue { .. }) => {}
                Err(found) => fault = fault.or(Some(found)),
            }
        }
        (numbers, fault)
    }

    fn set(&mut self, is_version_3: bool) -> Result<bool, Box<Fault>> {
        self.wiring.key("value").map_or(Ok(()), |source| self.board.require(source))?;
        let target = match self.wiring.key(TARGET) {
            Some(target) => target.clone(),
            None => {
                let name = self.text("output_key")?;
                let found = self.scopes.find_or_add(self.board, self.wiring.scope, &name)?;
                Key { user: Some(self.node), ..found }
            }
        };
        self.board.create(target.entry);
        match self.wiring.read(self.board, "value").ok().cloned() {
            value if is_version_3 => self.board.replace(&target, value),
            Some(value) => self.board.write(&target, &value)?,
            None => return Ok(false),
        }
        Ok(true)
    }

    fn text(&self, port: &str) -> Result<std::sync::Arc<str>, Box<Fault>> {
        Ok(match self.wiring.read(self.board, port)? {
            Value::Text(text) => text.clone(),
            number => number.to_string().into(),
        })
    }
}

fn item(kind: Item, text: &str) -> Result<Value, Box<Fault>> {
    let value = Value::from(text);
    let read = match kind {
        Item::Text => return Ok(value),
        Item::Real => text.parse().ok().map(Value::Real),
        Item::Integer => text.parse().ok().map(Value::Integer),
        Item::Flag => value
            .number()
            .filter(|flag| [0.0, 1.0].contains(flag))
            .map(|flag| Value::Integer(flag as i64)),
    };
    read.ok_or_else(|| Fault::unfit("queue", &value))
}
