//! Where BehaviorTree.CPP would throw over a value.

use super::value::Value;
use thiserror::Error;

/// Why a script cannot run, or a port cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("`{name}` has no value")]
    NoValue { name: Box<str> },
    #[error("`{name}` does not exist, and only `:=` creates an entry")]
    NoEntry { name: Box<str> },
    #[error("`{name}` cannot take the value {value}")]
    Unfit { name: Box<str>, value: Box<str> },
    #[error("`{name}` holds {held}, and keeps that kind of value, so it cannot take {value}")]
    WrongKind { name: Box<str>, held: Box<str>, value: Box<str> },
    #[error(
        "`{name}` is an integer, as its first value was, so it cannot take {value}; start it as a real, with a script such as `{name} := 0.0`"
    )]
    Fraction { name: Box<str>, value: Box<str> },
    #[error("`{operator}` cannot work on {value}")]
    Operand { operator: Box<str>, value: Box<str> },
    #[error("{value} is neither true nor false")]
    NoTruth { value: Box<str> },
    #[error("only a name can be assigned to")]
    NotAName,
    #[error("a string may have at most 65,536 bytes")]
    LongString,
    #[error("the script cannot be read at character {at}")]
    Syntax { at: usize },
    #[error("a script may have at most 500 operators, nested 50 deep")]
    LargeScript,
    #[error("a tree may have at most 10,000 entries that none of its nodes names")]
    TooManyEntries,
}

// Boxed, so that a result without one stays in registers.
impl Fault {
    #[cold]
    pub(crate) fn no_value(name: &str) -> Box<Self> {
        Self::NoValue { name: name.into() }.into()
    }

    #[cold]
    pub(super) fn no_entry(name: &str) -> Box<Self> {
        Self::NoEntry { name: name.into() }.into()
    }

    #[cold]
    pub(super) fn wrong_kind(name: &str, held: Option<&Value>, value: &Value) -> Box<Self> {
        if let (Some(Value::Integer(_)), Value::Real(_)) = (held, value) {
            return Self::Fraction { name: name.into(), value: value.quoted() }.into();
        }
        Self::WrongKind {
            name: name.into(),
            held: held.map(Value::quoted).unwrap_or_default(),
            value: value.quoted(),
        }
        .into()
    }

    #[cold]
    pub(super) fn no_truth(value: &Value) -> Box<Self> {
        Self::NoTruth { value: value.quoted() }.into()
    }

    #[cold]
    pub(crate) fn unfit(name: &str, value: &Value) -> Box<Self> {
        Self::Unfit { name: name.into(), value: value.quoted() }.into()
    }
}
