//! A battle's history as a [`ListRand`]: a node for the set-up, then one for each blow, whose
//! `rand` points to the previous blow on the same squad.
//!
//! It stores what happened and not only the seed, so a replay stays true if the generator changes.

use super::aid::Aid;
use super::lineup::Lineup;
use super::{Blow, Damage, Position, Side, Turn};
use crate::list::{Link, ListRand};
use crate::seed::Seed;
use std::fmt::Write;
use std::rc::Rc;

pub(super) const TITLE: &str = "battle ";
/// A battle is written as the lowest version that holds it.
pub(super) const VERSIONS: [&str; 2] = ["1", "2"];
/// What stands before an aid's name, at the end of a node.
pub(super) const AIDED: &str = " by ";

#[derive(Debug)]
pub(super) struct Chronicle {
    list: ListRand,
    /// The nodes by turn; 0 is the set-up. The last may be of a blow that is yet to be struck.
    nodes: Vec<Link>,
    /// For each blow so far, and then for the next.
    aids: Vec<Option<Aid>>,
    /// The latest blow on each squad.
    latest: [[Option<usize>; 3]; 2],
}

impl Chronicle {
    pub fn new(seed: Seed, start: &Position, lineup: &Lineup) -> Self {
        let mut list = ListRand::default();
        let nodes = vec![list.push_back(Some(setup_text(seed, start, lineup)))];
        Self { list, nodes, aids: vec![None], latest: Default::default() }
    }

    pub fn record(&mut self, Turn { before, blow }: &Turn) {
        let turn = self.aids.len();
        self.write(turn, blow_text(turn, blow));
        let previous = self.latest[before.to_move().enemy()][blow.target].replace(turn);
        self.nodes[turn].borrow_mut().rand =
            previous.map(|previous| Rc::downgrade(&self.nodes[previous]));
        self.aids.push(None);
    }

    /// Marks the next blow. It gets its node at once, so that a reload does not forget a hint.
    pub fn aid(&mut self, aid: Aid) {
        let turn = self.aids.len();
        self.aids[turn - 1] = Some(aid);
        self.write(turn, format!("{turn}: to come"));
        if let Some(setup) = &mut self.nodes[0].borrow_mut().data {
            setup.replace_range(TITLE.len()..=TITLE.len(), VERSIONS[1]);
        }
    }

    fn write(&mut self, turn: usize, mut text: String) {
        text.extend(self.aids[turn - 1].into_iter().flat_map(|aid| [AIDED, aid.into()]));
        match self.nodes.get(turn) {
            Some(node) => node.borrow_mut().data = Some(text),
            None => self.nodes.push(self.list.push_back(Some(text))),
        }
    }

    #[cfg(feature = "pages")]
    pub fn aids(&self) -> &[Option<Aid>] {
        &self.aids
    }

    pub fn says(&self, node: usize, text: &str) -> bool {
        self.nodes.get(node).is_some_and(|node| node.borrow().data.as_deref() == Some(text))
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

fn setup_text(Seed(seed): Seed, start: &Position, lineup: &Lineup) -> String {
    let Lineup { players, tree, retry_from, challenge } = lineup;
    let version = VERSIONS[usize::from(retry_from.is_some() || challenge.is_some())];
    let mut text = format!("{TITLE}{version}\nseed {seed}\nfirst {}", start.to_move());
    for side in Side::ALL {
        let (player, castle): (&str, &str) = (players[side].into(), start.castles()[side].into());
        let squads = start.army(side).map(|squad| spaced(squad.units()));
        text += &format!("\n{player} {castle}{}", squads.join(" /"));
    }
    text.extend(retry_from.map(|turn| format!("\nretry {turn}")));
    text.extend(challenge.iter().map(|to| format!("\nchallenge {} {}", to.tenths, to.name())));
    text + &tree.as_ref().map_or_else(String::new, |tree| format!("\n{tree}"))
}

fn blow_text(turn: usize, Blow { attacker, target, roll, hits, .. }: &Blow) -> String {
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
