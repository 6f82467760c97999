//! The methods of `Lab` that open, edit and save trees.

use super::boundary::{Outcome, bytes, check_bytes, index, plain, read, typed};
use super::{Battle, Lab};
use crate::battle::{Castle, Lineup, Player};
use crate::draft::Draft;
use crate::lab::{self, Knobs, Revision, Source};
use crate::link;
use crate::player::tactics::Tactics;
use crate::tree::{File, with_plain_line_ends};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Lab {
    /// Opens files that were picked together.
    #[wasm_bindgen(js_name = fromFiles)]
    pub fn from_files(
        #[wasm_bindgen(unchecked_param_type = "TextFile[]")] files: JsValue,
    ) -> Outcome<Lab> {
        let files: Vec<File> = read("files", files)?;
        check_bytes("files", files.iter().map(|file| file.text.len()).sum())?;
        Ok(Self(lab::Lab::from_files(files)?))
    }

    /// Opens what `save` gave.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] draft: JsValue,
    ) -> Outcome<Lab> {
        Ok(Self(lab::Lab::new(Draft::from_bytes(&bytes("draft", draft)?)?)?))
    }

    /// The draft, as a list file.
    pub fn save(&self) -> Outcome<Vec<u8>> {
        Ok(self.0.save()?)
    }

    /// The draft, apart from its text.
    pub fn source(&self) -> Outcome<Ts<Source>> {
        typed(&self.0.source())
    }

    /// A file's text, character for character.
    pub fn text(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] file: JsValue,
    ) -> Outcome<String> {
        let files = &self.0.draft().project.files;
        Ok(files[index("file", file, files.len() - 1)?].text.clone())
    }

    /// A file's text as a text editor holds it, with `\n` for every line end.
    #[wasm_bindgen(js_name = editorText)]
    pub fn editor_text(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] file: JsValue,
    ) -> Outcome<String> {
        Ok(with_plain_line_ends(&self.text(file)?))
    }

    /// Changes the draft, and returns the node to select in place of `selected`.
    #[wasm_bindgen(unchecked_return_type = "NodeId | null")]
    pub fn revise(
        &mut self,
        revision: Ts<Revision>,
        #[wasm_bindgen(unchecked_param_type = "NodeId | null")] selected: JsValue,
    ) -> Outcome<JsValue> {
        plain(&self.0.revise(read("revision", revision.js_value())?, read("selected", selected)?)?)
    }

    /// The nodes that can be added.
    #[wasm_bindgen(unchecked_return_type = "Swatch[]")]
    pub fn palette(&self) -> Outcome<JsValue> {
        plain(&self.0.palette())
    }

    /// What can be set for one node, or with `null` for the whole tree.
    pub fn knobs(
        &self,
        #[wasm_bindgen(unchecked_param_type = "NodeId | null")] node: JsValue,
    ) -> Outcome<Ts<Knobs>> {
        typed(&self.0.knobs(read("node", node)?))
    }

    /// An even battle of a person against this tree.
    pub fn challenge(&self) -> Outcome<Battle> {
        Tactics::from_draft(self.0.draft())?;
        let tree = Some(link::pack(&self.0.save()?)?);
        Battle::even(Castle::ALL, Lineup { players: [Player::Human, Player::Custom], tree })
    }
}

/// The path of a saved tree's first file.
#[wasm_bindgen(js_name = draftName)]
pub fn draft_name(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] draft: JsValue,
) -> Outcome<String> {
    Ok(Draft::from_bytes(&bytes("draft", draft)?)?.project.files.swap_remove(0).path)
}
