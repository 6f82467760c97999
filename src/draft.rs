//! A tree with all that its user has said of it, and its form as a list, for storage and links.

use crate::list::{self, Item, ListError};
use crate::npc::{self, Leaf};
use crate::player::tactics::{self, Tag};
use crate::tree::{Assumptions, Builtin, File, Outline, Problem, Project, Role, Tree};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::{EnumString, IntoStaticStr};
use thiserror::Error;

const TITLE: &str = "tree ";
const VERSION: &str = "1";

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
    #[error("this is a list, but not a saved tree")]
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
        Self { project, subject, assumptions: Assumptions { conditions, ..Assumptions::default() } }
    }

    /// Its tree.
    pub fn compile(&self) -> Result<Arc<Tree>, Problem> {
        Ok(Tree::compile(Outline::new(&self.project)?.into(), &self.assumptions)?.into())
    }

    /// A list: the title, then pairs of a key and its value. Of the files it holds the entry, first,
    /// and those that `keep` accepts.
    pub fn to_bytes(&self, keep: impl Fn(usize) -> bool) -> Result<Vec<u8>, ListError> {
        let Self { project: Project { files, entry, main }, subject, assumptions } = self;
        let others = (0..files.len()).filter(|file| file != entry && keep(*file));
        let kept = [*entry].into_iter().chain(others).filter_map(|file| files.get(file));
        let mut pairs = vec![(format!("{TITLE}{VERSION}"), <&str>::from(subject).to_owned())];
        pairs.extend(kept.map(|File { path, text }| (format!("file {path}"), text.clone())));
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
        list::encode(
            pairs
                .iter()
                .flat_map(|(key, value)| [key, value])
                .map(|data| Item { data: Some(data), rand: None }),
        )
    }

    /// The draft in `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DraftError> {
        let nodes: Result<Vec<_>, _> = list::decode(bytes)?
            .map(|item| item.map(|item| item.data.unwrap_or_default()))
            .collect();
        let nodes = nodes?;
        match nodes.first().and_then(|title| title.strip_prefix(TITLE)) {
            Some(VERSION) => Self::from_nodes(&nodes).ok_or(DraftError::NotADraft),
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
                _ => return None,
            }
        }
        (!draft.project.files.is_empty()).then_some(draft)
    }
}
