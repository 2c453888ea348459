//! All that is exported of one problem, in no judge's layout yet.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Error, Result};
use common::build::{self, Built};
use common::catalogue::{Catalogue, Problem, Variant, CPP_FILE};
use common::compile::SourceFile;
use common::executor::{LocalExecutor, Programs};
use common::jury_process;
use common::language::Language;
use common::tool::export::{Args, Format};
use indicatif::ProgressBar;
use judge::source::Source;
use judge::{Comparison, Role, Settings, TestResult, Tester};
use jury::protocol::Size;
use xtask_bundle::{c_forms, Translator};

use crate::jury_programs::{Interface, JuryCompiler};
use crate::limits::{room_for_tests, Limits};
use crate::merging::merged;
use crate::selection::{select, Selection, Test};
use crate::statement::Texts;

const FAST: Variant = Variant { textbook: false };
const TEXTBOOK: Variant = Variant { textbook: true };
/// Some judges compile without `-O2` unless the user picks it.
const OPTIMISED: &str =
    "#if defined(__GNUC__) && !defined(__clang__)\n#pragma GCC optimize(\"O2\")\n#endif\n";

pub struct Package<'a> {
    pub problem: &'a Problem,
    pub texts: Texts,
    pub selection: Selection,
    pub limits: Limits,
    /// The most of a time limit that the slowest of the solutions took here, built natively.
    pub time_used: f64,
    /// Each is one file that is both C and C++.
    pub checker: Option<String>,
    pub validator: Option<String>,
    pub solutions: Vec<Solution>,
}

/// A program that passes all the tests.
#[derive(Clone)]
pub struct Solution {
    pub file: &'static str,
    pub source: String,
}

/// What the problems of one run share.
pub struct Exporter<'a> {
    catalogue: &'a Catalogue,
    args: &'a Args,
    fast: Built,
    textbook: Built,
    juries: Built,
    /// `None` if no package needs a checker or a validator.
    jury_compiler: Option<JuryCompiler<'a>>,
    /// By the problem's id.
    solutions: HashMap<&'a str, Vec<Solution>>,
}

impl<'a> Exporter<'a> {
    pub fn new(
        catalogue: &'a Catalogue,
        problems: &[&'a Problem],
        translator: &'a Translator,
        args: &'a Args,
    ) -> Result<Self> {
        let mut solutions: HashMap<_, Vec<_>> = HashMap::new();
        for (variant, file) in [(FAST, "fast.c"), (TEXTBOOK, "textbook.c")] {
            let passes = |it: &&Problem| {
                !variant.textbook
                    || (it.has_textbook && !args.tests.hard && !it.folder.join(CPP_FILE).exists())
            };
            let solved: Vec<_> = problems.iter().copied().filter(passes).collect();
            for (problem, text) in
                solved.iter().zip(c_forms(catalogue, &solved, variant, translator)?)
            {
                let solution = Solution { file, source: format!("{OPTIMISED}{text}") };
                solutions.entry(problem.id.as_str()).or_default().push(solution);
            }
        }
        let needs_a_jury =
            args.format == Format::Kattis || problems.iter().any(|it| it.metadata.checker);
        Ok(Self {
            catalogue,
            args,
            fast: build::solvers(problems, FAST)?,
            textbook: build::solvers(problems, TEXTBOOK)?,
            juries: build::juries(catalogue, problems)?,
            jury_compiler: needs_a_jury
                .then(|| JuryCompiler::new(catalogue, translator))
                .transpose()?,
            solutions,
        })
    }

    pub fn pack(&self, problem: &'a Problem, bar: &ProgressBar) -> Result<Package<'a>> {
        bar.set_message(problem.id.clone());
        let mut tester = self.tester(problem)?;
        let set = self.args.tests.test_set(self.catalogue, problem, &mut tester.jury)?;
        let (format, metadata) = (self.args.format, &problem.metadata);
        let mut selection = select(&set, &mut tester, &metadata.example)?;
        selection.tests = merged(selection.tests, room_for_tests(format, metadata), &mut tester)?;
        for (test, number) in selection.tests.iter_mut().zip(1..) {
            test.stem = format!("{number:02}-{}", test.stem);
        }
        let groups: Vec<_> = selection.tests.iter().map(|test| test.group).collect();
        let limits = Limits::new(format, metadata, &groups)?;
        let mut solutions = self.solutions[problem.id.as_str()].clone();
        let mut slowest = match tester.settings.has_second_model() && !self.args.tests.hard {
            true => Role::SecondModel,
            false => Role::Model,
        };
        // With English comments it is plain ASCII, which every judge's compiler reads alike.
        if let Some(text) =
            docs::cpp::source(problem, Language::English)?.filter(|_| !self.args.tests.hard)
        {
            let source =
                Source::new(judge::source::Language::Cpp, text.clone()).map_err(Error::msg)?;
            tester.executor.compile(SourceFile::new(source, CPP_FILE)).context(CPP_FILE)?;
            solutions.insert(0, Solution { file: CPP_FILE, source: format!("{OPTIMISED}{text}") });
            slowest = Role::Submission;
        }
        let time_used = self.time_used(slowest, &selection.tests, limits, &mut tester)?;
        let mut texts = Texts::read(self.catalogue, problem)?;
        if limits != Limits::stated(metadata) {
            for page in &mut texts.pages {
                page.facts += &format!("\n{}", limits.fact(format, page.language));
            }
        }

        let is_kattis = format == Format::Kattis;
        let program = |interface| {
            let compiler = self.jury_compiler.as_ref().expect("it was built for this");
            compiler.c_file(problem, interface).map(|text| format!("{OPTIMISED}{text}"))
        };
        let checker = if is_kattis { Interface::KattisChecker } else { Interface::HustojChecker };
        let checker = metadata.checker.then(|| program(checker)).transpose()?;
        let validator = is_kattis.then(|| program(Interface::KattisValidator)).transpose()?;
        Ok(Package { problem, texts, selection, limits, time_used, checker, validator, solutions })
    }

    /// Fails unless the slowest of the solutions passes the tests as the judge would run them.
    fn time_used(
        &self,
        role: Role,
        tests: &[Test],
        limits: Limits,
        tester: &mut Tester<LocalExecutor>,
    ) -> Result<f64> {
        let name = if role == Role::Model { FAST } else { TEXTBOOK }.name();
        let (mut total, mut most) = (Duration::ZERO, 0.0);
        for Test { stem, group, input, answer, .. } in tests {
            let allowed =
                runner::Limits { time: limits.time_for(*group), ..tester.settings.limits };
            let time = match tester.test(role, input, Some(answer.clone()), allowed)? {
                TestResult::Passed(usage) => usage.time,
                TestResult::Failed(it) => {
                    bail!("the {name} gets `{}` on {stem}; try another --seed", it.fault.verdict)
                }
                _ => unreachable!("there is an answer to compare with"),
            };
            total += time;
            let charged = if self.args.format == Format::Fps { total } else { time };
            most = charged.div_duration_f64(allowed.time).max(most);
        }
        ensure!(most <= 1.0, "the {name} takes {total:.1?} for all tests; try another --seed");
        Ok(most)
    }

    fn tester(&self, problem: &Problem) -> Result<Tester<LocalExecutor>> {
        let textbook = self.textbook.program(problem)?;
        let programs = Programs {
            model: Some(self.fast.program(problem)?),
            second_model: problem.has_textbook.then_some(textbook),
            submission: None,
        };
        let settings = Settings {
            comparison: match problem.has_textbook {
                true => Comparison::ModelWithSecond(TEXTBOOK.name()),
                false => Comparison::ModelWithReference,
            },
            size: Size::Small,
            has_checker: problem.metadata.checker,
            stated_limits: problem.metadata.limits(),
            limits: problem.metadata.limits(),
        };
        let executor = LocalExecutor::new(programs, ProgressBar::hidden())?;
        Ok(Tester { settings, jury: jury_process::start(&self.juries, problem)?, executor })
    }
}
