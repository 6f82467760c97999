//! What a save remembers of help, retries and challenges.

use crate::support::{played_out, seeded};
use might_and_random::battle::{
    Aid, Battle, Castle, Challenge, Lineup, LoadError, Player, Side, Tip,
};
use might_and_random::list::{self, Item};
use might_and_random::player::rule;
use might_and_random::seed::Seed;
use proptest::prelude::*;

fn against_tactician(seed: u64) -> Battle {
    let start = *Battle::draw(Seed(seed), Castle::ALL).position();
    let players = [Player::Human, Player::Tactician];
    Battle::with_lineup(Seed(seed), start, Lineup { players, ..Lineup::default() })
}

fn step(battle: &mut Battle) {
    battle.attack(rule(battle.position()).unwrap()).unwrap();
}

/// The person is to move, and has moved before.
fn under_way(seed: u64) -> Battle {
    let mut battle = against_tactician(seed);
    while battle.turns().len() < 2 || battle.position().to_move() != Side::Left {
        step(&mut battle);
    }
    battle
}

fn reloaded(battle: &Battle) -> Battle {
    Battle::load(&battle.save().unwrap()).unwrap()
}

fn title(battle: &Battle) -> String {
    list::texts(&battle.save().unwrap()).unwrap()[0].lines().next().unwrap().into()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_save_remembers_each_aid_even_before_its_move(
        seed in 0..1000_u64,
        aids in prop::collection::vec(prop::option::of(prop::sample::select(&[Aid::Hint, Aid::Computer])), 1..12),
    ) {
        let (mut battle, mut expected) = (against_tactician(seed), Vec::new());
        for aid in aids {
            let before = reloaded(&battle);
            aid.into_iter().for_each(|aid| battle.aid(aid));
            expected.push(aid.filter(|_| battle.position().to_move() == Side::Left));
            battle = reloaded(&battle);
            step(&mut battle);
            prop_assert!(battle.continues(&before) && !before.continues(&battle));
        }
        let battle = reloaded(&battle);
        prop_assert_eq!(Vec::from_iter((0..expected.len()).map(|turn| battle.aid_of(turn))), expected.clone());
        // A release that knows only version 1 can open any battle that has nothing more.
        prop_assert_eq!(title(&battle) == "battle 1", expected.iter().all(Option::is_none));
    }

    #[test]
    fn any_name_goes_through_a_challenge_as_one_short_line(name in any::<String>(), tenths in any::<u32>()) {
        let sent = played_out(against_tactician(1)).challenge(Challenge::new(&name, tenths));
        let opened = reloaded(&sent);
        let challenge = opened.lineup().challenge.as_ref().unwrap();
        prop_assert_eq!((opened.position(), challenge.tenths), (&against_tactician(1).position().clone(), tenths));
        prop_assert_eq!(opened.lineup(), sent.lineup());
        prop_assert!(challenge.name().chars().count() <= 24 && !challenge.name().contains('\n'));
    }
}

#[test]
fn a_move_without_the_hint_does_not_continue_the_battle_that_took_it() {
    let (mut hinted, mut unaided) = (under_way(3), under_way(3));
    hinted.aid(Aid::Hint);
    step(&mut unaided);
    assert!(!unaided.continues(&hinted));
}

#[test]
fn a_retry_marks_the_persons_moves_from_there_on_and_so_does_a_retry_of_it() {
    let original = under_way(5);
    let from = original.turns().len();
    let mut retry = reloaded(&original.branch(from, Seed(9)));
    assert!(retry.awaits_retry() && !original.awaits_retry());
    (0..4).for_each(|_| step(&mut retry));
    assert!(!retry.awaits_retry());
    let again = reloaded(&retry.branch(from + 4, Seed(10)));
    let aids = [from - 2, from, from + 1, from + 2, from + 4].map(|turn| again.aid_of(turn));
    assert_eq!(aids, [None, Some(Aid::Retry), None, Some(Aid::Retry), Some(Aid::Retry)]);
    assert_eq!(again.rematch(Seed(11)).lineup(), original.lineup());
}

#[test]
fn a_damaged_aid_is_refused() {
    let mut battle = under_way(3);
    battle.aid(Aid::Hint);
    let (save, turn) = (battle.save().unwrap(), battle.turns().len() + 1);
    let changed = |change: &dyn Fn(&mut Vec<Item>)| {
        let mut items: Vec<_> = list::decode(&save).unwrap().map(Result::unwrap).collect();
        change(&mut items);
        Battle::load(&list::encode(items).unwrap()).unwrap_err()
    };
    let error = changed(&|items| items[turn].data = Some("3: to come by luck"));
    assert!(matches!(error, LoadError::BadBlow { turn: at } if at == turn));
    let error = changed(&|items| items.push(items[turn]));
    assert!(matches!(error, LoadError::BadBlow { turn: at } if at == turn + 1));
    assert!(matches!(changed(&|items| items.truncate(turn)), LoadError::BadSetup));
}

#[test]
fn only_ones_own_battle_has_a_you() {
    let mut battle = against_tactician(1);
    assert_eq!(battle.view(0).you, Some(Side::Left));
    battle.is_shared = true;
    assert_eq!(battle.view(0).you, None);
    assert_eq!(Battle::draw(Seed(1), Castle::ALL).view(0).you, None);
}

#[test]
fn each_tip_has_the_numbers_of_the_views_around_its_blow() {
    let (battle, mut seen) = (played_out(against_tactician(2)), [0; 3]);
    for turn in 1..=battle.turns().len() {
        let report = battle.report(turn).unwrap();
        let average = |turn| {
            battle.view(turn).armies[report.side.enemy()][report.blow.target as usize].average_blow
        };
        let hits: Vec<_> = report.shares.iter().map(|share| share.hit).collect();
        for tip in &report.tips {
            match *tip {
                Tip::Count { before, after } => {
                    assert_eq!([before, after], [average(turn - 1), average(turn)]);
                    assert!(0.0 < after && after < before);
                    seen[0] += 1;
                }
                Tip::Front { hit, total } => {
                    assert_eq!((Some(&hit), total), (hits.iter().max(), hits.iter().sum()));
                    assert_eq!(hit, hits[0]);
                    seen[1] += 1;
                }
                Tip::Wasted { wasted } => {
                    assert_eq!(wasted, report.shares.iter().map(|share| share.burned).sum::<u16>());
                    seen[2] += 1;
                }
            }
        }
    }
    assert!(!seen.contains(&0), "{seen:?}");
}
