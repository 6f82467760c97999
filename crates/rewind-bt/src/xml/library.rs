//! The documents that one file of a project reaches through its includes.

use super::document::{Document, Element};
use super::index::Index;
use super::limits::{MAX_BYTES, MAX_LEVELS};
use super::project::{File, Project};
use crate::diagnostic::{Cause, Diagnostic};
use std::collections::HashSet;
use std::sync::Arc;

/// The entry and all that it includes, each read once.
#[derive(Debug, Default)]
pub(super) struct Library {
    /// The entry first, then its includes as they are met, each with its index in the project.
    pub documents: Vec<(usize, Arc<Document>)>,
    /// Indices into `documents`, with each after what it includes.
    pub includes_first: Vec<usize>,
    /// Trees and node models from files that are not included: a document, and an element of it.
    pub borrowed: Vec<(usize, usize)>,
    pub notices: Vec<Diagnostic>,
}

impl Library {
    pub fn load(project: &Project, index: &Index) -> Result<Self, Diagnostic> {
        if project.entry >= project.files.len() {
            return Err(Diagnostic::at("", 1, Cause::NoTree));
        }
        let mut loader = Loader {
            files: &project.files,
            index,
            loaded: HashSet::new(),
            chain: Vec::new(),
            bytes: 0,
            library: Self::default(),
        };
        loader.load(project.entry)?;
        Ok(loader.library)
    }
}

struct Loader<'a> {
    files: &'a [File],
    index: &'a Index,
    loaded: HashSet<usize>,
    /// The files whose includes are being read.
    chain: Vec<usize>,
    bytes: usize,
    library: Library,
}

impl Loader<'_> {
    fn load(&mut self, file: usize) -> Result<(), Diagnostic> {
        let File { path, text } = &self.files[file];
        self.bytes += text.len();
        if self.bytes > MAX_BYTES {
            return Err(Diagnostic::at(path, 1, Cause::TooLarge));
        }
        let document = self.index.documents[file].clone()?;
        self.library.notices.extend(document.undecodable());
        self.loaded.insert(file);
        self.chain.push(file);

        let mut included = Vec::new();
        for include in document.includes() {
            included.extend(self.resolve(file, include)?);
        }
        let place = self.library.documents.len();
        self.library.documents.push((file, document));
        for file in included {
            if !self.loaded.contains(&file) {
                self.load(file)?;
            }
        }
        self.chain.pop();
        self.library.includes_first.push(place);
        Ok(())
    }

    /// The file that an `<include>` means, if it is at hand.
    fn resolve(&mut self, from: usize, include: Element<'_>) -> Result<Option<usize>, Diagnostic> {
        let path = include.attribute("path").ok_or_else(|| {
            include.diagnostic(Cause::MissingAttribute {
                tag: "include".into(),
                attribute: "path".into(),
            })
        })?;
        let folder = self.index.paths[from].rsplit_once('/').map_or("", |(folder, _)| folder);
        let package = include.attribute("ros_pkg");
        let wanted = normalise(&format!("{}/{path}", package.unwrap_or(folder)));
        let namesakes = self.index.namesakes(&wanted);

        // A package's folder may lie anywhere among the files.
        let is_wanted = |&&file: &&usize| match self.index.paths[file].strip_suffix(&wanted) {
            Some(above) => above.is_empty() || package.is_some() && above.ends_with('/'),
            None => false,
        };
        if let Some(&file) = namesakes.iter().find(is_wanted) {
            if let Some(start) = self.chain.iter().position(|&open| open == file) {
                let names =
                    self.chain[start..].iter().chain([&file]).map(|&file| &*self.index.paths[file]);
                let chain = names.collect::<Vec<_>>().join(" → ");
                return Err(include.diagnostic(Cause::IncludeCycle { chain }));
            }
            return self.within_depth(file, include);
        }
        // Files picked one by one come without their folders.
        let mut others = namesakes.iter().copied().filter(|file| !self.chain.contains(file));
        let only = others.next().filter(|_| others.next().is_none());
        self.library.notices.push(include.diagnostic(match only {
            Some(file) => {
                Cause::IncludedByName { path: path.into(), taken: self.index.paths[file].clone() }
            }
            None => Cause::MissingInclude { path: path.into() },
        }));
        only.map_or(Ok(None), |file| self.within_depth(file, include))
    }

    fn within_depth(&self, file: usize, include: Element<'_>) -> Result<Option<usize>, Diagnostic> {
        if self.chain.len() < MAX_LEVELS {
            Ok(Some(file))
        } else {
            Err(include.diagnostic(Cause::TooDeep))
        }
    }
}

/// `a/./b/../c` as `a/c`, with either kind of slash. `std::path` would depend on the platform.
pub(super) fn normalise(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|&last| last != "..") => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    parts.join("/")
}
