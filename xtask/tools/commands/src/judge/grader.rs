//! Judging one file, with all that the files of a run share.

use std::path::{self, Path};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use common::build;
use common::catalogue::{Catalogue, Variant};
use common::compile::{files_of, temporary_folder, CompileError, SourceFile, Toolchain};
use common::executor::{LocalExecutor, Programs};
use common::files::{read_text, starts_with};
use common::jury_process;
use common::scales::Scales;
use indicatif::ProgressBar;
use itertools::Itertools;
use judge::source::Language;
use judge::{Remark, Rules, Settings, Stack, Tester};
use runner::{interrupt, Limits, Program, Sandbox};

use super::isolation::Isolation;
use super::record::Judged;
use super::submissions::Submission;
use super::task::{JurySource, Origin, Prepared};
use super::{own, Args};

pub struct Grader<'a> {
    pub catalogue: &'a Catalogue,
    pub args: &'a Args,
    isolation: Isolation,
}

impl<'a> Grader<'a> {
    pub fn new(catalogue: &'a Catalogue, args: &'a Args) -> Self {
        Self { catalogue, args, isolation: Isolation::new(!args.no_sandbox) }
    }

    /// Does what these files share. It fails only where no file should be judged, as for a
    /// class without the sandbox.
    pub fn prepare(&self, submissions: &[&Submission], is_class: bool) -> Result<()> {
        let require_sandbox =
            |language| if is_class { self.isolation.require(language) } else { Ok(()) };
        submissions.iter().map(|it| it.language).unique().try_for_each(require_sandbox)?;
        let is_confined = |language| {
            require_sandbox(Some(language))?;
            self.isolation.is_confined(Some(language))
        };
        let tasks =
            submissions.iter().map(|it| it.task).filter(|task| task.prepared.get().is_none());
        let tasks = tasks.unique_by(|task| &task.id).collect_vec();
        let problems = tasks.iter().filter_map(|task| task.course_problem()).collect_vec();
        let solvers = build::solvers(&problems, Variant::default())?;
        let juries = Arc::new(build::juries(self.catalogue, &problems)?);
        for task in tasks {
            let of_the_course = |problem| {
                let jury = &mut jury_process::start(&juries, problem)?;
                let set = self.args.tests.test_set(self.catalogue, problem, jury)?;
                let (model, jury) =
                    (Some(solvers.program(problem)?), JurySource::Course(juries.clone()));
                anyhow::Ok(Prepared { set, limits: problem.metadata.limits(), model, jury })
            };
            let prepared = match &task.origin {
                Origin::Course(problem) => {
                    of_the_course(problem).map_err(|error| format!("{error:#}"))
                }
                Origin::Own(package) => {
                    Ok(own::prepare(package, self.args.tests.seed, is_confined)?)
                }
            };
            interrupt::check()?;
            task.prepared.get_or_init(|| prepared);
        }
        Ok(())
    }

    /// An error is a failure of ours, and no verdict. `bar` shows the progress.
    pub fn judge(
        &self,
        submission: &Submission,
        bar: ProgressBar,
        is_scored: bool,
    ) -> Result<Judged> {
        let (Submission { task, path, language, .. }, args) = (submission, self.args);
        let Prepared { set, limits: stated, model, .. } = task.prepared()?;
        let is_confined = self.isolation.is_confined(*language)?;
        let executable = language.is_none().then(|| executable(path, is_confined)).transpose()?;
        // Several threads run the model at once, each in a folder of its own.
        let mut model = model.clone();
        for home in model.iter_mut().filter_map(|it| it.home.as_mut()) {
            *home = temporary_folder()?;
        }
        let programs = Programs { model, second_model: None, submission: executable };
        let mut executor = LocalExecutor::new(programs, bar)?;
        if let Origin::Own(package) = &task.origin {
            executor.file_name = Some(package.file_name.clone());
        }
        let compiled = language.map(|language| {
            let mut file = SourceFile::read(path, &submission.file, language)?;
            file.flags = args.flags.clone().map(|words| words.0);
            (file.headers, file.is_confined) = (submission.headers.clone(), is_confined);
            executor.compile(file)
        });
        let notes = match compiled.transpose().map_err(anyhow::Error::downcast::<CompileError>) {
            Ok(notes) => notes.unwrap_or_default(),
            Err(error) => return Ok(Judged::uncompiled(submission, &error?)),
        };

        let (scales, problem) = (args.scales(*language), task.course_problem());
        let is_native = language.map_or_else(|| !starts_with(path, b"#!"), Language::is_native);
        let limits = stated.scaled(scales.time_scale, scales.memory_scale);
        let limits = Limits { stack_kb: args.stack_kb.filter(|_| is_native), ..limits };
        let rules = Rules {
            stack: match problem {
                _ if !is_native || args.stack_kb.is_some() => Stack::Fixed,
                Some(_) => Stack::Watched,
                None => Stack::Ample,
            },
            patience: Duration::from_secs(args.shrink_seconds.into()),
            has_unconfirmed_limits: problem.is_some_and(|it| it.metadata.unconfirmed_limits),
            measures_roughly: false,
            // Without a shrinker, the smallest failing test is the one to show.
            runs_every_test: is_scored || task.is_own(),
        };
        let settings =
            Settings::for_submission(*stated, limits, problem.is_none_or(|it| it.metadata.checker));
        let mut tester = Tester { settings, jury: task.jury()?, executor };
        let mut report = judge::judge(&mut tester, set, &rules)?;
        report.remarks.extend(notes.into_iter().map(Remark::note));
        let stderr = report.counterexample.as_ref().map_or("", |it| &it.shrunk.failure.stderr);
        if is_confined
            && ["Permission denied", "Access is denied"].iter().any(|it| stderr.contains(it))
        {
            report.remarks.push(Remark::note(
                "It ran in a sandbox, where it cannot open your files. --no-sandbox lifts that.",
            ));
        }
        Ok(Judged::of(submission, &report, set, &mut tester.jury, scales, rules.runs_every_test))
    }
}

impl Args {
    /// The stated limits are for C++, and judges give the other languages more.
    fn scales(&self, language: Option<Language>) -> Scales {
        let usual = match language {
            Some(Language::Java) => Scales { time_scale: 3.0, memory_scale: 8.0 },
            Some(Language::Python) => Scales { time_scale: 10.0, memory_scale: 8.0 },
            _ => Scales::default(),
        };
        Scales {
            time_scale: self.time_scale.unwrap_or(usual.time_scale),
            memory_scale: self.memory_scale.unwrap_or(usual.memory_scale),
        }
    }
}

/// It runs in an empty folder, so that it neither finds nor overwrites a file of the user's.
fn executable(path: &Path, is_confined: bool) -> Result<Program> {
    let mut program = Program::executable(&path::absolute(path)?);
    program.home = Some(temporary_folder()?);
    if !is_confined {
        return Ok(program);
    }
    // It may need its compiler's libraries, or an interpreter. Only one on PATH is let in.
    let mut readable = Toolchain::of(Language::Cpp).map(|it| it.files.clone()).unwrap_or_default();
    if starts_with(path, b"#!") {
        let script = read_text(path)?;
        let words = script.lines().next().unwrap_or_default().split_whitespace();
        for name in words.filter_map(|word| word.rsplit('/').next()) {
            readable.extend(runner::find(name).iter().flat_map(|found| files_of(found)));
            if let (true, Ok(python)) =
                (name.starts_with("python"), Toolchain::of(Language::Python))
            {
                readable.extend(python.files.clone());
                program.words.splice(0..0, python.command.clone());
            }
        }
    }
    readable.push(path::absolute(path)?);
    program.sandbox = Some(Sandbox::reading(readable));
    Ok(program)
}
