//! One input, the program under test, and whoever says what is right.

use anyhow::Result;
use jury_protocol::{Refusal, Size};

use crate::build::Built;
use crate::catalogue::{Problem, Variant};
use crate::judge::{self, Checker, Fault, Scales};
use crate::jury::{refused, Jury};
use crate::program::Program;
use crate::runner::{Ending, Limits, Run, Runner, Usage};

/// The limits of our solver while it only supplies the expected output.
const ORACLE_SCALES: Scales = Scales { time_scale: 10.0, memory_scale: 10.0 };

pub struct Contest<'a> {
    pub problem: &'a Problem,
    pub juries: &'a Built,
    pub ours: Program,
    pub variant: Variant,
    /// Our other solver, where it has a part to play.
    pub twin: Option<Program>,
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
    /// It kept the limits, but no other program could check its answers.
    Unchecked(Usage),
    /// The input is too large for the reference, or for the twin.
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
    Twin,
    Theirs,
}

impl Contest<'_> {
    /// Who says what is right.
    pub fn oracle(&self) -> String {
        match (&self.theirs, &self.twin) {
            (Some(_), _) => "our solver".to_owned(),
            (None, Some(_)) => format!("the {}", self.variant.other().name()),
            (None, None) => "the reference".to_owned(),
        }
    }

    /// What the cases that passed have done.
    pub fn success(&self) -> String {
        match (&self.theirs, self.size) {
            (None, Size::Max) => "ran within the limits".to_owned(),
            _ => format!("agree with {}", self.oracle()),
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
        let contest = self.contest;
        if let Some(theirs) = &contest.theirs {
            return self.theirs_against_ours(theirs, input, limits);
        }
        let mut expected = None;
        if let Some(twin) = &contest.twin {
            let run = self.run(twin, input, contest.limits)?;
            match run.outcome.ending {
                Ending::Exited(0) => expected = Some(run.stdout),
                Ending::Breached(_) if contest.size == Size::Medium => return Ok(Round::Skipped),
                Ending::Breached(_) => {}
                _ => return self.judge(Culprit::Twin, input, None, run, contest.limits),
            }
        } else if contest.size != Size::Max {
            return self.ours_against_reference(input, limits);
        }
        let run = self.run(&contest.ours, input, limits)?;
        self.judge(Culprit::Ours, input, expected, run, limits)
    }

    pub fn ours_against_reference(&mut self, input: &str, limits: Limits) -> Result<Round> {
        self.against_reference(Culprit::Ours, &self.contest.ours, input, limits)
    }

    pub fn against_reference(
        &mut self,
        culprit: Culprit,
        program: &Program,
        input: &str,
        limits: Limits,
    ) -> Result<Round> {
        let expected = match self.jury.answer(input)? {
            Ok(expected) => expected,
            Err(Refusal::TooLarge(_)) => return Ok(Round::Skipped),
            Err(refusal) => return Err(refused(refusal).context("the jury refuses its own input")),
        };
        let run = self.run(program, input, limits)?;
        self.judge(culprit, input, Some(expected), run, limits)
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

    pub fn run(&mut self, program: &Program, input: &str, limits: Limits) -> Result<Run> {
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
        let passed =
            if expected.is_some() { Round::Passed(usage) } else { Round::Unchecked(usage) };
        Ok(fault.map_or(passed, |fault| {
            let input = input.to_owned();
            Round::Failed(Failure { culprit, fault, usage, input, expected, got: run.stdout })
        }))
    }
}
