//! Mistakes outside the trees.

use super::nearest::nearest;
use super::report::{Finding, Mend, Report};
use crate::diagnostic::Cause;
use crate::xml::edit::Edit;
use crate::xml::{Document, Element, Outline};
use std::collections::HashSet;

const SECTIONS: [&str; 3] = ["BehaviorTree", "TreeNodesModel", "include"];

pub(super) fn check(outline: &Outline, report: &mut Report) {
    for (file, document) in outline.files().zip(outline.documents()) {
        for section in
            document.element(0).children().filter(|child| !SECTIONS.contains(&child.name()))
        {
            let Some(to) = nearest(section.name(), SECTIONS.into_iter()) else { continue };
            let edit = Edit::RenameSection { file, name: section.name().into(), to: to.into() };
            report.findings.push(Finding {
                diagnostic: section.diagnostic(Cause::UnknownSection {
                    tag: section.name().into(),
                    nearest: to.into(),
                }),
                mend: Some(Mend { edit, markup: Some(format!("<{to}>")) }),
            });
        }
    }
    report.findings.extend(
        outline.documents().next().filter(|_| !outline.is_main_asked_for()).and_then(main_tree),
    );
}

fn main_tree(entry: &Document) -> Option<Finding> {
    let root = entry.element(0);
    // A tree that the library has written out has one for each call, and the first is the main one.
    let trees = entry.trees().filter(|tree| tree.attribute("_fullpath").is_none());
    if root.attribute("main_tree_to_execute").is_some_and(|id| !id.is_empty())
        || trees.clone().nth(1).is_none()
    {
        return None;
    }
    let called: HashSet<_> = entry
        .elements()
        .filter(|element| element.name() != "BehaviorTree")
        .map(Element::callee)
        .collect();
    let uncalled = trees.filter_map(|tree| tree.attribute("ID")).filter(|id| !called.contains(id));
    let mend = <[_; 1]>::try_from(Vec::from_iter(uncalled)).ok().map(|[id]| Mend::main(id));
    Some(Finding { diagnostic: root.diagnostic(Cause::NoMainTree), mend })
}
