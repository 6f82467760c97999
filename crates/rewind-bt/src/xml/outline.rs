//! The main tree's nodes in document order, with every subtree expanded.

use super::document::{Document, Element};
use super::library::Library;
use super::limits::{MAX_BYTES, MAX_LEVELS, MAX_NODES};
use super::project::{Documents, Project};
use super::role::{Definition, Definitions, Role};
use super::siblings;
use crate::blackboard::Fault;
use crate::diagnostic::{Cause, Diagnostic};
use crate::model::{Models, NodeKind, NodeModel, Precondition};
use crate::status::NodeId;
use std::collections::HashSet;
use std::sync::Arc;

/// A few calls of a subtree with long attributes must not multiply into gigabytes.
const MAX_EXPANDED_BYTES: usize = 10 * MAX_BYTES;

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
    documents: Vec<(usize, Arc<Document>)>,
    /// The document and the element of the main `<BehaviorTree>`.
    main: (usize, usize),
    slots: Vec<Slot>,
    declared: Models,
    notices: Vec<Diagnostic>,
}

#[derive(Debug)]
struct Slot {
    document: usize,
    element: usize,
    parent: Option<NodeId>,
    end: NodeId,
    level: usize,
    role: Role,
}

impl Outline {
    /// Reads the project's entry with what it needs of the other files, and expands the main tree.
    pub fn new(project: &Project) -> Result<Self, Diagnostic> {
        Self::read(project, &mut Documents::default())
    }

    /// The same, parsing only the files that are not among `documents` as they are now.
    pub fn read(project: &Project, documents: &mut Documents) -> Result<Self, Diagnostic> {
        let mut library = Library::load(project, documents)?;
        siblings::borrow(&mut library, project, documents)?;
        let mut notices = std::mem::take(&mut library.notices);
        let definitions = Definitions::gather(&library, &mut notices);
        let main = main_tree(&library, &definitions, project.main.as_deref(), &mut notices)?;

        let mut expansion = Expansion {
            definitions,
            slots: Vec::new(),
            calls: Vec::new(),
            bytes: 0,
            noticed: HashSet::new(),
            notices,
        };
        expansion.tree(main, None)?;
        let (Expansion { slots, notices, definitions, .. }, main) =
            (expansion, (main.0, main.1.index));
        let declared = definitions.declared;
        Ok(Self { documents: library.documents, main, slots, declared, notices })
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
        let ids = self.documents().flat_map(trees_of).filter_map(|tree| tree.attribute("ID"));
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

    /// The main `<BehaviorTree>`, and its file's index in the project.
    pub(crate) fn main(&self) -> (usize, Element<'_>) {
        let (file, document) = &self.documents[self.main.0];
        (*file, document.element(self.main.1))
    }
}

/// A view of one node of an [`Outline`].
#[derive(Clone, Copy, Debug)]
pub struct Node<'a> {
    outline: &'a Outline,
    /// Its place in the tree.
    pub id: NodeId,
}

impl<'a> Node<'a> {
    fn slot(self) -> &'a Slot {
        &self.outline.slots[self.id.index()]
    }
    /// The path of its file.
    pub fn path(self) -> &'a str {
        self.element().document.path()
    }

    /// Whether its file lacks `BTCPP_format="4"`.
    pub fn is_version_3(self) -> bool {
        !self.element().document.is_version_4()
    }

    pub(crate) fn element(self) -> Element<'a> {
        self.outline.documents[self.slot().document].1.element(self.slot().element)
    }

    /// Its file's index in the project.
    pub fn file(self) -> usize {
        self.outline.documents[self.slot().document].0
    }

    /// Its line in that file, from 1.
    pub fn line(self) -> u32 {
        self.element().line()
    }

    /// The name of its element, which for `<Action ID="X">` is `Action`.
    pub fn element_name(self) -> &'a str {
        self.element().name()
    }

    /// Its model: the host's, or else the built-in's, or else the one that its files declare.
    pub fn model(self, host: &'a Models) -> Option<&'a NodeModel> {
        match self.role() {
            _ if self.calls_a_tree() => self.declared(),
            Role::Builtin(builtin) => host.get(self.tag()).or(Some(builtin.model())),
            _ => host.get(self.tag()).or_else(|| self.declared()),
        }
    }

    /// The model that its files declare for it.
    pub fn declared(self) -> Option<&'a NodeModel> {
        self.outline.declared.get(if self.calls_a_tree() {
            self.element().callee()
        } else {
            self.tag()
        })
    }

    /// Its family, by the host's models or else by its files.
    pub fn kind(self, host: &Models) -> NodeKind {
        let given = host.get(self.tag()).filter(|_| !self.calls_a_tree());
        given.map_or(self.role().kind(), |model| model.kind)
    }

    /// What it stands for, by its files alone.
    pub fn role(self) -> Role {
        self.slot().role
    }

    /// `X` for both `<X>` and `<Action ID="X">`.
    pub fn tag(self) -> &'a str {
        self.element().tag()
    }

    /// Its `name` attribute, else its tag.
    pub fn name(self) -> &'a str {
        self.attribute("name").filter(|name| !name.is_empty()).unwrap_or(self.tag())
    }

    /// Its name, or the tree that it calls if it is a call with no name.
    pub fn label(self) -> &'a str {
        if self.calls_a_tree() && self.name() == self.tag() {
            self.element().callee()
        } else {
            self.name()
        }
    }

    /// Whether it is a call of another tree, even of a missing one.
    pub fn calls_a_tree(self) -> bool {
        matches!(self.role(), Role::Subtree | Role::MissingSubtree)
    }

    /// Its attributes, in the order of the file.
    pub fn attributes(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.element().attributes()
    }

    /// Those that set a port: all but its name, its ID and the ones that start with `_`.
    pub fn ports(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.attributes()
            .filter(|(name, _)| !name.starts_with('_') && !matches!(*name, "name" | "ID"))
    }

    /// The entry that a port's text names: `{name}`, or `{=}` for the port's own. Version 3 also
    /// writes those as `${name}` and `=`.
    pub fn entry_name<'t>(self, port: &'t str, text: &'t str) -> Option<&'t str> {
        let text = text.trim();
        if text == "=" && self.is_version_3() {
            return Some(port);
        }
        let name = text.strip_prefix('$').unwrap_or(text).strip_prefix('{')?.strip_suffix('}')?;
        Some(if name == "=" { port } else { name })
    }

    /// The value of one attribute.
    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.element().attribute(name)
    }

    /// The conditions that it carries, with their scripts.
    pub fn preconditions(self) -> impl Iterator<Item = (Precondition, &'a str)> {
        let scripts = self.attributes().filter(|(_, script)| !script.is_empty());
        scripts.filter_map(|(name, script)| Some((name.parse().ok()?, script)))
    }

    /// The script of one of them.
    pub fn script(self, precondition: Precondition) -> Option<&'a str> {
        self.attribute(precondition.into()).filter(|script| !script.is_empty())
    }

    /// Its level; the root's is 1.
    pub fn level(self) -> usize {
        self.slot().level
    }

    /// Its parent, unless it is the root.
    pub fn parent(self) -> Option<Self> {
        self.slot().parent.map(|id| self.outline.node(id))
    }

    /// The id after its last descendant.
    pub fn end(self) -> NodeId {
        self.slot().end
    }

    /// Its children, in order.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let at = move |id| (id < self.end()).then(|| self.outline.node(id));
        std::iter::successors(at(NodeId(self.id.0 + 1)), move |child| at(child.end()))
    }

    /// The diagnostic for a fault that it has met in a tick.
    pub fn throws(self, fault: Fault) -> Diagnostic {
        self.diagnostic(Cause::Throws { tag: self.tag().into(), fault })
    }

    /// A diagnostic at its line.
    pub fn diagnostic(self, cause: Cause) -> Diagnostic {
        Diagnostic { node: Some(self.id), ..self.element().diagnostic(cause) }
    }
}

fn trees_of(document: &Document) -> impl Iterator<Item = Element<'_>> {
    document.element(0).children().filter(|child| child.name() == "BehaviorTree")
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
        let first = trees_of(document).next();
        if let Some(id) = asked.or(named).or(first.and_then(|tree| tree.attribute("ID"))) {
            if let Some(&tree) = definitions.trees.get(id) {
                return Ok(tree);
            }
            let trees = included.iter().flat_map(|(_, document)| trees_of(document));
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

struct Expansion<'a> {
    definitions: Definitions<'a>,
    slots: Vec<Slot>,
    /// The IDs of the trees that are being expanded.
    calls: Vec<&'a str>,
    bytes: usize,
    /// An element gets its notice once, however often its tree is called.
    noticed: HashSet<(usize, usize)>,
    notices: Vec<Diagnostic>,
}

impl<'a> Expansion<'a> {
    fn tree(
        &mut self,
        (document, tree): Definition<'a>,
        caller: Option<NodeId>,
    ) -> Result<(), Diagnostic> {
        let found = tree.children().count();
        if found > 1 {
            return Err(tree.diagnostic(Cause::ChildCount {
                tag: tree.name().into(),
                min: 1,
                max: Some(1),
                found,
            }));
        }
        self.calls.push(tree.attribute("ID").unwrap_or_default());
        tree.children().try_for_each(|root| self.node(document, root, caller))?;
        self.calls.pop();
        Ok(())
    }

    fn node(
        &mut self,
        document: usize,
        element: Element<'a>,
        parent: Option<NodeId>,
    ) -> Result<(), Diagnostic> {
        let level = parent.map_or(1, |parent| self.slots[parent.index()].level + 1);
        self.check_limits(element, level)?;
        let id = NodeId(self.slots.len() as u32);
        let (role, notice) = self.definitions.role(element, self.calls.last().unwrap_or(&""))?;
        if let Some(cause) = notice.filter(|_| self.noticed.insert((document, element.index))) {
            self.notices.push(Diagnostic { node: Some(id), ..element.diagnostic(cause) });
        }
        self.slots.push(Slot { document, element: element.index, parent, end: id, level, role });

        if role == Role::Subtree {
            self.call(element, id)?;
        } else {
            element.children().try_for_each(|child| self.node(document, child, Some(id)))?;
        }
        self.slots[id.index()].end = NodeId(self.slots.len() as u32);
        Ok(())
    }

    fn call(&mut self, element: Element<'a>, id: NodeId) -> Result<(), Diagnostic> {
        let (callee, found) = (element.callee(), element.children().count());
        if found > 0 {
            return Err(element.diagnostic(Cause::ChildCount {
                tag: element.name().into(),
                min: 0,
                max: Some(0),
                found,
            }));
        }
        if let Some(start) = self.calls.iter().position(|&open| open == callee) {
            let chain = format!("{} → {callee}", self.calls[start..].join(" → "));
            return Err(element.diagnostic(Cause::SubtreeCycle { chain }));
        }
        self.tree(self.definitions.trees[callee], Some(id))
    }

    fn check_limits(&mut self, element: Element<'_>, level: usize) -> Result<(), Diagnostic> {
        self.bytes += element.head_end() - element.span().start;
        if level > MAX_LEVELS {
            Err(element.diagnostic(Cause::TooDeep))
        } else if self.slots.len() >= MAX_NODES {
            Err(element.diagnostic(Cause::TooManyNodes))
        } else if self.bytes > MAX_EXPANDED_BYTES {
            Err(element.diagnostic(Cause::TooLargeExpanded))
        } else {
            Ok(())
        }
    }
}
