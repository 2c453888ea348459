//! From a run to a verdict.

mod diff;

use std::fmt;

use anyhow::Result;
use jury_protocol::Refusal;

use crate::catalogue::Problem;
use crate::jury::{refused, Jury};
use crate::runner::{Breach, Ending, Limits, Run, OUTPUT_LIMIT_MB, PROCESS_LIMIT};
use crate::terminal::{excerpt, indent, memory, time};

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

/// The flags that loosen a judge's limits.
#[derive(clap::Args, Clone, Copy)]
pub struct Scales {
    /// Multiply the time limits, for slow machines and languages
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = factor)]
    pub time_scale: f64,
    /// Multiply the memory limits, for languages with a large runtime
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = factor)]
    pub memory_scale: f64,
}

impl Default for Scales {
    fn default() -> Self {
        Self { time_scale: 1.0, memory_scale: 1.0 }
    }
}

impl Scales {
    pub fn limits(self, problem: &Problem) -> Limits {
        Limits {
            time: problem.metadata.time_limit().mul_f64(self.time_scale),
            memory_kb: (problem.metadata.memory_limit_kb as f64 * self.memory_scale) as u64,
        }
    }

    /// The flags that ask for these scales, each after a space.
    pub fn flags(self) -> String {
        let flags = [("time", self.time_scale), ("memory", self.memory_scale)];
        let changed = flags.iter().filter(|(_, scale)| *scale != 1.0);
        changed.map(|(name, scale)| format!(" --{name}-scale {scale}")).collect()
    }
}

fn factor(text: &str) -> Result<f64, &'static str> {
    let in_range = |factor: &f64| (0.001..=1000.0).contains(factor);
    text.parse().ok().filter(in_range).ok_or("expected a number from 0.001 to 1000")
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
            let detail = format!("the checker says: {}", excerpt(&reason, 5));
            let spacing = difference(expected, &run.stdout)
                .filter(|fault| fault.verdict == Verdict::PresentationError);
            Ok(spacing.or(Some(Fault { verdict: Verdict::WrongAnswer, detail })))
        }
        // An input beyond the statement is beyond the checker too, but the known answer stands.
        Err(Refusal::Invalid(_)) if run.stdout == expected => Ok(None),
        Err(refusal) => Err(refused(refusal).context("the checker cannot judge this input")),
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
        Ending::Signalled(signal) => (Verdict::RuntimeError, format!("it died of {signal}")),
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
    if expected == got {
        return None;
    }
    let is_ink = |byte: &u8| !byte.is_ascii_whitespace();
    let only_spacing = expected.bytes().filter(is_ink).eq(got.bytes().filter(is_ink));
    let verdict = if only_spacing { Verdict::PresentationError } else { Verdict::WrongAnswer };
    Some(Fault { verdict, detail: diff::first_difference(expected, got, only_spacing) })
}

impl Verdict {
    pub fn coloured(self) -> String {
        let text = console::style(self);
        if self == Self::Accepted { text.green() } else { text.red() }.to_string()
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
