//! What an entry holds.

use super::fault::Fault;
use std::fmt;
use std::sync::Arc;

/// Numbers this near to each other are equal.
const EPSILON: f64 = f32::EPSILON as f64;

/// A value of one of three kinds. An entry keeps the kind of its first value.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A whole number.
    Integer(i64),
    /// Any number. Arithmetic gives these, and so do `true` and `false`.
    Real(f64),
    /// A string.
    Text(Arc<str>),
}

impl Value {
    /// The longest string that a script can make.
    pub const MAX_TEXT_BYTES: usize = 1 << 16;

    /// The number that it is, or that its text spells.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Text(text) => match &**text {
                "true" => Some(1.0),
                "false" => Some(0.0),
                text => decimal(text),
            },
            _ => self.numeric(),
        }
    }

    /// The number that it is, unless it is a string.
    #[inline]
    pub(crate) fn numeric(&self) -> Option<f64> {
        match *self {
            Self::Integer(integer) => Some(integer as f64),
            Self::Real(real) => Some(real),
            Self::Text(_) => None,
        }
    }

    pub(crate) fn truth(&self) -> Result<bool, Fault> {
        match *self {
            Self::Integer(integer @ (0 | 1)) => Ok(integer == 1),
            Self::Real(real) if real >= 0.0 => Ok(real > 0.0),
            _ => Err(Fault::NoTruth { value: self.quoted() }),
        }
    }

    /// As a value of the same kind as `held`, if it can be one.
    #[inline]
    pub(super) fn converted(&self, held: &Self) -> Option<Self> {
        match (held, self) {
            (Self::Integer(_), Self::Integer(_)) | (Self::Text(_), Self::Text(_)) => {
                Some(self.clone())
            }
            (Self::Integer(_), _) => whole(self.number()?).map(Self::Integer),
            (Self::Real(_), _) => self.number().map(Self::Real),
            (Self::Text(_), _) => None,
        }
    }

    /// An integer or a real if the whole text is one, and else the text.
    pub(crate) fn guess(text: &str) -> Self {
        let number = text.parse().map(Self::Integer).ok().or(decimal(text).map(Self::Real));
        number.unwrap_or_else(|| text.into())
    }

    /// Whether a `Switch` takes them for the same.
    pub(crate) fn matches(&self, other: &Self) -> bool {
        let number = |value: &Self| match value {
            Self::Text(text) => decimal(text),
            _ => value.numeric(),
        };
        self == other || number(self).zip(number(other)).is_some_and(|(a, b)| Self::is_near(a, b))
    }

    #[inline]
    pub(crate) fn is_near(one: f64, other: f64) -> bool {
        (one - other).abs() <= EPSILON
    }

    /// The integer that it is, unless it is a string or has a fraction.
    pub(crate) fn integer(&self) -> Option<i64> {
        match *self {
            Self::Integer(integer) => Some(integer),
            _ => whole(self.numeric()?),
        }
    }

    /// As a script would write it, cut short for a message.
    pub(crate) fn quoted(&self) -> Box<str> {
        match self {
            Self::Text(text) => format!("'{text:.40}'").into(),
            number => number.to_string().into(),
        }
    }
}

fn whole(number: f64) -> Option<i64> {
    (number as i64 as f64 == number).then_some(number as i64)
}

/// Rust would also read `inf` and `nan`.
fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(integer) => integer.fmt(f),
            Self::Real(real) => real.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Self::Integer(integer)
    }
}

impl From<f64> for Value {
    fn from(real: f64) -> Self {
        Self::Real(real)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Real(truth.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}
