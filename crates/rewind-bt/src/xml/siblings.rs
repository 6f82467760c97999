//! Subtrees and node models that a file uses, and that lie in another file of its project with no
//! `<include>`. Hosts often register a whole folder.

use super::document::{Document, Element};
use super::library::{Library, normalise};
use super::limits::MAX_BYTES;
use super::project::{Documents, Project};
use crate::diagnostic::{Cause, Diagnostic};
use crate::model::Builtin;
use std::collections::HashMap;
use std::sync::Arc;

/// What an ID names.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Namespace {
    Trees,
    Models,
}

type Name<'a> = (Namespace, &'a str);

/// Adds to `library` what its trees use and it lacks, each from the file nearest to the one that
/// uses it. A file that cannot be read has nothing to give.
pub(super) fn borrow(
    library: &mut Library,
    project: &Project,
    documents: &mut Documents,
) -> Result<(), Diagnostic> {
    let own = library.documents.clone();
    let mut places: HashMap<usize, usize> = own.iter().map(|&(file, _)| file).zip(0..).collect();
    let others = project.files.iter().enumerate().filter(|(file, _)| !places.contains_key(file));
    let others: Vec<(usize, Arc<Document>)> =
        others.filter_map(|(file, text)| Some((file, documents.parse(file, text).ok()?))).collect();
    for ((_, tag), model) in
        own.iter().chain(&others).flat_map(|(_, document)| definitions(document))
    {
        let ports = model
            .children()
            .filter(|_| model.name() != "BehaviorTree")
            .filter_map(|port| port.attribute("name"));
        library.known_ports.entry(tag.into()).or_default().extend(ports.map(String::from));
    }
    if others.is_empty() {
        return Ok(());
    }
    let mut offers = HashMap::<Name<'_>, Vec<(usize, Element<'_>)>>::new();
    for (other, (_, document)) in others.iter().enumerate() {
        for (name, element) in definitions(document) {
            offers.entry(name).or_default().push((other, element));
        }
    }
    let own_definitions = || own.iter().flat_map(|(_, document)| definitions(document));
    own_definitions().for_each(|(name, _)| drop(offers.remove(&name)));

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
        let offered = offers.remove(&name).unwrap_or_default();
        let remoteness = |(_, offer): &&(usize, Element<'_>)| {
            (
                distance(user.document.path(), offer.document.path()),
                offer.document.path().to_owned(),
            )
        };
        let Some(&(other, element)) = offered.iter().min_by_key(remoteness) else { continue };
        let (file, document) = &others[other];
        let place = *places.entry(*file).or_insert_with(|| {
            bytes += document.text().len();
            library.documents.push((*file, document.clone()));
            library.documents.len() - 1
        });
        if bytes > MAX_BYTES {
            return Err(user.diagnostic(Cause::TooLarge));
        }
        library.borrowed.push((place, element.index));
        if let (Namespace::Trees, id) = name {
            add_uses(element, &mut wanted);
            let cause = || Cause::NearestTree { id: id.into(), taken: document.path().into() };
            library.notices.extend((offered.len() > 1).then(|| user.diagnostic(cause())));
        }
    }
    Ok(())
}

fn definitions(document: &Document) -> impl Iterator<Item = (Name<'_>, Element<'_>)> {
    let (top, trees) = (document.element(0).children(), document.trees());
    let models = top.filter(|child| child.name() == "TreeNodesModel").flat_map(Element::children);
    let all = trees.map(|tree| (Namespace::Trees, tree));
    all.chain(models.map(|model| (Namespace::Models, model)))
        .filter_map(|(namespace, element)| Some(((namespace, element.attribute("ID")?), element)))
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
