//! What was running when, for a timeline.

use crate::status::NodeId;

/// A value for every `spacing` ticks. When it is full it drops every other, so it never grows.
#[derive(Debug)]
pub(super) struct Samples<T> {
    items: Vec<T>,
    spacing: u32,
    capacity: usize,
}

impl<T> Samples<T> {
    pub fn new(first: T, spacing: u32, capacity: usize) -> Self {
        Self { items: vec![first], spacing, capacity: capacity.max(2) }
    }

    /// The age, in ticks since the first sample, at which the next is due.
    pub fn due(&self) -> u32 {
        self.items.len() as u32 * self.spacing
    }

    pub fn push(&mut self, item: T) {
        self.items.push(item);
        if self.items.len() > self.capacity {
            self.items = std::mem::take(&mut self.items).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }

    /// The latest sample up to `age`, and its own age.
    pub fn before(&self, age: u32) -> (u32, &T) {
        let index = (age / self.spacing).min(self.items.len() as u32 - 1);
        (index * self.spacing, &self.items[index as usize])
    }

    pub fn drop_after(&mut self, age: u32) {
        self.items.truncate((age / self.spacing) as usize + 1);
    }
}

/// A stretch of ticks with one leaf running, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Band {
    /// The tick before its first.
    pub from: u32,
    /// Its last tick.
    pub to: u32,
    /// The first leaf that those ticks left running.
    pub leaf: Option<NodeId>,
}

impl Band {
    /// The ticks after `first` up to `last` as bands, no finer than `columns` can show.
    pub(super) fn all(
        (first, last): (u32, u32),
        columns: u32,
        leaf_at: impl Fn(u32) -> Option<NodeId>,
    ) -> Vec<Self> {
        let stride = (last - first).div_ceil(columns.max(1)).max(1);
        let mut bands: Vec<Band> = Vec::new();
        for from in (first..last).step_by(stride as usize) {
            let to = (from + stride).min(last);
            let leaf = leaf_at(to);
            match bands.last_mut() {
                Some(band) if band.leaf == leaf => band.to = to,
                _ => bands.push(Band { from, to, leaf }),
            }
        }
        bands
    }
}
