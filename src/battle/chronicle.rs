//! A battle's history as a [`ListRand`]: a node for the set-up, then one for each blow, whose
//! `rand` points to the previous blow on the same squad.
//!
//! It stores what happened and not only the seed, so a replay stays true if the generator changes.

use super::lineup::Lineup;
use super::{Blow, Damage, Position, Side, Turn};
use crate::list::{Link, ListRand};
use crate::seed::Seed;
use std::fmt::Write;
use std::rc::Rc;

pub(super) const TITLE: &str = "battle ";
pub(super) const VERSION: &str = "1";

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

pub(super) fn setup_text(
    Seed(seed): Seed,
    start: &Position,
    Lineup { players, tree }: &Lineup,
) -> String {
    let mut text = format!("{TITLE}{VERSION}\nseed {seed}\nfirst {}", start.to_move());
    for side in Side::ALL {
        let (player, castle): (&str, &str) = (players[side].into(), start.castles()[side].into());
        let squads = start.army(side).map(|squad| spaced(squad.units()));
        text += &format!("\n{player} {castle}{}", squads.join(" /"));
    }
    text + &tree.as_ref().map_or_else(String::new, |tree| format!("\n{tree}"))
}

pub(super) fn blow_text(turn: usize, Blow { attacker, target, roll, hits, .. }: &Blow) -> String {
    format!("{turn}: squad {attacker} hits {target}, roll {roll}, shares{}", spaced(hits))
}

pub(super) fn numbers(text: &str) -> impl Iterator<Item = Damage> {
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
