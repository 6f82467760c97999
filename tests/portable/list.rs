use might_and_random::list::{self, Item, Link, ListRand};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use std::rc::{Rc, Weak};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_list_comes_back_with_every_pointer(
        nodes in prop::collection::vec((prop::option::of("|same|[\0\r\n\u{feff}]{1,3}|(?s).{0,70}"), any::<Option<Index>>()), 0..200),
    ) {
        let items: Vec<_> = nodes.iter().map(|(data, rand)| Item { data: data.as_deref(), rand: rand.map(|rand| rand.index(nodes.len())) }).collect();
        let mut original = ListRand::default();
        let links: Vec<Link> = nodes.iter().map(|(data, _)| original.push_back(data.clone())).collect();
        for (link, item) in links.iter().zip(&items) {
            link.borrow_mut().rand = item.rand.map(|rand| Rc::downgrade(&links[rand]));
        }
        let mut bytes = Vec::new();
        original.serialize(&mut bytes).unwrap();
        prop_assert_eq!(&bytes, &list::encode(items.iter().copied()).unwrap());

        let mut copy = ListRand::default();
        copy.deserialize(bytes.as_slice()).unwrap();
        let links: Vec<Link> = copy.iter().collect();
        let address = |index: Option<usize>| links.get(index?).map(Rc::as_ptr);
        prop_assert_eq!((copy.count, links.len()), (items.len(), items.len()));
        prop_assert_eq!(copy.tail.as_ref().map(Rc::as_ptr), address(items.len().checked_sub(1)));
        for (index, (link, item)) in links.iter().zip(&items).enumerate() {
            let node = link.borrow();
            prop_assert_eq!(node.data.as_deref(), item.data);
            prop_assert_eq!(node.prev.as_ref().map(Weak::as_ptr), address(index.checked_sub(1)));
            prop_assert_eq!(node.next.as_ref().map(Rc::as_ptr), address(Some(index + 1)));
            prop_assert_eq!(node.rand.as_ref().map(Weak::as_ptr), address(item.rand));
        }
    }
}
