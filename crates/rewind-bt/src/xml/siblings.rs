//! Subtrees and node models that a file uses, and that lie in another file of its project with no
//! `<include>`. Hosts often register a whole folder.

use super::document::Element;
use super::index::{Index, Name, Namespace, definitions};
use super::library::{Library, normalise};
use super::limits::MAX_BYTES;
use super::project::Project;
use crate::diagnostic::{Cause, Diagnostic};
use crate::model::Builtin;
use std::collections::{HashMap, HashSet};

/// Adds to `library` what its trees use and it lacks, each from the file nearest to the one that
/// uses it. A file that cannot be read has nothing to give.
pub(super) fn borrow(
    library: &mut Library,
    project: &Project,
    index: &Index,
) -> Result<(), Diagnostic> {
    let own = library.documents.clone();
    if own.len() == project.files.len() {
        return Ok(());
    }
    let mut places: HashMap<usize, usize> = own.iter().map(|&(file, _)| file).zip(0..).collect();
    let own_definitions = own.iter().flat_map(|(_, document)| definitions(document));
    let mut settled: HashSet<_> = own_definitions.map(|(name, _)| name).collect();

    let entry = own[0].1.element(0);
    let main = project.main.as_deref().or(entry.attribute("main_tree_to_execute"));
    let mut wanted = Vec::from_iter(main.map(|id| ((Namespace::Trees, id), entry)));
    for (_, document) in &own {
        document.trees().for_each(|tree| add_uses(tree, &mut wanted));
    }
    let mut bytes: usize = own.iter().map(|(_, document)| document.text().len()).sum();
    let mut next = 0;
    while let Some(&(name, user)) = wanted.get(next) {
        next += 1;
        if !settled.insert(name) {
            continue;
        }
        let nearest = index.offers(name).min_by_key(|&(_, offer, _)| {
            (distance(user.document.path(), offer.path()), offer.path())
        });
        let Some((file, document, element)) = nearest else { continue };
        let element = document.element(element);
        let place = *places.entry(file).or_insert_with(|| {
            bytes += document.text().len();
            library.documents.push((file, document.clone()));
            library.documents.len() - 1
        });
        if bytes > MAX_BYTES {
            return Err(user.diagnostic(Cause::TooLarge));
        }
        library.borrowed.push((place, element.index));
        if let (Namespace::Trees, id) = name {
            add_uses(element, &mut wanted);
            let cause = || Cause::NearestTree { id: id.into(), taken: document.path().into() };
            library.notices.extend(index.offers(name).nth(1).map(|_| user.diagnostic(cause())));
        }
    }
    Ok(())
}

/// A bare tag is never taken for another file's tree, since a leaf often shares a tree's name.
fn add_uses<'a>(parent: Element<'a>, wanted: &mut Vec<(Name<'a>, Element<'a>)>) {
    for node in parent.children() {
        if node.is_explicit_call() {
            wanted.extend(
                [Namespace::Trees, Namespace::Models].map(|of| ((of, node.callee()), node)),
            );
        } else if Builtin::from_tag(node.tag()).is_none_or(Builtin::varies_by_project) {
            wanted.push(((Namespace::Models, node.tag()), node));
        }
        add_uses(node, wanted);
    }
}

/// The folders to leave on the way from one file to another, and then those to enter.
fn distance(from: &str, to: &str) -> (usize, usize) {
    let (from, to) = (normalise(from), normalise(to));
    let shared = from.split('/').zip(to.split('/')).take_while(|(one, other)| one == other).count();
    (from.split('/').count() - shared, to.split('/').count() - shared)
}
