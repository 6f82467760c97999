//! What a stub leaf answers over time: `running for 2 s, failure twice, then success`.

use crate::status::Status;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;
use thiserror::Error;

const MAX_PHASES: usize = 100;

/// Statuses that follow each other. The last stays, unless the script ends with `repeat`.
///
/// ```
/// use rewind_bt::debug::StubScript;
///
/// assert!("running for 500 ms, failure 3 times, success, repeat".parse::<StubScript>().is_ok());
/// assert!("running for a while".parse::<StubScript>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StubScript {
    text: String,
    phases: Vec<(Status, Extent)>,
    repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extent {
    Calls(u32),
    Time(Duration),
}

/// Why a text is no [`StubScript`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "camelCase"))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum StubScriptError {
    #[error(
        "\"{part}\" is not a status with a count or a time, as in \"running for 2 s, failure twice, then success\""
    )]
    BadPhase { part: String },
    #[error("a stub's script may have at most 100 parts")]
    ManyPhases,
}

/// How far a leaf has come in its script.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    phase: usize,
    calls: u32,
    since: Duration,
}

impl StubScript {
    /// The answer to one more call.
    pub(super) fn answer(
        &self,
        progress: &mut Progress,
        now: Duration,
        is_resumed: bool,
    ) -> Status {
        loop {
            let (status, extent) = self.phases[progress.phase];
            // An action that has been halted runs for its whole time again.
            if progress.calls == 0
                || status == Status::Running && !is_resumed && matches!(extent, Extent::Time(_))
            {
                progress.since = now;
            }
            let is_over = match extent {
                Extent::Calls(calls) => progress.calls >= calls,
                Extent::Time(time) => now.saturating_sub(progress.since) >= time,
            };
            let next = progress.phase + 1;
            if !is_over || next == self.phases.len() && !self.repeats {
                progress.calls = progress.calls.saturating_add(1);
                return status;
            }
            *progress = Progress { phase: next % self.phases.len(), ..Progress::default() };
        }
    }
}

impl FromStr for StubScript {
    type Err = StubScriptError;

    fn from_str(text: &str) -> Result<Self, StubScriptError> {
        let lower = text.to_lowercase().replace("then", ",");
        // Only a decimal comma has a digit right after it.
        let lower = (0..10)
            .fold(lower, |text, digit| text.replace(&format!(",{digit}"), &format!(".{digit}")));
        let parts = lower
            .split([',', ';', '\n'])
            .map(|part| part.trim().trim_end_matches('.').trim_start_matches("and "));
        let mut parts: Vec<_> =
            parts.filter(|part| !["", "and"].contains(part)).take(MAX_PHASES + 1).collect();
        if parts.len() > MAX_PHASES {
            return Err(StubScriptError::ManyPhases);
        }
        let repeats = parts.len() > 1 && parts.pop_if(|last| *last == "repeat").is_some();
        let read = |part: &str| {
            phase(part)
                .ok_or_else(|| StubScriptError::BadPhase { part: part.chars().take(60).collect() })
        };
        let phases = if parts.is_empty() {
            vec![read(text)?]
        } else {
            parts.into_iter().map(read).collect::<Result<_, _>>()?
        };
        Ok(Self { text: text.trim().replace('\n', ", "), phases, repeats })
    }
}

/// No phase is empty, so that an answer is always found within one round.
fn phase(part: &str) -> Option<(Status, Extent)> {
    let (status, rest) = part.split_once(' ').unwrap_or((part, ""));
    let status = match status {
        "running" | "run" | "runs" => Status::Running,
        "success" | "succeed" | "succeeds" => Status::Success,
        "failure" | "fail" | "fails" => Status::Failure,
        _ => return None,
    };
    let rest = rest.trim().trim_start_matches("for ").trim_start_matches(['x', '×', ' ']);
    let (number, unit) = rest.split_at(
        rest.find(|letter: char| !letter.is_ascii_digit() && letter != '.').unwrap_or(rest.len()),
    );
    let time = |seconds: f64| {
        Duration::try_from_secs_f64(number.parse::<f64>().ok()? * seconds)
            .ok()
            .filter(|time| !time.is_zero())
    };
    let extent = match (number, unit.trim()) {
        ("", "" | "once") => Extent::Calls(1),
        ("", "twice") => Extent::Calls(2),
        (_, "" | "x" | "×" | "time" | "times" | "call" | "calls" | "tick" | "ticks") => {
            Extent::Calls(number.parse().ok().filter(|&calls| calls > 0)?)
        }
        (_, "ms") => Extent::Time(time(0.001)?),
        (_, "s" | "sec" | "second" | "seconds") => Extent::Time(time(1.0)?),
        (_, "min" | "minute" | "minutes") => Extent::Time(time(60.0)?),
        _ => return None,
    };
    Some((status, extent))
}

/// As it was typed.
impl fmt::Display for StubScript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}
