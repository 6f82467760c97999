//! No change to a saved battle panics its reader, and what it accepts it writes back the same.
#![no_main]

use might_and_random::battle::Battle;
use might_and_random::list::{Item, decode, encode};

const PINNED: &[u8] = include_bytes!("../../tests/data/battle-v1.hmr");

// Each edit gives a node, a stretch of its text, what replaces that, and perhaps a new `rand`.
libfuzzer_sys::fuzz_target!(|edits: Vec<(u8, u8, u8, &str, Option<u8>)>| {
    let items = decode(PINNED).expect("the fixture is sound").flatten();
    let mut nodes: Vec<_> =
        items.map(|item| (item.data.unwrap_or("").to_owned(), item.rand)).collect();
    for (node, start, length, replacement, rand) in edits {
        nodes.resize(nodes.len().max(usize::from(node % 8) + 1), nodes[1].clone());
        let (text, old_rand) = &mut nodes[usize::from(node % 8)];
        let stretch = usize::from(start)..usize::from(start) + usize::from(length);
        if text.get(stretch.clone()).is_some() {
            text.replace_range(stretch, replacement);
        }
        *old_rand = rand.map(usize::from).or(*old_rand);
    }
    let items = nodes.iter().map(|(text, rand)| Item { data: Some(text), rand: *rand });
    let Ok(bytes) = encode(items) else { return };
    if let Ok(battle) = Battle::load(&bytes) {
        assert_eq!(battle.save().ok(), Some(bytes));
        assert!((1..=battle.turns().len()).all(|turn| battle.report(turn).is_some()));
    }
});
