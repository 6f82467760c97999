//! `encodeList`, `decodeList`, and the `Workbook` class behind the list page.

use super::boundary::{JsResult, bad, bytes, index, plain, read, text, typed, whole};
use crate::list::workbook::{self, ListEdit, Summary, check_size};
use crate::list::{self, Item};
use js_sys::Array;
use serde::Serialize;
use std::ops::Range;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MAX_WINDOW: usize = 10_000;

/// One node of a list.
#[derive(Serialize, Tsify)]
pub struct ListItem<'a> {
    data: Option<&'a str>,
    /// The index of the node that it points to.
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
) -> JsResult<Vec<u8>> {
    let items: Array = items.dyn_into().map_err(|_| bad("items", "expected an array"))?;
    check_size(items.length() as usize, 0)?;
    let mut nodes = Vec::new();
    let mut size = 0;
    for (node, item) in items.iter().enumerate() {
        let (data, rand) =
            read_item(item).map_err(|error| error.within(&format!("items[{node}]")))?;
        size += data.as_ref().map_or(0, String::len);
        check_size(0, size)?;
        nodes.push((data, rand));
    }
    let file =
        list::encode(nodes.iter().map(|(data, rand)| Item { data: data.as_deref(), rand: *rand }))?;
    check_size(nodes.len(), file.len())?;
    Ok(file)
}

fn read_item(item: JsValue) -> JsResult<(Option<String>, Option<usize>)> {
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
) -> JsResult<JsValue> {
    let bytes = self::bytes("bytes", bytes)?;
    let items = list::decode(&bytes)?;
    check_size(items.node_count(), bytes.len())?;
    let items = items.map(|item| item.map(|Item { data, rand }| ListItem { data, rand }));
    plain(&items.collect::<Result<Vec<_>, _>>()?)
}

/// A list that is edited beside its bytes.
#[wasm_bindgen]
pub struct Workbook(workbook::Workbook);

#[wasm_bindgen]
impl Workbook {
    /// Opens a list file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] file: JsValue,
    ) -> JsResult<Workbook> {
        Ok(Self(workbook::Workbook::open(bytes("file", file)?)?))
    }

    /// Opens what `save` gave.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] saved: JsValue,
    ) -> JsResult<Workbook> {
        Ok(Self(workbook::Workbook::load(bytes("saved", saved)?)?))
    }

    /// The list, with the steps that can be undone.
    pub fn save(&self) -> JsResult<Vec<u8>> {
        Ok(self.0.save()?)
    }

    /// The file, with any overwritten bytes.
    pub fn file(&self) -> Vec<u8> {
        self.0.file()
    }

    /// The sizes, and whether the file can be read.
    pub fn summary(&self) -> JsResult<Ts<Summary>> {
        typed(&self.0.summary())
    }

    /// Up to `count` nodes.
    #[wasm_bindgen(unchecked_return_type = "Row[]")]
    pub fn rows(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] from: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
    ) -> JsResult<JsValue> {
        plain(&self.0.rows(window(from, count)?))
    }

    /// Up to `count` bytes.
    #[wasm_bindgen(unchecked_return_type = "Byte[]")]
    pub fn bytes(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] from: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
    ) -> JsResult<JsValue> {
        plain(&self.0.bytes(window(from, count)?))
    }

    /// Makes a change.
    pub fn edit(&mut self, edit: Ts<ListEdit>) -> JsResult<()> {
        Ok(self.0.edit(&read("edit", edit.js_value())?)?)
    }
}

fn window(from: JsValue, count: JsValue) -> JsResult<Range<usize>> {
    let from = index("from", from, i32::MAX as usize)?;
    Ok(from..from + index("count", count, MAX_WINDOW)?)
}
