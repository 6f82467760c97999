//! Running a script on a board.

use super::expression::{Assignment, Expression, Operator, Operator::*, Script};
use crate::blackboard::{Board, Fault, Value};

impl Script {
    /// The value of its last expression. What it has written before a fault stays written.
    pub fn run(&self, board: &mut Board) -> Result<Value, Fault> {
        let expressions = self.0.as_ref().map_err(Fault::clone)?;
        expressions.iter().try_fold(Value::Integer(0), |_, expression| expression.evaluate(board))
    }

    pub fn holds(&self, board: &mut Board) -> Result<bool, Fault> {
        self.run(board)?.truth()
    }
}

impl Expression {
    fn evaluate(&self, board: &mut Board) -> Result<Value, Fault> {
        match self {
            Self::Literal(value) => Ok(value.clone()),
            Self::Name(key) => board.read(key).cloned(),
            Self::Prefix(operator, operand) => operator.before(&operand.evaluate(board)?),
            Self::Binary(operator, sides) => {
                operator.between(&sides[0].evaluate(board)?, &sides[1].evaluate(board)?)
            }
            Self::Comparison(first, rest) => {
                let mut left = first.evaluate(board)?;
                for (operator, next) in rest {
                    let right = next.evaluate(board)?;
                    if !operator.compare(&left, &right)? {
                        return Ok(false.into());
                    }
                    left = right;
                }
                Ok(true.into())
            }
            Self::Conditional(parts) => {
                let condition = parts[0].evaluate(board)?;
                let number = condition.numeric().ok_or_else(|| operand("?", &condition))?;
                parts[if number != 0.0 { 1 } else { 2 }].evaluate(board)
            }
            Self::Assignment(kind, sides) => {
                let [Self::Name(key), source] = &**sides else { return Err(Fault::NotAName) };
                let value = match kind {
                    Assignment::Create => source.evaluate(board)?,
                    Assignment::Set => board.require(key).and_then(|()| source.evaluate(board))?,
                    Assignment::Update(operator) => {
                        let change = source.evaluate(board)?;
                        operator.between(board.read(key)?, &change)?
                    }
                };
                board.write(key, value).cloned()
            }
        }
    }
}

impl Operator {
    fn before(self, value: &Value) -> Result<Value, Fault> {
        let number = self.take(value, Value::numeric)?;
        Ok(match self {
            Minus => Value::Real(-number),
            Not => (number == 0.0).into(),
            _ => Value::Real(!(number as i64) as f64),
        })
    }

    fn between(self, left: &Value, right: &Value) -> Result<Value, Fault> {
        use Value::Text;
        let real = |of: fn(f64, f64) -> f64| {
            Ok(Value::Real(of(self.take(left, Value::numeric)?, self.take(right, Value::numeric)?)))
        };
        let bitwise = |of: fn(i64, i64) -> i64| {
            Ok(Value::Real(
                of(self.take(left, Value::integer)?, self.take(right, Value::integer)?) as f64
            ))
        };
        match (self, left, right) {
            (Plus, Text(_), Text(_)) | (Join, Text(_), _) | (Join, _, Text(_)) => join(left, right),
            (Plus, ..) => real(|left, right| left + right),
            (Minus, ..) => real(|left, right| left - right),
            (Times, ..) => real(|left, right| left * right),
            (Divide, ..) => real(|left, right| left / right),
            (BitAnd, ..) => bitwise(|left, right| left & right),
            (BitOr, ..) => bitwise(|left, right| left | right),
            (BitXor, ..) => bitwise(|left, right| left ^ right),
            (And, ..) => Ok((left.truth()? & right.truth()?).into()),
            (Or, ..) => Ok((left.truth()? | right.truth()?).into()),
            _ => Err(operand(self.into(), left)),
        }
    }

    fn compare(self, left: &Value, right: &Value) -> Result<bool, Fault> {
        let (left, right) = match (left, right) {
            (Value::Text(left), Value::Text(right)) => (f64::from(left.cmp(right) as i8), 0.0),
            _ => (self.take(left, Value::number)?, self.take(right, Value::number)?),
        };
        Ok(match self {
            Equal => Value::is_near(left, right),
            Unequal => !Value::is_near(left, right),
            Less => left < right,
            Greater => left > right,
            AtMost => left <= right,
            _ => left >= right,
        })
    }

    #[inline]
    fn take<T>(self, value: &Value, read: fn(&Value) -> Option<T>) -> Result<T, Fault> {
        read(value).ok_or_else(|| operand(self.into(), value))
    }
}

fn join(left: &Value, right: &Value) -> Result<Value, Fault> {
    // As C++ prints a double.
    let piece = |value: &Value| match value {
        Value::Real(real) => format!("{real:.6}"),
        _ => value.to_string(),
    };
    let joined = piece(left) + &piece(right);
    if joined.len() > Value::MAX_TEXT_BYTES { Err(Fault::LongString) } else { Ok((*joined).into()) }
}

#[cold]
fn operand(operator: &str, value: &Value) -> Fault {
    Fault::Operand { operator: operator.into(), value: value.quoted() }
}
