//! An error that is shown as data in place of being raised.

use std::fmt::Display;

/// An error's own fields, and its message beside them.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "E & { message: string }"))]
pub struct Explained<E> {
    /// The error.
    #[serde(flatten)]
    pub error: E,
    /// What it says, in English.
    pub message: String,
}

impl<E: Display> Explained<E> {
    /// Adds the message.
    pub fn new(error: E) -> Self {
        Self { message: error.to_string(), error }
    }
}
