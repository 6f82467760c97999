//! Checking every tree of many files.

use crate::compile::{Assumptions, Registry};
use crate::diagnostic::{Cause, Diagnostic};
use crate::xml::{Documents, File, Index, Outline, Project};
use std::collections::HashSet;

/// What there is to say of the files at `entries`, which may use any of `files`. The gravest come first.
///
/// A tree that another calls is checked there, where its entries lead somewhere.
pub fn project(files: Vec<File>, entries: impl IntoIterator<Item = usize>) -> Vec<Diagnostic> {
    let index = Index::new(&files, &mut Documents::default());
    let mut project = Project { files, entry: 0, main: None };
    let (mut found, mut called, mut lenders) = (Vec::new(), HashSet::new(), HashSet::new());
    for entry in entries {
        (project.entry, project.main) = (entry, None);
        let mut mains = vec![None];
        while let Some(main) = mains.pop() {
            project.main = main;
            let outline = match Outline::from_index(&project, &index) {
                Ok(outline) => outline,
                // It holds only node models.
                Err(Diagnostic { cause: Cause::NoTree, .. }) => continue,
                Err(error) => {
                    found.push((None, error));
                    continue;
                }
            };
            if project.main.is_none() {
                let own = outline.documents().take(1).flat_map(|entry| entry.trees());
                let others = own
                    .filter_map(|tree| tree.attribute("ID"))
                    .filter(|&id| Some(id) != outline.main_id());
                mains.extend(others.map(|id| Some(id.to_owned())));
            }
            let roots = outline
                .nodes()
                .filter_map(|node| Some((node, node.parent().filter(|call| call.calls_a_tree())?)));
            called.extend(
                roots.map(|(root, call)| (root.file(), call.element().callee().to_owned())),
            );
            lenders.extend(outline.files().skip(1));
            let tree = outline.main_id().map(|id| (outline.main().0, id.to_owned()));
            match Registry::new().stubs(()).compile(outline.into(), &Assumptions::default()) {
                Ok(compiled) => found.extend(
                    super::tree(&compiled)
                        .into_iter()
                        .map(|finding| (tree.clone(), finding.diagnostic)),
                ),
                Err(error) => found.push((None, error)),
            }
        }
    }
    let is_settled = |tree: &(usize, String), cause: &Cause| match cause {
        // A file of subtrees for other files needs no main tree.
        Cause::NoMainTree => lenders.contains(&tree.0),
        Cause::NeverWritten { .. } => called.contains(tree),
        _ => false,
    };
    let mut said = HashSet::new();
    let open = found
        .into_iter()
        .filter(|(tree, found)| tree.as_ref().is_none_or(|tree| !is_settled(tree, &found.cause)));
    let mut found: Vec<_> =
        open.map(|(_, found)| found).filter(|found| said.insert(found.to_string())).collect();
    found.sort_by(|one, other| one.rank().cmp(&other.rank()));
    found
}
