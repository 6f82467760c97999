//! The nodes of Nav2 that ask about the robot or its goal. An entry of the main tree stands for each
//! of the robot's answers, and counts as 0 while it has no value.

use crate::blackboard::{Fault, Value};
use crate::runtime::clock::from_millis;
use crate::runtime::code::{At, Code, RobotOp};
use crate::runtime::data::{Data, SENSE};
use crate::runtime::host::Leaves;
use crate::runtime::observer::Observer;
use crate::runtime::run::Run;
use crate::runtime::state::IDLE;
use crate::status::Status::{self, Failure, Running, Success};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The time at which a controller is next due, or the distance that it counts from.
const DUE: usize = 0;
/// A digest of the goals that it last saw.
const GOALS: usize = 2;
/// The child that a PauseResumeController is in. They stand in this order.
const MODE: usize = 0;
const MAIN: u32 = 0;
const PAUSED: u32 = 1;
const ON_PAUSE: u32 = 2;
const ON_RESUME: u32 = 3;

type Outcome = Result<Status, Box<Fault>>;

impl<L: Leaves, O: Observer> Run<'_, L, O> {
    pub fn on_robot(&mut self, at: At, code: &Code, op: RobotOp) -> Status {
        let sense =
            self.data(at).sense().map_err(|fault| self.fault(at, fault)).unwrap_or_default();
        let outcome = match op {
            RobotOp::Distance => self.by_distance(at, code, sense),
            RobotOp::Speed => self.by_speed(at, code, sense),
            RobotOp::GoalUpdated => {
                let is_due = self.has_new_goal(at, code);
                Ok(self.pass_on_if(at, is_due))
            }
            RobotOp::GoalUpdater => {
                self.data(at).copy_goals();
                Ok(self.pass_on(at))
            }
            RobotOp::PathLonger if sense > 0.0 => Ok(self.pass_on(at)),
            RobotOp::PathLonger => Ok(self.end(at, Success)),
            RobotOp::Persistent => self.persistent(at),
            RobotOp::PauseResume => Ok(self.pause_resume(at, code, sense > 0.0)),
        };
        outcome.unwrap_or_else(|fault| self.answer_like_a_leaf(at, fault))
    }

    /// Due once the robot has gone `distance` since the start, or since the child last succeeded.
    fn by_distance(&mut self, at: At, code: &Code, travelled: f64) -> Outcome {
        let distance = self.data(at).number("distance")?;
        let is_first = self.cells.status(at) == IDLE;
        let is_due = (travelled - f64::from_bits(self.cells.long(code, DUE))).abs() >= distance;
        let status = self.pass_on_if(at, is_due);
        if is_first || status == Success {
            self.cells.set_long(code, DUE, travelled.to_bits());
        }
        Ok(status)
    }

    /// Due on a new goal, and otherwise at a rate that rises with the speed.
    fn by_speed(&mut self, at: At, code: &Code, speed: f64) -> Outcome {
        let data = self.data(at);
        let (slowest, fastest) = (data.number("min_speed")?, data.number("max_speed")?);
        let (least, most) = (data.number("min_rate")?, data.number("max_rate")?);
        let is_new = self.has_new_goal(at, code);
        let is_due = is_new || self.clock.now >= self.cells.long(code, DUE);
        if is_due {
            let share = if is_new { 1.0 } else { (speed - slowest) / (fastest - slowest) };
            let rate = (least + share * (most - least)).min(most).max(least);
            self.cells.set_long(
                code,
                DUE,
                self.clock.now.saturating_add(from_millis(1000.0 / rate)),
            );
        }
        Ok(self.pass_on_if(at, is_due))
    }

    /// The first goal of a run is new too.
    fn has_new_goal(&mut self, at: At, code: &Code) -> bool {
        let (seen, goals) = (self.cells.long(code, GOALS), self.data(at).digest_of_goals());
        self.cells.set_long(code, GOALS, goals);
        self.cells.status(at) == IDLE || goals != seen
    }

    /// A sequence whose cursor is an entry, so that a halt keeps it.
    fn persistent(&mut self, at: At) -> Outcome {
        const CURSOR: &str = "current_child_idx";
        let first = self.data(at).number(CURSOR).map_err(|fault| self.fault(at, fault));
        let mut children = self.children(at).enumerate().skip(first.unwrap_or_default() as usize);
        let (cursor, status) = loop {
            match children.next().map(|(index, child)| (index, self.tick(child))) {
                Some((index, Running)) => break (index, Running),
                Some((_, Failure)) => break (0, self.end(at, Failure)),
                Some(_) => {}
                None => break (0, self.end(at, Success)),
            }
        };
        let Data { wiring, board, .. } = self.data(at);
        wiring.write(board, CURSOR, (cursor as i64).into()).map(|()| status)
    }

    /// A request to pause or resume resets the children, and runs the one for that transition first.
    fn pause_resume(&mut self, at: At, code: &Code, is_paused: bool) -> Status {
        let before = if self.cells.status(at) == IDLE { MAIN } else { self.cells.word(code, MODE) };
        let mode = match (before, is_paused) {
            (MAIN | ON_RESUME, true) => ON_PAUSE,
            (PAUSED | ON_PAUSE, false) => ON_RESUME,
            _ => before,
        };
        if mode != before {
            self.clear(at);
        }
        let child = self.children(at).nth(mode as usize);
        let status = child.map_or(Success, |child| self.tick(child));
        let next = match (mode, status) {
            (_, Failure) => return self.end(at, Failure),
            (_, Running) => mode,
            (MAIN, _) => return self.end(at, Success),
            (ON_RESUME, _) => MAIN,
            _ => PAUSED,
        };
        self.cells.set_word(code, MODE, next);
        Running
    }
}

impl Data<'_> {
    fn number(&self, port: &str) -> Result<f64, Box<Fault>> {
        let value = self.wiring.read(self.board, port)?;
        value.number().ok_or_else(|| Fault::unfit(port, value))
    }

    fn sense(&self) -> Result<f64, Box<Fault>> {
        let given =
            self.wiring.key(SENSE).and_then(|key| Some((key, self.board.value(key.entry)?)));
        given.map_or(Ok(0.0), |(key, value)| {
            value.number().ok_or_else(|| Fault::unfit(&key.name, value))
        })
    }

    fn digest_of_goals(&self) -> u64 {
        let mut digest = DefaultHasher::new();
        for port in ["goal", "goals"] {
            match self.wiring.read(self.board, port).ok() {
                Some(Value::Text(text)) => text.hash(&mut digest),
                number => number.and_then(Value::number).map(f64::to_bits).hash(&mut digest),
            }
        }
        digest.finish()
    }

    /// Any value stands for a pose, so the copy may change its kind.
    fn copy_goals(&mut self) {
        for (from, to) in [("input_goal", "output_goal"), ("input_goals", "output_goals")] {
            if let Some((goal, target)) =
                self.wiring.read(self.board, from).ok().cloned().zip(self.wiring.key(to))
            {
                self.board.replace(target, Some(goal));
            }
        }
    }
}
