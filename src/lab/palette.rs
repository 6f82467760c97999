//! The nodes that can be added to a tree.

use super::session::Lab;
use super::source::LISTED;
use rewind_bt::model::{Builtin, NodeKind, NodeModel};
use rewind_bt::xml::edit::Stencil;
use rewind_bt::xml::{Node, Role};
use serde::Serialize;
use std::collections::HashSet;

/// A node that can be added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PaletteItem {
    /// What it is called.
    pub label: String,
    /// Whether it is a control, a decorator, a subtree or a kind of leaf.
    pub kind: NodeKind,
    /// Whether it is a built-in.
    pub builtin: bool,
    /// What to make.
    pub stencil: Stencil,
}

impl PaletteItem {
    /// The environment's leaves, the tree's own and the declared ones, calls of the other trees,
    /// and then the built-ins.
    pub fn all(lab: &Lab) -> Vec<Self> {
        let outline = lab.drawing().outline();
        let used =
            outline.nodes().filter(|node| matches!(node.role(), Role::Action | Role::Condition));
        let declared = outline.declared().iter().filter(|model| {
            matches!(model.kind, NodeKind::Action | NodeKind::Condition)
                && Builtin::from_tag(&model.tag).is_none()
        });
        let mut seen = HashSet::new();
        let leaves = (lab.models().iter().map(Self::of_model))
            .chain(used.map(Self::like))
            .chain(declared.map(Self::of_model))
            .filter(|item| seen.insert(item.label.clone()));
        let calls =
            outline.tree_ids().into_iter().filter(|&id| Some(id) != outline.main_id()).map(|id| {
                let stencil =
                    Stencil { tag: "SubTree".into(), attributes: vec![("ID".into(), id.into())] };
                Self { label: id.into(), kind: NodeKind::Subtree, builtin: false, stencil }
            });
        let builtins = Builtin::ALL
            .iter()
            .map(|builtin| Self { builtin: true, ..Self::of_model(builtin.model()) });
        leaves.take(LISTED).chain(calls.take(LISTED)).chain(builtins).collect()
    }

    fn of_model(NodeModel { tag, kind, ports, .. }: &NodeModel) -> Self {
        let required = ports.iter().filter(|port| port.is_required);
        let attributes = required.map(|port| (port.name.clone(), port.example().into())).collect();
        Self {
            label: tag.clone(),
            kind: *kind,
            builtin: false,
            stencil: Stencil { tag: tag.clone(), attributes },
        }
    }

    /// In the form that the file uses: `<X/>` or `<Action ID="X"/>`.
    fn like(node: Node<'_>) -> Self {
        let (element, tag) = (node.element_name(), node.tag());
        let attributes = Vec::from_iter((element != tag).then(|| ("ID".into(), tag.into())));
        let stencil = Stencil { tag: element.into(), attributes };
        Self { label: tag.into(), kind: node.role().kind(), builtin: false, stencil }
    }
}
