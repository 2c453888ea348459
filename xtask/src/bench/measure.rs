//! Running programs in turn on one workload, so that a change in the machine's speed hits all alike.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use judge::{Checker, Jury};
use runner::{CannotStart, Focus, Limits, Program, Runner};

use super::results::{Measurement, Row};
use common::catalogue::Problem;
use common::scales::Scales;
use common::user_program;

/// A program that has taken this long in all is not run again.
const TIME_A_PROGRAM: Duration = Duration::from_secs(3);
const MEMORY_ALLOWANCE_KB: u64 = 2 << 20;

pub struct Workload {
    pub input: String,
    /// Without it, our solver's first output stands in.
    pub expected: Option<String>,
    /// How many of the judge's inputs it amounts to.
    pub scale: u32,
}

pub struct Benchmark<'a, 'b> {
    problem: &'a Problem,
    workload: Workload,
    file: PathBuf,
    runner: &'b mut Runner,
    checker: Option<&'b mut Jury>,
    /// Far above the judge's limits, so that a slow program is measured and not just stopped.
    allowance: Limits,
}

struct Timed {
    program: Program,
    measurement: Measurement,
    /// The output that was judged last.
    output: Option<String>,
}

impl<'a, 'b> Benchmark<'a, 'b> {
    pub fn new(
        problem: &'a Problem,
        workload: Workload,
        runner: &'b mut Runner,
        checker: Option<&'b mut Jury>,
        timeout: Option<Duration>,
    ) -> Result<Self> {
        let usual = (10 * problem.metadata.time_limit())
            .clamp(Duration::from_secs(10), Duration::from_secs(30));
        let time = timeout.unwrap_or(workload.scale * usual);
        let allowance = Limits::new(time, MEMORY_ALLOWANCE_KB);
        let file = runner.stage(&workload.input)?;
        Ok(Self { problem, workload, file, runner, checker, allowance })
    }

    pub fn run(mut self, ours: Program, rivals: &[String], runs: u16) -> Result<Row<'a>> {
        let mut ours = self.enter(ours)?;
        let mut entered = Vec::new();
        for cmd in rivals {
            // Without a right output, nothing can be said of a rival's.
            entered.push(if self.workload.expected.is_some() {
                self.enter_rival(cmd)?
            } else {
                None
            });
        }
        for _ in 1..runs {
            for timed in std::iter::once(&mut ours).chain(entered.iter_mut().flatten()) {
                if timed.measurement.times.iter().sum::<Duration>() < TIME_A_PROGRAM {
                    self.time_once(timed, Focus::Time)?;
                }
            }
        }
        let rivals = entered.into_iter().map(|rival| Some(rival?.measurement)).collect();
        let scales = Scales { time_scale: self.workload.scale.into(), ..Scales::default() };
        let limits = scales.limits(self.problem);
        Ok(Row { problem: self.problem, limits, ours: ours.measurement, rivals })
    }

    /// `None` if the rival has no program for this problem.
    fn enter_rival(&mut self, cmd: &str) -> Result<Option<Timed>> {
        let is_absent = |error: &anyhow::Error| {
            cmd.contains("{id}") && error.downcast_ref::<CannotStart>().is_some_and(|it| it.missing)
        };
        match user_program::for_problem(cmd, &self.problem.id)
            .and_then(|program| self.enter(program))
        {
            Err(error) if is_absent(&error) => Ok(None),
            result => result.map(Some),
        }
    }

    fn enter(&mut self, program: Program) -> Result<Timed> {
        let mut timed = Timed { program, measurement: Measurement::default(), output: None };
        self.time_once(&mut timed, Focus::Memory)?;
        Ok(timed)
    }

    fn time_once(&mut self, timed: &mut Timed, focus: Focus) -> Result<()> {
        let measurement = &mut timed.measurement;
        if measurement.was_stopped {
            return Ok(());
        }
        let Workload { input, expected, .. } = &mut self.workload;
        let run = self.runner.run_with(focus, &timed.program, &self.file, self.allowance)?;
        measurement.times.push(run.outcome.usage.time);
        if focus == Focus::Memory {
            measurement.memory_kb = run.outcome.usage.memory_kb;
        }
        let mut fault = judge::fault_in_ending(&run, self.allowance);
        measurement.was_stopped = fault.is_some();
        if fault.is_none() && timed.output.as_ref() != Some(&run.stdout) {
            let expected = expected.get_or_insert_with(|| run.stdout.clone());
            let checker = self.checker.as_deref_mut().map(|jury| Checker { jury, input });
            fault = judge::fault(&run, self.allowance, expected, checker)?;
            timed.output = Some(run.stdout);
        }
        let faults = measurement.fault.take().into_iter().chain(fault);
        measurement.fault = faults.max_by_key(|fault| fault.verdict);
        Ok(())
    }
}
