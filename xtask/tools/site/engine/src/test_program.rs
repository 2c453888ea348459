//! "Test my program": what `cargo xtask judge` does with one file.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use judge::messages::{self, translate};
use judge::source::{Language, Source};
use judge::test_set::{Stage, TestSet};
use judge::text::{excerpt, memory, time};
use judge::{Counterexample, Executor, Remark, Report, Role, Rules, Stack, Verdict};
use judge::{Settings, Tester};
use runner::{Limits, Usage};
use serde::{Deserialize, Serialize};

use crate::compile::Built;
use crate::executor::{time_to_read, Browser};
use crate::outputs::{Outputs, LINES_SHOWN};
use crate::run_program::{self, Ran};
use crate::showing::Showing;
use crate::{Page, Problem};

const PATIENCE: Duration = Duration::from_secs(15);

/// It passes here, but the terminal or a judge may well fail it. So it earns no solved mark.
const UNDECIDED: &str = "Undecided";

#[derive(Deserialize)]
struct Job {
    is_chinese: bool,
    problem: Problem,
    language: Language,
    source: String,
    /// To run it on, in place of the tests.
    input: Option<String>,
}

#[derive(Serialize)]
struct Tested {
    /// As scoreboards have it: "AC", "WA". Or [`UNDECIDED`].
    verdict: &'static str,
    finding: Finding,
    remarks: Vec<Remark>,
}

#[derive(Serialize)]
enum Finding {
    /// The compiler's words.
    Uncompiled(String),
    Passed {
        stages: Vec<Passed>,
        cases: usize,
        time: Share,
        memory: Share,
    },
    Failed(Box<Failed>),
    Ran(Box<Ran>),
}

#[derive(Serialize)]
struct Passed {
    stage: Stage,
    tests: usize,
}

/// The most that a test took, and what the page allows.
#[derive(Serialize)]
struct Share {
    used: String,
    allowed: String,
}

#[derive(Serialize)]
struct Failed {
    test: String,
    tests_passed: usize,
    lines_before: usize,
    lines: usize,
    /// No cut that the shrinker knows leaves a failing input.
    is_smallest: bool,
    input: String,
    outputs: Outputs,
    detail: String,
    showing: Result<Showing, String>,
}

pub fn test_program(page: Page, job: &str) -> Result<String> {
    let job: Job = serde_json::from_str(job)?;
    messages::use_chinese(job.is_chinese);
    let mut tested = compile_and_test(page, job)?;
    tested.remarks.iter_mut().for_each(|remark| remark.text = translate(&remark.text));
    Ok(serde_json::to_string(&tested)?)
}

fn compile_and_test(page: Page, job: Job) -> Result<Tested> {
    let uncompiled = |messages: &str, remarks| Tested {
        verdict: Verdict::CompileError.abbreviation(),
        finding: Finding::Uncompiled(excerpt(messages, LINES_SHOWN)),
        remarks,
    };
    let source = match Source::new(job.language, job.source.replace("\r\n", "\n")) {
        Ok(source) => source,
        Err(reason) => {
            let words = translate(&format!("this is no source file: {reason}"));
            return Ok(uncompiled(&words, Vec::new()));
        }
    };
    let browser = match Built::new(page, source.clone())? {
        Ok(built) => Browser { page, built },
        Err(words) => return Ok(uncompiled(&words, judge::advice::on_compile_error(&source))),
    };
    let Some(input) = job.input else { return judge(browser, job.problem) };
    let remarks = browser.built.notes.iter().map(Remark::note).collect();
    let (verdict, ran) = run_program::run(browser, &job.problem, &input)?;
    Ok(Tested { verdict: verdict.abbreviation(), finding: Finding::Ran(Box::new(ran)), remarks })
}

fn judge(executor: Browser, problem: Problem) -> Result<Tested> {
    let mut jury = executor.page.jury();
    let limits = problem.limits_in_the_page();
    let set = TestSet::new(problem.recipe, &mut jury)?;
    let settings = Settings::for_submission(limits, limits, problem.has_checker);
    let rules = Rules {
        stack: Stack::Watched,
        patience: PATIENCE,
        has_unconfirmed_limits: problem.has_unconfirmed_limits,
        runs_every_test: false,
        measures_roughly: true,
    };
    let mut tester = Tester { settings, jury, executor };
    let report = judge::judge(&mut tester, &set, &rules)?;

    let mut remarks = report.remarks.clone();
    let mut verdict = report.verdict().abbreviation();
    let finding = match &report.counterexample {
        None => {
            let bad_index = judge::hidden_fault(&mut tester, &report.records)?;
            let over_a_limit = over_stated_limits(&mut tester, &report, problem.limits)?;
            for doubt in over_a_limit.into_iter().chain(bad_index) {
                verdict = UNDECIDED;
                remarks.push(doubt);
            }
            passed(&report, settings.limits)
        }
        Some(found) => failed(&mut tester, found, report.passed().count(), problem.limits),
    };
    remarks.extend(tester.executor.built.notes.into_iter().map(Remark::note));
    Ok(Tested { verdict, finding, remarks })
}

/// A test that it passes only within the page's wider limits.
fn over_stated_limits(
    tester: &mut Tester<Browser>,
    report: &Report,
    stated: Limits,
) -> Result<Option<Remark>> {
    for record in &report.records {
        let Ok(data) = record.test.data(tester)? else { continue };
        let is_over = |usage: Usage| {
            usage.time > stated.time + time_to_read(&data.input)
                || usage.memory_kb > Some(stated.memory_kb)
        };
        if !is_over(record.usage) {
            continue;
        }
        // The computer may only have been busy.
        let again = tester.executor.run(Role::Submission, &data.input, tester.settings.limits)?;
        let usage = again.outcome.usage;
        if is_over(usage) {
            return Ok(Some(Remark::warning(format!(
                "On the test {} it takes {} and about {}, but the statement allows {} and {}. \
                 A browser measures too roughly to decide this, so use `gridkit judge`.",
                record.test.name,
                time(usage.time),
                memory(usage.memory_kb),
                time(stated.time),
                memory(Some(stated.memory_kb)),
            ))));
        }
    }
    Ok(None)
}

fn passed(report: &Report, limits: Limits) -> Finding {
    let by_stage = report.passed().map(|record| record.test.stage).dedup_with_count();
    let allowed_memory = memory(Some(limits.memory_kb));
    Finding::Passed {
        stages: by_stage.map(|(tests, stage)| Passed { stage, tests }).collect(),
        cases: report.passed().map(|record| record.cases).sum(),
        time: Share { used: time(report.usage().time), allowed: time(limits.time) },
        memory: Share { used: memory(report.usage().memory_kb), allowed: allowed_memory },
    }
}

fn failed(
    tester: &mut Tester<Browser>,
    found: &Counterexample,
    tests_passed: usize,
    stated: Limits,
) -> Finding {
    let failure = &found.shrunk.failure;
    // The verdict must not be lost over a replay that cannot be made.
    let showing =
        Showing::of(tester.executor.page, &mut tester.jury, &failure.input, found.case, stated);
    Finding::Failed(Box::new(Failed {
        test: translate(&found.test.name),
        tests_passed,
        lines_before: found.shrunk.lines_before,
        lines: failure.input.lines().count(),
        is_smallest: found.shrunk.cut_short.is_none(),
        input: failure.input.clone(),
        outputs: Outputs::of(
            failure.expected.as_deref(),
            &failure.got,
            failure.fault.verdict,
            tester.settings.has_checker,
        ),
        detail: translate(&failure.fault.detail),
        showing: showing.map_err(|error| format!("{error:#}")),
    }))
}
