//! The cost a node of writing and reading lists of short nodes, each with a `rand` to anywhere.
//! Target: a million are written in under 0.3 s, and read in under 0.3 s.

use divan::Bencher;
use divan::counter::ItemsCount;
use might_and_random::list::ListRand;
use might_and_random::seed::{Purpose, Seed};
use rand::RngExt;
use std::rc::Rc;

const SIZES: [usize; 5] = [1_000, 10_000, 100_000, 1_000_000, 10_000_000];

fn main() {
    divan::main();
}

fn list(count: usize) -> ListRand {
    let mut list = ListRand::default();
    let nodes: Vec<_> =
        (0..count).map(|index| list.push_back(Some(format!("node {index}")))).collect();
    let mut rng = Seed(1).stream(Purpose::Draw, 0);
    for node in &nodes {
        node.borrow_mut().rand = Some(Rc::downgrade(&nodes[rng.random_range(0..count)]));
    }
    list
}

#[divan::bench(args = SIZES, sample_count = 5, sample_size = 1)]
fn write(bencher: Bencher, count: usize) {
    let list = list(count);
    bencher.counter(ItemsCount::new(count)).bench_local(|| {
        let mut bytes = Vec::new();
        list.serialize(&mut bytes).expect("the list is sound");
        bytes
    });
}

#[divan::bench(args = SIZES, sample_count = 5, sample_size = 1)]
fn read(bencher: Bencher, count: usize) {
    let bytes = list(count).to_bytes().expect("the list is sound");
    bencher.counter(ItemsCount::new(count)).bench_local(|| {
        let mut list = ListRand::default();
        list.deserialize(bytes.as_slice()).expect("the bytes are sound");
        list
    });
}
