//! From a run to a verdict.

use std::fmt;

use anyhow::Result;
use jury::protocol::Refusal;
use runner::{Breach, Ending, Limits, Run, OUTPUT_LIMIT_MB, PROCESS_LIMIT};

use crate::diff;
use crate::jury::Jury;
use crate::text::{excerpt, indent, memory, time};

/// What the solver that `cargo xtask new` writes says on standard error.
pub const UNSOLVED_MARK: &str = "this problem is not solved yet";

/// From the mildest to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    WrongAnswer,
    Unsolved,
    CompileError,
}

/// A verdict other than accepted, and the evidence for it.
#[derive(Clone, Debug)]
pub struct Fault {
    pub verdict: Verdict,
    pub detail: String,
}

/// The jury whose checker judges an output, and the input that it needs for that.
pub struct Checker<'a> {
    pub jury: &'a mut Jury,
    pub input: &'a str,
}

/// What is wrong with a run, if anything.
pub fn fault(
    run: &Run,
    limits: Limits,
    expected: &str,
    checker: Option<Checker>,
) -> Result<Option<Fault>> {
    if let Some(fault) = fault_in_ending(run, limits) {
        return Ok(Some(fault));
    }
    let Some(Checker { jury, input }) = checker else {
        return Ok(difference(expected, &run.stdout));
    };
    match jury.check(input, expected, &run.stdout)? {
        Ok(()) => Ok(None),
        Err(Refusal::Wrong(reason)) => {
            let detail = match reason.trim() {
                "" => diff::first_difference(expected, &run.stdout, false),
                reason => format!("the checker says: {}", excerpt(reason, 5)),
            };
            let spacing = difference(expected, &run.stdout)
                .filter(|fault| fault.verdict == Verdict::PresentationError);
            Ok(spacing.or(Some(Fault { verdict: Verdict::WrongAnswer, detail })))
        }
        // An input beyond the statement is beyond the checker too, but the known answer stands.
        Err(Refusal::Invalid(_)) if run.stdout == expected => Ok(None),
        Err(refusal) => {
            Err(anyhow::Error::new(refusal).context("the checker cannot judge this input"))
        }
    }
}

/// What is wrong with a run, whatever it printed.
pub fn fault_in_ending(run: &Run, limits: Limits) -> Option<Fault> {
    let (verdict, mut detail) = match &run.outcome.ending {
        Ending::Exited(0) => return None,
        Ending::Exited(_) if run.stderr.contains(UNSOLVED_MARK) => {
            let detail = "the solver is still the template".to_owned();
            return Some(Fault { verdict: Verdict::Unsolved, detail });
        }
        Ending::Exited(code) => (Verdict::RuntimeError, format!("it exited with status {code}")),
        Ending::Crashed(crash) => (Verdict::RuntimeError, format!("it died of {crash}")),
        Ending::Breached(Breach::Time) => {
            (Verdict::TimeLimit, format!("it took more than {}", time(limits.time)))
        }
        Ending::Breached(Breach::Sleep) => {
            (Verdict::TimeLimit, format!("it had not ended after {}", time(2 * limits.time)))
        }
        Ending::Breached(Breach::Memory) => {
            (Verdict::MemoryLimit, format!("it took more than {}", memory(Some(limits.memory_kb))))
        }
        Ending::Breached(Breach::Output) => {
            (Verdict::OutputLimit, format!("it wrote more than {OUTPUT_LIMIT_MB} MB"))
        }
        Ending::Breached(Breach::Processes) => {
            (Verdict::RuntimeError, format!("it started more than {PROCESS_LIMIT} processes"))
        }
    };
    if verdict == Verdict::RuntimeError && !run.stderr.trim().is_empty() {
        detail += &format!("; on standard error:\n{}", indent(excerpt(run.stderr.trim(), 6)));
    }
    Some(Fault { verdict, detail })
}

fn difference(expected: &str, got: &str) -> Option<Fault> {
    // Editors often save a file without its last line end.
    let ends_the_last_line = !expected.ends_with('\n') && got.strip_suffix('\n') == Some(expected);
    if expected == got || (ends_the_last_line && !expected.is_empty()) {
        return None;
    }
    let is_ink = |byte: &u8| !byte.is_ascii_whitespace();
    let only_spacing = expected.bytes().filter(is_ink).eq(got.bytes().filter(is_ink));
    let verdict = if only_spacing { Verdict::PresentationError } else { Verdict::WrongAnswer };
    Some(Fault { verdict, detail: diff::first_difference(expected, got, only_spacing) })
}

impl Verdict {
    /// The inverse of its `Display`.
    pub fn named(name: &str) -> Option<Self> {
        use Verdict::*;
        let faults =
            [PresentationError, TimeLimit, MemoryLimit, OutputLimit, RuntimeError, WrongAnswer];
        faults
            .into_iter()
            .chain([Accepted, Unsolved, CompileError])
            .find(|it| it.to_string() == name)
    }

    /// The program was stopped.
    pub fn is_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub(crate) fn is_crash_or_wrong(self) -> bool {
        matches!(self, Self::RuntimeError | Self::WrongAnswer)
    }

    /// As scoreboards have it.
    pub fn abbreviation(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::PresentationError => "PE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::WrongAnswer | Self::Unsolved => "WA",
            Self::CompileError => "CE",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Accepted => "accepted",
            Self::PresentationError => "presentation error",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
            Self::RuntimeError => "runtime error",
            Self::WrongAnswer => "wrong answer",
            Self::Unsolved => "unsolved",
            Self::CompileError => "compile error",
        })
    }
}
