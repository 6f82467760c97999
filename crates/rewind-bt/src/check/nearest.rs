//! The name that was probably meant.

use std::collections::HashMap;

/// No one mistypes a longer name, and comparing two costs the product of their lengths.
const LONGEST: usize = 64;

/// Of a few `names`, the one that takes the fewest slips to become `typed`, if those are few enough.
pub(super) fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = Some(typed).filter(|typed| typed.len() <= LONGEST)?.to_lowercase();
    let slips = names
        .filter(|name| name.len() <= LONGEST)
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name));
    let (slips, name) = slips.min_by_key(|&(slips, _)| slips)?;
    (slips <= typed.len().max(name.len()) / 3).then_some(name)
}

/// Many names, each in a numbered group, to be found by one slip in a time that does not grow with their number.
pub(super) struct Lexicon<'a>(HashMap<(usize, String), &'a str>);

impl<'a> Lexicon<'a> {
    pub fn new(names: impl Iterator<Item = (usize, &'a str)>) -> Self {
        Self(
            names
                .flat_map(|(group, name)| shortenings(name).map(move |form| ((group, form), name)))
                .collect(),
        )
    }

    pub fn near(&self, group: usize, typed: &str) -> impl Iterator<Item = &'a str> {
        let found = shortenings(typed).filter_map(move |form| self.0.get(&(group, form)).copied());
        found.filter(|name| nearest(typed, [*name].into_iter()).is_some())
    }
}

/// A name in lower case, and then without each of its letters. Two names one slip apart share one.
fn shortenings(name: &str) -> impl Iterator<Item = String> + use<> {
    let letters: Vec<_> = name.chars().take(LONGEST).flat_map(char::to_lowercase).collect();
    (0..=letters.len()).rev().map(move |gap| {
        letters.iter().enumerate().filter(|&(at, _)| at != gap).map(|(_, letter)| letter).collect()
    })
}
