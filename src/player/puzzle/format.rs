//! Puzzles as bytes, and back again. `docs/puzzles.md` has the layout.

use super::{Puzzle, Puzzles};
use crate::battle::{Castle, Move, Position, Side};
use crate::player::champion::RatedMove;
use serde::Serialize;
use thiserror::Error;

const MAGIC: &[u8] = b"HMRP";
const VERSION: u8 = 1;
/// What a value of 1 is stored as.
const CERTAIN: f64 = u16::MAX as f64;

/// Why puzzles cannot be read. They are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PuzzleError {
    #[error("this is not a file of puzzles")]
    NotPuzzles,
    #[error("the puzzles have format version {version}, and this release reads version 1")]
    PuzzlesVersion { version: u8 },
    #[error("the file of puzzles is damaged or cut short")]
    DamagedPuzzles,
    #[error("puzzle {index} is impossible or malformed")]
    BadPuzzle { index: usize },
}

impl Puzzles {
    /// Reads a file, and checks each position against the rules.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, PuzzleError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(PuzzleError::NotPuzzles)?;
        let (&version, rest) = rest.split_first().ok_or(PuzzleError::DamagedPuzzles)?;
        if version != VERSION {
            return Err(PuzzleError::PuzzlesVersion { version });
        }
        let (&checksum, mut records) =
            rest.split_first_chunk().ok_or(PuzzleError::DamagedPuzzles)?;
        if u32::from_le_bytes(checksum) != crc32fast::hash(records) {
            return Err(PuzzleError::DamagedPuzzles);
        }
        let mut puzzles = Vec::new();
        while !records.is_empty() {
            let index = puzzles.len();
            puzzles.push(read(&mut records).ok_or(PuzzleError::BadPuzzle { index })?);
        }
        Ok(Self(puzzles))
    }

    /// The file. Values are rounded to 65,535ths, and a legal move that has none is stored as 0.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut records = Vec::new();
        self.0.iter().for_each(|puzzle| write(puzzle, &mut records));
        [MAGIC, &[VERSION], &crc32fast::hash(&records).to_le_bytes(), &records].concat()
    }
}

fn write(Puzzle { position, moves, exact }: &Puzzle, bytes: &mut Vec<u8>) {
    let [left, right] = position.castles().map(|castle| castle as u8);
    bytes.push(left | right << 1 | u8::from(position.to_move()) << 2 | u8::from(*exact) << 3);
    for squad in Side::ALL.into_iter().flat_map(|side| position.army(side)) {
        bytes.push(squad.count());
        bytes.extend(squad.units());
    }
    for order in position.moves() {
        let rated = moves.iter().find(|rated| rated.order() == order);
        let value = rated.map_or(0, |rated| (rated.value * CERTAIN).round() as u16);
        bytes.extend(value.to_le_bytes());
    }
}

fn read(bytes: &mut &[u8]) -> Option<Puzzle> {
    let flags = *bytes.split_off_first().filter(|&flags| flags >> 4 == 0)?;
    let [left, right, mover, exact] = [0, 1, 2, 3].map(|bit| usize::from(flags >> bit & 1));
    let mut squads: [[Vec<u32>; 3]; 2] = Default::default();
    for squad in squads.as_flattened_mut() {
        let count = usize::from(*bytes.split_off_first()?);
        squad.extend(bytes.split_off(..count)?.iter().map(|&hp| u32::from(hp)));
    }
    let castles = [Castle::ALL[left], Castle::ALL[right]];
    let position = Position::new(castles, &squads, Side::ALL[mover]).ok()?;
    let rate = |Move { attacker, target }| {
        let stored = u16::from_le_bytes(bytes.split_off(..2)?.try_into().ok()?);
        Some(RatedMove { attacker, target, value: f64::from(stored) / CERTAIN })
    };
    let moves = position.moves().into_iter().map(rate).collect::<Option<_>>()?;
    Some(Puzzle { position, moves, exact: exact == 1 })
}
