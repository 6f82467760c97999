//! Changes to a list that can be taken back, and their stored form.

use crate::list::{Item, ListError, decode, encode};

const TITLE: &str = "undo 1";
/// The oldest steps go once there are more than this, or their texts take more than `MAX_BYTES`.
const MAX_STEPS: usize = 500;
const MAX_BYTES: usize = 16 << 20;

/// One change. Making it gives the one that takes it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Change {
    /// `rand` and `pointers`, the nodes whose `rand` it becomes, are indices after the insertion.
    Insert {
        node: usize,
        data: Option<String>,
        rand: Option<usize>,
        pointers: Vec<usize>,
    },
    Remove {
        node: usize,
    },
    SetData {
        node: usize,
        data: Option<String>,
    },
    SetRand {
        node: usize,
        rand: Option<usize>,
    },
}

impl Change {
    pub fn make<'a>(&'a self, items: &mut Vec<Item<'a>>) -> Result<Self, ListError> {
        let count = items.len() + usize::from(matches!(self, Self::Insert { .. }));
        let check =
            |index| (index < count).then_some(index).ok_or(ListError::NoSuchIndex { index });
        let node = check(self.node())?;
        Ok(match self {
            Self::Insert { data, rand, pointers, .. } => {
                for item in items.iter_mut() {
                    item.rand = item.rand.map(|rand| rand + usize::from(rand >= node));
                }
                items.insert(node, Item { data: data.as_deref(), rand: *rand });
                for &pointer in pointers {
                    items[check(pointer)?].rand = Some(node);
                }
                Self::Remove { node }
            }
            Self::Remove { .. } => {
                let pointers =
                    (0..count).filter(|&index| items[index].rand == Some(node)).collect();
                let Item { data, rand } = items.remove(node);
                let moved = |rand: usize| (rand != node).then(|| rand - usize::from(rand > node));
                items.iter_mut().for_each(|item| item.rand = item.rand.and_then(moved));
                Self::Insert { node, data: data.map(String::from), rand, pointers }
            }
            Self::SetData { data, .. } => {
                let old = std::mem::replace(&mut items[node].data, data.as_deref());
                Self::SetData { node, data: old.map(String::from) }
            }
            Self::SetRand { rand, .. } => {
                let rand = rand.map(check).transpose()?;
                Self::SetRand { node, rand: std::mem::replace(&mut items[node].rand, rand) }
            }
        })
    }

    fn node(&self) -> usize {
        match *self {
            Self::Insert { node, .. }
            | Self::Remove { node }
            | Self::SetData { node, .. }
            | Self::SetRand { node, .. } => node,
        }
    }

    fn data(&self) -> Option<&str> {
        match self {
            Self::Insert { data, .. } | Self::SetData { data, .. } => data.as_deref(),
            Self::Remove { .. } | Self::SetRand { .. } => None,
        }
    }

    /// Its kind, its node, then any `rand` + 1 and pointers.
    fn key(&self) -> String {
        let (kind, rand, pointers) = match self {
            Self::Insert { rand, pointers, .. } => ("insert", *rand, &pointers[..]),
            Self::Remove { .. } => ("remove", None, &[][..]),
            Self::SetData { .. } => ("data", None, &[][..]),
            Self::SetRand { rand, .. } => ("rand", *rand, &[][..]),
        };
        let key = format!("{kind} {} {}", self.node(), rand.map_or(0, |rand| rand + 1));
        pointers.iter().fold(key, |key, pointer| key + " " + &pointer.to_string())
    }

    fn read(key: &str, data: Option<&str>) -> Option<Self> {
        let (kind, numbers) = key.split_once(' ')?;
        let numbers: Vec<usize> =
            numbers.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let (&[node, rand], pointers) = numbers.split_first_chunk()?;
        let (rand, data) = (rand.checked_sub(1), data.map(String::from));
        Some(match kind {
            "insert" => Self::Insert { node, data, rand, pointers: pointers.to_vec() },
            "remove" => Self::Remove { node },
            "data" => Self::SetData { node, data },
            "rand" => Self::SetRand { node, rand },
            _ => return None,
        })
    }
}

/// What takes back each change so far, and what makes each undone one again. The latest is last.
#[derive(Debug, Default)]
pub(super) struct Steps {
    pub undoable: Vec<Change>,
    pub redoable: Vec<Change>,
}

impl Steps {
    /// Takes the undoing of a new change. That one is kept however large it is.
    pub fn record(&mut self, undoing: Change) {
        let mut bytes = 0;
        let earlier = self.undoable.iter().rev().take(MAX_STEPS - 1).take_while(|step| {
            bytes += step.data().map_or(0, str::len);
            bytes <= MAX_BYTES
        });
        self.undoable.drain(..self.undoable.len() - earlier.count());
        self.undoable.push(undoing);
        self.redoable.clear();
    }

    /// The last text that a node had, as far back as the steps go.
    pub fn last_text(&self, mut node: usize) -> Option<&str> {
        for step in self.undoable.iter().rev() {
            match *step {
                Change::SetData { node: at, data: Some(ref text) } if at == node => {
                    return Some(text);
                }
                Change::Remove { node: at } if at == node => break,
                Change::Remove { node: at } => node -= usize::from(at < node),
                Change::Insert { node: at, .. } => node += usize::from(at <= node),
                _ => {}
            }
        }
        None
    }

    /// A list: the title, then each step's key and data.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ListError> {
        let stacks = [("undo", &self.undoable), ("redo", &self.redoable)];
        let pairs: Vec<_> = stacks
            .into_iter()
            .flat_map(|(stack, steps)| {
                steps.iter().map(move |step| (format!("{stack} {}", step.key()), step.data()))
            })
            .collect();
        let nodes = pairs.iter().flat_map(|(key, data)| [Some(key.as_str()), *data]);
        encode([Some(TITLE)].into_iter().chain(nodes).map(|data| Item { data, rand: None }))
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let nodes: Vec<_> =
            decode(bytes).ok()?.map(|item| Some(item.ok()?.data)).collect::<Option<_>>()?;
        let (&Some(TITLE), pairs) = nodes.split_first()? else { return None };
        let mut steps = Self::default();
        for &[key, data] in pairs.as_chunks().0 {
            match key?.split_once(' ')? {
                ("undo", key) => steps.undoable.push(Change::read(key, data)?),
                ("redo", key) => steps.redoable.push(Change::read(key, data)?),
                _ => return None,
            }
        }
        Some(steps)
    }
}
