//! A battle as bytes, and back again by replaying its chronicle.

use super::chronicle::{AIDED, TITLE, VERSIONS, numbers};
use super::lineup::{Challenge, Lineup};
use super::{Battle, Castle, Damage, Dice, Move, Position, Side, SquadId};
use crate::list::{self, ListError};
use crate::seed::Seed;
use serde::Serialize;
use thiserror::Error;

/// Why a battle cannot be loaded.
#[derive(Debug, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum LoadError {
    #[error("this is not a saved battle")]
    NotABattle,
    #[error("the battle was saved by a later release")]
    LaterBattle,
    #[error("the battle's set-up is impossible or malformed")]
    BadSetup,
    #[error("blow {turn} of the battle breaks the rules")]
    BadBlow { turn: usize },
    #[error(transparent)]
    #[serde(untagged)]
    List(#[from] ListError),
}

impl Battle {
    /// The chronicle's bytes.
    pub fn save(&self) -> Result<Vec<u8>, ListError> {
        self.chronicle().to_bytes()
    }

    /// Opens a save, and checks every blow against the rules. It goes on as the original would have.
    ///
    /// Each blow is struck again with the stored numbers for dice, and must write the very node
    /// that was stored. So there is no second copy of the rules to disagree with the first.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        let mut items = match list::decode(bytes) {
            Err(ListError::NotAList) => return Err(LoadError::NotABattle),
            items => items?,
        };
        let setup = items.next().transpose()?.ok_or(LoadError::NotABattle)?;
        let text = setup.data.unwrap_or_default();
        match text.lines().next().and_then(|line| line.strip_prefix(TITLE)) {
            Some(version) if VERSIONS.contains(&version) => {}
            Some(version) if version.parse::<u32>().is_ok() => return Err(LoadError::LaterBattle),
            _ => return Err(LoadError::NotABattle),
        }
        let (seed, start, lineup) = read_setup(text).ok_or(LoadError::BadSetup)?;

        let mut battle = Self::start(seed, start, lineup);
        for (turn, item) in (1..).zip(items) {
            let item = item?;
            let blow = item.data.unwrap_or_default();
            let is_next = battle.turns().len() + 1 == turn;
            replay(&mut battle, blow);
            if !is_next
                || !battle.chronicle.says(turn, blow)
                || item.rand != battle.earlier(turn).next()
            {
                return Err(LoadError::BadBlow { turn });
            }
        }
        // Last, because a blow can raise the version.
        let is_exact = battle.chronicle.says(0, text) && setup.rand.is_none();
        is_exact.then_some(battle).ok_or(LoadError::BadSetup)
    }
}

fn read_setup(text: &str) -> Option<(Seed, Position, Lineup)> {
    let mut lines = text.splitn(6, '\n').skip(1);
    let seed = Seed(lines.next()?.strip_prefix("seed ")?.parse().ok()?);
    let first = *Side::ALL.get(lines.next()?.strip_prefix("first ")?.parse::<usize>().ok()?)?;
    let mut side = || {
        let mut words = lines.next()?.splitn(3, ' ');
        let (player, castle) = (words.next()?.parse().ok()?, words.next()?.parse::<Castle>().ok()?);
        let squads =
            words.next()?.splitn(3, '/').map(|squad| numbers(squad).map(u32::from).collect());
        Some((player, castle, <[Vec<u32>; 3]>::try_from(squads.collect::<Vec<_>>()).ok()?))
    };
    let (left, right) = (side()?, side()?);
    let start = Position::new([left.1, right.1], &[left.2, right.2], first).ok()?;
    let mut rest = lines.next();
    let mut term = |key: &str| {
        let mut lines = rest?.strip_prefix(key)?.splitn(2, '\n');
        let value = lines.next();
        rest = lines.next();
        value
    };
    let retry_from = term("retry ").map(str::parse).transpose().ok()?;
    let challenge = match term("challenge ") {
        Some(line) => {
            let (tenths, name) = line.split_once(' ')?;
            Some(Challenge::new(name, tenths.parse().ok()?))
        }
        None => None,
    };
    let tree = rest.map(String::from);
    Some((seed, start, Lineup { players: [left.0, right.0], tree, retry_from, challenge }))
}

/// Does what a node says, as far as it makes sense.
fn replay(battle: &mut Battle, text: &str) -> Option<()> {
    if let Some((_, aid)) = text.rsplit_once(AIDED) {
        battle.chronicle.aid(aid.parse().ok()?);
    }
    let mut numbers = numbers(text).skip(1);
    let mut squad = || SquadId::ALL.get(usize::from(numbers.next()?)).copied();
    let order = Move { attacker: squad()?, target: squad()? };
    battle.attack_with(order, &mut Recorded(numbers)).ok().map(drop)
}

/// Dice that repeat a record. A number that they could not have thrown comes out as another.
struct Recorded<I>(I);

impl<I: Iterator<Item = Damage>> Dice for Recorded<I> {
    fn throw(&mut self, low: Damage, high: Damage) -> Damage {
        self.0.next().unwrap_or(low).clamp(low, high)
    }
}
