//! A set of files, and which of their trees to open.

use super::document::{Document, Element};
use crate::diagnostic::{Cause, Diagnostic};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// A file's path and text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TextFile"))]
pub struct File {
    /// Relative to any folder that all the files share.
    pub path: String,
    /// Its content, character for character.
    pub text: String,
}

/// The files at hand, and which tree of them to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Project {
    /// The entry uses those that it includes, and those that have a subtree or a node model for it.
    pub files: Vec<File>,
    /// The index of the file to start from.
    pub entry: usize,
    /// The ID of a tree to open in place of the entry's main one.
    pub main: Option<String>,
}

impl Project {
    /// One file with no path.
    pub fn from_xml(xml: &str) -> Self {
        Self { files: vec![File { path: String::new(), text: xml.into() }], entry: 0, main: None }
    }
}

impl Document {
    /// The last part of a path.
    pub(crate) fn file_name(path: &str) -> &str {
        path.rsplit(['/', '\\']).next().unwrap_or(path)
    }

    /// The file name of each of its includes.
    pub(crate) fn included_names(&self) -> impl Iterator<Item = &str> {
        self.included_paths().map(Self::file_name)
    }

    /// Whether it defines or includes any tree.
    pub(crate) fn is_about_trees(&self) -> bool {
        self.element(0).children().any(|child| matches!(child.name(), "BehaviorTree" | "include"))
    }

    /// The path of each of its includes, as it is written.
    pub fn included_paths(&self) -> impl Iterator<Item = &str> {
        self.includes().filter_map(|include| include.attribute("path"))
    }

    pub(super) fn includes(&self) -> impl Iterator<Item = Element<'_>> {
        self.element(0).children().filter(|child| child.name() == "include")
    }
}

/// A project's files as they were last parsed, so that only those that change are parsed again.
#[derive(Debug, Default)]
pub struct Documents(HashMap<usize, Arc<Document>>);

impl Documents {
    /// Of files that were picked together, the indices in the order to try showing them: first
    /// those that no other includes.
    pub fn entries_of<'a>(&mut self, files: &'a [File]) -> impl Iterator<Item = usize> + use<'a> {
        let documents: Vec<_> =
            files.iter().enumerate().map(|(index, file)| self.parse(index, file)).collect();
        let included: HashSet<_> =
            documents.iter().flatten().flat_map(|document| document.included_names()).collect();
        let rank = |file: usize| match &documents[file] {
            Err(Diagnostic { cause: Cause::NoRoot, .. }) => 3,
            _ if included.contains(Document::file_name(&files[file].path)) => 2,
            Ok(document) if !document.is_about_trees() => 3,
            Ok(document) if document.included_names().next().is_some() => 0,
            _ => 1,
        };
        let mut ranked: Vec<_> =
            (0..files.len()).map(|file| (rank(file), &files[file].path, file)).collect();
        std::iter::from_fn(move || {
            let best = (0..ranked.len()).min_by_key(|&place| ranked[place])?;
            Some(ranked.swap_remove(best).2)
        })
    }

    pub(super) fn parse(&mut self, index: usize, file: &File) -> Result<Arc<Document>, Diagnostic> {
        let is_current =
            |known: &&Arc<Document>| known.path() == file.path && known.text() == file.text;
        if let Some(known) = self.0.get(&index).filter(is_current) {
            return Ok(known.clone());
        }
        let document = Arc::new(Document::parse(&file.path, &file.text)?);
        self.0.insert(index, document.clone());
        Ok(document)
    }
}
