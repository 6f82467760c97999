//! Which entry a name leads to, from the main tree or from inside a subtree. It is settled when a
//! tree is compiled, so a tick looks no name up unless that name is itself a value.

use super::board::{Board, Entry, EntryId, Key};
use super::fault::Fault;
use super::value::Value;
use crate::status::NodeId;
use std::collections::HashMap;
use std::sync::Arc;

/// A loop can make up a new name in every cycle.
const MAX_ADDED: usize = 10_000;

/// The names of one instance of a tree.
#[derive(Debug, Default)]
pub(crate) struct Scope {
    pub parent: usize,
    /// The node that calls it. The main tree has none, and nor has the private scope of a loop.
    pub call: Option<NodeId>,
    /// What a name is called in the parent.
    pub remaps: HashMap<String, String>,
    /// Whether other names lead to the parent too, but for those that start with `_`.
    pub autoremaps: bool,
    /// Whether even those do.
    pub shares_all: bool,
    /// Whether `@name` is a name like any other, as in version 3.
    pub has_no_globals: bool,
    pub slots: HashMap<Arc<str>, EntryId>,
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

    pub fn call(&self, scope: usize) -> Option<NodeId> {
        self.scopes[scope].call
    }

    pub fn disable_globals(&mut self) {
        self.scopes[0].has_no_globals = true;
    }

    /// Gives a name its entry, which does not exist yet.
    pub fn key(&mut self, scope: usize, name: &str, user: Option<NodeId>) -> Key {
        let (home, own) = self.home(scope, name, |_| true);
        let (own, entries) = (own.into(), &mut self.start.entries);
        let entry = *self.scopes[home].slots.entry(own).or_insert_with(|| {
            entries.push(Entry::default());
            EntryId(entries.len() - 1)
        });
        Key { entry, name: name.into(), user }
    }

    /// Gives a subtree an entry of its own, even if it shares the rest.
    pub fn add_literal(&mut self, scope: usize, name: &str, value: Value) {
        let heir = self.outward(scope, name).is_some().then(|| self.key(scope, name, None).entry);
        let (value, writer) = (Some(value), self.call(scope));
        self.scopes[scope].slots.insert(name.into(), EntryId(self.start.len()));
        self.start.entries.push(Entry { exists: true, value, writes: 1, writer, heir });
    }

    /// The entry of a name that is known only while the tree runs, if there is one.
    pub fn find(&self, board: &Board, scope: usize, name: &str) -> Option<Key> {
        let (home, own) = self.home_on(board, scope, name);
        self.own_key(board, home, own)
    }

    /// The same, with room made for it.
    pub fn find_or_add(
        &self,
        board: &mut Board,
        scope: usize,
        name: &str,
    ) -> Result<Key, Box<Fault>> {
        let (home, own) = self.home_on(board, scope, name);
        if let Some(key) = self.own_key(board, home, own) {
            return Ok(key);
        }
        if board.len() >= self.start.len() + MAX_ADDED {
            return Err(Fault::TooManyEntries.into());
        }
        let key = Key { entry: EntryId(board.len()), name: own.into(), user: None };
        let added = Arc::make_mut(board.added.get_or_insert_default());
        added.entry(key.name.clone()).or_default().push((home, key.entry));
        board.entries.push(Entry::default());
        Ok(key)
    }

    /// Removes a scope's own entry, following no remapping.
    pub fn unset(&self, board: &mut Board, scope: usize, name: &str, user: NodeId) {
        if let Some(key) = self.own_key(board, scope, name) {
            board.unset(key.entry, Some(user));
        }
    }

    /// Every entry that a node names, with the call whose own it is and its name there.
    pub fn homes(&self) -> impl Iterator<Item = (EntryId, Option<NodeId>, &Arc<str>)> {
        let public = self
            .scopes
            .iter()
            .enumerate()
            .filter(|(index, scope)| *index == 0 || scope.call.is_some());
        public.flat_map(|(_, scope)| {
            scope.slots.iter().map(|(name, &entry)| (entry, scope.call, name))
        })
    }

    /// The same for those that were made while the tree ran.
    pub fn added_homes<'a>(
        &'a self,
        board: &'a Board,
    ) -> impl Iterator<Item = (EntryId, Option<NodeId>, &'a Arc<str>)> {
        board.added.iter().flat_map(|added| added.iter()).flat_map(move |(name, homes)| {
            homes.iter().map(move |&(scope, entry)| (entry, self.call(scope), name))
        })
    }

    fn own_key(&self, board: &Board, scope: usize, name: &str) -> Option<Key> {
        let (name, &entry) = self.scopes[scope].slots.get_key_value(name).or_else(|| {
            let (name, homes) = board.added.as_ref()?.get_key_value(name)?;
            Some((name, &homes.iter().find(|(home, _)| *home == scope)?.1))
        })?;
        Some(Key { entry, name: name.clone(), user: None })
    }

    fn home_on<'a>(&'a self, board: &Board, scope: usize, name: &'a str) -> (usize, &'a str) {
        self.home(scope, name, |entry| board.entries.get(entry.0).is_some_and(|entry| entry.exists))
    }

    /// The scope whose own entry a name is, and what it is called there.
    fn home<'a>(
        &'a self,
        mut scope: usize,
        mut name: &'a str,
        exists: impl Fn(EntryId) -> bool,
    ) -> (usize, &'a str) {
        loop {
            if let Some(global) = name.strip_prefix('@').filter(|_| !self.scopes[0].has_no_globals)
            {
                return (0, global);
            }
            let is_own = || self.scopes[scope].slots.get(name).is_some_and(|&entry| exists(entry));
            match self.outward(scope, name).filter(|_| !is_own()) {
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
