//! The methods of `Lab` that open, edit and save trees.

use super::boundary::{Outcome, bytes, check_bytes, index, plain, read, text, typed};
use super::{Battle, Lab};
use crate::battle::{Castle, Lineup, Player};
use crate::draft::Draft;
use crate::lab::{self, Knobs, Revision, Source};
use crate::link;
use crate::player::tactics::Tactics;
use crate::tree::{self, File};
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
        // Half the limit, so that the draft fits with its undo stack.
        check_bytes(files.iter().map(|file| 2 * file.text.len() as u64).sum())?;
        Ok(Self(lab::Lab::from_files(files)?))
    }

    /// Opens what `save` gave.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] draft: JsValue,
    ) -> Outcome<Lab> {
        Ok(Self(lab::Lab::new(Draft::from_bytes(&bytes("draft", draft)?)?)?))
    }

    /// The whole draft, as a list file.
    pub fn save(&self) -> Outcome<Vec<u8>> {
        Ok(self.0.draft().to_bytes()?)
    }

    /// The same with only what is on show, for a link.
    pub fn share(&self) -> Outcome<Vec<u8>> {
        Ok(self.0.shared_draft().to_bytes()?)
    }

    /// The draft, apart from its text.
    pub fn source(&self) -> Outcome<Ts<Source>> {
        typed(&self.0.source())
    }

    /// A file's text for a download, which is UTF-8 and must not declare otherwise.
    pub fn text(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] file: JsValue,
    ) -> Outcome<String> {
        Ok(tree::as_utf8(self.file_text(file)?).into())
    }

    /// A file's text as a text editor holds it, with `\n` for every line end.
    #[wasm_bindgen(js_name = editorText)]
    pub fn editor_text(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] file: JsValue,
    ) -> Outcome<String> {
        Ok(tree::editor_text(self.file_text(file)?))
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
        let tree = Some(link::pack(&self.share()?)?);
        Battle::even(Castle::ALL, Lineup { players: [Player::Human, Player::Custom], tree })
    }
}

impl Lab {
    fn file_text(&self, file: JsValue) -> Outcome<&str> {
        let files = &self.0.draft().project.files;
        Ok(&files[index("file", file, files.len() - 1)?].text)
    }
}

/// The encoding to read a file in, from its first bytes taken as ASCII.
#[wasm_bindgen(js_name = declaredEncoding)]
pub fn declared_encoding(
    #[wasm_bindgen(unchecked_param_type = "string")] head: JsValue,
) -> Outcome<Option<String>> {
    Ok(tree::declared_encoding(&text("head", &head)?))
}

/// The path of the file that a saved tree shows.
#[wasm_bindgen(js_name = draftName)]
pub fn draft_name(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] draft: JsValue,
) -> Outcome<String> {
    let mut project = Draft::from_bytes(&bytes("draft", draft)?)?.project;
    Ok(project.files.swap_remove(project.entry).path)
}
