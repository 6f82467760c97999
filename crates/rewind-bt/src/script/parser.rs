//! Text to expressions, by precedence climbing.

use super::expression::{
    Assignment, Calculation, Expression, Mention, Operator, Operator::*, Script,
};
use crate::blackboard::{Fault, Key, Value};

/// Both bound every recursion over a script. An expression after the first counts as an operator.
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

const ASSIGNMENTS: [(&str, Assignment, Option<Operator>); 6] = [
    (":=", Assignment::Create, None),
    ("=", Assignment::Set, None),
    ("+=", Assignment::Update, Some(Plus)),
    ("-=", Assignment::Update, Some(Minus)),
    ("*=", Assignment::Update, Some(Times)),
    ("/=", Assignment::Update, Some(Divide)),
];
const PAIRS: [&str; 12] = [":=", "+=", "-=", "*=", "/=", "==", "!=", "<=", ">=", "&&", "||", ".."];

impl Script {
    /// `resolve` gives each name its entry.
    pub fn parse(text: &str, resolve: &mut dyn FnMut(&str) -> Key) -> Self {
        let (rest, mentions) = (text.trim_start(), Vec::new());
        let mut parser = Parser { text, rest, resolve, mentions, operators: 0, nesting: 0 };
        let body = parser.script().map_err(Box::new);
        Self { text: text.into(), body, mentions: parser.mentions }
    }
}

type Parsed = Result<Expression, Fault>;

struct Parser<'a> {
    text: &'a str,
    /// It never starts with white space.
    rest: &'a str,
    resolve: &'a mut dyn FnMut(&str) -> Key,
    mentions: Vec<Mention>,
    operators: usize,
    nesting: usize,
}

impl Parser<'_> {
    fn script(&mut self) -> Parsed {
        let mut expressions = Vec::new();
        loop {
            let last = self.nested(Self::assignment)?;
            while self.eat(";") {}
            if self.rest.is_empty() && expressions.is_empty() {
                return Ok(last);
            }
            expressions.push(last);
            if self.rest.is_empty() {
                return Ok(Expression::Several(expressions));
            }
            self.count_operator()?;
        }
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        self.nesting += 1;
        let parsed = if self.nesting > MAX_NESTING { Err(Fault::LargeScript) } else { parse(self) };
        self.nesting -= 1;
        parsed
    }

    fn assignment(&mut self) -> Parsed {
        let target = self.conditional()?;
        let Some((_, kind, update)) = ASSIGNMENTS.into_iter().find(|(symbol, ..)| self.eat(symbol))
        else {
            return Ok(target);
        };
        if let (Expression::Name(_), Some(mention)) = (&target, self.mentions.last_mut()) {
            mention.assignment = Some(kind);
        }
        let source = self.nested(Self::assignment)?;
        let source = match (&target, update) {
            (Expression::Name(key), Some(operator)) => {
                self.count_operator()?;
                Expression::binary(operator, [Expression::Name(key.clone()), source])
            }
            _ => source,
        };
        Ok(Expression::Assignment(kind, [target, source].into()))
    }

    fn conditional(&mut self) -> Parsed {
        let condition = self.binary(0)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        self.count_operator()?;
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
                left = Expression::binary(operator, [left, right]);
            }
        }
        Ok(Expression::comparison(left, compared))
    }

    fn operand(&mut self) -> Parsed {
        if let Some(operator) = self.operator(&[Minus, Not, Complement])? {
            return Ok(Calculation::Prefix(operator, self.nested(Self::operand)?).into());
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
                (name.len(), truth.unwrap_or_else(|_| self.name(name)))
            }
            _ => return Err(self.syntax()),
        };
        self.rest = rest[length..].trim_start();
        Ok(operand)
    }

    /// The name that `rest` starts with.
    fn name(&mut self, name: &str) -> Expression {
        let (key, end) = ((self.resolve)(name), self.text.len() - self.rest.len() + name.len());
        self.mentions.push(Mention { key: key.clone(), end, assignment: None });
        Expression::Name(key)
    }

    fn count_operator(&mut self) -> Result<(), Fault> {
        self.operators += 1;
        if self.operators > MAX_OPERATORS { Err(Fault::LargeScript) } else { Ok(()) }
    }

    fn operator(&mut self, among: &[Operator]) -> Result<Option<Operator>, Fault> {
        let found = among.iter().copied().find(|&operator| self.eat(operator.into()));
        found.map(|found| self.count_operator().map(|()| found)).transpose()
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
