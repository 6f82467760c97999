//! No bytes panic the list reader, and what it accepts it writes back the same.
#![no_main]

use might_and_random::link;
use might_and_random::list::ListRand;
use might_and_random::list::workbook::Workbook;

/// Sound checksums around `body`, which a fuzzer would never find by itself.
fn framed(count: u8, body: &[u8]) -> Vec<u8> {
    let (count, length) = (u64::from(count).to_le_bytes(), (body.len() as u64).to_le_bytes());
    let header = [b"HMRL\x01".as_slice(), &count, &length].concat();
    let [header_sum, body_sum] = [&header, body].map(|bytes| crc32fast::hash(bytes).to_le_bytes());
    [&header[..], &header_sum, body, &body_sum].concat()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = ListRand::default().deserialize(bytes);
    let _ = link::unpack(&String::from_utf8_lossy(bytes));
    let Some((&count, body)) = bytes.split_first() else { return };
    let file = framed(count, body);
    let mut list = ListRand::default();
    if list.deserialize(file.as_slice()).is_ok() {
        assert_eq!(list.to_bytes().ok().as_ref(), Some(&file));
        let size = file.len();
        assert!(Workbook::open(file).is_ok_and(|workbook| workbook.bytes(0..size).len() == size));
    }
});
