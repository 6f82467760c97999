//! What one agent remembers between ticks.

use super::clock::{Clock, Nanos};
use super::code::{At, Code};
use crate::blackboard::Board;
use crate::status::Status;
use std::time::Duration;

/// Skipped is never stored, so it stands for idle: a node that is skipped by itself is idle.
pub(super) const IDLE: Status = Status::Skipped;

/// One agent's progress through a [`Tree`](crate::Tree): a byte a node, and a word or two
/// for each node that counts something. A copy is a snapshot.
#[derive(Debug, PartialEq)]
pub struct State {
    bytes: Box<[u8]>,
    time: Nanos,
    /// None while it has no entries, so that such a tree pays nothing for them.
    pub(crate) board: Option<Box<Board>>,
    /// The program that it belongs to.
    pub(super) program: u32,
    pub(super) has_yielded: bool,
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { bytes: self.bytes.clone(), board: self.board.clone(), ..*self }
    }

    /// It allocates nothing, if both are of one tree.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.bytes.clone_from(&source.bytes);
        match (&mut self.board, &source.board) {
            (Some(board), Some(source)) => board.copy_from(source),
            (board, source) => board.clone_from(source),
        }
        (self.time, self.program, self.has_yielded) =
            (source.time, source.program, source.has_yielded);
    }
}

impl State {
    pub(super) fn new(program: u32, bytes: usize, board: Option<Box<Board>>) -> Self {
        Self { bytes: vec![0; bytes].into(), time: 0, board, program, has_yielded: false }
    }

    /// The memory that it takes, on the stack and the heap together.
    pub fn size(&self) -> usize {
        size_of::<Self>() + self.bytes.len() + self.board.as_ref().map_or(0, |board| board.size())
    }

    /// Whether the last tick left a node running that waits for nothing, such as a `Repeat` between
    /// two cycles. BehaviorTree.CPP's `tickOnce` ticks again at once then, and so may a host.
    pub fn has_yielded(&self) -> bool {
        self.has_yielded
    }

    /// The sum of the times that its ticks were given.
    pub fn time(&self) -> Duration {
        Duration::from_nanos(self.time)
    }

    /// Its entries.
    pub fn board(&self) -> &Board {
        self.board.as_deref().unwrap_or(Board::EMPTY)
    }

    pub(super) fn is_running(&self, at: At) -> bool {
        self.bytes.get(at) == Some(&(Status::Running as u8))
    }

    pub(super) fn make_idle(&mut self, at: At) {
        Cells(&mut self.bytes).store(at, IDLE);
    }

    /// Moves the clock on, unless this is the state of another program.
    #[inline(always)]
    pub(super) fn next_tick(
        &mut self,
        program: u32,
        elapsed: Duration,
    ) -> Option<(Clock, Cells<'_>, &mut Option<Box<Board>>)> {
        (self.program == program).then(|| {
            let clock = Clock::after(self.time, elapsed);
            self.time = clock.now;
            (clock, Cells(&mut self.bytes), &mut self.board)
        })
    }
}

/// A state's bytes during a tick.
pub(super) struct Cells<'a>(&'a mut [u8]);

impl Cells<'_> {
    #[inline(always)]
    pub fn status(&self, at: At) -> Status {
        match self.0[at] & 3 {
            0 => IDLE,
            1 => Status::Running,
            2 => Status::Success,
            _ => Status::Failure,
        }
    }

    #[inline(always)]
    pub fn store(&mut self, at: At, status: Status) {
        self.0[at] = status as u8;
    }

    #[inline(always)]
    pub fn word(&self, code: &Code, word: usize) -> u32 {
        let mut bytes = [0; 4];
        bytes.copy_from_slice(&self.0[code.memory as usize + word * 4..][..4]);
        u32::from_le_bytes(bytes)
    }

    #[inline(always)]
    pub fn set_word(&mut self, code: &Code, word: usize, value: u32) {
        self.0[code.memory as usize + word * 4..][..4].copy_from_slice(&value.to_le_bytes());
    }

    /// The child that a node's first word points to; at first, its first child.
    #[inline(always)]
    pub fn cursor(&self, at: At, code: &Code) -> At {
        at + 1 + self.word(code, 0) as At
    }

    #[inline(always)]
    pub fn set_cursor(&mut self, at: At, code: &Code, child: At) {
        self.set_word(code, 0, (child - at - 1) as u32);
    }

    /// Two words as one number.
    pub fn long(&self, code: &Code, word: usize) -> u64 {
        u64::from(self.word(code, word + 1)) << 32 | u64::from(self.word(code, word))
    }

    pub fn set_long(&mut self, code: &Code, word: usize, value: u64) {
        self.set_word(code, word, value as u32);
        self.set_word(code, word + 1, (value >> 32) as u32);
    }

    /// Adds 1 to a word, and returns it.
    pub fn count(&mut self, code: &Code, word: usize) -> u32 {
        let count = self.word(code, word).saturating_add(1);
        self.set_word(code, word, count);
        count
    }
}
