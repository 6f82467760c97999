//! A script, parsed, with its names resolved.

use crate::blackboard::{Board, Fault, Key, Value};

#[derive(Debug)]
pub(crate) struct Script {
    pub text: Box<str>,
    /// Its expressions as one, or why the text is none.
    pub(super) body: Result<Expression, Box<Fault>>,
    pub mentions: Vec<Mention>,
}

/// A name where it stands in a script.
#[derive(Debug)]
pub(crate) struct Mention {
    pub key: Key,
    /// The byte after it.
    pub end: usize,
    /// How it is assigned to, if it is.
    pub assignment: Option<Assignment>,
}

impl Script {
    pub fn fault(&self) -> Option<&Fault> {
        self.body.as_ref().err().map(|fault| &**fault)
    }

    /// Its text, with the value after each name that it reads: `battery (15) > 90`.
    pub fn with_values(&self, board: &Board) -> String {
        let (mut shown, mut done) = (String::new(), 0);
        for Mention { key, end, .. } in self
            .mentions
            .iter()
            .filter(|mention| mention.assignment.is_none_or(|kind| kind == Assignment::Update))
        {
            let value = board.value(key.entry).map_or("?".into(), Value::shown);
            shown += &format!("{} ({value:.60})", &self.text[done..*end]);
            done = *end;
        }
        shown + &self.text[done..]
    }
}

#[derive(Debug)]
#[repr(u8)]
pub(super) enum Expression {
    Literal(Value),
    Name(Key),
    Number(Box<Calculation>),
    /// `..`, or a `+` whose sides may both be strings.
    Joining(Operator, Box<[Self; 2]>),
    Conditional(Box<[Self; 3]>),
    Assignment(Assignment, Box<[Self; 2]>),
    /// Its value is the last one's.
    Several(Vec<Self>),
}

/// An expression that always gives a real, and so is worked out with no [`Value`] in between.
#[derive(Debug)]
#[repr(u8)]
pub(super) enum Calculation {
    Prefix(Operator, Expression),
    Arithmetic(Operator, [Expression; 2]),
    Bitwise(Operator, [Expression; 2]),
    Logic(Operator, [Expression; 2]),
    /// One side is certain to be a number.
    Comparison(Operator, [Expression; 2]),
    /// `a < b <= c` tests each neighbouring pair, and any two may be strings.
    Chain(Expression, Vec<(Operator, Expression)>),
}

impl From<Calculation> for Expression {
    fn from(calculation: Calculation) -> Self {
        Self::Number(calculation.into())
    }
}

impl Expression {
    pub fn binary(operator: Operator, sides: [Self; 2]) -> Self {
        use Operator::*;
        match operator {
            Join => Self::Joining(operator, sides.into()),
            Plus if !sides.iter().any(Self::is_number) => Self::Joining(operator, sides.into()),
            BitAnd | BitOr | BitXor => Calculation::Bitwise(operator, sides).into(),
            And | Or => Calculation::Logic(operator, sides).into(),
            _ => Calculation::Arithmetic(operator, sides).into(),
        }
    }

    pub fn comparison(first: Self, rest: Vec<(Operator, Self)>) -> Self {
        match <[_; 1]>::try_from(rest) {
            Ok([(operator, second)]) if first.is_number() || second.is_number() => {
                Calculation::Comparison(operator, [first, second]).into()
            }
            Ok(one) => Calculation::Chain(first, one.into()).into(),
            Err(rest) if rest.is_empty() => first,
            Err(rest) => Calculation::Chain(first, rest).into(),
        }
    }

    fn is_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Literal(Value::Integer(_) | Value::Real(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assignment {
    /// `:=`
    Create,
    /// `=`
    Set,
    /// `+=` and the like, whose source has been given the operator.
    Update,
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
