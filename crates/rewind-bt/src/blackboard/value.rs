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

    /// What a person means by `typed`: a number, `true` or `false`, or else a string, which may be in
    /// quotes.
    pub fn from_typed(typed: &str) -> Self {
        let typed = typed.trim();
        let within = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
        match (within('\'').or(within('"')), typed.to_ascii_lowercase().parse::<bool>()) {
            (Some(text), _) => text.into(),
            (_, Ok(truth)) => truth.into(),
            _ => Self::guess(typed),
        }
    }

    /// The text that [`Self::from_typed`] reads as this very value.
    pub fn to_typed(&self) -> String {
        match self {
            Self::Integer(integer) => integer.to_string(),
            Self::Real(real) => format!("{real:?}"),
            Self::Text(text) => format!("'{text}'"),
        }
    }

    /// As a script would write it, with a fraction rounded to seven digits.
    pub fn shown(&self) -> String {
        match *self {
            Self::Real(real) if real.is_infinite() => {
                format!("{}∞", if real < 0.0 { "-" } else { "" })
            }
            Self::Real(real) if real.abs() < 1e7 => (real as f32 + 0.0).to_string(),
            Self::Real(real) if real.abs() < 1e16 => real.to_string(),
            _ => self.to_typed(),
        }
    }

    /// The number that it is, or that its text spells.
    #[inline]
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Text(text) => spelt_number(text),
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

    #[inline(always)]
    pub(crate) fn truth(&self) -> Result<bool, Box<Fault>> {
        match *self {
            Self::Integer(integer @ (0 | 1)) => Ok(integer == 1),
            Self::Real(real) if real >= 0.0 => Ok(real > 0.0),
            _ => Err(Fault::no_truth(self)),
        }
    }

    /// Takes on `new` as a value of its own kind, if that can be one.
    #[inline(always)]
    pub(super) fn assign(&mut self, new: &Self) -> Option<()> {
        match (self, new) {
            (Self::Integer(held), Self::Integer(new)) => *held = *new,
            (Self::Integer(held), _) => *held = whole(new.number()?)?,
            (Self::Real(held), _) => *held = new.number()?,
            (Self::Text(held), Self::Text(new)) => held.clone_from(new),
            (Self::Text(_), _) => return None,
        }
        Some(())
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
    #[cold]
    pub(crate) fn quoted(&self) -> Box<str> {
        match self {
            Self::Text(text) => format!("'{text:.40}'").into(),
            number => number.to_string().into(),
        }
    }
}

#[inline]
fn whole(number: f64) -> Option<i64> {
    (number as i64 as f64 == number).then_some(number as i64)
}

#[inline(never)]
fn spelt_number(text: &str) -> Option<f64> {
    text.parse::<bool>().map(f64::from).ok().or_else(|| decimal(text))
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

/// From text, as a person would type it.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Value {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|typed| Self::from_typed(&typed))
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
