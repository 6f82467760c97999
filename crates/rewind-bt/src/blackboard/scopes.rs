//! Which entry a name leads to, from the main tree or from inside a subtree. It is settled when a
//! tree is compiled, so a tick looks no name up unless that name is itself a value.

use super::board::{Board, Entry, Key};
use super::value::Value;
use std::collections::HashMap;
use std::sync::Arc;

/// The names of one instance of a tree.
#[derive(Debug, Default)]
pub(crate) struct Scope {
    pub parent: usize,
    /// What a name is called in the parent.
    pub remaps: HashMap<String, String>,
    /// Whether other names lead to the parent too, but for those that start with `_`.
    pub autoremaps: bool,
    /// Whether even those do.
    pub shares_all: bool,
    pub slots: HashMap<String, usize>,
}

/// Scope 0 is the main tree's.
#[derive(Debug)]
pub(crate) struct Scopes {
    scopes: Vec<Scope>,
    /// The entries as they are on loading.
    pub start: Board,
}

impl Default for Scopes {
    fn default() -> Self {
        Self { scopes: vec![Scope::default()], start: Board::default() }
    }
}

impl Scopes {
    pub fn add(&mut self, scope: Scope) -> usize {
        self.scopes.push(scope);
        self.scopes.len() - 1
    }

    /// Gives a name its entry, which does not exist yet.
    pub fn key(&mut self, scope: usize, name: &str) -> Key {
        let (home, own) = self.home(scope, name, |_| true);
        let own = own.to_owned();
        let entries = &mut self.start.entries;
        let slot = *self.scopes[home].slots.entry(own).or_insert_with(|| {
            entries.push(Entry::default());
            entries.len() - 1
        });
        Key { slot, name: name.into() }
    }

    /// Gives a subtree an entry of its own, even if it shares the rest.
    pub fn add_literal(&mut self, scope: usize, name: &str, value: Value) {
        let heir = self.outward(scope, name).is_some().then(|| self.key(scope, name).slot);
        self.start.entries.push(Entry { exists: true, value: Some(value), writes: 1, heir });
        self.scopes[scope].slots.insert(name.into(), self.start.entries.len() - 1);
    }

    /// The entry of a name that is known only while the tree runs, if there is one.
    pub fn find(&self, board: &Board, scope: usize, name: &str) -> Option<Key> {
        let (home, own) = self.home(scope, name, |slot| board.entries[slot].exists);
        Some(Key { slot: self.own_slot(board, home, own)?, name: name.into() })
    }

    /// The same, with room made for it.
    pub fn find_or_add(&self, board: &mut Board, scope: usize, name: &str) -> Key {
        self.find(board, scope, name).unwrap_or_else(|| {
            let (home, own) = self.home(scope, name, |slot| board.entries[slot].exists);
            board.added.push((home, Arc::from(own)));
            board.entries.push(Entry::default());
            Key { slot: board.entries.len() - 1, name: name.into() }
        })
    }

    /// Removes a scope's own entry, following no remapping.
    pub fn unset(&self, board: &mut Board, scope: usize, name: &str) {
        self.own_slot(board, scope, name).into_iter().for_each(|slot| board.unset(slot));
    }

    fn own_slot(&self, board: &Board, scope: usize, name: &str) -> Option<usize> {
        self.scopes[scope].slots.get(name).copied().or_else(|| {
            let added =
                board.added.iter().position(|(home, own)| (*home, &**own) == (scope, name))?;
            Some(self.start.entries.len() + added)
        })
    }

    /// The scope whose own entry a name is, and what it is called there.
    fn home<'a>(
        &'a self,
        mut scope: usize,
        mut name: &'a str,
        exists: impl Fn(usize) -> bool,
    ) -> (usize, &'a str) {
        loop {
            if let Some(global) = name.strip_prefix('@') {
                return (0, global);
            }
            let is_own = self.scopes[scope].slots.get(name).is_some_and(|&slot| exists(slot));
            match self.outward(scope, name).filter(|_| !is_own) {
                Some(outer) => (scope, name) = (self.scopes[scope].parent, outer),
                None => return (scope, name),
            }
        }
    }

    fn outward<'a>(&'a self, scope: usize, name: &'a str) -> Option<&'a str> {
        let Scope { remaps, autoremaps, shares_all, .. } = &self.scopes[scope];
        let is_shared = *shares_all || *autoremaps && !name.starts_with('_');
        remaps.get(name).map(String::as_str).or(is_shared.then_some(name))
    }
}
