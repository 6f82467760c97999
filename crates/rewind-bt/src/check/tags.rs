//! Tags that are nearly those of a built-in or of a declared node.

use super::nearest::Lexicon;
use super::report::{Mend, Report};
use crate::diagnostic::Cause;
use crate::model::{Builtin, NodeKind, NodeModel};
use crate::runtime::Program;
use crate::xml::{Node, Role};
use std::collections::HashMap;

pub(super) fn check(program: &Program, report: &mut Report) {
    let is_unheard_of = |node: &Node<'_>| {
        matches!(node.role(), Role::Action | Role::Unknown) && node.model(&program.models).is_none()
    };
    let mut unheard_of = program.outline().nodes().filter(is_unheard_of).peekable();
    if unheard_of.peek().is_none() {
        return;
    }
    let builtins = Builtin::ALL.iter().map(|builtin| builtin.model());
    let models = builtins.chain(program.outline().declared().iter()).chain(program.models.iter());
    let models = models.filter(|model| model.kind != NodeKind::Subtree);
    let known = models.clone().map(|model| (usize::from(model.min_children == 0), &*model.tag));
    let models: HashMap<_, _> = models.map(|model| (&*model.tag, model)).collect();
    let (lexicon, mut meanings) = (Lexicon::new(known), HashMap::new());
    // `Spin2` beside `Spin` is a node of its own.
    let letters = |tag: &str| tag.replace(|letter: char| letter.is_ascii_digit(), "");
    for node in unheard_of {
        let (tag, is_leaf) = (node.tag(), usize::from(node.role() == Role::Action));
        let meant = *meanings.entry((is_leaf, tag)).or_insert_with(|| {
            lexicon.near(is_leaf, tag).find(|meant| letters(meant) != letters(tag))
        });
        if let Some(meant) = meant.filter(|meant| fits(node, models[meant])) {
            report.add(
                node,
                Cause::MisspeltTag { tag: tag.into(), nearest: meant.into() },
                Some(Mend::retag(node, meant)),
            );
        }
    }
}

/// `<Sweep/>` is no slip for `<Sleep msec="…"/>`.
fn fits(node: Node<'_>, model: &NodeModel) -> bool {
    node.ports().all(|(port, _)| model.find_port(port).is_some())
        && model.ports.iter().all(|port| !port.is_required || node.attribute(&port.name).is_some())
}
