//! One input, the program under test, and whoever says what is right.

use anyhow::Result;
use jury_protocol::{Refusal, Size};
use run_record::{Ending, Limits, Run, Usage};

use crate::{refused, Checker, Fault, Jury, Machine, Player};

/// How many times the problem's limits our solver gets while it only supplies the expected output.
const ORACLE_SCALE: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Contest {
    pub pairing: Pairing,
    pub size: Size,
    pub has_checker: bool,
    /// Those of the statement.
    pub stated_limits: Limits,
    /// Those of the program under test.
    pub limits: Limits,
}

/// The program under test, and who says what is right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pairing {
    OursAgainstReference,
    /// With the twin's name.
    OursAgainstTwin(&'static str),
    TheirsAgainstOurs,
}

/// One thread's means to play a [`Contest`].
pub struct Duel<M> {
    pub contest: Contest,
    pub jury: Jury,
    pub machine: M,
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
    pub culprit: Player,
    pub fault: Fault,
    pub usage: Usage,
    pub input: String,
    /// Unknown where our solver fails and the reference was not asked, or gave up.
    pub expected: Option<String>,
    pub got: String,
    pub stderr: String,
}

impl Contest {
    pub fn under_test(&self) -> Player {
        if self.pairing == Pairing::TheirsAgainstOurs {
            Player::Theirs
        } else {
            Player::Ours
        }
    }

    pub fn has_twin(&self) -> bool {
        matches!(self.pairing, Pairing::OursAgainstTwin(_))
    }

    /// Who says what is right.
    pub fn oracle(&self) -> String {
        match self.pairing {
            Pairing::OursAgainstReference => "the reference".to_owned(),
            Pairing::OursAgainstTwin(name) => format!("the {name}"),
            Pairing::TheirsAgainstOurs => "our solver".to_owned(),
        }
    }

    pub fn oracle_limits(&self) -> Limits {
        self.stated_limits.scaled(ORACLE_SCALE, ORACLE_SCALE)
    }

    /// What the cases that passed have done.
    pub fn success(&self) -> String {
        match (self.under_test(), self.size) {
            (Player::Ours, Size::Max) => "ran within the limits".to_owned(),
            _ => format!("agree with {}", self.oracle()),
        }
    }
}

impl<M: Machine> Duel<M> {
    /// `limits` are those of the program under test.
    pub fn play(&mut self, input: &str, limits: Limits) -> Result<Round> {
        let contest = self.contest;
        let expected = match contest.pairing {
            Pairing::OursAgainstReference if contest.size == Size::Max => None,
            Pairing::OursAgainstReference => {
                return self.against_reference(Player::Ours, input, limits)
            }
            Pairing::OursAgainstTwin(_) => {
                let run = self.machine.run(Player::Twin, input, contest.limits)?;
                match run.outcome.ending {
                    Ending::Exited(0) => Some(run.stdout),
                    Ending::Breached(_) if contest.size == Size::Medium => {
                        return Ok(Round::Skipped)
                    }
                    Ending::Breached(_) => None,
                    _ => return self.judge(Player::Twin, input, None, run, contest.limits),
                }
            }
            Pairing::TheirsAgainstOurs => {
                let generous = contest.oracle_limits();
                let run = self.machine.run(Player::Ours, input, generous)?;
                if run.outcome.ending != Ending::Exited(0) {
                    return self.judge(Player::Ours, input, None, run, generous);
                }
                Some(run.stdout)
            }
        };
        self.test(contest.under_test(), input, expected, limits)
    }

    pub fn against_reference(
        &mut self,
        player: Player,
        input: &str,
        limits: Limits,
    ) -> Result<Round> {
        match self.jury.answer(input)? {
            Ok(expected) => self.test(player, input, Some(expected), limits),
            Err(Refusal::TooLarge(_)) => Ok(Round::Skipped),
            Err(refusal) => Err(refused(refusal).context("the jury refuses its own input")),
        }
    }

    pub fn test(
        &mut self,
        player: Player,
        input: &str,
        expected: Option<String>,
        limits: Limits,
    ) -> Result<Round> {
        let run = self.machine.run(player, input, limits)?;
        self.judge(player, input, expected, run, limits)
    }

    /// With nothing `expected`, a checker still finds an illegal move.
    pub fn judge(
        &mut self,
        culprit: Player,
        input: &str,
        expected: Option<String>,
        run: Run,
        limits: Limits,
    ) -> Result<Round> {
        let checker = self.contest.has_checker.then_some(Checker { jury: &mut self.jury, input });
        let fault = crate::fault(&run, limits, expected.as_ref().unwrap_or(&run.stdout), checker)?;
        let usage = run.outcome.usage;
        let passed =
            if expected.is_some() { Round::Passed(usage) } else { Round::Unchecked(usage) };
        Ok(fault.map_or(passed, |fault| {
            let input = input.to_owned();
            Round::Failed(Failure {
                culprit,
                fault,
                usage,
                input,
                expected,
                got: run.stdout,
                stderr: run.stderr,
            })
        }))
    }
}
