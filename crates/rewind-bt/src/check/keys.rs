//! Entries that are read and never written: misspelt, or on the wrong side of a subtree's border.
//! Any other such entry of the main tree is an input, which only the host could write.

use super::nearest::Lexicon;
use super::report::{Mend, Report};
use crate::blackboard::EntryId;
use crate::diagnostic::Cause;
use crate::runtime::{Access, Home, Program, Use};
use crate::status::NodeId;
use crate::xml::Node;
use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, HashSet};

/// An entry, and all that the tree does with it.
struct Key<'a> {
    home: Home<'a>,
    uses: Vec<Use<'a>>,
    is_written: bool,
}

impl<'a> Key<'a> {
    fn has(&self, access: Access) -> bool {
        self.uses.iter().any(|used| used.access == access)
    }

    fn is_unread(&self) -> bool {
        !self.uses.is_empty() && self.uses.iter().all(|used| used.access == Access::Write)
    }

    /// The first use that certainly finds no value. A port of unknown direction could be the one that
    /// writes, unless it is alone, when it is of no use either way.
    fn starved(&self) -> Option<&Use<'a>> {
        let is_starved = !self.is_written && (self.uses.len() == 1 || !self.has(Access::Either));
        self.uses.first().filter(|_| is_starved)
    }
}

pub(super) fn check(program: &Program, report: &mut Report) {
    let (outline, keys) = (program.outline(), gather(program));
    let by_home: HashMap<_, _> =
        keys.values().map(|key| ((key.home.subtree, key.home.name), key)).collect();
    let written = keys
        .values()
        .filter(|key| key.is_written)
        .map(|key| (board(key.home.subtree), key.home.name));
    let lexicon = LazyCell::new(|| Lexicon::new(written));
    // By the caller of a call and a name: the first call there that keeps a write of that name to itself.
    let mut kept_inside = HashMap::new();
    for key in keys.values().filter(|key| key.uses.iter().any(|used| used.access == Access::Write))
    {
        let calls = key.home.subtree.and_then(|call| outline.get(call));
        for call in std::iter::successors(calls, |call| call.caller()) {
            kept_inside.entry((call.caller_id(), key.home.name)).or_insert(key.home.subtree);
        }
    }
    let written_anywhere: HashSet<_> =
        keys.values().filter(|key| key.is_written).map(|key| key.home.name).collect();
    for key in keys.values() {
        let Some(used) = key.starved() else { continue };
        let (Home { subtree, name, .. }, user) = (key.home, outline.node(used.node));
        // A model's default, or a robot's answer, is not the file's doing.
        let Some((port, text)) =
            used.attribute.and_then(|port| Some((port, user.attribute(port)?)))
        else {
            continue;
        };
        // Groot writes every default out.
        let default = user.declared().and_then(|model| model.find_port(port)?.default.as_deref());
        if default == Some(text) && !written_anywhere.contains(name) {
            continue;
        }
        let own_call = subtree.map(|call| outline.node(call));
        let is_outside = |call: Node<'_>| {
            let is_used = by_home
                .get(&(call.caller_id(), name))
                .is_some_and(|outer| !outer.uses.is_empty() || outer.is_written);
            let is_in_sibling =
                kept_inside.get(&(call.caller_id(), name)).is_some_and(|&inner| inner != subtree);
            is_used || is_in_sibling && used.access != Access::Either
        };
        if let Some(&Some(inner)) = kept_inside.get(&(subtree, name)) {
            let call = outline.node(inner);
            let cause = Cause::KeptInside {
                key: name.into(),
                subtree: call.label().into(),
                reader: user.tag().into(),
            };
            report.add(call, cause, remapping(call, name));
        } else if let Some(call) = own_call
            .filter(|&call| std::iter::successors(Some(call), |call| call.caller()).any(is_outside))
        {
            let cause = Cause::KeptOutside {
                key: name.into(),
                subtree: call.label().into(),
                user: user.tag().into(),
            };
            report.add(call, cause, remapping(call, name));
        } else {
            let meant = lexicon
                .near(board(subtree), name)
                .find(|&meant| is_slip(key, by_home[&(subtree, meant)]));
            // Either may be the one that is misspelt.
            if let Some(written) =
                meant.map(|meant| by_home[&(subtree, meant)]).filter(|written| written.is_unread())
            {
                let (write, own) = (&written.uses[0], written.home.name);
                let writer = outline.node(write.node);
                let cause = Cause::NeverRead {
                    tag: writer.tag().into(),
                    key: own.into(),
                    nearest: name.into(),
                };
                report.add(writer, cause, respelling(writer, write, own, name));
            }
            if meant.is_some() || subtree.is_some() && used.access != Access::Either {
                let cause = Cause::NeverWritten {
                    tag: user.tag().into(),
                    key: name.into(),
                    nearest: meant.map(Box::from),
                };
                report.add(
                    user,
                    cause,
                    meant.and_then(|meant| respelling(user, used, name, meant)),
                );
            }
        }
    }
}

fn gather(program: &Program) -> BTreeMap<EntryId, Key<'_>> {
    let written = program.written();
    let keys = program.homes().map(|home| {
        (home.entry, Key { home, uses: Vec::new(), is_written: written.contains(&home.entry) })
    });
    let mut keys: BTreeMap<_, _> = keys.collect();
    for used in program.uses() {
        keys.get_mut(&used.entry).into_iter().for_each(|key| key.uses.push(used));
    }
    keys
}

fn board(subtree: Option<NodeId>) -> usize {
    subtree.map_or(0, |call| call.index() + 1)
}

/// `goal` beside `goals`, or `pose1` beside `pose2`, is an input of its own, unless nothing reads the other.
fn is_slip(read: &Key<'_>, written: &Key<'_>) -> bool {
    let stem = |key: &Key<'_>| {
        key.home.name.trim_end_matches('s').replace(|letter: char| letter.is_ascii_digit(), "")
    };
    let is_lone = read.uses.iter().all(|used| used.node == read.uses[0].node);
    written.is_unread() || is_lone && stem(read) != stem(written)
}

fn remapping(call: Node<'_>, name: &str) -> Option<Mend> {
    let value = if call.remaps_bare_names() { name.into() } else { format!("{{{name}}}") };
    (call.may_have_port(name) && call.attribute(name).is_none())
        .then(|| Mend::set(call, name, value))
}

/// None if the name is misspelt elsewhere, in a remapping or a default.
fn respelling(node: Node<'_>, used: &Use<'_>, name: &str, meant: &str) -> Option<Mend> {
    let (attribute, is_in_name) =
        (used.attribute?, |letter: char| letter.is_alphanumeric() || letter == '_');
    let text = node.attribute(attribute)?;
    let is_whole = |&(at, _): &(usize, &str)| {
        !text[..at].ends_with(is_in_name) && !text[at + name.len()..].starts_with(is_in_name)
    };
    let (at, _) = text.match_indices(name).find(is_whole)?;
    Some(Mend::set(node, attribute, [&text[..at], meant, &text[at + name.len()..]].concat()))
}
