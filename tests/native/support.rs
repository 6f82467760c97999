use might_and_random::battle::{Battle, Castle, Dice, Move, Position, Side, SquadId};
use might_and_random::lab::{Lab, NpcScene, Scene, View};
use might_and_random::player;
use might_and_random::seed::{Purpose, Seed, Stream};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rewind_bt::xml::File;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn stream(seed: u64) -> Stream {
    Seed(seed).stream(Purpose::Dice, 0)
}

pub fn order(attacker: usize, target: usize) -> Move {
    Move { attacker: SquadId::ALL[attacker], target: SquadId::ALL[target] }
}

/// Rampart on the left against Necropolis on the right.
pub fn position(left: [&[u32]; 3], right: [&[u32]; 3], to_move: Side) -> Position {
    Position::new(Castle::ALL, &[left, right], to_move).unwrap()
}

pub fn played_out(mut battle: Battle) -> Battle {
    while let Some(order) = player::random(battle.position(), &mut battle.player_stream()) {
        battle.attack(order).unwrap();
    }
    battle
}

/// Dice that give set numbers, and note the range of each throw.
pub struct Loaded {
    pub numbers: Vec<u16>,
    pub ranges: Vec<(u16, u16)>,
}

pub fn loaded(numbers: &[u16]) -> Loaded {
    Loaded { numbers: numbers.to_vec(), ranges: Vec::new() }
}

impl Dice for Loaded {
    fn throw(&mut self, low: u16, high: u16) -> u16 {
        self.ranges.push((low, high));
        self.numbers.remove(0)
    }
}

/// Any position that is not over, with up to `most` units in a squad.
pub fn any_position(most: usize) -> impl Strategy<Value = Position> {
    let squad = || prop::collection::vec(0..600_u32, 0..=most);
    let army = || (0..2_usize, [squad(), squad(), squad()]);
    ([army(), army()], 0..2_usize).prop_filter_map("over", |(mut armies, mover)| {
        for (castle, squads) in &mut armies {
            for (squad, unit) in squads.iter_mut().zip(Castle::ALL[*castle].units()) {
                squad.iter_mut().for_each(|hp| *hp = *hp % u32::from(unit.stats().hp) + 1);
            }
        }
        let castles = armies.each_ref().map(|army| Castle::ALL[army.0]);
        let position = Position::new(castles, &armies.map(|army| army.1), Side::ALL[mover]).ok()?;
        position.winner().is_none().then_some(position)
    })
}

/// Asserts that `counts` fit `chances`: each lies within five standard deviations.
pub fn assert_fits(counts: &[u32], chances: &[f64]) {
    assert_eq!(counts.len(), chances.len());
    let trials = f64::from(counts.iter().sum::<u32>());
    for (index, (&count, &chance)) in counts.iter().zip(chances).enumerate() {
        let allowed = 5.0 * (trials * chance * (1.0 - chance)).max(0.0).sqrt() + 1.0;
        let gap = (f64::from(count) - trials * chance).abs();
        assert!(gap <= allowed, "outcome {index}: {count} of {trials}, chance {chance}");
    }
}

/// A version 4 file whose one tree is `body`, which starts on line 2.
pub fn tree_file(body: &str) -> String {
    format!("<root BTCPP_format=\"4\"><BehaviorTree ID=\"Main\">\n{body}\n</BehaviorTree></root>")
}

/// Each line of a file in `tests/data`.
pub fn cases(file: &str) -> Vec<serde_json::Value> {
    let text = std::fs::read_to_string(format!("tests/data/{file}")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The body of any sound tree of sequences, decorators and leaves.
pub fn any_tree() -> impl Strategy<Value = String> {
    "[A-Z][0-9]{1,14}".prop_map(|tag| format!("<{tag}/>")).prop_recursive(5, 40, 4, |node| {
        prop_oneof![
            prop::collection::vec(node.clone(), 1..5)
                .prop_map(|nodes| format!("<Sequence>\n{}\n</Sequence>", nodes.join("\n"))),
            node.prop_map(|node| format!("<Inverter name = 'not'>{node}<!-- é --></Inverter >")),
        ]
    })
}

/// The `position` of a case.
pub fn position_of(case: &serde_json::Value) -> Position {
    let field = |name: &str| case["position"][name].clone();
    let squads: [[Vec<u32>; 3]; 2] = serde_json::from_value(field("squads")).unwrap();
    let to_move = Side::ALL[field("toMove").as_u64().unwrap() as usize];
    Position::new(serde_json::from_value(field("castles")).unwrap(), &squads, to_move).unwrap()
}

/// The `attacker` and `target` of a case.
pub fn order_of(case: &serde_json::Value) -> Move {
    order(case["attacker"].as_u64().unwrap() as usize, case["target"].as_u64().unwrap() as usize)
}

/// The files at `paths` under `folder`.
pub fn read_files<'a>(folder: &str, paths: impl IntoIterator<Item = &'a str>) -> Vec<File> {
    let read = |path: &str| File {
        path: path.into(),
        text: std::fs::read_to_string(format!("{folder}/{path}")).unwrap(),
    };
    paths.into_iter().map(read).collect()
}

/// The project's own files with the quirks of real ones: a tree, its include, and a project file.
pub fn harbour() -> Vec<File> {
    read_files("tests/data/trees", ["harbour.xml", "parts/cargo.xml", "port.btproj"])
}

/// The NPC's world at a lab's cursor.
pub fn scene(lab: &Lab) -> NpcScene {
    let Scene::Npc(scene) = View::of(lab).scene else { panic!("the tree has no NPC") };
    *scene
}

/// A lab with one file open.
pub fn open(text: &str) -> Lab {
    Lab::from_files(vec![File { path: "a.xml".into(), text: text.into() }]).unwrap()
}
