//! Text to expressions, by precedence climbing.

use super::expression::{Assignment, Expression, Operator, Operator::*, Script};
use crate::blackboard::{Fault, Key, Value};

/// Both bound every recursion over a script.
const MAX_OPERATORS: usize = 500;
const MAX_NESTING: usize = 50;

/// The binary operators, the loosest first.
const LEVELS: [&[Operator]; 7] = [
    &[Or],
    &[And],
    &[Equal, Unequal, Less, Greater, AtMost, AtLeast],
    &[BitOr, BitXor],
    &[BitAnd],
    &[Plus, Minus, Join],
    &[Times, Divide],
];
const COMPARISONS: usize = 2;

const ASSIGNMENTS: [(&str, Assignment); 6] = [
    (":=", Assignment::Create),
    ("=", Assignment::Set),
    ("+=", Assignment::Update(Plus)),
    ("-=", Assignment::Update(Minus)),
    ("*=", Assignment::Update(Times)),
    ("/=", Assignment::Update(Divide)),
];
const PAIRS: [&str; 12] = [":=", "+=", "-=", "*=", "/=", "==", "!=", "<=", ">=", "&&", "||", ".."];

impl Script {
    /// `resolve` gives each name its entry.
    pub fn parse(text: &str, resolve: &mut dyn FnMut(&str) -> Key) -> Self {
        Self(Parser { text, rest: text.trim_start(), resolve, operators: 0, nesting: 0 }.script())
    }
}

type Parsed = Result<Expression, Fault>;

struct Parser<'a> {
    text: &'a str,
    /// It never starts with white space.
    rest: &'a str,
    resolve: &'a mut dyn FnMut(&str) -> Key,
    operators: usize,
    nesting: usize,
}

impl Parser<'_> {
    fn script(&mut self) -> Result<Vec<Expression>, Fault> {
        let mut expressions = Vec::new();
        while expressions.is_empty() || !self.rest.is_empty() {
            expressions.push(self.nested(Self::assignment)?);
            while self.eat(";") {}
        }
        Ok(expressions)
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        self.nesting += 1;
        let parsed = if self.nesting > MAX_NESTING { Err(Fault::LargeScript) } else { parse(self) };
        self.nesting -= 1;
        parsed
    }

    fn assignment(&mut self) -> Parsed {
        let target = self.conditional()?;
        Ok(match ASSIGNMENTS.into_iter().find(|(symbol, _)| self.eat(symbol)) {
            Some((_, kind)) => {
                Expression::Assignment(kind, [target, self.nested(Self::assignment)?].into())
            }
            None => target,
        })
    }

    fn conditional(&mut self) -> Parsed {
        let condition = self.binary(0)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let then = self.nested(Self::assignment)?;
        self.expect(":")?;
        Ok(Expression::Conditional([condition, then, self.nested(Self::conditional)?].into()))
    }

    fn binary(&mut self, level: usize) -> Parsed {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let (mut left, mut compared) = (self.binary(level + 1)?, Vec::new());
        while let Some(operator) = self.operator(operators)? {
            let right = self.binary(level + 1)?;
            if level == COMPARISONS {
                compared.push((operator, right));
            } else {
                left = Expression::Binary(operator, [left, right].into());
            }
        }
        Ok(if compared.is_empty() { left } else { Expression::Comparison(left.into(), compared) })
    }

    fn operand(&mut self) -> Parsed {
        if let Some(operator) = self.operator(&[Minus, Not, Complement])? {
            return Ok(Expression::Prefix(operator, self.nested(Self::operand)?.into()));
        }
        if self.eat("(") {
            let inner = self.nested(Self::assignment)?;
            return self.expect(")").map(|()| inner);
        }
        let rest = self.rest;
        let (length, operand) = match rest.as_bytes() {
            [b'\'', ..] => {
                let (text, _) = rest[1..].split_once('\'').ok_or_else(|| self.syntax())?;
                (text.len() + 2, Expression::Literal(text.into()))
            }
            [b'0'..=b'9', ..] => {
                let (length, value) = number(rest).ok_or_else(|| self.syntax())?;
                (length, Expression::Literal(value))
            }
            [first, tail @ ..] if first.is_ascii_alphabetic() || b"_@".contains(first) => {
                let name = &rest[..1 + span(tail, is_in_name)];
                let truth = name.parse::<bool>().map(|truth| Expression::Literal(truth.into()));
                (name.len(), truth.unwrap_or_else(|_| Expression::Name((self.resolve)(name))))
            }
            _ => return Err(self.syntax()),
        };
        self.rest = rest[length..].trim_start();
        Ok(operand)
    }

    fn operator(&mut self, among: &[Operator]) -> Result<Option<Operator>, Fault> {
        let found = among.iter().copied().find(|&operator| self.eat(operator.into()));
        self.operators += usize::from(found.is_some());
        if self.operators > MAX_OPERATORS { Err(Fault::LargeScript) } else { Ok(found) }
    }

    /// Takes a symbol, unless it is the start of a longer one.
    fn eat(&mut self, symbol: &str) -> bool {
        let is_next = self.rest.starts_with(symbol)
            && !PAIRS.iter().any(|pair| *pair != symbol && self.rest.starts_with(pair));
        if is_next {
            self.rest = self.rest[symbol.len()..].trim_start();
        }
        is_next
    }

    fn expect(&mut self, symbol: &str) -> Result<(), Fault> {
        if self.eat(symbol) { Ok(()) } else { Err(self.syntax()) }
    }

    fn syntax(&self) -> Fault {
        Fault::Syntax { at: self.text[..self.text.len() - self.rest.len()].chars().count() + 1 }
    }
}

fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || *byte == b'_'
}

fn span(bytes: &[u8], belongs: fn(&u8) -> bool) -> usize {
    bytes.iter().take_while(|byte| belongs(byte)).count()
}

/// The number at the start of `text`, and its length.
fn number(text: &str) -> Option<(usize, Value)> {
    let bytes = text.as_bytes();
    let digits_from = |start: usize| start + span(&bytes[start..], u8::is_ascii_digit);
    let (end, value) = if let [b'0', b'x' | b'X', digits @ ..] = bytes {
        let end = 2 + span(digits, u8::is_ascii_hexdigit);
        let integer = i64::from_str_radix(&text[2..end], 16).ok()?;
        (bytes.get(end) != Some(&b'.')).then_some((end, Value::Integer(integer)))?
    } else {
        let mut end = digits_from(0);
        if let [b'.', b'0'..=b'9', ..] = bytes[end..] {
            end = digits_from(end + 1);
        }
        if let [b'e' | b'E', ref exponent @ ..] = bytes[end..] {
            end = digits_from(end + 1 + usize::from(matches!(exponent, [b'+' | b'-', ..])));
        }
        (end, Some(Value::guess(&text[..end])).filter(|value| value.numeric().is_some())?)
    };
    (!bytes.get(end).is_some_and(is_in_name)).then_some((end, value))
}
