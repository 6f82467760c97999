//! What one attribute of a node is, and which values it takes.

use crate::diagnostic::Expected;

/// Whether a node reads a port, writes it, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", tsify(rename = "PortDirection"))]
#[allow(missing_docs, reason = "they are BehaviorTree.CPP's three directions")]
pub enum Direction {
    Input,
    Output,
    InOut,
}

/// What kind of value a port holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub enum PortKind {
    /// Any text.
    Text,
    /// Any finite number.
    Number,
    /// A number from 0 to a million, such as a distance or a speed.
    Amount,
    /// A number of cycles, or −1 for no limit.
    Cycles,
    /// A number of retries.
    Retries,
    /// A number of children; −1 is all of them, −2 all but one.
    Children,
    /// Milliseconds.
    Millis,
    /// Times a second.
    Hertz,
    /// `true` or `false`.
    Flag,
}

/// The description of one port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PortModel {
    /// The attribute that sets it.
    pub name: String,
    /// What earlier versions of the format called it.
    pub former_names: &'static [&'static str],
    /// Which way its value goes.
    pub direction: Direction,
    /// What it holds.
    pub kind: PortKind,
    /// The only words that it takes; none if it takes any.
    pub choices: Vec<String>,
    /// Its value when it is left out.
    pub default: Option<String>,
    /// Whether leaving it out is an error.
    pub is_required: bool,
    /// Whether releases differ in its default, so that leaving it out is an assumption.
    pub has_varying_default: bool,
}

impl PortModel {
    /// A port of any text, which may be left out.
    pub fn new(name: &str, direction: Direction) -> Self {
        Self {
            name: name.into(),
            former_names: &[],
            direction,
            kind: PortKind::Text,
            choices: Vec::new(),
            default: None,
            is_required: false,
            has_varying_default: false,
        }
    }

    /// The same for a port that the node reads.
    pub fn input(name: &str) -> Self {
        Self::new(name, Direction::Input)
    }

    /// Holding only values of one kind.
    #[must_use]
    pub fn of(self, kind: PortKind) -> Self {
        Self { kind, ..self }
    }

    /// Holding only one of these words.
    #[must_use]
    pub fn one_of(self, choices: &[&str]) -> Self {
        Self { choices: choices.iter().map(|&choice| choice.into()).collect(), ..self }
    }

    /// With a value for when it is left out. A number or a `bool` also gives a port of any text its
    /// kind, so that a file cannot set it to a word.
    #[must_use]
    pub fn or(self, default: impl ToString) -> Self {
        let default = default.to_string();
        let kind = match self.kind {
            PortKind::Text if default.parse::<bool>().is_ok() => PortKind::Flag,
            PortKind::Text if default.parse().is_ok_and(f64::is_finite) => PortKind::Number,
            kind => kind,
        };
        Self { default: Some(default), kind, ..self }
    }

    /// Refusing to be left out.
    #[must_use]
    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub(super) fn varying(self) -> Self {
        Self { has_varying_default: true, ..self }
    }

    pub(super) fn formerly(self, former_names: &'static [&'static str]) -> Self {
        Self { former_names, ..self }
    }

    /// Its name, then those that it had before.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [self.name.as_str()].into_iter().chain(self.former_names.iter().copied())
    }

    /// A value to start from, where one is needed and none is known: one cycle, or one second.
    pub fn example(&self) -> &str {
        match (self.choices.first(), self.kind) {
            (Some(choice), _) => choice,
            (None, PortKind::Text) => "",
            (None, PortKind::Millis) => "1000",
            (None, PortKind::Flag) => self.default.as_deref().unwrap_or("false"),
            (None, _) => "1",
        }
    }

    /// Checks a value for a node with that many children.
    pub(crate) fn check(&self, text: &str, children: usize) -> Result<(), Expected> {
        if !self.choices.is_empty() && !self.choices.iter().any(|choice| choice == text) {
            return Err(Expected::OneOf { choices: self.choices.join(", ").into() });
        }
        self.kind.check(self.kind.parse(text), children).map(drop)
    }
}

impl PortKind {
    /// The number that `text` spells; a flag is 0 or 1.
    pub(crate) fn parse(self, text: &str) -> Option<f64> {
        match text.trim() {
            flag if self == Self::Flag && flag.eq_ignore_ascii_case("true") => Some(1.0),
            flag if self == Self::Flag && flag.eq_ignore_ascii_case("false") => Some(0.0),
            number => number.parse().ok(),
        }
    }

    /// Checks a number for a node with that many children.
    pub(crate) fn check(self, value: Option<f64>, children: usize) -> Result<f64, Expected> {
        let most = f64::from(i32::MAX);
        let (range, expected) = match self {
            Self::Text => return Ok(value.unwrap_or_default()),
            Self::Number => (f64::MIN..=f64::MAX, Expected::Number),
            Self::Amount => (0.0..=1e6, Expected::Amount),
            Self::Cycles => (-1.0..=most, Expected::Cycles),
            Self::Retries => (0.0..=most, Expected::Whole),
            Self::Children => (-most..=children as f64, Expected::Children),
            Self::Millis => (0.0..=f64::from(u32::MAX), Expected::Millis),
            Self::Hertz => (f64::MIN_POSITIVE..=f64::MAX, Expected::Positive),
            Self::Flag => (0.0..=1.0, Expected::Flag),
        };
        let may_have_fraction = matches!(self, Self::Number | Self::Amount | Self::Hertz);
        let fits =
            |value: &f64| range.contains(value) && (may_have_fraction || value.fract() == 0.0);
        value.filter(fits).ok_or(expected)
    }
}
