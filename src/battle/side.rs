//! The two sides and the three squads of each, as indices that cannot be out of range.

use serde::Serialize;
use std::fmt;
use std::ops::{Index, IndexMut};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(type = "0 | 1"))]
#[serde(into = "u8")]
pub enum Side {
    /// Side 0 in saves and in JavaScript, drawn on the left.
    Left,
    /// Side 1 in saves and in JavaScript, drawn on the right.
    Right,
}

impl Side {
    /// Both sides, in order.
    pub const ALL: [Self; 2] = [Self::Left, Self::Right];

    /// The other side.
    #[must_use]
    pub fn enemy(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// A squad's place in its army.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(type = "number"))]
#[serde(into = "u8")]
pub enum SquadId {
    /// Squad 0: centaurs or skeletons.
    #[default]
    First,
    /// Squad 1: elves or zombies.
    Second,
    /// Squad 2: pegasi or vampires.
    Third,
}

impl SquadId {
    /// All three, in order.
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];
}

/// Lets `$id` index an array of its length, and convert to and print as its number.
macro_rules! array_index {
    ($id:ty, $len:literal) => {
        impl<T> Index<$id> for [T; $len] {
            type Output = T;

            fn index(&self, id: $id) -> &T {
                &self[id as usize]
            }
        }

        impl<T> IndexMut<$id> for [T; $len] {
            fn index_mut(&mut self, id: $id) -> &mut T {
                &mut self[id as usize]
            }
        }

        impl From<$id> for u8 {
            fn from(id: $id) -> Self {
                id as Self
            }
        }

        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                u8::from(*self).fmt(f)
            }
        }
    };
}

array_index!(Side, 2);
array_index!(SquadId, 3);
