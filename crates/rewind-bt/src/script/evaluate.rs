//! Running a script on a board.

use super::expression::{Assignment, Calculation, Expression, Operator, Operator::*, Script};
use crate::blackboard::{Board, Fault, Key, Value};
use std::mem::ManuallyDrop;

type Outcome<T> = Result<T, Box<Fault>>;

impl Script {
    /// What it has written before a fault stays written.
    #[inline]
    pub fn run(&self, board: &mut Board) -> Outcome<()> {
        match self.body.as_ref().map_err(Clone::clone)? {
            Expression::Several(all) => all.iter().try_for_each(|expression| expression.run(board)),
            expression => expression.run(board),
        }
    }

    /// Runs it for the truth of its last expression.
    #[inline]
    pub fn holds(&self, board: &mut Board) -> Outcome<bool> {
        self.body.as_ref().map_err(Clone::clone)?.with(board, Value::truth)
    }
}

impl Expression {
    /// Hands its value to `take`, with no copy of one that is stored.
    #[inline(always)]
    fn with<T>(&self, board: &mut Board, take: impl FnOnce(&Value) -> Outcome<T>) -> Outcome<T> {
        match self {
            Self::Literal(value) => take(value),
            Self::Name(key) => take(board.read(key)?),
            Self::Number(calculation) => {
                take(&ManuallyDrop::new(Value::Real(calculation.evaluate(board)?)))
            }
            _ => self.with_temporary(board, take),
        }
    }

    /// Apart, so that the common cases need no room for a value that must be dropped.
    #[cold]
    #[inline(never)]
    fn with_temporary<T>(
        &self,
        board: &mut Board,
        take: impl FnOnce(&Value) -> Outcome<T>,
    ) -> Outcome<T> {
        take(&self.evaluate(board)?)
    }

    #[inline(always)]
    fn run(&self, board: &mut Board) -> Outcome<()> {
        match self {
            Self::Assignment(kind, sides) => assign(*kind, sides, board).map(drop),
            _ => self.evaluate(board).map(drop),
        }
    }

    #[inline(never)]
    fn evaluate(&self, board: &mut Board) -> Outcome<Value> {
        match self {
            Self::Literal(_) | Self::Name(_) | Self::Number(_) => {
                self.with(board, |value| Ok(value.clone()))
            }
            Self::Joining(operator, sides) => {
                let [left, right] = [sides[0].evaluate(board)?, sides[1].evaluate(board)?];
                match (operator, &left, &right) {
                    (Plus, Value::Text(_), Value::Text(_))
                    | (Join, Value::Text(_), _)
                    | (Join, _, Value::Text(_)) => join(&left, &right),
                    (Plus, ..) => Ok((Plus.take(&left, Value::numeric)?
                        + Plus.take(&right, Value::numeric)?)
                    .into()),
                    _ => Err(operand("..", &left)),
                }
            }
            Self::Conditional(parts) => {
                let number = parts[0]
                    .with(board, |value| value.numeric().ok_or_else(|| operand("?", value)))?;
                parts[if number != 0.0 { 1 } else { 2 }].evaluate(board)
            }
            Self::Assignment(kind, sides) => {
                let key = assign(*kind, sides, board)?;
                board.read(key).cloned()
            }
            Self::Several(all) => {
                all.iter().try_fold(Value::Integer(0), |_, expression| expression.evaluate(board))
            }
        }
    }
}

#[inline(always)]
fn assign<'a>(kind: Assignment, sides: &'a [Expression; 2], board: &mut Board) -> Outcome<&'a Key> {
    let [Expression::Name(key), source] = sides else { return Err(Fault::NotAName.into()) };
    if kind != Assignment::Create {
        board.require(key)?;
    }
    match source {
        Expression::Number(calculation) => {
            let number = calculation.evaluate(board)?;
            board.write(key, &ManuallyDrop::new(number.into()))?;
        }
        _ => {
            let value = source.evaluate(board)?;
            board.write(key, &value)?;
        }
    }
    Ok(key)
}

impl Calculation {
    fn evaluate(&self, board: &mut Board) -> Outcome<f64> {
        Ok(match self {
            Self::Arithmetic(operator, sides) => {
                let (left, right) =
                    both(sides, board, |value| operator.take(value, Value::numeric))?;
                match operator {
                    Plus => left + right,
                    Minus => left - right,
                    Times => left * right,
                    _ => left / right,
                }
            }
            Self::Comparison(operator, sides) => {
                let (left, right) =
                    both(sides, board, |value| operator.take(value, Value::number))?;
                operator.compare(left, right).into()
            }
            Self::Logic(operator, sides) => {
                let (left, right) = both(sides, board, Value::truth)?;
                (if *operator == And { left & right } else { left | right }).into()
            }
            Self::Prefix(operator, operand) => operator.before(operand, board)?,
            Self::Bitwise(operator, sides) => operator.on_bits(sides, board)? as f64,
            Self::Chain(first, rest) => chain(first, rest, board)?.into(),
        })
    }
}

#[inline(always)]
fn both<T>(
    [left, right]: &[Expression; 2],
    board: &mut Board,
    take: impl Fn(&Value) -> Outcome<T> + Copy,
) -> Outcome<(T, T)> {
    Ok((left.with(board, take)?, right.with(board, take)?))
}

#[inline(never)]
fn chain(first: &Expression, rest: &[(Operator, Expression)], board: &mut Board) -> Outcome<bool> {
    let mut left = first.evaluate(board)?;
    for (operator, next) in rest {
        let right = next.evaluate(board)?;
        let (one, other) = match (&left, &right) {
            (Value::Text(left), Value::Text(right)) => (f64::from(left.cmp(right) as i8), 0.0),
            _ => (operator.take(&left, Value::number)?, operator.take(&right, Value::number)?),
        };
        if !operator.compare(one, other) {
            return Ok(false);
        }
        left = right;
    }
    Ok(true)
}

impl Operator {
    #[inline(never)]
    fn before(self, operand: &Expression, board: &mut Board) -> Outcome<f64> {
        let number = operand.with(board, |value| self.take(value, Value::numeric))?;
        Ok(match self {
            Minus => -number,
            Not => (number == 0.0).into(),
            _ => !(number as i64) as f64,
        })
    }

    #[inline(never)]
    fn on_bits(self, sides: &[Expression; 2], board: &mut Board) -> Outcome<i64> {
        let (left, right) = both(sides, board, |value| self.take(value, Value::integer))?;
        Ok(match self {
            BitAnd => left & right,
            BitOr => left | right,
            _ => left ^ right,
        })
    }

    #[inline(always)]
    fn compare(self, left: f64, right: f64) -> bool {
        match self {
            Equal => Value::is_near(left, right),
            Unequal => !Value::is_near(left, right),
            Less => left < right,
            Greater => left > right,
            AtMost => left <= right,
            _ => left >= right,
        }
    }

    #[inline(always)]
    fn take<T>(self, value: &Value, read: impl Fn(&Value) -> Option<T>) -> Outcome<T> {
        read(value).ok_or_else(|| operand(self, value))
    }
}

fn join(left: &Value, right: &Value) -> Outcome<Value> {
    // As C++ prints a double.
    let piece = |value: &Value| match value {
        Value::Real(real) => format!("{real:.6}"),
        _ => value.to_string(),
    };
    let joined = piece(left) + &piece(right);
    if joined.len() > Value::MAX_TEXT_BYTES {
        Err(Fault::LongString.into())
    } else {
        Ok((*joined).into())
    }
}

#[cold]
#[inline(never)]
fn operand(operator: impl Into<&'static str>, value: &Value) -> Box<Fault> {
    Fault::Operand { operator: operator.into().into(), value: value.quoted() }.into()
}
