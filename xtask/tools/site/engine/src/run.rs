//! One run of a program in the page, in the judge's terms.

use std::time::Duration;

use anyhow::Result;
use judge::Role;
use runner::{Breach, Ending, Limits, Outcome, Run, Usage, OUTPUT_LIMIT_MB, STACK_OVERFLOW};
use serde::{Deserialize, Serialize};

use crate::page::{Call, Page};

/// Parts of the browsers' words for a trap, and ours.
const TRAPS: [(&str, &str); 5] = [
    ("by zero", "a division by zero"),
    ("unreachable", "an abort"),
    ("out of bounds", "a bad memory access"),
    ("signature", "a call through a bad pointer"),
    ("unrepresentable", "an overflow in a division"),
];

#[derive(Clone, Copy, Serialize)]
pub struct RawLimits {
    time_ms: f64,
    memory_kb: u64,
    stack_kb: Option<u64>,
    output_bytes: u64,
}

#[derive(Deserialize)]
pub struct RawRun {
    ending: RawEnding,
    time_ms: f64,
    memory_kb: u64,
    stdout: String,
    stderr: String,
}

#[derive(Deserialize)]
enum RawEnding {
    Exited(i32),
    /// With the browser's message.
    Trapped(String),
    Breached(Breach),
    /// The program's own stack is full.
    OutOfStack,
    /// The browser's call stack is.
    OutOfCalls,
}

impl Page {
    pub(crate) fn run(self, role: Role, input: &str, limits: Limits) -> Result<Run> {
        let raw = RawLimits {
            time_ms: limits.time.as_secs_f64() * 1000.0,
            memory_kb: limits.memory_kb,
            stack_kb: limits.stack_kb,
            output_bytes: OUTPUT_LIMIT_MB << 20,
        };
        let run = |is_resumable| {
            self.call::<RawRun>(&Call::Run { role, input, limits: raw, is_resumable })
        };
        let mut ended = run(false)?;
        // The resumable form is slower, so it is only for the runs that need it.
        if role != Role::Model && matches!(ended.ending, RawEnding::OutOfCalls) {
            ended = run(true)?;
        }
        Ok(ended.within(limits))
    }
}

impl RawRun {
    /// The page checks the limits only now and then, so a run may have ended past them.
    fn within(self, limits: Limits) -> Run {
        let time = Duration::from_secs_f64(self.time_ms.max(0.0) / 1000.0);
        let ending = match self.ending {
            RawEnding::Breached(breach) => Ending::Breached(breach),
            RawEnding::OutOfStack | RawEnding::OutOfCalls => {
                Ending::Crashed(STACK_OVERFLOW.to_owned())
            }
            RawEnding::Trapped(message) => Ending::Crashed(crash(&message)),
            RawEnding::Exited(_) if self.memory_kb > limits.memory_kb => {
                Ending::Breached(Breach::Memory)
            }
            RawEnding::Exited(_) if time > limits.time => Ending::Breached(Breach::Time),
            RawEnding::Exited(status) => Ending::Exited(status),
        };
        let usage = Usage { time, memory_kb: Some(self.memory_kb) };
        let outcome = Outcome { ending, usage, left_processes: false };
        Run {
            outcome,
            stdout: self.stdout.replace("\r\n", "\n"),
            stderr: self.stderr,
            new_files: Vec::new(),
        }
    }
}

fn crash(message: &str) -> String {
    let lowercase = message.to_lowercase();
    let known = TRAPS.iter().find(|(part, _)| lowercase.contains(part));
    known.map_or_else(|| format!("a trap ({message})"), |&(_, words)| words.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ending(ending: RawEnding, time_ms: f64, memory_kb: u64) -> Ending {
        let (stdout, stderr) = Default::default();
        let limits = Limits::new(Duration::from_secs(1), 1000);
        RawRun { ending, time_ms, memory_kb, stdout, stderr }.within(limits).outcome.ending
    }

    #[test]
    fn a_run_that_ends_past_a_limit_breaks_it() {
        assert_eq!(ending(RawEnding::Exited(0), 1000.0, 1000), Ending::Exited(0));
        assert_eq!(ending(RawEnding::Exited(0), 1001.0, 1000), Ending::Breached(Breach::Time));
        assert_eq!(ending(RawEnding::Exited(0), 1000.0, 1001), Ending::Breached(Breach::Memory));
    }

    #[test]
    fn a_trap_is_named_in_plain_words() {
        let trapped = |message: &str| ending(RawEnding::Trapped(message.to_owned()), 0.0, 0);
        let crashed = |words: &str| Ending::Crashed(words.to_owned());
        assert_eq!(trapped("remainder by zero"), crashed("a division by zero"));
        assert_eq!(trapped("something new"), crashed("a trap (something new)"));
    }
}
