//! A set of files, and the documents that one of them reaches through its includes.

use super::{Document, Element};
use crate::tree::{Cause, MAX_BYTES, MAX_LEVELS, Problem};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A file's path and text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify), tsify(rename = "TextFile"))]
pub struct File {
    /// Relative to any folder that all the files share.
    pub path: String,
    /// Its content.
    pub text: String,
}

/// The files at hand, and which tree of them to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Project {
    /// Only those that the entry includes are read.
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
        self.includes().filter_map(|include| include.attribute("path")).map(Self::file_name)
    }

    /// Whether it defines or includes any tree.
    pub(crate) fn is_about_trees(&self) -> bool {
        self.element(0).children().any(|child| matches!(child.name(), "BehaviorTree" | "include"))
    }

    fn includes(&self) -> impl Iterator<Item = Element<'_>> {
        self.element(0).children().filter(|child| child.name() == "include")
    }
}

/// The entry and all that it includes, each read once.
#[derive(Debug, Default)]
pub(super) struct Library {
    /// The entry first, then its includes as they are met, each with its index in the project.
    pub documents: Vec<(usize, Document)>,
    /// Indices into `documents`, with each after what it includes.
    pub includes_first: Vec<usize>,
    pub notices: Vec<Problem>,
}

impl Library {
    pub fn load(project: &Project) -> Result<Self, Problem> {
        if project.entry >= project.files.len() {
            return Err(Problem::at("", 1, Cause::NoTree));
        }
        let mut loader = Loader {
            files: &project.files,
            paths: project.files.iter().map(|file| normalise(&file.path)).collect(),
            by_name: HashMap::new(),
            loaded: vec![false; project.files.len()],
            chain: Vec::new(),
            bytes: 0,
            library: Self::default(),
        };
        for (index, path) in loader.paths.iter().enumerate() {
            loader.by_name.entry(Document::file_name(path).into()).or_default().push(index);
        }
        loader.load(project.entry)?;
        Ok(loader.library)
    }
}

struct Loader<'a> {
    files: &'a [File],
    paths: Vec<String>,
    by_name: HashMap<String, Vec<usize>>,
    loaded: Vec<bool>,
    /// The files whose includes are being read.
    chain: Vec<usize>,
    bytes: usize,
    library: Library,
}

impl Loader<'_> {
    fn load(&mut self, file: usize) -> Result<(), Problem> {
        let File { path, text } = &self.files[file];
        self.bytes += text.len();
        if self.bytes > MAX_BYTES {
            return Err(Problem::at(path, 1, Cause::TooLarge));
        }
        let document = Document::parse(path, text)?;
        self.library.notices.extend(document.undecodable());
        self.loaded[file] = true;
        self.chain.push(file);

        let mut included = Vec::new();
        for include in document.includes() {
            included.extend(self.resolve(file, include)?);
        }
        let place = self.library.documents.len();
        self.library.documents.push((file, document));
        for file in included {
            if !self.loaded[file] {
                self.load(file)?;
            }
        }
        self.chain.pop();
        self.library.includes_first.push(place);
        Ok(())
    }

    /// The file that an `<include>` means, if it is at hand.
    fn resolve(&mut self, from: usize, include: Element<'_>) -> Result<Option<usize>, Problem> {
        let path = include.attribute("path").ok_or_else(|| {
            include.problem(Cause::MissingAttribute {
                tag: "include".into(),
                attribute: "path".into(),
            })
        })?;
        let folder = self.paths[from].rsplit_once('/').map_or("", |(folder, _)| folder);
        let wanted = normalise(&format!("{folder}/{path}"));
        let namesakes =
            self.by_name.get(Document::file_name(&wanted)).map_or(&[][..], Vec::as_slice);

        if let Some(&file) = namesakes.iter().find(|&&file| self.paths[file] == wanted) {
            if let Some(start) = self.chain.iter().position(|&open| open == file) {
                let names =
                    self.chain[start..].iter().chain([&file]).map(|&file| &*self.paths[file]);
                let chain = names.collect::<Vec<_>>().join(" → ");
                return Err(include.problem(Cause::IncludeCycle { chain }));
            }
            return self.within_depth(file, include);
        }
        // Files picked one by one come without their folders, and `ros_pkg` names one unknown here.
        let mut others = namesakes.iter().copied().filter(|file| !self.chain.contains(file));
        let only = others.next().filter(|_| others.next().is_none());
        self.library.notices.push(include.problem(match only {
            Some(file) => {
                Cause::IncludedByName { path: path.into(), taken: self.paths[file].clone() }
            }
            None => Cause::MissingInclude { path: path.into() },
        }));
        only.map_or(Ok(None), |file| self.within_depth(file, include))
    }

    fn within_depth(&self, file: usize, include: Element<'_>) -> Result<Option<usize>, Problem> {
        if self.chain.len() < MAX_LEVELS {
            Ok(Some(file))
        } else {
            Err(include.problem(Cause::TooDeep))
        }
    }
}

/// `a/./b/../c` as `a/c`, with either kind of slash. `std::path` would depend on the platform.
fn normalise(path: &str) -> String {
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
