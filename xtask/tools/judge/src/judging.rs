//! One program against a test set: its verdict and score, its smallest failing input, and the cause.

use std::time::Duration;

use anyhow::{ensure, Result};
use runner::Usage;

use crate::diagnose::{self, Remark};
use crate::stress::{self, Shrunk};
use crate::test_loop::{self, Failed, Results, TestRecord};
use crate::test_set::{Test, TestSet};
use crate::text::excerpt;
use crate::{Executor, Role, Tester, Verdict};

pub struct Rules {
    pub stack: Stack,
    /// How long to shrink a failing input, at most.
    pub patience: Duration,
    /// The statement's limits are a guess.
    pub has_unconfirmed_limits: bool,
    /// It goes on after a failure, as a score needs.
    pub runs_every_test: bool,
    /// Time and memory are measured too roughly to remark on, as in a browser.
    pub measures_roughly: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stack {
    /// As the limits say.
    Fixed,
    /// Half the memory limit, unless the limits have a size.
    Ample,
    /// Ample, with a warning if the judges' likely stack would not do.
    Watched,
}

pub struct Report<'a> {
    /// Of the tests that ran, in their order.
    pub records: Vec<TestRecord<'a>>,
    pub counterexample: Option<Counterexample<'a>>,
    /// The causes first.
    pub remarks: Vec<Remark>,
}

pub struct Counterexample<'a> {
    /// The test that it was shrunk from.
    pub test: &'a Test,
    pub shrunk: Shrunk,
    /// The case to look at, counted from 1.
    pub case: usize,
    /// With more time its answers are right, so the input has nothing to show.
    pub is_only_slow: bool,
}

impl<'a> Report<'a> {
    pub fn verdict(&self) -> Verdict {
        self.counterexample.as_ref().map_or(Verdict::Accepted, |it| it.shrunk.failure.fault.verdict)
    }

    pub fn passed(&self) -> impl Iterator<Item = &TestRecord<'a>> {
        self.records.iter().filter(|record| record.verdict == Verdict::Accepted)
    }

    /// The most that a test took.
    pub fn usage(&self) -> Usage {
        self.records.iter().map(|record| record.usage).fold(Usage::default(), Usage::max)
    }

    /// From 0 to 100, which only an accepted program gets. A subtask earns its points if all its
    /// tests pass, and half of them if only their spacing is wrong.
    pub fn score(&self, set: &TestSet) -> u32 {
        let share = |place: usize| {
            let records = self.records.iter().filter(|record| record.test.subtask == place);
            match records.map(|record| record.verdict).max() {
                Some(Verdict::Accepted) => 1.0,
                Some(Verdict::PresentationError) => 0.5,
                _ => 0.0,
            }
        };
        let earned = set.subtasks.iter().enumerate().map(|(place, subtask)| {
            subtask.points * subtask.needs.iter().map(|&it| share(it)).fold(share(place), f64::min)
        });
        let all: f64 = set.subtasks.iter().map(|subtask| subtask.points).sum();
        match self.verdict() {
            Verdict::Accepted => 100,
            _ => ((100.0 * earned.sum::<f64>() / all).round() as u32).min(99),
        }
    }
}

pub fn judge<'a>(
    tester: &mut Tester<impl Executor>,
    set: &'a TestSet,
    rules: &Rules,
) -> Result<Report<'a>> {
    if rules.stack != Stack::Fixed {
        // Endless recursion then ends in a crash, and not at the memory limit.
        let limits = &mut tester.settings.limits;
        limits.stack_kb.get_or_insert(limits.memory_kb / 2);
    }
    let Results { records, failed, remarks } = test_loop::run(tester, set, rules)?;
    ensure!(!records.is_empty(), "none of the problem's tests can be run");
    let mut report = Report { records, counterexample: None, remarks };
    match failed {
        Some(failed) => report.counterexample = Some(study(tester, failed, &mut report, rules)?),
        None => report.remarks.extend(diagnose::risks(tester, &report.records, rules)?),
    }
    report.remarks.sort_by_key(|remark| remark.kind);
    Ok(report)
}

fn study<'a>(
    tester: &mut Tester<impl Executor>,
    Failed { test, failure, limits, .. }: Failed<'a>,
    report: &mut Report,
    rules: &Rules,
) -> Result<Counterexample<'a>> {
    tester.settings.limits = limits;
    let lateness = diagnose::lateness(tester, &failure, &report.records, rules)?;
    let is_only_slow = lateness.is_right;
    report.remarks.extend(lateness.remarks);
    let usual_time = report.passed().map(|record| record.usage.time).max().unwrap_or_default();
    let patience = if is_only_slow { Duration::ZERO } else { rules.patience };
    let shrunk = stress::shrink(tester, failure, usual_time, patience);
    let failure = &shrunk.failure;
    ensure!(
        failure.culprit == Role::Submission,
        "the fault is ours: our solver gets `{}` on this input\n{}",
        failure.fault.verdict,
        excerpt(&failure.input, 40)
    );
    tester.executor.show("looking for the cause");
    let mut case = 1;
    // Ctrl-C, or an experiment that cannot be made, must not lose the counterexample.
    match diagnose::diagnose(tester, failure, &report.records, rules, is_only_slow) {
        Ok(diagnosis) => {
            case = diagnosis.case;
            report.remarks.extend(diagnosis.remarks);
        }
        Err(error) => report
            .remarks
            .push(Remark::note(format!("The search for the cause stopped: {error:#}."))),
    }
    Ok(Counterexample { test, shrunk, case, is_only_slow })
}
