//! Recorded runs. They prove that every platform agrees; other tests prove that the rules hold.

use might_and_random::battle::{Battle, Castle, Side};
use might_and_random::player;
use might_and_random::seed::Seed;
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
