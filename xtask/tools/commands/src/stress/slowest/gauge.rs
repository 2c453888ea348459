//! What a full load of one case would cost, from a short run on a few copies of it.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use judge::{Executor, Fault, Verdict};
use jury::protocol::Size;
use runner::{Limits, Run};

use crate::stress::Tester;

/// A run should take this much longer than starting does, so that the clock's noise hides little.
const CLEAR_SIGNAL: Duration = Duration::from_millis(4);
/// Less memory than this above the least is noise.
const MEMORY_NOISE_KB: u64 = 1024;
const RUNS_TO_CALIBRATE: u64 = 5;

pub struct Gauge {
    pub limits: Limits,
    /// The number of cases in the input that is wanted.
    pub load: usize,
    /// The most copies in a run.
    most_copies: usize,
    /// What the program takes on next to nothing.
    idle_time: Duration,
    idle_memory_kb: u64,
}

#[derive(Clone)]
pub struct Reading {
    /// An input of one case.
    pub case: String,
    /// The shares of the limits that a full load would take, beyond starting.
    time: f64,
    memory: f64,
    /// The copies that it takes to time such a case.
    pub copies: usize,
    /// How a real run broke a limit or crashed.
    pub fault: Option<Fault>,
}

impl Reading {
    /// The sum, so that a gain in either counts.
    pub fn score(&self) -> f64 {
        if self.fault.is_some() {
            f64::INFINITY
        } else {
            self.time + self.memory
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (time, memory) = (100.0 * self.time, 100.0 * self.memory);
        write!(formatter, "{time:.1}% of the time, {memory:.0}% of the memory")
    }
}

impl Gauge {
    pub fn new(tester: &mut Tester, cases: Option<usize>) -> Result<Self> {
        let (settings, full) = (tester.settings, tester.jury.load()?);
        let mut gauge = Self {
            limits: settings.limits,
            load: cases.map_or(full, |cases| cases.min(full)),
            most_copies: full,
            idle_time: settings.limits.time,
            idle_memory_kb: settings.limits.memory_kb,
        };
        for seed in 0..RUNS_TO_CALIBRATE {
            let tiny = tester.jury.generate(seed, Size::Small, None, Some(1))??;
            let run = tester.executor.run(settings.under_test(), &tiny.input, gauge.limits)?;
            let usage = run.outcome.usage;
            gauge.idle_time = gauge.idle_time.min(usage.time);
            gauge.idle_memory_kb = gauge.idle_memory_kb.min(usage.memory_kb.unwrap_or(0));
        }
        Ok(gauge)
    }

    /// A case that seems to score more than `to_beat` is run again, and the lower reading counts:
    /// noise only ever adds time.
    pub fn measure(
        &self,
        tester: &mut Tester,
        case: String,
        copies: usize,
        to_beat: f64,
    ) -> Result<Reading> {
        let first = self.read(tester, case, copies)?;
        if first.fault.is_some() || first.score() <= to_beat {
            return Ok(first);
        }
        // Where the full load is expected to fail, that is the run to make.
        let copies_again = if first.time >= 1.0 { self.load } else { first.copies };
        let second = self.read(tester, first.case.clone(), copies_again)?;
        let is_sharper = copies_again > 2 * copies;
        Ok(if second.fault.is_some() || is_sharper || second.score() < first.score() {
            second
        } else {
            first
        })
    }

    fn read(&self, tester: &mut Tester, case: String, copies: usize) -> Result<Reading> {
        let mut run = self.run(tester, &case, copies)?;
        let mut fault = judge::fault_in_ending(&run, self.limits);
        if fault.is_some() && copies > self.load {
            return self.read(tester, case, self.load);
        }
        // One slow run may be noise, and must not end the search.
        if fault.as_ref().is_some_and(|it| it.verdict == Verdict::TimeLimit) {
            run = self.run(tester, &case, copies)?;
            fault = judge::fault_in_ending(&run, self.limits);
        }
        let usage = run.outcome.usage;
        let each = usage.time.saturating_sub(self.idle_time).as_secs_f64() / copies as f64;
        let wanted = (CLEAR_SIGNAL + self.idle_time).as_secs_f64() / each;
        let memory_kb =
            usage.memory_kb.unwrap_or(0).saturating_sub(self.idle_memory_kb + MEMORY_NOISE_KB);
        Ok(Reading {
            case,
            time: each * self.load as f64 / self.limits.time.as_secs_f64(),
            memory: memory_kb as f64 / self.limits.memory_kb as f64,
            // A run too short to see says little, so the copies rise by steps.
            copies: (wanted.ceil() as usize).min(50 * copies).clamp(1, self.most_copies),
            fault,
        })
    }

    pub fn run(&self, tester: &mut Tester, case: &str, copies: usize) -> Result<Run> {
        let input = tester.jury.repeat(case, copies)?;
        tester.executor.run(tester.settings.under_test(), &input, self.limits)
    }
}
