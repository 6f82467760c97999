//! A script, parsed, with its names resolved.

use crate::blackboard::{Fault, Key, Value};

/// One or more expressions, or why the text is none.
#[derive(Debug)]
pub(crate) struct Script(pub(super) Result<Vec<Expression>, Fault>);

impl Script {
    pub fn fault(&self) -> Option<&Fault> {
        self.0.as_ref().err()
    }
}

#[derive(Debug)]
pub(super) enum Expression {
    Literal(Value),
    Name(Key),
    Prefix(Operator, Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    /// `a < b <= c` tests each neighbouring pair.
    Comparison(Box<Self>, Vec<(Operator, Self)>),
    Conditional(Box<[Self; 3]>),
    Assignment(Assignment, Box<[Self; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Assignment {
    Create,
    Set,
    Update(Operator),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(super) enum Operator {
    #[strum(serialize = "!")]
    Not,
    #[strum(serialize = "~")]
    Complement,
    #[strum(serialize = "*")]
    Times,
    #[strum(serialize = "/")]
    Divide,
    #[strum(serialize = "+")]
    Plus,
    #[strum(serialize = "-")]
    Minus,
    #[strum(serialize = "..")]
    Join,
    #[strum(serialize = "&")]
    BitAnd,
    #[strum(serialize = "|")]
    BitOr,
    #[strum(serialize = "^")]
    BitXor,
    #[strum(serialize = "==")]
    Equal,
    #[strum(serialize = "!=")]
    Unequal,
    #[strum(serialize = "<")]
    Less,
    #[strum(serialize = ">")]
    Greater,
    #[strum(serialize = "<=")]
    AtMost,
    #[strum(serialize = ">=")]
    AtLeast,
    #[strum(serialize = "&&")]
    And,
    #[strum(serialize = "||")]
    Or,
}
