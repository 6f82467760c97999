//! Plays paired matches on all cores, and prints win rates with 95% intervals and the champion's
//! calibration. `scripts/tournament` runs it. An argument keeps only the rows that contain it.

mod uct;

use indicatif::ParallelProgressIterator;
use might_and_random::battle::{Castle, MoveError, Position};
use might_and_random::player::tactics::Tactics;
use might_and_random::player::{
    ChoiceError, Level, Score, Strategy, champion, even, play_pair, rule,
};
use might_and_random::seed::{Purpose, Seed, Stream};
use rayon::prelude::*;

/// Not the trainer's.
const SEED: Seed = Seed(2);
const CALIBRATION_BATTLES: u32 = 4_000;

/// The example of `docs/opponents.md`: a small change to the rule that beats it.
const BETTER_TREE: &str = r#"<root><BehaviorTree><Sequence>
    <PickTarget by="strength"/>
    <PickAttacker by="damage"/>
</Sequence></BehaviorTree></root>"#;

type Draw = (&'static str, fn(&mut Stream) -> Position);
type Entrant<'a> = (&'static str, Strategy<'a>);

const CLASSIC: Draw = ("classic", |rng| Position::draw(Castle::ALL, rng));
const EVEN: Draw = ("even", |rng| even::draw(Castle::ALL, rng));
const RAMPARTS: Draw = ("even, two Ramparts", |rng| even::draw([Castle::Rampart; 2], rng));
const NECROPOLISES: Draw =
    ("even, two Necropolises", |rng| even::draw([Castle::Necropolis; 2], rng));

fn main() -> Result<(), ChoiceError> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let random: Entrant = ("random", &|position, rng| Level::Random.choose(position, rng));
    let tactician: Entrant = ("tactician", &|position, rng| Level::Tactician.choose(position, rng));
    let champion: Entrant = ("champion", &|position, rng| Level::Champion.choose(position, rng));
    let rule: Entrant =
        ("the rule", &|position, _| Ok(rule(position).ok_or(MoveError::BattleOver)?));
    let better = Tactics::from_xml(BETTER_TREE).expect("the tree is sound");
    let tree: Entrant = ("target-first tree", &|position, _| better.choose(position));
    let uct: Entrant =
        ("UCT", &|position, rng| Ok(uct::choose(position, rng).ok_or(MoveError::BattleOver)?));

    println!("| Player | Against | Starts | Battles | Wins |\n| --- | --- | --- | --- | --- |");
    for (player, opponent, draw, pairs) in [
        (champion, rule, EVEN, 20_000),
        (champion, rule, RAMPARTS, 1_000),
        (champion, rule, NECROPOLISES, 1_000),
        (champion, uct, EVEN, 1_000),
        (champion, tactician, EVEN, 500),
        (champion, random, CLASSIC, 5_000),
        (rule, random, CLASSIC, 50_000),
        (tactician, random, CLASSIC, 5_000),
        (tree, rule, EVEN, 10_000),
        (uct, random, CLASSIC, 500),
        (uct, rule, CLASSIC, 500),
    ] {
        let row = format!("| {} | {} | {} |", player.0, opponent.0, draw.0);
        if row.contains(&wanted) {
            let play = |pair| {
                play_pair(
                    draw.1(&mut SEED.stream(Purpose::Draw, pair)),
                    SEED,
                    pair,
                    player.1,
                    opponent.1,
                )
            };
            let wins: Result<Vec<u32>, _> =
                (0..pairs).into_par_iter().progress().map(play).collect();
            let mut score = Score::default();
            wins?.into_iter().for_each(|wins| score.add(wins));
            let standing = score.standing();
            println!(
                "{row} {} | {:.1}% ± {:.1} |",
                standing.battles,
                standing.rate * 100.0,
                standing.margin * 100.0
            );
        }
    }
    if "calibration".contains(&wanted) {
        calibrate()?;
    }
    Ok(())
}

/// Each estimate of a battle in self-play, and whether the side that it was made for won.
fn estimates(battle: u32) -> Result<Vec<(f64, bool)>, MoveError> {
    let mut rng = SEED.stream(Purpose::Dice, battle);
    let mut position = [CLASSIC, EVEN][battle as usize % 2].1(&mut rng);
    let mut seen = Vec::new();
    while let champion::Analysis { value, best: Some(order), .. } = champion::analyse(&position) {
        seen.push((value, position.to_move()));
        position.attack(order, &mut rng)?;
    }
    Ok(seen.into_iter().map(|(value, side)| (value, position.winner() == Some(side))).collect())
}

fn calibrate() -> Result<(), MoveError> {
    let battles: Result<Vec<_>, _> =
        (0..CALIBRATION_BATTLES).into_par_iter().progress().map(estimates).collect();
    let mut tenths = [(0.0, 0.0, 0.0); 10];
    for (value, won) in battles?.into_iter().flatten() {
        let (count, estimated, wins) = &mut tenths[((value * 10.0) as usize).min(9)];
        (*count, *estimated, *wins) =
            (*count + 1.0, *estimated + value * 100.0, *wins + f64::from(won) * 100.0);
    }
    println!("\n| Estimate | Positions | Mean estimate | Won |\n| --- | --- | --- | --- |");
    for (tenth, (count, estimated, wins)) in tenths.into_iter().enumerate() {
        println!(
            "| {}–{}% | {count} | {:.1}% | {:.1}% |",
            tenth * 10,
            tenth * 10 + 10,
            estimated / count,
            wins / count
        );
    }
    Ok(())
}
