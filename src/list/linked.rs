//! The two structures. Only `next` owns a node, so a sound list has no cycle of owners.

use std::cell::RefCell;
use std::fmt;
use std::rc::{Rc, Weak};

/// A pointer that keeps a node alive.
pub type Link = Rc<RefCell<ListNode>>;

/// A node of a [`ListRand`]. It owns the next node, and only points at the others.
#[derive(Default)]
pub struct ListNode {
    /// The node before it.
    pub prev: Option<Weak<RefCell<ListNode>>>,
    /// The node after it.
    pub next: Option<Link>,
    /// Any node of the same list, or none.
    pub rand: Option<Weak<RefCell<ListNode>>>,
    /// Its content. None is not the empty string.
    pub data: Option<String>,
}

/// A doubly linked list whose nodes may each point at any other.
#[derive(Default)]
pub struct ListRand {
    /// The first node.
    pub head: Option<Link>,
    /// The last node.
    pub tail: Option<Link>,
    /// How many nodes it has.
    pub count: usize,
}

impl ListRand {
    /// Adds a node at the end, with no `rand`.
    pub fn push_back(&mut self, data: Option<String>) -> Link {
        let prev = self.tail.as_ref().map(Rc::downgrade);
        let node = Rc::new(RefCell::new(ListNode { prev, next: None, rand: None, data }));
        match self.tail.replace(node.clone()) {
            Some(last) => last.borrow_mut().next = Some(node.clone()),
            None => self.head = Some(node.clone()),
        }
        self.count += 1;
        node
    }

    /// The nodes from the head on. It stops after `count`, so it ends even if `next` has a cycle.
    pub fn iter(&self) -> impl Iterator<Item = Link> + use<> {
        std::iter::successors(self.head.clone(), |node| node.try_borrow().ok()?.next.clone())
            .take(self.count)
    }
}

/// Cuts every `next`, so that not even a cycle of them leaks. A node that is held elsewhere keeps
/// its data, and loses its successors.
impl Drop for ListRand {
    fn drop(&mut self) {
        let mut next = self.head.take();
        while let Some(node) = next {
            next = node.try_borrow_mut().ok().and_then(|mut node| node.next.take());
        }
    }
}

/// A loop, because the default would recurse once for each node of a chain with no list around it.
impl Drop for ListNode {
    fn drop(&mut self) {
        let mut next = self.next.take();
        while let Some(node) = next.and_then(Rc::into_inner) {
            next = node.into_inner().next.take();
        }
    }
}

/// Shows no neighbours, since each would show its own.
impl fmt::Debug for ListNode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ListNode").field("data", &self.data).finish_non_exhaustive()
    }
}
