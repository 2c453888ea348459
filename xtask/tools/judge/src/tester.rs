//! One input, the program under test, and whoever says what is right.

use std::time::Duration;

use anyhow::Result;
use jury::protocol::{Refusal, Size};
use runner::{Breach, Ending, Limits, Run, Usage};

use crate::{Checker, Executor, Fault, Jury, Role, Verdict};

/// How many times the problem's limits our solver gets while it only supplies the expected output.
const ORACLE_SCALE: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Settings {
    pub comparison: Comparison,
    pub size: Size,
    pub has_checker: bool,
    /// Those of the statement.
    pub stated_limits: Limits,
    /// Those of the program under test.
    pub limits: Limits,
}

/// The program under test, and who says what is right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    ModelWithReference,
    /// With the second model's name.
    ModelWithSecond(&'static str),
    SubmissionWithModel,
}

/// One thread's means to test a program.
pub struct Tester<E> {
    pub settings: Settings,
    pub jury: Jury,
    pub executor: E,
}

pub enum TestResult {
    Passed(Usage),
    /// It kept the limits, but no other program could check its answers.
    Unchecked(Usage),
    /// The input is too large for the reference, or for the second model.
    Skipped,
    Failed(Failure),
}

#[derive(Clone)]
pub struct Failure {
    pub culprit: Role,
    pub fault: Fault,
    pub ending: Ending,
    pub usage: Usage,
    pub input: String,
    /// Unknown where our solver fails and the reference was not asked, or gave up.
    pub expected: Option<String>,
    pub got: String,
    pub stderr: String,
    pub new_files: Vec<String>,
}

impl TestResult {
    /// `None` if the input was skipped.
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Passed(_) | Self::Unchecked(_) => Some(Verdict::Accepted),
            Self::Skipped => None,
            Self::Failed(failure) => Some(failure.fault.verdict),
        }
    }
}

impl Failure {
    /// About how long it takes by the clock to see this failure again.
    pub fn cost(&self, limits: Limits) -> Duration {
        let sleep = if self.is_asleep() { 2 * limits.time } else { Duration::ZERO };
        self.usage.time + sleep
    }

    pub fn is_asleep(&self) -> bool {
        self.ending == Ending::Breached(Breach::Sleep)
    }
}

impl Settings {
    /// A user's program against our solver.
    pub fn for_submission(stated_limits: Limits, limits: Limits, has_checker: bool) -> Self {
        let comparison = Comparison::SubmissionWithModel;
        Self { comparison, size: Size::Small, has_checker, stated_limits, limits }
    }

    pub fn under_test(&self) -> Role {
        if self.comparison == Comparison::SubmissionWithModel {
            Role::Submission
        } else {
            Role::Model
        }
    }

    pub fn has_second_model(&self) -> bool {
        matches!(self.comparison, Comparison::ModelWithSecond(_))
    }

    /// Who says what is right.
    pub fn oracle(&self) -> String {
        match self.comparison {
            Comparison::ModelWithReference => "the reference".to_owned(),
            Comparison::ModelWithSecond(name) => format!("the {name}"),
            Comparison::SubmissionWithModel => "our solver".to_owned(),
        }
    }

    pub fn oracle_limits(&self) -> Limits {
        self.stated_limits.scaled(ORACLE_SCALE, ORACLE_SCALE)
    }

    /// What the cases that passed have done.
    pub fn success(&self) -> String {
        match (self.under_test(), self.size) {
            (Role::Model, Size::Max) => "ran within the limits".to_owned(),
            _ => format!("agree with {}", self.oracle()),
        }
    }
}

impl<E: Executor> Tester<E> {
    /// `limits` are those of the program under test.
    pub fn compare(&mut self, input: &str, limits: Limits) -> Result<TestResult> {
        let settings = self.settings;
        let expected = match settings.comparison {
            Comparison::ModelWithReference if settings.size == Size::Max => None,
            Comparison::ModelWithReference => {
                return self.against_reference(Role::Model, input, limits)
            }
            Comparison::ModelWithSecond(_) => {
                let run = self.executor.run(Role::SecondModel, input, settings.limits)?;
                match run.outcome.ending {
                    Ending::Exited(0) => Some(run.stdout),
                    Ending::Breached(_) if settings.size == Size::Medium => {
                        return Ok(TestResult::Skipped)
                    }
                    Ending::Breached(_) => None,
                    _ => return self.judge(Role::SecondModel, input, None, run, settings.limits),
                }
            }
            Comparison::SubmissionWithModel => {
                let generous = settings.oracle_limits();
                let run = self.executor.run(Role::Model, input, generous)?;
                if run.outcome.ending != Ending::Exited(0) {
                    return self.judge(Role::Model, input, None, run, generous);
                }
                Some(run.stdout)
            }
        };
        self.test(settings.under_test(), input, expected, limits)
    }

    pub fn against_reference(
        &mut self,
        role: Role,
        input: &str,
        limits: Limits,
    ) -> Result<TestResult> {
        match self.jury.answer(input)? {
            Ok(expected) => self.test(role, input, Some(expected), limits),
            Err(Refusal::TooLarge(_)) => Ok(TestResult::Skipped),
            Err(refusal) => {
                Err(anyhow::Error::new(refusal).context("the jury refuses its own input"))
            }
        }
    }

    pub fn test(
        &mut self,
        role: Role,
        input: &str,
        expected: Option<String>,
        limits: Limits,
    ) -> Result<TestResult> {
        let run = self.executor.run(role, input, limits)?;
        self.judge(role, input, expected, run, limits)
    }

    /// With nothing `expected`, a checker still finds an illegal move.
    pub fn judge(
        &mut self,
        culprit: Role,
        input: &str,
        expected: Option<String>,
        run: Run,
        limits: Limits,
    ) -> Result<TestResult> {
        let checker = self.settings.has_checker.then_some(Checker { jury: &mut self.jury, input });
        let fault = crate::fault(&run, limits, expected.as_ref().unwrap_or(&run.stdout), checker)?;
        let usage = run.outcome.usage;
        Ok(match fault {
            None if expected.is_some() => TestResult::Passed(usage),
            None => TestResult::Unchecked(usage),
            Some(fault) => TestResult::Failed(Failure {
                culprit,
                fault,
                ending: run.outcome.ending,
                usage,
                input: input.to_owned(),
                expected,
                got: run.stdout,
                stderr: run.stderr,
                new_files: run.new_files,
            }),
        })
    }
}
