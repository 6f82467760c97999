use crate::support::*;
use might_and_random::battle::*;
use might_and_random::link::{self, LinkError};
use might_and_random::list::workbook::{ListEdit, Workbook};
use might_and_random::seed::Seed;
use proptest::prelude::*;

const PINNED: &[u8] = include_bytes!("../data/battle-v1.hmr");

#[test]
fn the_pinned_battle_and_link_of_version_1_open() {
    assert_eq!(link::unpack(include_str!("../data/battle-v1.link")).unwrap(), PINNED);
    let battle = Battle::load(PINNED).unwrap();
    // Its dice were never thrown from its seed, so it opens only because they are stored.
    assert_eq!(
        battle.position(),
        &position([&[90, 15], &[], &[50]], [&[], &[], &[150, 150]], Side::Left)
    );
    assert_eq!(battle.lineup().players, [Player::Human, Player::Tactician]);
    assert_eq!(battle.report(3).unwrap().earlier, [1]);
}

#[test]
fn a_save_that_breaks_the_rules_is_refused() {
    let data = |node, text: &str| ListEdit::SetData { node, data: Some(text.into()) };
    for (edit, cause) in [
        (data(1, "1: squad 2 hits 0, roll 61, shares 25 10 87"), "blow 1"),
        (data(1, "1: squad 2 hits 0, roll 40, shares 25 10 46"), "blow 1"),
        (data(1, "1: squad 2 hits 0, roll 40, shares 25 55"), "blow 1"),
        (data(1, "1: squad 0 hits 0, roll 20, shares 0 0 0"), "blow 1"),
        (data(2, "2: squad 0 hits 3, roll 30, shares 60 30"), "blow 2"),
        (ListEdit::SetRand { node: 3, rand: Some(2) }, "blow 3"),
        (ListEdit::Remove { node: 2 }, "blow 2"),
        (ListEdit::Remove { node: 0 }, "not a saved battle"),
        (data(0, "battle 3"), "later release"),
        (
            data(0, "battle 1\nseed 7\nfirst 1\nhuman rampart 101 / /\nhuman rampart 1 / /"),
            "set-up",
        ),
    ] {
        let mut workbook = Workbook::open(PINNED.to_vec()).unwrap();
        workbook.edit(&edit).unwrap();
        let error = Battle::load(&workbook.file()).unwrap_err().to_string();
        assert!(error.contains(cause), "{edit:?}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_loaded_battle_goes_on_as_the_original(start in any_position(10), seed: u64, cut: prop::sample::Index, tree: Option<String>) {
        let lineup = Lineup { players: [Player::Custom, Player::Champion], tree, ..Lineup::default() };
        let whole = played_out(Battle::with_lineup(Seed(seed), start, lineup.clone()));
        let mut part = Battle::with_lineup(Seed(seed), start, lineup.clone());
        for turn in &whole.turns()[..cut.index(whole.turns().len() + 1)] {
            part.attack(turn.blow.order()).unwrap();
        }
        let resumed = played_out(Battle::load(&part.save().unwrap()).unwrap());
        prop_assert_eq!((resumed.turns(), resumed.lineup()), (whole.turns(), &lineup));

        let victim = |turn: usize| (turn % 2, whole.turns()[turn - 1].blow.target);
        for turn in 1..=whole.turns().len() {
            prop_assert!(resumed.earlier(turn).eq((1..turn).rev().filter(|&other| victim(other) == victim(turn))));
        }
    }
}

#[test]
fn finished_battles_fit_in_a_link_of_2000_characters() {
    let length = |seed| {
        link::pack(&played_out(Battle::draw(Seed(seed), Castle::ALL)).save().unwrap())
            .unwrap()
            .len()
    };
    // With 200 characters to spare for the address.
    assert!((0..1000).map(length).all(|length| length <= 1800));
}

#[test]
fn a_link_that_is_cut_short_or_too_large_says_so() {
    let whole = link::pack(PINNED).unwrap();
    for length in 0..whole.len() {
        assert_eq!(link::unpack(&whole[..length]), Err(LinkError::CutShort), "at {length}");
    }
    for attached in [").", "…", "\"", "]", "%20", "?utm_source=x", "»", "_", "*"] {
        assert_eq!(link::unpack(&format!("{whole}{attached}")).unwrap(), PINNED, "{attached}");
    }
    assert_eq!(link::unpack("ab$d"), Err(LinkError::Garbled));

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; link::MAX_BYTES + 1], 1);
    let bomb = base64::Engine::encode(&base64::prelude::BASE64_URL_SAFE_NO_PAD, bomb);
    assert_eq!(link::unpack(&bomb), Err(LinkError::UnpacksTooLarge));
}

#[test]
fn no_link_ends_in_a_mark_and_an_earlier_one_opens_without_its_last() {
    let mut earlier_links = 0;
    for seed in 0..2000 {
        let save = Battle::draw(Seed(seed), Castle::ALL).save().unwrap();
        let packed = link::pack(&save).unwrap();
        assert!(packed.ends_with(char::is_alphanumeric) && link::unpack(&packed).unwrap() == save);
        let plain = miniz_oxide::deflate::compress_to_vec_zlib(&save, 6);
        let plain = base64::Engine::encode(&base64::prelude::BASE64_URL_SAFE_NO_PAD, plain);
        if let Some(dropped) = plain.strip_suffix('_') {
            assert_eq!(link::unpack(dropped).unwrap(), save);
            earlier_links += 1;
        }
    }
    assert!(earlier_links > 0);
}

#[test]
fn a_link_that_no_browser_would_open_is_not_made() {
    let mut noise = vec![0; 800_000];
    rand::Rng::fill_bytes(&mut stream(1), &mut noise);
    assert!(matches!(link::pack_for_address(&noise), Err(LinkError::LinkTooLong { .. })));
    assert!(link::pack_for_address(&noise[..700_000]).is_ok());
}
