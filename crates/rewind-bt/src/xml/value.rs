//! An attribute's value, and how it is spelt between its quotes.

use std::collections::HashMap;

/// No reference, such as `&#x0010FFFF;`, is longer.
const LONGEST_REFERENCE: usize = 16;

/// The value as BehaviorTree.CPP reads it, if that differs from `raw`.
pub(super) fn decode(raw: &str) -> Option<Box<str>> {
    raw.contains(['&', '\r']).then(|| letters(raw).map(|(letter, _)| letter).collect())
}

/// A new value between double quotes.
pub(crate) fn spell(value: &str) -> String {
    spell_between('"', value)
}

/// `value` between `quote`s, in place of `raw`. What the two have in common keeps its spelling.
pub(crate) fn respell(raw: &str, quote: char, value: &str) -> String {
    let (old, new): (Vec<_>, Vec<_>) = (letters(raw).collect(), value.chars().collect());
    let same = |((old, _), new): &(&(char, &str), &char)| old == *new;
    let head = old.iter().zip(&new).take_while(same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();

    // Between two changes, the letters are best spelt as this value spells them elsewhere.
    let habits: HashMap<char, &str> = old.iter().copied().collect();
    let mut spelt: String = old[..head].iter().map(|&(_, spelling)| spelling).collect();
    for letter in &new[head..new.len() - tail] {
        match habits.get(letter).copied().or_else(|| reference(quote, *letter)) {
            Some(spelling) => spelt.push_str(spelling),
            None => spelt.push(*letter),
        }
    }
    spelt.extend(old[old.len() - tail..].iter().map(|&(_, spelling)| spelling));

    // A bare `&` can join its new neighbours in a reference.
    let reads_back = letters(&spelt).map(|(letter, _)| letter).eq(new);
    if reads_back { spelt } else { spell_between(quote, value) }
}

fn spell_between(quote: char, value: &str) -> String {
    let spelling = |letter| reference(quote, letter).map_or_else(|| letter.into(), String::from);
    value.chars().map(spelling).collect()
}

/// Other readers would turn a bare line end or tab into a space.
fn reference(quote: char, letter: char) -> Option<&'static str> {
    Some(match letter {
        '<' => "&lt;",
        '&' => "&amp;",
        '"' if letter == quote => "&quot;",
        '\'' if letter == quote => "&apos;",
        '\n' => "&#10;",
        '\r' => "&#13;",
        '\t' => "&#9;",
        _ => return None,
    })
}

/// Each letter of a value, with its spelling. Line ends are kept, as `\n`, and an `&` that starts
/// no reference, as in `a && b`, is just text.
fn letters(mut raw: &str) -> impl Iterator<Item = (char, &str)> {
    std::iter::from_fn(move || {
        let (letter, length) = match raw.chars().next()? {
            '\r' => ('\n', if raw.starts_with("\r\n") { 2 } else { 1 }),
            '&' => leading_reference(raw).unwrap_or(('&', 1)),
            letter => (letter, letter.len_utf8()),
        };
        let spelling;
        (spelling, raw) = raw.split_at(length);
        Some((letter, spelling))
    })
}

fn leading_reference(raw: &str) -> Option<(char, usize)> {
    let length = raw.bytes().take(LONGEST_REFERENCE).position(|byte| byte == b';')? + 1;
    Some((quick_xml::escape::unescape(&raw[..length]).ok()?.chars().next()?, length))
}
