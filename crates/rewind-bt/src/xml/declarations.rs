//! The node models that a file declares in its `TreeNodesModel`.

use super::document::Element;
use crate::model::{Direction, NodeKind, NodeModel, PortModel};

/// The kind that an element such as `<Action>` stands for.
pub(super) fn kind_named(name: &str) -> Option<NodeKind> {
    Some(match name {
        "Action" => NodeKind::Action,
        "Condition" => NodeKind::Condition,
        "Control" => NodeKind::Control,
        "Decorator" => NodeKind::Decorator,
        "SubTree" | "SubTreePlus" => NodeKind::Subtree,
        _ => return None,
    })
}

/// The model that a child of `TreeNodesModel` gives, if it is one.
pub(super) fn node_model(element: Element<'_>) -> Option<NodeModel> {
    let model = NodeModel::new(element.attribute("ID")?, kind_named(element.name())?);
    Some(element.children().filter_map(port_model).fold(model, NodeModel::port))
}

fn port_model(element: Element<'_>) -> Option<PortModel> {
    let direction = match element.name() {
        "input_port" => Direction::Input,
        "output_port" => Direction::Output,
        "inout_port" | "bidirectional_port" => Direction::InOut,
        _ => return None,
    };
    let default = element.attribute("default").map(String::from);
    Some(PortModel { default, ..PortModel::new(element.attribute("name")?, direction) })
}
