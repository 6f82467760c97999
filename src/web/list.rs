//! `encodeList`, `decodeList`, links, and the `Workbook` class behind the list page.

use super::boundary::{Outcome, bad, bytes, check_bytes, index, plain, read, text, typed, whole};
use crate::link;
use crate::list::{self, Item, ListEdit, Summary};
use js_sys::Array;
use serde::Serialize;
use std::ops::Range;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Well within the 4 GB of a wasm module, where running out of memory is fatal.
const MAX_NODES: usize = 20_000_000;
const MAX_WINDOW: usize = 10_000;

/// One node of a list.
#[derive(Serialize, Tsify)]
pub struct ListItem<'a> {
    data: Option<&'a str>,
    /// An index.
    rand: Option<usize>,
}

#[wasm_bindgen]
extern "C" {
    /// Read field by field: serde would take a missing field for `null`, and is several times slower.
    type UncheckedItem;
    #[wasm_bindgen(method, getter)]
    fn data(item: &UncheckedItem) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn rand(item: &UncheckedItem) -> JsValue;
}

/// The bytes of a list.
#[wasm_bindgen(js_name = encodeList)]
pub fn encode_list(
    #[wasm_bindgen(unchecked_param_type = "ListItem[]")] items: JsValue,
) -> Outcome<Vec<u8>> {
    let items: Array = items.dyn_into().map_err(|_| bad("items", "expected an array"))?;
    check_size(items.length() as usize)?;
    let mut nodes = Vec::new();
    let mut size = 0;
    for (node, item) in items.iter().enumerate() {
        let (data, rand) =
            read_item(item).map_err(|error| error.within(&format!("items[{node}]")))?;
        size += data.as_ref().map_or(0, String::len);
        check_bytes("items", size)?;
        nodes.push((data, rand));
    }
    Ok(list::encode(nodes.iter().map(|(data, rand)| Item { data: data.as_deref(), rand: *rand }))?)
}

fn read_item(item: JsValue) -> Outcome<(Option<String>, Option<usize>)> {
    if !item.is_object() {
        return Err(bad("item", "expected an object with data and rand"));
    }
    let item: UncheckedItem = item.unchecked_into();
    let (data, rand) = (item.data(), item.rand());
    let rand = match rand.as_f64() {
        Some(number) => Some(whole("rand", number, 0..=u32::MAX.into())? as usize),
        None if rand.is_null() => None,
        None => return Err(bad("rand", "expected a number or null")),
    };
    Ok((if data.is_null() { None } else { Some(text("data", &data)?) }, rand))
}

/// The list in `bytes`.
#[wasm_bindgen(js_name = decodeList, unchecked_return_type = "ListItem[]")]
pub fn decode_list(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: JsValue,
) -> Outcome<JsValue> {
    let bytes = self::bytes("bytes", bytes)?;
    let items = list::decode(&bytes)?;
    check_size(items.node_count())?;
    let items = items.map(|item| item.map(|Item { data, rand }| ListItem { data, rand }));
    plain(&items.collect::<Result<Vec<_>, _>>()?)
}

fn check_size(nodes: usize) -> Outcome<()> {
    if nodes <= MAX_NODES {
        Ok(())
    } else {
        Err(bad("list", "it is too long: the limit is 20 million nodes"))
    }
}

/// Bytes as text for a URL.
#[wasm_bindgen(js_name = packLink)]
pub fn pack_link(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: JsValue,
) -> Outcome<String> {
    Ok(link::pack(&self::bytes("bytes", bytes)?)?)
}

/// The bytes that `packLink` was given.
#[wasm_bindgen(js_name = unpackLink)]
pub fn unpack_link(
    #[wasm_bindgen(unchecked_param_type = "string")] packed: JsValue,
) -> Outcome<Vec<u8>> {
    Ok(link::unpack(&text("packed", &packed)?)?)
}

/// A list that is edited beside its bytes.
#[wasm_bindgen]
pub struct Workbook(list::Workbook);

#[wasm_bindgen]
impl Workbook {
    /// Opens a list file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] file: JsValue,
    ) -> Outcome<Workbook> {
        let file = bytes("file", file)?;
        check_size(list::decode(&file)?.node_count())?;
        Ok(Self(list::Workbook::open(file)?))
    }

    /// The file, with any overwritten bytes.
    pub fn file(&self) -> Vec<u8> {
        self.0.file()
    }

    /// The sizes, and whether the file can be read.
    pub fn summary(&self) -> Outcome<Ts<Summary>> {
        typed(&self.0.summary())
    }

    /// Up to `count` nodes.
    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn rows(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] from: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
    ) -> Outcome<JsValue> {
        plain(&self.0.rows(window(from, count)?))
    }

    /// Up to `count` bytes.
    #[wasm_bindgen(unchecked_return_type = "Byte[]")]
    pub fn bytes(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] from: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
    ) -> Outcome<JsValue> {
        plain(&self.0.bytes(window(from, count)?))
    }

    /// Makes a change.
    pub fn edit(&mut self, edit: Ts<ListEdit>) -> Outcome<()> {
        Ok(self.0.edit(&read("edit", edit.js_value())?)?)
    }
}

fn window(from: JsValue, count: JsValue) -> Outcome<Range<usize>> {
    let from = index("from", from, i32::MAX as usize)?;
    Ok(from..from + index("count", count, MAX_WINDOW)?)
}
