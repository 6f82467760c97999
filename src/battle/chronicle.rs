//! A battle's history as a [`ListRand`]: a node for the set-up, then one for each blow, whose
//! `rand` points to the previous blow on the same squad.
//!
//! It stores what happened and not only the seed, so a replay stays true if the generator changes.

use super::{Battle, Blow, Castle, Damage, Dice, Lineup, Move, Position, Side, SquadId, Turn};
use crate::list::{self, Link, ListError, ListRand};
use crate::seed::Seed;
use serde::Serialize;
use std::fmt::Write;
use std::rc::Rc;
use thiserror::Error;

const TITLE: &str = "battle ";
const VERSION: &str = "1";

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

#[derive(Debug)]
pub(super) struct Chronicle {
    list: ListRand,
    /// The nodes by turn; 0 is the set-up.
    nodes: Vec<Link>,
    /// The latest blow on each squad.
    latest: [[Option<usize>; 3]; 2],
}

impl Chronicle {
    pub fn new(seed: Seed, start: &Position, lineup: &Lineup) -> Self {
        let mut list = ListRand::default();
        let nodes = vec![list.push_back(Some(setup_text(seed, start, lineup)))];
        Self { list, nodes, latest: Default::default() }
    }

    pub fn record(&mut self, Turn { before, blow }: &Turn) {
        let turn = self.nodes.len();
        let node = self.list.push_back(Some(blow_text(turn, blow)));
        let previous = self.latest[before.to_move().enemy()][blow.target].replace(turn);
        node.borrow_mut().rand = previous.map(|previous| Rc::downgrade(&self.nodes[previous]));
        self.nodes.push(node);
    }

    pub fn list(&self) -> &ListRand {
        &self.list
    }

    /// The turns of the earlier blows on the same squad, the latest first, by following `rand`.
    pub fn earlier(&self, turn: usize) -> impl Iterator<Item = usize> {
        let chain = std::iter::successors(self.nodes.get(turn).cloned(), |node| {
            node.borrow().rand.as_ref()?.upgrade()
        });
        chain
            .skip(1)
            .filter_map(|node| numbers(node.borrow().data.as_deref()?).next().map(usize::from))
    }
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
            Some(VERSION) => {}
            Some(version) if version.parse::<u32>().is_ok() => return Err(LoadError::LaterBattle),
            _ => return Err(LoadError::NotABattle),
        }
        let is_exact = |(seed, start, lineup): &(Seed, Position, Lineup)| {
            setup_text(*seed, start, lineup) == text && setup.rand.is_none()
        };
        let (seed, start, lineup) = read_setup(text).filter(is_exact).ok_or(LoadError::BadSetup)?;

        let mut battle = Self::with_lineup(seed, start, lineup);
        for (turn, item) in (1..).zip(items) {
            let item = item?;
            let blow = item.data.and_then(|text| replay(&mut battle, text));
            if blow.is_none_or(|blow| {
                item.data != Some(&blow_text(turn, &blow))
                    || item.rand != battle.earlier(turn).next()
            }) {
                return Err(LoadError::BadBlow { turn });
            }
        }
        Ok(battle)
    }
}

fn setup_text(Seed(seed): Seed, start: &Position, Lineup { players, tree }: &Lineup) -> String {
    let mut text = format!("{TITLE}{VERSION}\nseed {seed}\nfirst {}", start.to_move());
    for side in Side::ALL {
        let (player, castle): (&str, &str) = (players[side].into(), start.castles()[side].into());
        let squads = start.army(side).map(|squad| spaced(squad.units()));
        text += &format!("\n{player} {castle}{}", squads.join(" /"));
    }
    text + &tree.as_ref().map_or_else(String::new, |tree| format!("\n{tree}"))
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
    Some((seed, start, Lineup { players: [left.0, right.0], tree: lines.next().map(String::from) }))
}

fn blow_text(turn: usize, Blow { attacker, target, roll, hits, .. }: &Blow) -> String {
    format!("{turn}: squad {attacker} hits {target}, roll {roll}, shares{}", spaced(hits))
}

fn replay(battle: &mut Battle, text: &str) -> Option<Blow> {
    let mut numbers = numbers(text).skip(1);
    let mut squad = || SquadId::ALL.get(usize::from(numbers.next()?)).copied();
    let order = Move { attacker: squad()?, target: squad()? };
    battle.attack_with(order, &mut Recorded(numbers)).ok()
}

/// Dice that repeat a record. A number that they could not have thrown comes out as another.
struct Recorded<I>(I);

impl<I: Iterator<Item = Damage>> Dice for Recorded<I> {
    fn throw(&mut self, low: Damage, high: Damage) -> Damage {
        self.0.next().unwrap_or(low).clamp(low, high)
    }
}

fn numbers(text: &str) -> impl Iterator<Item = Damage> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Each number with a space before it.
fn spaced(numbers: &[impl std::fmt::Display]) -> String {
    numbers.iter().fold(String::new(), |mut text, number| {
        // Writing to a string cannot fail.
        let _ = write!(text, " {number}");
        text
    })
}
