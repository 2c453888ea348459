//! Why a program fails. A cause is named only where an experiment shows it.

mod cases;
mod edits;
mod limits;
mod symptoms;
mod undefined;

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use runner::Limits;
use serde::Serialize;

use crate::text::memory;
use crate::{Executor, Failure, Role, Rules, TestRecord, TestResult, Tester, Verdict};
pub use limits::{lateness, risks};
pub use undefined::hidden_fault;

pub const STACK_ADVICE: &str = "Look for deep recursion, or a large array inside a function.";
/// More stack than any program with an end to its recursion needs.
const HUGE_STACK_KB: u64 = 256 << 10;
/// How often a failure is repeated to see whether it changes.
const REPEATS: usize = 3;
/// A failure that takes longer to show is not experimented on.
const LONGEST_EXPERIMENT: Duration = Duration::from_secs(12);

#[derive(Clone, Debug, Serialize)]
pub struct Remark {
    pub kind: RemarkKind,
    /// Sentences, and perhaps further lines that quote the source.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum RemarkKind {
    Cause,
    /// The program fails the counterexample to a known shortcut, which it may or may not take.
    Pitfall,
    /// A real fault that is not shown to be behind the verdict.
    Warning,
    Note,
}

pub struct Diagnosis {
    pub remarks: Vec<Remark>,
    /// The first case with a wrong answer, counted from 1.
    pub case: usize,
}

/// The failure under study, and the means to experiment on it.
struct Diagnoser<'a, E> {
    tester: &'a mut Tester<E>,
    failure: &'a Failure,
    /// The same program fails in the same way each time.
    is_steady: bool,
}

pub fn diagnose(
    tester: &mut Tester<impl Executor>,
    failure: &Failure,
    records: &[TestRecord],
    rules: &Rules,
    is_only_slow: bool,
) -> Result<Diagnosis> {
    let mut diagnoser = Diagnoser { tester, failure, is_steady: true };
    // Repeating a timeout would take long and show little.
    for _ in (0..REPEATS).filter(|_| failure.fault.verdict != Verdict::TimeLimit) {
        let again = diagnoser.rerun(Role::Submission, diagnoser.limits())?;
        diagnoser.is_steady &= diagnoser.is_the_same(&again);
    }
    let can_experiment = failure.cost(diagnoser.limits()) < LONGEST_EXPERIMENT;
    let mut remarks = diagnoser.edits_that_help(can_experiment)?;
    if remarks.is_empty() {
        remarks.extend(diagnoser.short_of_stack()?.or_else(|| symptoms::plain_cause(failure)));
    }
    if remarks.is_empty() && can_experiment && !is_only_slow {
        remarks.extend(diagnoser.undefined_behaviour()?);
        remarks.extend(diagnoser.cases_disturb_each_other()?);
    }
    let has_cause = remarks.iter().any(|remark| remark.kind == RemarkKind::Cause);
    if !has_cause && failure.fault.verdict == Verdict::WrongAnswer {
        remarks.extend(symptoms::pitfalls(records));
    }
    remarks.extend(diagnoser.unconfirmed(rules)?);
    Ok(Diagnosis { remarks, case: diagnoser.first_wrong_case()? })
}

impl<E: Executor> Diagnoser<'_, E> {
    fn limits(&self) -> Limits {
        self.tester.settings.limits
    }

    /// Runs a program on the failing input.
    fn rerun(&mut self, role: Role, limits: Limits) -> Result<TestResult> {
        self.tester.test(role, &self.failure.input, self.failure.expected.clone(), limits)
    }

    /// How much a stopped program has printed is a matter of chance, so that is not compared.
    fn is_the_same(&self, round: &TestResult) -> bool {
        let TestResult::Failed(other) = round else { return false };
        other.fault.verdict == self.failure.fault.verdict
            && (other.got == self.failure.got || other.fault.verdict.is_a_limit())
    }

    /// The limits with all the stack that a program can want.
    fn with_huge_stack(&self) -> Limits {
        let limits = self.limits();
        let stack_kb = limits.stack_kb.map(|_| HUGE_STACK_KB);
        Limits { stack_kb, memory_kb: limits.memory_kb + 2 * HUGE_STACK_KB, ..limits }
    }

    fn short_of_stack(&mut self) -> Result<Option<Remark>> {
        let stack_kb = self.limits().stack_kb;
        if stack_kb.is_none() || !self.is_steady || !self.failure.fault.verdict.is_crash_or_wrong()
        {
            return Ok(None);
        }
        let passes =
            matches!(self.rerun(Role::Submission, self.with_huge_stack())?, TestResult::Passed(_));
        let stack = memory(stack_kb);
        let text =
            format!("It runs out of its {stack} of stack: with more, it passes. {STACK_ADVICE}");
        Ok(passes.then(|| Remark::cause(text)))
    }

    /// What the verdict rests on, though no statement backs it.
    fn unconfirmed(&mut self, rules: &Rules) -> Result<Vec<Remark>> {
        let mut facts = self.tester.jury.assumptions(&self.failure.input)?;
        if matches!(self.failure.fault.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            if rules.has_unconfirmed_limits {
                facts.push(
                    "The time and memory limits are our best knowledge of the judge's.".to_owned(),
                );
            }
            let cases = self.tester.jury.validate(&self.failure.input)?.unwrap_or(1);
            if cases > 2 && self.failure.fault.verdict == Verdict::TimeLimit {
                facts.push(format!(
                    "This input has {cases} cases, and the judge's may have fewer or easier ones."
                ));
            }
        }
        let note =
            |fact| Remark::note(format!("The verdict rests on something unconfirmed. {fact}"));
        Ok(facts.into_iter().map(note).collect())
    }
}

impl Remark {
    pub fn cause(text: impl Into<String>) -> Self {
        Self { kind: RemarkKind::Cause, text: text.into() }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { kind: RemarkKind::Warning, text: text.into() }
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self { kind: RemarkKind::Note, text: text.into() }
    }
}

impl fmt::Display for RemarkKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}
