//! The methods of `Lab` that open, edit and save trees.

use super::battle::Battle;
use super::boundary::{JsResult, bytes, check_bytes, index, plain, read, seed, text};
use super::lab::Lab;
use crate::lab::{self, Draft, Language, Revision};
use rewind_bt::NodeId;
use rewind_bt::debug::Recording;
use rewind_bt::xml::edit::EditError;
use rewind_bt::xml::{self, File};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Lab {
    /// Opens files that were picked together.
    #[wasm_bindgen(js_name = fromFiles)]
    pub fn from_files(
        #[wasm_bindgen(unchecked_param_type = "TextFile[]")] files: JsValue,
    ) -> JsResult<Lab> {
        let files: Vec<File> = read("files", files)?;
        // Half the limit, so that the draft fits with its undo stack.
        check_bytes(files.iter().map(|file| 2 * file.text.len() as u64).sum())?;
        Ok(lab::Lab::from_files(files)?.into())
    }

    /// Opens a `.btlog` file.
    #[wasm_bindgen(js_name = fromLog)]
    pub fn from_log(
        #[wasm_bindgen(unchecked_param_type = "string")] path: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] log: JsValue,
    ) -> JsResult<Lab> {
        Ok(lab::Lab::from_log(&text("path", &path)?, bytes("log", log)?)?.into())
    }

    /// Opens what `save` gave.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] draft: JsValue,
    ) -> JsResult<Lab> {
        Ok(lab::Lab::new(Draft::from_bytes(&bytes("draft", draft)?)?).into())
    }

    /// The whole draft, as a list file.
    pub fn save(&self) -> JsResult<Vec<u8>> {
        Ok(self.0.draft().to_bytes()?)
    }

    /// Its tree alone, with only the files that are on show.
    pub fn share(&self) -> JsResult<Vec<u8>> {
        Ok(self.0.shared_draft().to_bytes()?)
    }

    /// The same with its settings and its run, for a link.
    pub fn link(
        &self,
        #[wasm_bindgen(unchecked_param_type = "NodeId | null")] selected: JsValue,
    ) -> JsResult<Vec<u8>> {
        Ok(self.0.linked_draft(read("selected", selected)?).to_bytes()?)
    }

    /// The node that was selected when its link was made.
    #[wasm_bindgen(js_name = linkedNode, unchecked_return_type = "NodeId | null")]
    pub fn linked_node(&self) -> JsResult<JsValue> {
        plain(&self.0.linked_node())
    }

    /// A node's XML, to be pasted.
    pub fn copy(&self, node: Ts<NodeId>) -> JsResult<String> {
        let node = self.0.drawing().outline().get(read("node", node.js_value())?);
        Ok(node.ok_or(EditError::NoSuchNode)?.to_xml())
    }

    /// A file's text for a download, which is UTF-8 and must not declare otherwise.
    pub fn text(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] file: JsValue,
    ) -> JsResult<String> {
        Ok(xml::as_utf8(self.file_text(file)?).into())
    }

    /// A file's text as a text editor holds it, with `\n` for every line end.
    #[wasm_bindgen(js_name = editorText)]
    pub fn editor_text(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] file: JsValue,
    ) -> JsResult<String> {
        Ok(xml::editor_text(self.file_text(file)?))
    }

    /// Changes the draft, and returns the node to select in place of `selected`.
    #[wasm_bindgen(unchecked_return_type = "NodeId | null")]
    pub fn revise(
        &mut self,
        revision: Ts<Revision>,
        #[wasm_bindgen(unchecked_param_type = "NodeId | null")] selected: JsValue,
    ) -> JsResult<JsValue> {
        plain(&self.0.revise(read("revision", revision.js_value())?, read("selected", selected)?)?)
    }

    /// A program that runs this tree, with a stub for each of its leaves.
    pub fn starter(&self, language: Ts<Language>) -> JsResult<String> {
        Ok(self.0.starter(read("language", language.js_value())?)?)
    }

    /// An even battle of a person against this tree.
    pub fn challenge(&self) -> JsResult<Battle> {
        Ok(Battle(lab::challenge(&self.0.shared_draft(), seed(None)?)?))
    }
}

impl Lab {
    fn file_text(&self, file: JsValue) -> JsResult<&str> {
        let files = &self.0.draft().project.files;
        Ok(&files[index("file", file, files.len() - 1)?].text)
    }
}

/// The encoding to read a file in, from its first bytes taken as ASCII.
#[wasm_bindgen(js_name = declaredEncoding)]
pub fn declared_encoding(
    #[wasm_bindgen(unchecked_param_type = "string")] head: JsValue,
) -> JsResult<Option<String>> {
    Ok(xml::declared_encoding(&text("head", &head)?))
}

/// Whether a file that starts with these bytes is meant to be a `.btlog`.
#[wasm_bindgen(js_name = isLog)]
pub fn is_log(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] head: JsValue,
) -> JsResult<bool> {
    Ok(Recording::is_log(&bytes("head", head)?))
}

/// Whether pasted text is a whole tree file, and not one node.
#[wasm_bindgen(js_name = isTreeFile)]
pub fn is_tree_file(
    #[wasm_bindgen(unchecked_param_type = "string")] pasted: JsValue,
) -> JsResult<bool> {
    Ok(rewind_bt::xml::is_tree_file(&text("pasted", &pasted)?))
}

/// What a saved tree is called, or else the path of the file that it shows.
#[wasm_bindgen(js_name = draftName)]
pub fn draft_name(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] draft: JsValue,
) -> JsResult<String> {
    let Draft { name, mut project, .. } = Draft::from_bytes(&bytes("draft", draft)?)?;
    Ok(name.unwrap_or_else(|| project.files.swap_remove(project.entry).path))
}
