//! Ten thousand of the NPC under one tree, each with an enemy of its own: `cargo run --release --example crowd`.

use might_and_random::npc::{self, Change, Gait, Leaf, Placement, Point, World};
use might_and_random::seed::Seed;
use rewind_bt::State;
use rewind_bt::debug::World as _;
use std::collections::BTreeMap;
use std::error::Error;
use std::time::Instant;

const AGENTS: u32 = 10_000;
const FRAMES: usize = 600;

fn world(index: u32) -> World {
    let Point { x, y } = Point::from_angle(index.into()) * f64::from(20 + index % 100);
    let enemy =
        Placement { hp: Some(1 + index % 12), gait: Some(Gait::Wander), ..Placement::at(x, y) };
    let mut world = World::new(Seed(index.into()));
    world.apply(&Change { enemy: Some(Some(enemy)), ..Change::default() });
    world
}

fn main() -> Result<(), Box<dyn Error>> {
    let tree = Leaf::registry().build(npc::XML)?;
    let mut agents: Vec<(State, World)> =
        (0..AGENTS).map(|index| (tree.start(), world(index))).collect();
    let mut times = Vec::with_capacity(FRAMES);
    for _ in 0..FRAMES {
        let start = Instant::now();
        for (state, world) in &mut agents {
            world.advance(None);
            tree.tick(state, world, npc::TICK)?;
        }
        times.push(start.elapsed());
    }
    times.sort();
    println!(
        "{AGENTS} agents: {:.2?} a frame (the median of {FRAMES}), and at worst {:.2?}",
        times[FRAMES / 2],
        times[FRAMES - 1]
    );

    let mut doing = BTreeMap::<_, u32>::new();
    for (state, _) in &agents {
        let leaf = tree.running_leaf(state).and_then(|leaf| tree.outline().get(leaf));
        *doing.entry(leaf.map_or("nothing", |leaf| leaf.tag())).or_default() += 1;
    }
    println!("in the last frame: {doing:?}");
    Ok(())
}
