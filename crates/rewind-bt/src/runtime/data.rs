//! What the built-ins that work on entries decide. None of it ticks a node.

use super::code::{DataLeaf, Item};
use super::wiring::{Count, Hook, Wiring};
use crate::blackboard::{Board, Fault, Scopes, Value};
use crate::status::Status;

/// One node's view of the blackboard.
pub(super) struct Data<'a> {
    pub wiring: &'a Wiring,
    pub scopes: &'a Scopes,
    pub board: &'a mut Board,
}

/// The private entry in which a loop keeps its items.
pub(crate) const ITEMS: &str = " items";

impl Data<'_> {
    /// `seen` is how many writes of its entry the node has seen.
    pub fn run(&mut self, leaf: DataLeaf, seen: &mut u32) -> Result<bool, Fault> {
        match leaf {
            DataLeaf::Script => self.run_script(Hook::Own).map(|()| true),
            DataLeaf::Condition => self.holds(Hook::Own).map(|truth| truth == Some(true)),
            DataLeaf::Set => self.set(),
            DataLeaf::Unset => {
                let name = self.text("key")?;
                self.scopes.unset(self.board, self.wiring.scope, &name);
                Ok(true)
            }
            DataLeaf::WasUpdated => Ok(self.is_updated(seen)),
        }
    }

    pub fn run_script(&mut self, hook: Hook) -> Result<(), Fault> {
        self.wiring.script(hook).map_or(Ok(()), |script| script.run(self.board).map(drop))
    }

    pub fn holds(&mut self, hook: Hook) -> Result<Option<bool>, Fault> {
        self.wiring.script(hook).map(|script| script.holds(self.board)).transpose()
    }

    pub fn is_updated(&self, seen: &mut u32) -> bool {
        let writes = self.wiring.key("entry").and_then(|key| self.board.writes(key));
        writes.is_some_and(|writes| std::mem::replace(seen, writes) != writes)
    }

    /// The first case that matches, from 0.
    pub fn case(&self, cases: usize) -> Option<usize> {
        let variable = self.wiring.read(self.board, "variable").ok()?;
        let names = ["case_1", "case_2", "case_3", "case_4", "case_5", "case_6"];
        let matches = |name: &&str| {
            self.wiring.read(self.board, name).is_ok_and(|case| case.matches(variable))
        };
        names[..cases].iter().position(matches)
    }

    /// The status that a port names.
    pub fn status(&self, port: &str) -> Result<Status, Fault> {
        match &*self.text(port)? {
            "SUCCESS" => Ok(Status::Success),
            "FAILURE" => Ok(Status::Failure),
            "RUNNING" => Ok(Status::Running),
            "SKIPPED" => Ok(Status::Skipped),
            other => Err(unfit(port, &other.into())),
        }
    }

    /// Checks a loop's queue, and keeps it from later changes.
    pub fn start_loop(&mut self, kind: Item) -> Result<(), Fault> {
        let queue = self.wiring.read(self.board, "queue")?.clone();
        let Value::Text(text) = &queue else { return Err(unfit("queue", &queue)) };
        text.split_terminator(';').try_for_each(|text| item(kind, text).map(drop))?;
        self.wiring.write(self.board, ITEMS, queue)
    }

    /// Puts out the item at byte `cursor`, and moves that on. False if none is left.
    pub fn next_item(&mut self, kind: Item, cursor: &mut u32) -> Result<bool, Fault> {
        let Ok(Value::Text(items)) = self.wiring.read(self.board, ITEMS) else { return Ok(false) };
        let rest = items.get(*cursor as usize..).unwrap_or_default();
        let Some(text) = rest.split_terminator(';').next() else { return Ok(false) };
        *cursor += text.len() as u32 + 1;
        let value = item(kind, text)?;
        self.wiring.write(self.board, "value", value).map(|()| true)
    }

    /// The node's numbers as its entries have them now, and the first fault in those.
    pub fn numbers(&self, children: usize) -> ([f64; 2], Option<Fault>) {
        let (mut numbers, mut fault) = (self.wiring.numbers, None);
        for Count { key, model, index, is_assumed } in &self.wiring.counts {
            let read = self.board.read(key).and_then(|value| {
                model.kind.check(value.number(), children).map_err(|_| unfit(&model.name, value))
            });
            match read {
                Ok(number) => numbers[*index] = number,
                Err(Fault::NoValue { .. }) if *is_assumed => {}
                Err(found) => fault = fault.or(Some(found)),
            }
        }
        (numbers, fault)
    }

    fn set(&mut self) -> Result<bool, Fault> {
        let name = self.text("output_key")?;
        let source = self.wiring.key("value");
        source.map_or(Ok(()), |key| self.board.require(key))?;
        let target = self.scopes.find_or_add(self.board, self.wiring.scope, &name);
        self.board.create(&target);
        match self.wiring.read(self.board, "value").cloned() {
            Ok(value) => self.board.write(&target, value).map(|_| true),
            Err(_) => Ok(false),
        }
    }

    fn text(&self, port: &str) -> Result<std::sync::Arc<str>, Fault> {
        Ok(match self.wiring.read(self.board, port)? {
            Value::Text(text) => text.clone(),
            number => number.to_string().into(),
        })
    }
}

fn item(kind: Item, text: &str) -> Result<Value, Fault> {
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
    read.ok_or_else(|| unfit("queue", &value))
}

fn unfit(port: &str, value: &Value) -> Fault {
    Fault::Unfit { name: port.into(), value: value.quoted() }
}
