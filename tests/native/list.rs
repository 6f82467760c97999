use might_and_random::list::workbook::*;
use might_and_random::list::*;
use std::rc::Rc;

const PINNED: &[u8] = include_bytes!("../data/list-v1.hmr");

fn three() -> (ListRand, Vec<Link>) {
    let mut list = ListRand::default();
    let nodes = ["a", "b", "c"].map(|data| list.push_back(Some(data.into()))).to_vec();
    (list, nodes)
}

/// A file with sound checksums around any claims.
fn framed(count: u64, length: u64, body: &[u8]) -> Vec<u8> {
    let header = [b"HMRL\x01".as_slice(), &count.to_le_bytes(), &length.to_le_bytes()].concat();
    [
        &header[..],
        &crc32fast::hash(&header).to_le_bytes(),
        body,
        &crc32fast::hash(body).to_le_bytes(),
    ]
    .concat()
}

#[test]
fn the_pinned_list_of_version_1_opens() {
    let long = "x".repeat(200);
    let expected = [
        (Some("first"), Some(2)),
        (None, Some(1)),
        (Some(""), None),
        (Some("Эльф\0\r\n🎲"), Some(0)),
        (Some(&*long), Some(3)),
    ];
    let expected = expected.map(|(data, rand)| Item { data, rand });
    assert_eq!(decode(PINNED).unwrap().map(Result::unwrap).collect::<Vec<_>>(), expected);
    assert_eq!(ListRand::from_bytes(PINNED).unwrap().to_bytes().unwrap(), PINNED);
}

#[test]
fn a_malformed_list_is_an_error_and_writes_nothing() {
    let (_other, strangers) = three();
    type Damage<'a> = &'a dyn Fn(&mut ListRand, &[Link]);
    let damages: [(Damage, &str); 9] = [
        (
            &|_, nodes| nodes[1].borrow_mut().rand = Some(Rc::downgrade(&strangers[0])),
            "rand of node 1",
        ),
        (&|_, nodes| nodes[2].borrow_mut().rand = Some(Default::default()), "rand of node 2"),
        (&|list, _| list.count = 2, "count of 2"),
        (&|list, _| list.count = usize::MAX, "count of"),
        (&|_, nodes| nodes[2].borrow_mut().prev = None, "prev of node 2"),
        (&|_, nodes| nodes[0].borrow_mut().prev = Some(Rc::downgrade(&nodes[2])), "prev of node 0"),
        (&|_, nodes| nodes[2].borrow_mut().next = Some(nodes[1].clone()), "cycle"),
        (&|_, nodes| nodes[2].borrow_mut().next = Some(nodes[0].clone()), "cycle"),
        (&|list, nodes| list.tail = Some(nodes[1].clone()), "tail"),
    ];
    for (damage, cause) in damages {
        let (mut list, nodes) = three();
        damage(&mut list, &nodes);
        let mut written = Vec::new();
        let error = list.serialize(&mut written).unwrap_err().to_string();
        assert!(error.contains(cause) && written.is_empty(), "{error}");

        let watchers: Vec<_> = nodes.iter().map(Rc::downgrade).collect();
        drop((nodes, list));
        assert!(
            watchers.iter().all(|node| node.upgrade().is_none()),
            "a node leaked after: {error}"
        );
    }
}

#[test]
fn every_truncation_and_every_flipped_bit_is_an_error_that_changes_nothing() {
    let (mut list, _) = three();
    for length in 0..PINNED.len() {
        assert!(matches!(list.deserialize(&PINNED[..length]), Err(ListError::Truncated { .. })));
    }
    for bit in 0..PINNED.len() * 8 {
        let mut bytes = PINNED.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        let error = list.deserialize(bytes.as_slice()).unwrap_err().to_string();
        let cause = ["not a list file", "version", "header is damaged", "nodes are damaged"]
            [[4, 5, 25].partition_point(|&end| end <= bit / 8)];
        assert!(error.contains(cause), "bit {bit}: {error}");
    }
    assert_eq!(list, three().0);
}

#[test]
fn a_header_that_claims_billions_allocates_nothing_for_them() {
    for bytes in [framed(5_000_000_000, 2, &[0, 0]), framed(5_000_000_000, u64::MAX, &[0, 0])] {
        let counted = allocation_counter::measure(|| {
            assert!(ListRand::default().deserialize(bytes.as_slice()).is_err())
        });
        assert!(counted.bytes_max < 10_000);
    }
}

#[test]
fn sound_checksums_do_not_excuse_bad_nodes() {
    for (body, cause) in [
        (&[2, 0][..], "rand of node 0"),
        (&[0, 9, b'a'], "malformed"),
        (&[0x80, 0, 0], "malformed"),
        (&[0xff; 12], "malformed"),
        (&[0, 2, 0xff], "UTF-8"),
        (&[0, 0, 0], "stray"),
    ] {
        let error =
            ListRand::from_bytes(&framed(1, body.len() as u64, body)).unwrap_err().to_string();
        assert!(error.contains(cause), "{body:?}: {error}");
    }
}

#[test]
fn lists_follow_each_other_in_a_stream() {
    let both = [PINNED, &three().0.to_bytes().unwrap()].concat();
    let (mut stream, mut list) = (both.as_slice(), ListRand::default());
    list.deserialize(&mut stream).unwrap();
    list.deserialize(&mut stream).unwrap();
    assert_eq!((list, stream.len()), (three().0, 0));
    assert!(matches!(ListRand::from_bytes(&both), Err(ListError::TrailingBytes { .. })));
    assert!(matches!(three().0.serialize(&mut [0; 9][..]), Err(ListError::Stream { .. })));
}

#[test]
fn ten_million_nodes_are_compared_printed_and_dropped_without_recursion() {
    let mut list = ListRand::default();
    (0..10_000_000).for_each(|_| _ = list.push_back(None));
    assert!(list.eq(&list));
    std::io::Write::write_fmt(&mut std::io::sink(), format_args!("{list:?} {:?}", list.head))
        .unwrap();
    let middle = list.iter().nth(5_000_000).unwrap();
    let loose_chain = middle.borrow_mut().next.take();
    drop((list, loose_chain));
    assert_eq!(Rc::strong_count(&middle), 1);
}

#[test]
fn a_workbook_keeps_rand_on_the_same_nodes_through_edits() {
    let mut workbook = Workbook::open(PINNED.to_vec()).unwrap();
    let rands =
        |workbook: &Workbook| workbook.rows(0..9).iter().map(|row| row.rand).collect::<Vec<_>>();
    workbook.edit(&ListEdit::Insert { node: 1, data: None }).unwrap();
    assert_eq!(rands(&workbook), [Some(3), None, Some(2), None, Some(0), Some(4)]);
    workbook.edit(&ListEdit::Remove { node: 0 }).unwrap();
    assert!(workbook.edit(&ListEdit::SetRand { node: 0, rand: Some(5) }).is_err());
    assert_eq!(rands(&workbook), [None, Some(1), None, None, Some(3)]);

    let last = workbook.rows(4..5)[0].offset;
    let fields: Vec<_> = workbook.bytes(last..last + 4).iter().map(|byte| byte.field).collect();
    assert_eq!(fields, [Field::Rand, Field::Size, Field::Size, Field::Data]);
}

#[test]
fn the_example_in_the_docs_is_what_is_written() {
    let docs = include_str!("../../docs/formats.md");
    let example = docs.split("```").find(|block| block.contains("48 4d 52 4c")).unwrap();
    let bytes = example.lines().skip(1).flat_map(|line| line[..24].split_whitespace());
    let bytes: Vec<_> = bytes.map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
    let items = [Item { data: Some("Hi"), rand: Some(1) }, Item { data: None, rand: None }];
    assert_eq!(encode(items).unwrap(), bytes);
}
