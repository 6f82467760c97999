//! The preview's lead, marks and grades.

use crate::support::{any_position, order, position, seeded, stream};
use might_and_random::battle::{
    Aid, Battle, Castle, Challenge, Lineup, Move, Player, Position, Side, SquadId,
};
use might_and_random::player::champion::{self, RatedMove};
use might_and_random::player::coach::{Contest, Debrief, Decider, Grade, Marking};
use might_and_random::player::tactics::Tactics;
use might_and_random::player::{even, rule};
use might_and_random::seed::Seed;
use proptest::prelude::*;
use rayon::prelude::*;

/// The first move with the lowest of `shown`.
fn lowest<T: PartialOrd>(position: &Position, shown: impl Fn(Move) -> T) -> Option<Move> {
    let moves = position.moves().into_iter().map(|order| (shown(order), order));
    moves.min_by(|one, other| one.0.partial_cmp(&other.0).unwrap()).map(|(_, order)| order)
}

/// It reads only the preview's headline, rounded as that is.
fn by_preview(position: &Position) -> Option<Move> {
    lowest(position, |order| {
        let threat = position.threat(order).unwrap();
        (threat.after.round(), -threat.wounds.unwrap_or(0.0).round())
    })
}

fn most_kills(position: &Position) -> Option<Move> {
    lowest(position, |order| -position.odds(order).unwrap().killed)
}

fn start(seed: u64, position: Position) -> Battle {
    let players = [Player::Human, Player::Tactician];
    Battle::with_lineup(Seed(seed), position, Lineup { players, ..Lineup::default() })
}

fn even_battle(seed: u64) -> Battle {
    let castles =
        if seed.is_multiple_of(2) { Castle::ALL } else { [Castle::Necropolis, Castle::Rampart] };
    start(seed, even::draw(castles, &mut stream(seed)))
}

fn play(mut battle: Battle, person: impl Fn(&mut Battle) -> Option<Move>) -> Battle {
    while battle.position().winner().is_none() {
        let order = match battle.position().to_move() {
            Side::Left => person(&mut battle),
            Side::Right => Tactics::tactician().choose(battle.position()).ok(),
        };
        battle.attack(order.unwrap()).unwrap();
    }
    battle
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_best_blow_after_a_move_is_the_mean_of_many_tries(position in any_position(10)) {
        prop_assume!(position.winner().is_none());
        let enemy = position.to_move().enemy();
        let best_blow = |position: &Position| {
            let blow = |id| {
                let (stats, units) = (position.unit(enemy, id).stats(), position.army(enemy)[id].count());
                f64::from(units) * f64::from(stats.min_roll + stats.max_roll) / 2.0
            };
            SquadId::ALL.map(blow).into_iter().fold(0.0, f64::max)
        };
        for order in position.moves() {
            let (threat, mut dice) = (position.threat(order).unwrap(), stream(1));
            let tries = (0..10_000).map(|_| {
                let mut after = position;
                after.attack(order, &mut dice).unwrap();
                best_blow(&after)
            });
            prop_assert_eq!(threat.before, best_blow(&position));
            prop_assert!((threat.after - tries.sum::<f64>() / 10_000.0).abs() < 1.5);
        }
    }
}

#[test]
fn following_the_preview_beats_the_tactician_nine_times_in_ten() {
    let is_won = |&seed: &u64| {
        let battle = play(even_battle(seed), |battle| by_preview(battle.position()));
        battle.position().winner() == Some(Side::Left)
    };
    let wins = (0..4000).into_par_iter().filter(is_won).count();
    println!("{wins} of 4000");
    assert!(wins >= 3600, "{wins} of 4000");
}

#[test]
fn the_champion_the_rule_and_most_kills_usually_earn_different_grades() {
    const BATTLES: u64 = 60;
    let grades = |style: fn(&Position) -> Option<Move>| {
        let scorecard = |seed| {
            let battle = play(even_battle(seed), |battle| style(battle.position()));
            Debrief::of(&battle, |_| {}).scorecards.remove(0)
        };
        let cards: Vec<_> = (1000..1000 + BATTLES).into_par_iter().map(scorecard).collect();
        let count = |grade| cards.iter().filter(|card| card.grade == Some(grade)).count();
        println!("{:?}", [Grade::NearPerfect, Grade::Strong, Grade::Fair, Grade::Loose].map(count));
        Vec::from_iter(cards.iter().map(|card| card.grade))
    };
    let [champion, rule, kills] = [champion::choose, rule, most_kills].map(grades);
    let is_ordered = |battle: &usize| {
        champion[*battle] == Some(Grade::NearPerfect)
            && champion[*battle] < rule[*battle]
            && rule[*battle] < kills[*battle]
    };
    let ordered = (0..BATTLES as usize).filter(is_ordered).count();
    assert!(ordered >= 45, "{ordered} of {BATTLES}");
}

/// Killing the vampire wins for certain. Killing the skeleton lets the vampire win 30 times in 51.
fn one_good_move() -> Position {
    position([&[], &[31], &[]], [&[1], &[], &[1]], Side::Left)
}

fn debrief(battle: Battle, first: Move, aid: Option<Aid>) -> Debrief {
    let battle = play(battle, |battle| {
        if !battle.turns().is_empty() {
            return rule(battle.position());
        }
        aid.into_iter().for_each(|aid| battle.aid(aid));
        Some(first)
    });
    Debrief::of(&battle, |_| {})
}

#[test]
fn the_grade_follows_the_choice_and_never_the_dice() {
    let mut deciders = Vec::new();
    for seed in 0..12 {
        let good = debrief(start(seed, one_good_move()), order(1, 2), None);
        assert_eq!(
            (good.scorecards[0].tenths, good.scorecards[0].grade),
            (0, Some(Grade::NearPerfect))
        );
        assert_eq!((good.lessons.len(), good.mistakes.len()), (1, 0));

        let bad = debrief(start(seed, one_good_move()), order(1, 0), None);
        assert_eq!((bad.scorecards[0].tenths, bad.scorecards[0].grade), (588, Some(Grade::Loose)));
        assert_eq!(bad.lessons[0].marking.better, Some(order(1, 2)));
        assert_eq!(bad.mistakes[0].position, one_good_move());
        deciders.push((bad.review.ledgers[0].result, bad.scorecards[0].decider));
    }
    // From 100 points, a loss is 59 by the choice and 41 by the dice. A win takes 59 back by the dice.
    deciders.sort_by_key(|&(result, _)| result);
    deciders.dedup();
    assert_eq!(deciders, [(0, Decider::Choices), (100, Decider::Dice)]);
}

#[test]
fn a_hinted_move_is_charged_as_a_random_one_and_a_retry_has_no_grade() {
    let hinted =
        debrief(start(1, one_good_move()), order(1, 2), Some(Aid::Hint)).scorecards.remove(0);
    assert_eq!((hinted.tenths, hinted.forfeited, hinted.aided, hinted.grade), (294, 294, 1, None));
    let retry = start(1, one_good_move()).branch(0, Seed(2));
    assert_eq!(debrief(retry, order(1, 2), None).scorecards[0].grade, None);
}

#[test]
fn the_computer_plays_out_a_decided_battle_for_free_but_not_an_open_one() {
    let handed_over = |when: fn(&champion::Analysis) -> bool| {
        let has_handed_over = std::cell::Cell::new(false);
        let battle = play(even_battle(4), |battle| {
            let analysis = champion::analyse(battle.position());
            has_handed_over.set(has_handed_over.get() || when(&analysis));
            if has_handed_over.get() {
                battle.aid(Aid::Computer);
            }
            analysis.best
        });
        assert!(has_handed_over.get());
        Debrief::of(&battle, |_| {}).scorecards.remove(0)
    };
    let decided = handed_over(|analysis| analysis.is_decided);
    assert_eq!((decided.tenths, decided.grade), (0, Some(Grade::NearPerfect)));
    let open = handed_over(|_| true);
    assert!(open.forfeited > 100 && open.grade.is_none(), "{open:?}");
}

#[test]
fn a_challenge_is_won_by_losing_fewer_points() {
    let contest = |tenths| {
        let battle = start(1, one_good_move()).challenge(Challenge::new("Ann", tenths));
        debrief(battle, order(1, 0), None).scorecards[0].contest.unwrap()
    };
    assert_eq!([587, 588, 589].map(contest), [Contest::Missed, Contest::Tied, Contest::Beaten]);
}

#[test]
fn a_right_move_is_explained_against_a_wrong_one_even_if_another_is_a_hair_better() {
    let position = position([&[], &[31], &[]], [&[1], &[1], &[1]], Side::Left);
    let rate = |(order, value): (Move, f64)| RatedMove {
        attacker: order.attacker,
        target: order.target,
        value,
    };
    let moves: Vec<_> = position.moves().into_iter().zip([0.5, 0.508, 0.47]).map(rate).collect();
    let mark = |target| Marking::new(&position, &moves, order(1, target)).unwrap();
    assert_eq!([0, 1, 2].map(|target| mark(target).made.is_right), [true, true, false]);
    let compared = |target| mark(target).why.map(|why| (why.better.value, why.worse.value));
    assert_eq!([compared(0), compared(2)], [Some((0.5, 0.47)), Some((0.508, 0.47))]);
    assert_eq!([mark(0).better, mark(2).better], [None, Some(order(1, 1))]);
    assert_eq!(Marking::new(&position, &moves, order(0, 0)), None);
}
