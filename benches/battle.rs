//! Whole battles through the rules that the page uses. Target: 500,000 random battles a second.

use divan::Bencher;
use divan::counter::ItemsCount;
use might_and_random::battle::{Castle, Position};
use might_and_random::player;
use might_and_random::seed::{Purpose, Seed};

fn main() {
    divan::main();
}

#[divan::bench(sample_size = 10_000)]
fn random_battle(bencher: Bencher) {
    let mut rng = Seed(1).stream(Purpose::Dice, 0);
    bencher.counter(ItemsCount::new(1_u32)).bench_local(|| {
        let mut position = Position::draw(Castle::ALL, &mut rng);
        while let Some(order) = player::random(&position, &mut rng) {
            position.attack(order, &mut rng).expect("the move is legal");
        }
        position.winner()
    });
}
