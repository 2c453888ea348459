//! Judging any programs on their problems' fixtures, in parallel.

use std::path::PathBuf;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use judge::{Checker, Fault, Verdict};
use runner::{interrupt, Ending, Outcome, Program, Runner, Usage};

use crate::build::{self, Built};
use crate::catalogue::{Catalogue, Problem, Variant};
use crate::files::{read_text, shown};
use crate::fixtures::{self, Fixture};
use crate::scales::Scales;
use crate::status::does_not_compile;
use crate::{jury_process, parallel, terminal, Status};

/// A program to judge, or the reason why there is none.
pub struct Entry<'a> {
    pub problem: &'a Problem,
    pub program: Result<Program>,
}

/// By default, all of our own fixtures within the judges' limits.
#[derive(Default)]
pub struct Options {
    /// Folders to take in place of `fixtures/`.
    pub fixtures: Vec<PathBuf>,
    /// The name of the one fixture to run.
    pub only: Option<String>,
    pub scales: Scales,
    /// Which of our solvers the programs are.
    pub variant: Variant,
    /// The programs are the user's, and need not answer what the statement does not define.
    pub are_the_users: bool,
}

/// How one [`Entry`] fared.
pub struct Report<'a> {
    pub problem: &'a Problem,
    /// How many fixtures were judged.
    pub fixtures: usize,
    pub failures: Vec<Failure>,
    /// The names of the fixtures that are known to be too slow for it.
    pub skipped: Vec<String>,
    /// The most that any one fixture took.
    pub usage: Usage,
    pub left_processes: bool,
    /// What kept the program from being judged.
    pub error: Option<anyhow::Error>,
}

pub struct Failure {
    pub fixture: Fixture,
    pub fault: Fault,
}

struct Trial<'a> {
    problem: &'a Problem,
    program: Program,
    fixture: Fixture,
}

/// Judges every entry, and shows each report to `on_report` as it is ready, in the entries' order.
pub fn judge_all<'a>(
    catalogue: &Catalogue,
    entries: Vec<Entry<'a>>,
    options: &Options,
    mut on_report: impl FnMut(&Report) -> Result<()>,
) -> Result<Vec<Report<'a>>> {
    let mut trials = Vec::new();
    let mut reports = Vec::new();
    for Entry { problem, program } in entries {
        let mut report = Report::new(problem);
        let planned = program.and_then(|program| {
            let too_slow = options.too_slow_inputs(catalogue, problem)?;
            for fixture in options.fixtures_of(catalogue, problem)? {
                if !too_slow.is_empty() && too_slow.contains(&read_text(&fixture.input)?) {
                    report.skipped.push(fixture.name);
                } else {
                    trials.push(Trial { problem, program: program.clone(), fixture });
                }
            }
            Ok(())
        });
        reports.push(Report { error: planned.err(), ..report });
    }
    let problems = reports.iter().map(|report| report.problem);
    let checked = problems.filter(|problem| problem.metadata.checker).collect_vec();
    let juries = build::checkers(catalogue, &checked)?;

    let bar = terminal::progress_bar("Judging", trials.len());
    let work = |runner: &mut Runner, trial: &Trial| {
        let judged = trial.judge(runner, &juries, options.scales);
        bar.inc(1);
        judged
    };
    parallel::in_order(&trials, Runner::new, work, |results| {
        let mut trials = trials.iter();
        for report in &mut reports {
            let problem = report.problem;
            for trial in trials.take_while_ref(|trial| trial.problem.id == problem.id) {
                let judged = results.next().context("a worker stopped")?;
                interrupt::check()?;
                report.record(&trial.fixture, judged);
            }
            bar.suspend(|| on_report(report))?;
        }
        Ok(())
    })?;
    Ok(reports)
}

impl Options {
    /// Finds a wrong folder before anything is built.
    pub fn check(&self) -> Result<()> {
        for folder in &self.fixtures {
            ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        }
        Ok(())
    }

    /// The inputs to skip. They are known by their text, so that a copy in another folder is
    /// skipped too. A fixture that is asked for by name is always run.
    fn too_slow_inputs(&self, catalogue: &Catalogue, problem: &Problem) -> Result<Vec<String>> {
        let skips = self.variant.textbook && self.only.is_none();
        let folder = catalogue.fixtures().join(&problem.id);
        let names = problem.metadata.too_slow_for_textbook.iter().filter(|_| skips);
        names.map(|name| read_text(&Fixture::at(&folder, name).whole()?.input)).collect()
    }

    fn fixtures_of(&self, catalogue: &Catalogue, problem: &Problem) -> Result<Vec<Fixture>> {
        let ours = [catalogue.fixtures()];
        let roots = if self.fixtures.is_empty() { &ours[..] } else { &self.fixtures };
        let mut fixtures = fixtures::find(roots, &problem.id, self.only.as_deref())?;
        if self.are_the_users && self.only.is_none() {
            fixtures.retain(|fixture| !fixture.is_beyond_the_statement());
        }
        Ok(fixtures)
    }
}

struct Judged {
    outcome: Outcome,
    fault: Option<Fault>,
}

impl Trial<'_> {
    fn judge(&self, runner: &mut Runner, juries: &Built, scales: Scales) -> Result<Judged> {
        let limits = scales.limits(self.problem);
        let expected = read_text(&self.fixture.output)?;
        // A program gets a clean copy: an editor's byte order mark is not its fault.
        let input = &read_text(&self.fixture.input)?;
        let file = runner.stage(input)?;
        let run = runner.run(&self.program, &file, limits)?;
        let fault = if self.fixture.is_placeholder() {
            let detail = "fill in this fixture and the solver".to_owned();
            Some(Fault { verdict: Verdict::Unsolved, detail })
        } else if self.problem.metadata.checker {
            let jury = &mut jury_process::start(juries, self.problem)?;
            judge::fault(&run, limits, &expected, Some(Checker { jury, input }))
                .with_context(|| shown(&self.fixture.input))?
        } else {
            judge::fault(&run, limits, &expected, None)?
        };
        Ok(Judged { outcome: run.outcome, fault })
    }
}

impl<'a> Report<'a> {
    fn new(problem: &'a Problem) -> Self {
        Self {
            problem,
            fixtures: 0,
            failures: Vec::new(),
            skipped: Vec::new(),
            usage: Usage::default(),
            left_processes: false,
            error: None,
        }
    }

    fn record(&mut self, fixture: &Fixture, judged: Result<Judged>) {
        match judged {
            Ok(Judged { outcome, fault }) => {
                self.fixtures += 1;
                self.usage = self.usage.max(outcome.usage);
                self.left_processes |=
                    outcome.left_processes && !matches!(outcome.ending, Ending::Breached(_));
                self.failures
                    .extend(fault.map(|fault| Failure { fixture: fixture.clone(), fault }));
            }
            Err(error) => drop(self.error.get_or_insert(error)),
        }
    }

    /// The gravest verdict on any fixture, or none if the program could not be judged.
    pub fn verdict(&self) -> Option<Verdict> {
        let verdicts = self.failures.iter().map(|failure| failure.fault.verdict);
        match &self.error {
            None => Some(verdicts.max().unwrap_or(Verdict::Accepted)),
            Some(error) => does_not_compile(error).then_some(Verdict::CompileError),
        }
    }

    pub fn status(&self) -> Status {
        match self.verdict() {
            Some(Verdict::Accepted) => Status::Passed,
            Some(_) => Status::Failed,
            None => Status::Misused,
        }
    }
}
