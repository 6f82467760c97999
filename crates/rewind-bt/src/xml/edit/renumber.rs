//! Which node is which after an edit, so that breakpoints and overrides stay on their own.

use super::splice::Shift;
use crate::status::NodeId;
use crate::xml::node::Node;
use crate::xml::outline::Outline;
use std::collections::HashMap;

/// A file's index, and where an element starts in it.
type Spot = (usize, usize);

/// By node of one outline, the same node in a later one.
#[derive(Clone, Debug, Default)]
pub struct Renumbering(Vec<Option<NodeId>>);

impl Renumbering {
    /// Every node of `outline` stays as it is.
    pub fn identity(outline: &Outline) -> Self {
        Self(outline.nodes().map(|node| Some(node.id)).collect())
    }

    /// `shifts` lead from the text of `old` to that of `new`.
    pub fn between(old: &Outline, new: &Outline, shifts: &[Shift]) -> Self {
        let fates = fates(old, new, shifts);
        // An element is a node once for each call of its tree.
        let copies: HashMap<_, _> =
            new.nodes().map(|node| ((spot(node), node.caller_id()), node.id)).collect();
        let first_copies: HashMap<_, _> =
            new.nodes().rev().map(|node| (spot(node), node.id)).collect();
        let mut ids: Vec<Option<NodeId>> = Vec::with_capacity(old.len());
        for node in old.nodes() {
            let call = node.caller_id().map_or(Some(None), |call| ids[call.index()].map(Some));
            ids.push(fates.get(&spot(node)).and_then(|fate| {
                let in_same_call = call.and_then(|call| copies.get(&(fate.spot, call)));
                in_same_call.or(first_copies.get(&fate.spot).filter(|_| fate.was_moved)).copied()
            }));
        }
        Self(ids)
    }

    /// Where `node` is now, unless it is gone.
    pub fn get(&self, node: NodeId) -> Option<NodeId> {
        *self.0.get(node.index())?
    }

    /// This, and then `next`.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.iter().map(|node| next.get((*node)?)).collect())
    }
}

struct Fate {
    spot: Spot,
    was_moved: bool,
}

/// An element stays where its text stays. One whose text was cut out has been moved or wrapped if
/// a new element has the very same start tag.
fn fates(old: &Outline, new: &Outline, shifts: &[Shift]) -> HashMap<Spot, Fate> {
    let mut unclaimed: HashMap<_, _> = new.nodes().map(|node| (spot(node), node)).collect();
    let (mut fates, mut cut_out) = (HashMap::new(), Vec::new());
    for ((file, start), node) in elements(old.nodes()) {
        match shifts.iter().try_fold(start, |offset, shift| shift.follow(file, offset)) {
            None => cut_out.push(node),
            Some(now) => {
                if unclaimed.remove(&(file, now)).is_some_and(|found| found.tag() == node.tag()) {
                    fates.insert((file, start), Fate { spot: (file, now), was_moved: false });
                }
            }
        }
    }
    let mut by_head: HashMap<&str, Vec<Spot>> = HashMap::new();
    for (spot, node) in elements(unclaimed.into_values()) {
        by_head.entry(node.element().head()).or_default().push(spot);
    }
    // From the last, so that a Sequence in a new Sequence is the inner one.
    for node in cut_out.into_iter().rev() {
        if let Some(now) = by_head.get_mut(node.element().head()).and_then(Vec::pop) {
            fates.insert(spot(node), Fate { spot: now, was_moved: true });
        }
    }
    fates
}

/// One node for each element, in the order of the text.
fn elements<'a>(nodes: impl Iterator<Item = Node<'a>>) -> Vec<(Spot, Node<'a>)> {
    let mut elements: Vec<_> = nodes.map(|node| (spot(node), node)).collect();
    elements.sort_unstable_by_key(|&(spot, _)| spot);
    elements.dedup_by_key(|&mut (spot, _)| spot);
    elements
}

fn spot(node: Node<'_>) -> Spot {
    (node.file(), node.element().span().start)
}
