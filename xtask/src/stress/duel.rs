//! One input, the program under test, and whoever says what is right.

use anyhow::Result;
use jury_protocol::{Refusal, Size};

use crate::build::Built;
use crate::catalogue::Problem;
use crate::judge::{self, Checker, Fault, Scales};
use crate::jury::{refused, Jury};
use crate::program::Program;
use crate::runner::{Limits, Run, Runner, Usage};

/// The limits of our solver while it only supplies the expected output.
const ORACLE_SCALES: Scales = Scales { time_scale: 10.0, memory_scale: 10.0 };

pub struct Contest<'a> {
    pub problem: &'a Problem,
    pub juries: &'a Built,
    pub ours: Program,
    /// The user's program. Without one, ours is under test.
    pub theirs: Option<Program>,
    pub size: Size,
    pub limits: Limits,
}

/// One thread's means to play a [`Contest`].
pub struct Duel<'a> {
    pub contest: &'a Contest<'a>,
    pub jury: Jury,
    runner: Runner,
}

pub enum Round {
    Passed(Usage),
    /// The input is too large for the reference.
    Skipped,
    Failed(Failure),
}

#[derive(Clone)]
pub struct Failure {
    pub culprit: Culprit,
    pub fault: Fault,
    pub usage: Usage,
    pub input: String,
    /// Unknown where our solver fails and the reference was not asked, or gave up.
    pub expected: Option<String>,
    pub got: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Culprit {
    Ours,
    Theirs,
}

impl Contest<'_> {
    /// What the cases that passed have done.
    pub fn success(&self) -> &'static str {
        match (&self.theirs, self.size) {
            (Some(_), _) => "agree with our solver",
            (None, Size::Small) => "agree with the reference",
            (None, Size::Max) => "ran within the limits",
        }
    }
}

impl<'a> Duel<'a> {
    pub fn new(contest: &'a Contest) -> Result<Self> {
        let jury = Jury::start(contest.juries, contest.problem)?;
        Ok(Self { contest, jury, runner: Runner::new()? })
    }

    /// `limits` are those of the program under test.
    pub fn play(&mut self, input: &str, limits: Limits) -> Result<Round> {
        match (&self.contest.theirs, self.contest.size) {
            (Some(theirs), _) => self.theirs_against_ours(theirs, input, limits),
            (None, Size::Small) => self.ours_against_reference(input, limits),
            (None, Size::Max) => {
                let run = self.run(&self.contest.ours, input, limits)?;
                self.judge(Culprit::Ours, input, None, run, limits)
            }
        }
    }

    pub fn ours_against_reference(&mut self, input: &str, limits: Limits) -> Result<Round> {
        let expected = match self.jury.answer(input)? {
            Ok(expected) => expected,
            Err(Refusal::TooLarge(_)) => return Ok(Round::Skipped),
            Err(refusal) => return Err(refused(refusal).context("the jury refuses its own input")),
        };
        let run = self.run(&self.contest.ours, input, limits)?;
        self.judge(Culprit::Ours, input, Some(expected), run, limits)
    }

    fn theirs_against_ours(
        &mut self,
        theirs: &Program,
        input: &str,
        limits: Limits,
    ) -> Result<Round> {
        let generous = ORACLE_SCALES.limits(self.contest.problem);
        let file = self.runner.stage(input)?;
        let ours = self.runner.run(&self.contest.ours, &file, generous)?;
        if judge::fault_in_ending(&ours, generous).is_some() {
            return self.judge(Culprit::Ours, input, None, ours, generous);
        }
        let run = self.runner.run(theirs, &file, limits)?;
        self.judge(Culprit::Theirs, input, Some(ours.stdout), run, limits)
    }

    fn run(&mut self, program: &Program, input: &str, limits: Limits) -> Result<Run> {
        let file = self.runner.stage(input)?;
        self.runner.run(program, &file, limits)
    }

    /// With nothing `expected`, a checker still finds an illegal move.
    fn judge(
        &mut self,
        culprit: Culprit,
        input: &str,
        expected: Option<String>,
        run: Run,
        limits: Limits,
    ) -> Result<Round> {
        let has_checker = self.contest.problem.metadata.checker;
        let checker = has_checker.then_some(Checker { jury: &mut self.jury, input });
        let fault = judge::fault(&run, limits, expected.as_ref().unwrap_or(&run.stdout), checker)?;
        let usage = run.outcome.usage;
        Ok(fault.map_or(Round::Passed(usage), |fault| {
            let input = input.to_owned();
            Round::Failed(Failure { culprit, fault, usage, input, expected, got: run.stdout })
        }))
    }
}
