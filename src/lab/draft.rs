//! A tree with all that its user has said of it, and its form as a list, for storage and links.

use super::environment::EnvironmentKind;
use super::settings::Line;
use crate::list::{self, ListError};
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use rewind_bt::Assumptions;
use rewind_bt::model::Builtin;
use rewind_bt::xml::edit::{Splice, UndoStack};
use rewind_bt::xml::{File, Project};
use serde::Serialize;
use std::sync::Arc;
use thiserror::Error;

const TITLE: &str = "tree ";
/// A draft that has only files, a main tree, assumed values and aliases is version 1.
const VERSIONS: [&str; 2] = ["1", "2"];
/// How many steps of undo, and of redo, are stored.
const STORED_STEPS: usize = 500;

/// Why a draft cannot be opened.
#[derive(Debug, Error, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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
    /// Its files, and which of their trees is shown.
    pub project: Project,
    /// Where it runs.
    pub environment: EnvironmentKind,
    /// Whether its user has chosen that. Otherwise it follows the tree's leaves.
    pub is_environment_chosen: bool,
    /// What its files leave open.
    pub assumptions: Assumptions,
    /// The edits that led to it.
    pub undo_stack: UndoStack,
    /// What its user calls it, in place of its file's path.
    pub name: Option<String>,
    /// Answers, values, forced nodes and breakpoints, for all its trees.
    pub settings: Vec<Line>,
    /// The run to open it in, if it has come by a link and has not been changed since.
    pub run: Vec<Line>,
    /// The log that its one file is from, if it is played back and not run.
    pub recording: Option<Arc<[u8]>>,
}

impl Draft {
    /// The project's own tree for an environment.
    pub fn original(environment: EnvironmentKind) -> Self {
        Self::new(
            Project { files: vec![environment.original()], entry: 0, main: None },
            environment,
        )
    }

    /// A draft with nothing assumed or chosen.
    pub fn new(project: Project, environment: EnvironmentKind) -> Self {
        let (assumptions, undo_stack, name, settings, run, recording) = Default::default();
        Self {
            project,
            environment,
            is_environment_chosen: false,
            assumptions,
            undo_stack,
            name,
            settings,
            run,
            recording,
        }
    }

    /// Its environment, if its user has chosen that.
    pub fn chosen_environment(&self) -> Option<EnvironmentKind> {
        self.is_environment_chosen.then_some(self.environment)
    }

    /// A copy of its tree and what is assumed of that. Of the files it holds the entry, first, and those that `keep` accepts.
    #[must_use]
    pub fn trimmed(&self, keep: impl Fn(usize) -> bool) -> Self {
        let Project { files, entry, main } = &self.project;
        let others = (0..files.len()).filter(|file| file != entry && keep(*file));
        let kept = [*entry].into_iter().chain(others).filter_map(|file| files.get(file).cloned());
        let project = Project { files: kept.collect(), entry: 0, main: main.clone() };
        Self {
            assumptions: self.assumptions.clone(),
            is_environment_chosen: self.is_environment_chosen,
            ..Self::new(project, self.environment)
        }
    }

    /// A list: the title, then pairs of a key and its value.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ListError> {
        let Self {
            project: Project { files, entry, main },
            environment,
            assumptions,
            undo_stack,
            ..
        } = self;
        let mut additions =
            Vec::from_iter((*entry > 0).then(|| ("entry ".into(), entry.to_string())));
        additions.extend(self.is_environment_chosen.then(|| ("chosen ".into(), String::new())));
        additions.extend(
            assumptions.stateful.iter().map(|tag| (format!("stateful {tag}"), String::new())),
        );
        additions.extend(
            assumptions
                .count_ports
                .iter()
                .map(|(tag, port)| (format!("count {tag}"), port.clone())),
        );
        additions.extend(self.name.clone().map(|name| ("name ".into(), name)));
        for (key, lines) in [("set", &self.settings), ("run", &self.run)] {
            additions.extend(
                lines.iter().map(|(kind, fields)| (format!("{key} {kind}"), fields.clone())),
            );
        }
        additions.extend(
            self.recording
                .iter()
                .map(|log| ("recording ".into(), BASE64_STANDARD_NO_PAD.encode(log))),
        );
        additions.extend(splice_pairs("undo", &undo_stack.undoable));
        additions.extend(splice_pairs("redo", &undo_stack.redoable));
        let version = VERSIONS[usize::from(!additions.is_empty())];
        let mut pairs = vec![(format!("{TITLE}{version}"), <&str>::from(environment).to_owned())];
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
        list::from_texts(pairs.iter().flat_map(|(key, value)| [&**key, &**value]))
    }

    /// The draft in `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, DraftError> {
        let nodes = match list::texts(bytes) {
            Err(ListError::NotAList) => return Err(DraftError::NotADraft),
            nodes => nodes?,
        };
        match nodes.first().and_then(|title| title.strip_prefix(TITLE)) {
            Some(version) if VERSIONS.contains(&version) => {
                Self::from_nodes(&nodes).ok_or(DraftError::NotADraft)
            }
            Some(version) if version.parse::<u32>().is_ok() => Err(DraftError::LaterDraft),
            _ => Err(DraftError::NotADraft),
        }
    }

    fn from_nodes(nodes: &[&str]) -> Option<Self> {
        let ([[_, environment], pairs @ ..], []) = nodes.as_chunks::<2>() else { return None };
        let mut draft = Self::new(
            Project { files: Vec::new(), entry: 0, main: None },
            environment.parse().ok()?,
        );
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
                ("count", tag) => {
                    _ = draft.assumptions.count_ports.insert(tag.into(), value.into())
                }
                ("stateful", tag) => draft.assumptions.stateful.push(tag.into()),
                ("name", "") => draft.name = Some(value.into()),
                ("set", kind) => draft.settings.push((kind.into(), value.into())),
                ("run", kind) => draft.run.push((kind.into(), value.into())),
                ("recording", "") => {
                    draft.recording = Some(BASE64_STANDARD_NO_PAD.decode(value).ok()?.into())
                }
                ("entry", "") => draft.project.entry = value.parse().ok()?,
                ("chosen", "") => draft.is_environment_chosen = true,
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
