use crate::support::*;
use might_and_random::backup::{self, BackupError, Record, RecordKind};
use might_and_random::list::workbook::*;
use might_and_random::list::*;
use proptest::prelude::*;

fn workbook(texts: &[&str]) -> Workbook {
    Workbook::open(
        encode(texts.iter().map(|text| Item { data: Some(text), rand: Some(0) })).unwrap(),
    )
    .unwrap()
}

fn reloaded(workbook: &Workbook) -> Workbook {
    Workbook::load(workbook.save().unwrap()).unwrap()
}

#[test]
fn a_text_comes_back_after_no_data_even_past_other_edits() {
    let mut book = workbook(&["a", "b"]);
    book.edit(&ListEdit::SetData { node: 1, data: None }).unwrap();
    book.edit(&ListEdit::Remove { node: 0 }).unwrap();
    book = reloaded(&book);
    book.edit(&ListEdit::RestoreData { node: 0 }).unwrap();
    assert_eq!(book.rows(0..1)[0].data.as_deref(), Some("b"));
}

#[test]
fn typing_is_undone_by_words() {
    let mut book = workbook(&[""]);
    for text in ["a", "ab", "ab ", "ab c", "ab cd", "x"] {
        book.edit(&ListEdit::SetData { node: 0, data: Some(text.into()) }).unwrap();
    }
    for text in ["ab cd", "ab ", "ab", ""] {
        book.edit(&ListEdit::Undo).unwrap();
        assert_eq!(book.rows(0..1)[0].data.as_deref(), Some(text));
    }
}

#[test]
fn a_typed_rand_must_name_a_node() {
    let mut book = workbook(&["a", "b"]);
    for typed in ["-1", "2", "0.5", "1e99", "x"] {
        let error = book.edit(&ListEdit::TypeRand { node: 0, typed: typed.into() }).unwrap_err();
        assert_eq!(error.to_string(), "rand must be the number of a node, from 0 to 1, or empty");
    }
    assert!(!book.summary().can_undo);
}

#[test]
fn a_row_holds_only_the_start_of_a_huge_text_and_no_edit_passes_the_limit() {
    let mut book = workbook(&[&"я".repeat(100 << 20), ""]);
    let row = &book.rows(0..1)[0];
    assert!(row.is_cut && row.data.as_ref().unwrap().len() <= 100_000);
    let data = Some("x".repeat(57 << 20));
    assert!(matches!(
        book.edit(&ListEdit::SetData { node: 1, data }),
        Err(ListError::ListTooLarge)
    ));
    assert_eq!(book.rows(1..2)[0].data.as_deref(), Some(""));
}

fn any_edit() -> impl Strategy<Value = ListEdit> {
    let (node, data) = (|| 0..6_usize, || prop::option::of("[ !?]{0,3}"));
    prop_oneof![
        (node(), data()).prop_map(|(node, data)| ListEdit::Insert { node, data }),
        node().prop_map(|node| ListEdit::Remove { node }),
        (node(), data()).prop_map(|(node, data)| ListEdit::SetData { node, data }),
        (node(), prop::option::of(node()))
            .prop_map(|(node, rand)| ListEdit::SetRand { node, rand }),
    ]
}

fn any_record() -> impl Strategy<Value = Record> {
    let kinds = [RecordKind::Battle, RecordKind::Draft, RecordKind::List, RecordKind::Setting];
    (prop::sample::select(kinds.to_vec()), any::<(String, u64, Vec<u8>)>())
        .prop_map(|(kind, (id, time, bytes))| Record { kind, id, time, bytes })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_version_of_a_list_comes_back_across_reloads(edits in prop::collection::vec(any_edit(), 1..20)) {
        let mut book = workbook(&["a", "b", "c", "d"]);
        let mut versions = vec![book.file()];
        for edit in edits {
            versions.extend(book.edit(&edit).ok().map(|()| book.file()));
        }
        let back = versions.iter().rev().skip(1).map(|version| (ListEdit::Undo, version));
        for (step, version) in back.chain(versions[1..].iter().map(|version| (ListEdit::Redo, version))) {
            book = reloaded(&book);
            book.edit(&step).unwrap();
            prop_assert_eq!(&book.file(), version);
        }
    }

    #[test]
    fn a_backup_gives_back_its_records_and_a_damaged_one_none(records in prop::collection::vec(any_record(), 0..5), at: prop::sample::Index) {
        let mut file = backup::write(&records).unwrap();
        prop_assert_eq!(backup::read(&file).unwrap(), records);
        let at = at.index(file.len());
        prop_assert!(backup::read(&file[..at]).is_err());
        file[at] ^= 1;
        prop_assert!(backup::read(&file).is_err());
    }
}

#[test]
fn what_is_not_a_backup_is_called_so() {
    for file in [&b"<root/>"[..], include_bytes!("../data/battle-v1.hmr")] {
        assert!(matches!(backup::read(file), Err(BackupError::NotABackup)));
    }
}
