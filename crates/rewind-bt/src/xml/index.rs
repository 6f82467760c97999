//! What is known of a project's files together, whichever of its trees is opened.

use super::document::{Document, Element};
use super::library::normalise;
use super::project::{Documents, File};
use crate::diagnostic::Diagnostic;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// What an ID names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Namespace {
    Trees,
    Models,
}

pub(super) type Name<'a> = (Namespace, &'a str);

/// By tag, the ports that any file of the project declares. One file's model may be out of date.
pub(super) type KnownPorts = HashMap<String, HashSet<String>>;

/// It is made once, so that opening every file of a folder does not read them all each time.
pub(crate) struct Index {
    /// By file.
    pub(super) documents: Vec<Result<Arc<Document>, Diagnostic>>,
    /// By file, normalised.
    pub(super) paths: Vec<String>,
    by_file_name: HashMap<String, Vec<usize>>,
    /// By ID, the file and the element of each definition.
    definitions: HashMap<String, Vec<(Namespace, usize, usize)>>,
    pub(super) known_ports: Arc<KnownPorts>,
}

impl Index {
    pub fn new(files: &[File], parsed: &mut Documents) -> Self {
        let documents =
            Vec::from_iter(files.iter().enumerate().map(|(index, file)| parsed.parse(index, file)));
        let paths = Vec::from_iter(files.iter().map(|file| normalise(&file.path)));
        let mut by_file_name = HashMap::<_, Vec<_>>::new();
        let (mut by_id, mut known_ports) = (HashMap::<_, Vec<_>>::new(), KnownPorts::new());
        for (file, (path, document)) in paths.iter().zip(&documents).enumerate() {
            by_file_name.entry(Document::file_name(path).into()).or_default().push(file);
            for ((namespace, id), element) in
                document.iter().flat_map(|document| definitions(document))
            {
                by_id.entry(id.into()).or_default().push((namespace, file, element.index));
                if namespace == Namespace::Models {
                    let ports = element.children().filter_map(|port| port.attribute("name"));
                    known_ports.entry(id.into()).or_default().extend(ports.map(String::from));
                }
            }
        }
        Self { documents, paths, by_file_name, definitions: by_id, known_ports: known_ports.into() }
    }

    /// The files whose paths end in the same name as `path`.
    pub(super) fn namesakes(&self, path: &str) -> &[usize] {
        self.by_file_name.get(Document::file_name(path)).map_or(&[], Vec::as_slice)
    }

    /// Each definition of a name, with its file.
    pub(super) fn offers(
        &self,
        (namespace, id): Name<'_>,
    ) -> impl Iterator<Item = (usize, &Arc<Document>, usize)> {
        let places = self.definitions.get(id).into_iter().flatten();
        places.filter(move |(own, ..)| *own == namespace).filter_map(|&(_, file, element)| {
            Some((file, self.documents[file].as_ref().ok()?, element))
        })
    }
}

pub(super) fn definitions(document: &Document) -> impl Iterator<Item = (Name<'_>, Element<'_>)> {
    let (top, trees) = (document.element(0).children(), document.trees());
    let models = top.filter(|child| child.name() == "TreeNodesModel").flat_map(Element::children);
    let all = trees.map(|tree| (Namespace::Trees, tree));
    all.chain(models.map(|model| (Namespace::Models, model)))
        .filter_map(|(namespace, element)| Some(((namespace, element.attribute("ID")?), element)))
}
