//! Where BehaviorTree.CPP would throw over a value.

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
}
