//! The main tree's nodes in document order, with every subtree expanded.

use super::document::{Document, Element};
use super::expansion::{Slot, expand};
use super::index::{Index, KnownPorts};
use super::library::Library;
use super::node::Node;
use super::project::{Documents, Project};
use super::role::{Definition, Definitions};
use super::siblings;
use crate::diagnostic::{Cause, Diagnostic};
use crate::model::Models;
use crate::status::NodeId;
use std::collections::HashSet;
use std::sync::Arc;

/// The shape of a tree. It may still fail to compile, so that an editor can draw a half-made one.
///
/// ```
/// use rewind_bt::xml::{Outline, Project};
///
/// let xml = r#"<root><BehaviorTree><Inverter><Action ID="Hum"/></Inverter></BehaviorTree></root>"#;
/// let outline = Outline::new(&Project::from_xml(xml))?;
/// assert_eq!(outline.nodes().map(|node| node.tag()).collect::<Vec<_>>(), ["Inverter", "Hum"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Outline {
    pub(super) documents: Vec<(usize, Arc<Document>)>,
    /// The document and the element of the main `<BehaviorTree>`.
    main: (usize, usize),
    pub(super) slots: Vec<Slot>,
    /// Whether the project has asked for that tree by its ID.
    is_main_asked_for: bool,
    pub(super) declared: Models,
    pub(super) known_ports: Arc<KnownPorts>,
    notices: Vec<Diagnostic>,
}

impl Outline {
    /// Reads the project's entry with what it needs of the other files, and expands the main tree.
    pub fn new(project: &Project) -> Result<Self, Diagnostic> {
        Self::read(project, &mut Documents::default())
    }

    /// The same, parsing only the files that are not among `documents` as they are now.
    pub fn read(project: &Project, documents: &mut Documents) -> Result<Self, Diagnostic> {
        Self::from_index(project, &Index::new(&project.files, documents))
    }

    pub(crate) fn from_index(project: &Project, index: &Index) -> Result<Self, Diagnostic> {
        let mut library = Library::load(project, index)?;
        siblings::borrow(&mut library, project, index)?;
        let mut notices = std::mem::take(&mut library.notices);
        let definitions = Definitions::gather(&library, &mut notices);
        let main = main_tree(&library, &definitions, project.main.as_deref(), &mut notices)?;

        let slots = expand(main, &definitions, &mut notices)?;
        let (main, declared) = ((main.0, main.1.index), definitions.declared);
        Ok(Self {
            documents: library.documents,
            known_ports: index.known_ports.clone(),
            main,
            slots,
            is_main_asked_for: project.main.is_some(),
            declared,
            notices,
        })
    }

    /// A tree with no node.
    pub fn empty() -> Self {
        Self::new(&Project::from_xml("<root><BehaviorTree/></root>")).expect("that is a tree file")
    }

    /// How many nodes it has.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether the main tree has no node.
    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    /// One node, if there is such.
    pub fn get(&self, id: NodeId) -> Option<Node<'_>> {
        (id.index() < self.len()).then(|| self.node(id))
    }

    pub(crate) fn node(&self, id: NodeId) -> Node<'_> {
        Node { outline: self, id }
    }

    /// Every node, in document order.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + Clone {
        (0..self.len() as u32).map(|id| self.node(NodeId(id)))
    }

    /// The entry, then the files that it includes or borrows from.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().map(|(_, document)| &**document)
    }

    /// The indices in the project of the files that are in use.
    pub fn files(&self) -> impl Iterator<Item = usize> {
        self.documents.iter().map(|&(file, _)| file)
    }

    /// The main tree's ID, if it has one.
    pub fn main_id(&self) -> Option<&str> {
        self.main().1.attribute("ID")
    }

    /// The ID of each tree that could be the main one.
    pub fn tree_ids(&self) -> Vec<&str> {
        let mut seen = HashSet::new();
        let ids =
            self.documents().flat_map(Document::trees).filter_map(|tree| tree.attribute("ID"));
        ids.filter(|&id| seen.insert(id)).collect()
    }

    /// The nodes that its files declare.
    pub fn declared(&self) -> &Models {
        &self.declared
    }

    /// What is missing or was read in some particular way.
    pub fn notices(&self) -> &[Diagnostic] {
        &self.notices
    }

    pub(crate) fn is_main_asked_for(&self) -> bool {
        self.is_main_asked_for
    }

    /// The main `<BehaviorTree>`, and its file's index in the project.
    pub(crate) fn main(&self) -> (usize, Element<'_>) {
        let (file, document) = &self.documents[self.main.0];
        (*file, document.element(self.main.1))
    }
}

/// The tree asked for, else the one that the nearest file with a tree names, else its first.
fn main_tree<'a>(
    library: &'a Library,
    definitions: &Definitions<'a>,
    asked: Option<&str>,
    notices: &mut Vec<Diagnostic>,
) -> Result<Definition<'a>, Diagnostic> {
    let missing = notices.iter().filter_map(|notice| match &notice.cause {
        Cause::MissingInclude { path } if asked.is_none() => Some(path.as_str()),
        _ => None,
    });
    let paths = missing.collect::<Vec<_>>().join(", ");
    let at_root = |cause| library.documents[0].1.element(0).diagnostic(cause);
    let refuse = |otherwise| {
        at_root(if paths.is_empty() {
            otherwise
        } else {
            Cause::NeedsIncludes { paths: paths.clone() }
        })
    };
    let included = &library.documents[..library.includes_first.len()];
    for (index, (_, document)) in included.iter().enumerate() {
        let named =
            document.element(0).attribute("main_tree_to_execute").filter(|id| !id.is_empty());
        let first = document.trees().next();
        if let Some(id) = asked.or(named).or(first.and_then(|tree| tree.attribute("ID"))) {
            if let Some(&tree) = definitions.trees.get(id) {
                return Ok(tree);
            }
            let trees = included.iter().flat_map(|(_, document)| document.trees());
            let ids: Vec<_> = trees.filter_map(|tree| tree.attribute("ID")).take(20).collect();
            let unknown = Cause::UnknownTree { id: id.into(), known: ids.join(", ") };
            if asked.is_some() || first.is_none() || !paths.is_empty() {
                return Err(refuse(unknown));
            }
            // The file has a tree of its own to show, so its wrong ID need not keep it shut.
            notices.push(at_root(unknown));
        }
        if let Some(tree) = first {
            return Ok((index, tree));
        }
    }
    Err(refuse(Cause::NoTree))
}
