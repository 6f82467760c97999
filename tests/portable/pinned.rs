//! Recorded runs. They prove that every platform agrees; other tests prove that the rules hold.

use might_and_random::battle::{Battle, Castle, Side};
use might_and_random::npc::{self, Change, Gait, Npc, Placement};
use might_and_random::player::{self, champion, even};
use might_and_random::seed::{Purpose, Seed};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn digest(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers.into_iter().fold(0, |digest: u64, number| digest.wrapping_mul(1_000_003) ^ number)
}

#[test]
fn a_pinned_battle_is_the_same_everywhere() {
    let mut battle = Battle::draw(Seed(Seed::MAX_PORTABLE), Castle::ALL);
    while let Some(order) = player::random(battle.position(), &mut battle.player_stream()) {
        battle.attack(order).unwrap();
    }
    let hits = digest(battle.turns().iter().flat_map(|turn| turn.blow.hits).map(u64::from));
    assert_eq!(
        (battle.turns().len(), battle.position().winner(), hits),
        (47, Some(Side::Left), 13564041132624716486)
    );
}

#[test]
fn a_pinned_npc_run_is_the_same_everywhere() {
    let mut npc = Npc::new(Seed(11), npc::XML).unwrap();
    let mut numbers = Vec::new();
    for gait in [Gait::Wander, Gait::Chase, Gait::Wander] {
        let enemy = Placement { gait: Some(gait), ..Placement::at(55.5, -31.25) };
        npc.set(Change { enemy: Some(Some(enemy)), ..Change::default() }).unwrap();
        for _ in 0..50 {
            npc.history.run(100).unwrap();
            let world = npc.history.world();
            numbers.extend(
                [world.position.x, world.position.y, world.facing.angle()].map(f64::to_bits),
            );
        }
    }
    assert_eq!((npc.history.world().ammo, digest(numbers)), (0, 8990601985418634421));
}

#[test]
fn the_champion_plays_a_pinned_battle_the_same_everywhere() {
    let seed = Seed(3);
    let mut battle = Battle::new(seed, even::draw(Castle::ALL, &mut seed.stream(Purpose::Draw, 0)));
    let mut values = Vec::new();
    while let champion::Analysis { value, best: Some(order), .. } =
        champion::analyse(battle.position())
    {
        values.push(value.to_bits());
        battle.attack(order).unwrap();
    }
    assert_eq!((battle.turns().len(), digest(values)), (42, 1572832994631090176));
}
