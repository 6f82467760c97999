//! A tree with all that its user has said of it, and its form as a list, for storage and links.

use crate::list::{self, Item, ListError};
use crate::npc::{self, Leaf};
use crate::player::tactics::{self, Tag};
use crate::tree::edit::{Splice, UndoStack};
use crate::tree::{Assumptions, Builtin, File, Outline, Problem, Project, Role, Tree};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::{EnumString, IntoStaticStr};
use thiserror::Error;

const TITLE: &str = "tree ";
/// Version 2 adds the entry's index and the undo stack. A draft that needs neither is version 1.
const VERSIONS: [&str; 2] = ["1", "2"];
/// How many steps of undo, and of redo, are stored.
const STORED_STEPS: usize = 500;

/// What a tree is about, which settles what its leaves do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Subject {
    /// They act in the NPC's world.
    Npc,
    /// They choose moves in a battle.
    Tactics,
    /// They answer as they are told.
    Other,
}

impl Subject {
    /// The subject that all of a tree's custom leaves belong to.
    pub fn of(outline: &Outline) -> Self {
        let custom =
            outline.nodes().filter(|node| !matches!(node.role(), Role::Builtin(_) | Role::Subtree));
        let mut subjects = custom.map(|node| match node.tag() {
            tag if tag.parse::<Leaf>().is_ok() => Self::Npc,
            tag if tag.parse::<Tag>().is_ok() => Self::Tactics,
            _ => Self::Other,
        });
        subjects
            .next()
            .filter(|&first| subjects.all(|subject| subject == first))
            .unwrap_or(Self::Other)
    }

    /// The project's own tree on it.
    pub fn original(self) -> File {
        let (path, text) = match self {
            Self::Npc => ("npc.xml", npc::XML),
            Self::Tactics => ("tactician.xml", tactics::XML),
            Self::Other => {
                ("tree.xml", "<root BTCPP_format=\"4\">\n  <BehaviorTree ID=\"Main\"/>\n</root>\n")
            }
        };
        File { path: path.into(), text: text.into() }
    }
}

/// Why a draft cannot be opened.
#[derive(Debug, Error, Serialize)]
#[cfg_attr(target_family = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "camelCase")]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum DraftError {
    #[error("this is not a saved tree")]
    NotADraft,
    #[error("the tree was saved by a later release")]
    LaterDraft,
    #[error(transparent)]
    #[serde(untagged)]
    List(#[from] ListError),
}

/// A tree as it is being worked on. Its text may have errors.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Its files.
    pub project: Project,
    /// What it is about.
    pub subject: Subject,
    /// What its files leave open. Its conditions come from the subject.
    pub assumptions: Assumptions,
    /// The edits that led to it.
    pub undo_stack: UndoStack,
}

impl Draft {
    /// The project's own tree on a subject.
    pub fn original(subject: Subject) -> Self {
        Self::new(Project { files: vec![subject.original()], entry: 0, main: None }, subject)
    }

    /// A draft with nothing assumed.
    pub fn new(project: Project, subject: Subject) -> Self {
        let conditions = match subject {
            Subject::Npc => Leaf::conditions(),
            Subject::Tactics => Tag::names(),
            Subject::Other => Vec::new(),
        };
        let assumptions = Assumptions { conditions, ..Assumptions::default() };
        Self { project, subject, assumptions, undo_stack: UndoStack::default() }
    }

    /// Its tree.
    pub fn compile(&self) -> Result<Arc<Tree>, Problem> {
        Ok(Tree::compile(Outline::new(&self.project)?.into(), &self.assumptions)?.into())
    }

    /// A copy with no undo. Of the files it holds the entry, first, and those that `keep` accepts.
    #[must_use]
    pub fn trimmed(&self, keep: impl Fn(usize) -> bool) -> Self {
        let Project { files, entry, main } = &self.project;
        let others = (0..files.len()).filter(|file| file != entry && keep(*file));
        let kept = [*entry].into_iter().chain(others).filter_map(|file| files.get(file).cloned());
        let project = Project { files: kept.collect(), entry: 0, main: main.clone() };
        Self { assumptions: self.assumptions.clone(), ..Self::new(project, self.subject) }
    }

    /// A list: the title, then pairs of a key and its value.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ListError> {
        let Self { project: Project { files, entry, main }, subject, assumptions, undo_stack } =
            self;
        let mut additions =
            Vec::from_iter((*entry > 0).then(|| ("entry ".into(), entry.to_string())));
        additions.extend(splice_pairs("undo", &undo_stack.undoable));
        additions.extend(splice_pairs("redo", &undo_stack.redoable));
        let version = VERSIONS[usize::from(!additions.is_empty())];
        let mut pairs = vec![(format!("{TITLE}{version}"), <&str>::from(subject).to_owned())];
        pairs
            .extend(files.iter().map(|File { path, text }| (format!("file {path}"), text.clone())));
        pairs.extend(main.clone().map(|id| ("main ".into(), id)));
        pairs.extend(
            assumptions
                .values
                .iter()
                .map(|(key, value)| (format!("value {key}"), value.to_string())),
        );
        pairs.extend(
            assumptions
                .aliases
                .iter()
                .map(|(tag, builtin)| (format!("alias {tag}"), builtin.tag().into())),
        );
        pairs.extend(additions);
        list::encode(
            pairs
                .iter()
                .flat_map(|(key, value)| [key, value])
                .map(|data| Item { data: Some(data), rand: None }),
        )
    }

    /// The draft in `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DraftError> {
        let nodes = list::texts(bytes)?;
        match nodes.first().and_then(|title| title.strip_prefix(TITLE)) {
            Some(version) if VERSIONS.contains(&version) => {
                Self::from_nodes(&nodes).ok_or(DraftError::NotADraft)
            }
            Some(version) if version.parse::<u32>().is_ok() => Err(DraftError::LaterDraft),
            _ => Err(DraftError::NotADraft),
        }
    }

    fn from_nodes(nodes: &[&str]) -> Option<Self> {
        let ([[_, subject], pairs @ ..], []) = nodes.as_chunks::<2>() else { return None };
        let mut draft =
            Self::new(Project { files: Vec::new(), entry: 0, main: None }, subject.parse().ok()?);
        for &[key, value] in pairs {
            match key.split_once(' ')? {
                ("file", path) => {
                    draft.project.files.push(File { path: path.into(), text: value.into() })
                }
                ("main", "") => draft.project.main = Some(value.into()),
                ("value", key) => {
                    _ = draft.assumptions.values.insert(key.into(), value.parse().ok()?)
                }
                ("alias", tag) => {
                    _ = draft.assumptions.aliases.insert(tag.into(), Builtin::from_tag(value)?)
                }
                ("entry", "") => draft.project.entry = value.parse().ok()?,
                ("undo", place) => read_splice(&mut draft.undo_stack.undoable, place, value)?,
                ("redo", place) => read_splice(&mut draft.undo_stack.redoable, place, value)?,
                _ => return None,
            }
        }
        (draft.project.entry < draft.project.files.len()).then_some(draft)
    }
}

fn splice_pairs(key: &str, steps: &[Vec<Splice>]) -> impl Iterator<Item = (String, String)> {
    let stored = &steps[steps.len().saturating_sub(STORED_STEPS)..];
    stored.iter().enumerate().flat_map(move |(step, splices)| {
        splices.iter().map(move |Splice { file, span, text }| {
            (format!("{key} {step} {file} {} {}", span.start, span.end), text.clone())
        })
    })
}

fn read_splice(steps: &mut Vec<Vec<Splice>>, place: &str, text: &str) -> Option<()> {
    let numbers: Option<Vec<usize>> = place.split(' ').map(|number| number.parse().ok()).collect();
    let [step, file, start, end] = numbers?.try_into().ok()?;
    if step == steps.len() {
        steps.push(Vec::new());
    }
    steps.get_mut(step)?.push(Splice { file, span: start..end, text: text.into() });
    Some(())
}
