//! The nodes that a host runs itself, each bound to its tag once.

use super::assumptions::Assumptions;
use super::bindings::Bindings;
use super::compiler::compile;
use crate::diagnostic::{Cause, Diagnostic};
use crate::model::{Models, NodeModel};
use crate::runtime::{ControlContext, Tree};
use crate::status::Status;
use crate::xml::{Node, Outline, Project};
use std::collections::HashMap;
use std::sync::Arc;

type Binder<L> = Box<dyn Fn(Node<'_>) -> Result<L, Cause> + Send + Sync>;

/// A host's nodes, beside the built-in ones. It builds [`Tree`]s, whose leaves hand values of `L`
/// to a [`Host`](crate::Host). A tag that it cannot handle is an error.
pub struct Registry<L> {
    bindings: Bindings,
    leaves: HashMap<String, Binder<L>>,
    stub: Option<L>,
}

impl<L> Default for Registry<L> {
    fn default() -> Self {
        Self { bindings: Bindings::default(), leaves: HashMap::new(), stub: None }
    }
}

impl<L: Clone + Send + Sync + 'static> Registry<L> {
    /// Only the built-in nodes.
    pub fn new() -> Self {
        Self::default()
    }

    /// With an action that has no ports.
    #[must_use]
    pub fn action(self, tag: &str, leaf: L) -> Self {
        self.leaf(NodeModel::action(tag), leaf)
    }

    /// With a condition that has no ports.
    #[must_use]
    pub fn condition(self, tag: &str, leaf: L) -> Self {
        self.leaf(NodeModel::condition(tag), leaf)
    }

    /// With a leaf of any model.
    #[must_use]
    pub fn leaf(self, model: NodeModel, leaf: L) -> Self {
        self.leaf_with(model, move |_| Ok(leaf.clone()))
    }

    /// With a leaf whose value `bind` makes for each node, so that its attributes are read once.
    #[must_use]
    pub fn leaf_with(
        mut self,
        model: NodeModel,
        bind: impl Fn(Node<'_>) -> Result<L, Cause> + Send + Sync + 'static,
    ) -> Self {
        self.bindings.controls.remove(&model.tag);
        self.leaves.insert(model.tag.clone(), Box::new(bind));
        Arc::make_mut(&mut self.bindings.models).add(model);
        self
    }

    /// With a control or a decorator, whose `logic` ticks its children.
    #[must_use]
    pub fn control(
        mut self,
        model: NodeModel,
        logic: impl Fn(&mut ControlContext<'_>) -> Status + Send + Sync + 'static,
    ) -> Self {
        self.bindings.controls.insert(model.tag.clone(), Arc::new(logic));
        Arc::make_mut(&mut self.bindings.models).add(model);
        self
    }

    /// With an entry of the main tree that the host writes, whether or not any node names it.
    #[must_use]
    pub fn entry(mut self, name: &str) -> Self {
        self.bindings.entries.push(name.into());
        self
    }

    /// With `stub` for every node that nothing else handles: an unknown leaf or control, or a
    /// missing subtree. A tree may then be empty, too, and is [lenient](Self::lenient). A node with an
    /// error gets a notice and the stub, or an assumed count.
    #[must_use]
    pub fn stubs(mut self, stub: L) -> Self {
        (self.stub, self.bindings.has_stubs) = (Some(stub), true);
        self.lenient()
    }

    /// With a notice for a script that cannot be read, and with ticks that go on after a
    /// [`Fault`](crate::Fault): a condition lets its node run, a count is assumed, and any other
    /// node answers as a stub. Only an [`Observer`](crate::Observer) hears of the fault.
    #[must_use]
    pub fn lenient(mut self) -> Self {
        self.bindings.is_lenient = true;
        self
    }

    /// With no error for an attribute that a host's node has no port for. The [checks](crate::check) still
    /// find it.
    #[must_use]
    pub fn ignoring_unknown_ports(mut self) -> Self {
        self.bindings.ignores_unknown_ports = true;
        self
    }

    /// The nodes that have been added.
    pub fn models(&self) -> &Models {
        &self.bindings.models
    }

    /// Builds the main tree of one file.
    pub fn build(&self, xml: &str) -> Result<Tree<L>, Diagnostic> {
        self.compile(Outline::new(&Project::from_xml(xml))?.into(), &Assumptions::default())
    }

    /// Builds an outline, or names its first unhandled tag, wrong child count or bad attribute.
    pub fn compile(
        &self,
        outline: Arc<Outline>,
        assumptions: &Assumptions,
    ) -> Result<Tree<L>, Diagnostic> {
        let program = compile(outline, &self.bindings, assumptions)?;
        let bind = |node: Node<'_>| match self.leaves.get(node.tag()) {
            _ if program.is_stub(node.id) => Ok(self.stub.clone()),
            Some(bind) if program.is_custom(node.id) => {
                bind(node).map(Some).map_err(|cause| node.diagnostic(cause))
            }
            _ if program.code[node.id.index()].op.works_on_entries() => Ok(self.stub.clone()),
            _ => Ok(None),
        };
        let leaves = program.outline().nodes().map(bind).collect::<Result<_, _>>()?;
        Ok(Tree { program, leaves })
    }
}
