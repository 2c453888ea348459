//! A problem's own programs at work: its checker, generator and model solution, as a jury.

use std::fs;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{anyhow, bail, ensure, Context, Result};
use common::compile::{temporary_folder, SourceFile};
use common::executor::run_in_home;
use common::files::read_text;
use common::terminal::{self, excerpt};
use judge::source::Language;
use judge::test_set::{Fixture, Order, Origin, Stage, Subtask, Test, TestSet};
use judge::{fault_in_ending, Channel};
use jury::protocol::{Candidates, Generated, Refusal, Request, Size};
use runner::{Ending, Limits, Program, Runner};
use serde_json::{json, to_value};

use super::{Checker, Convention, OwnTest, Package, USUAL_TIME};
use crate::judge::task::{JurySource, Prepared};

const STRESS_TESTS: u64 = 200;
/// For the problem's own programs.
const AMPLE: Limits = Limits::new(Duration::from_secs(30), 4 << 20);
/// Kattis's rule where a package states no time limit: so many times its solution's, in whole seconds.
const TIME_MULTIPLIER: f64 = 5.0;

/// Threads share it, and take turns.
#[derive(Clone)]
pub struct OwnJury(Arc<Mutex<Parts>>);

struct Parts {
    runner: Runner,
    checker: Checker<Built>,
    generator: Option<Built>,
}

struct Built {
    program: Program,
    name: String,
}

/// Compiles the problem's programs, and holds them to its tests, so that a broken problem gives no marks.
pub fn prepare(
    package: &Package,
    seed: u64,
    is_confined: impl Fn(Language) -> Result<bool>,
) -> Result<Prepared> {
    let _spinner = terminal::spinner(&format!("Checking {}", package.place));
    let mut runner = Runner::new()?;
    let mut build = |file: &SourceFile| {
        let mut file = file.clone();
        file.is_confined = is_confined(file.source.language).context(file.name.clone())?;
        // As no student's compile error, it is a wrong call.
        let compiled =
            file.compile(&mut runner).map_err(|error| anyhow!("{}: {error:#}", file.name))?;
        anyhow::Ok(Built { program: compiled.program, name: file.name })
    };
    let checker = match &package.checker {
        Checker::BuiltIn(comparison) => Checker::BuiltIn(*comparison),
        Checker::Program { file, convention, flags } => {
            Checker::Program { file: build(file)?, convention: *convention, flags: flags.clone() }
        }
    };
    let needs_model = package.generator.is_some() || package.time_limit.is_none();
    let model = package.solutions.first().filter(|_| needs_model).map(&mut build).transpose()?;
    let generator =
        package.generator.as_ref().filter(|_| model.is_some()).map(&mut build).transpose()?;
    let stress_tests = if generator.is_some() { STRESS_TESTS } else { 0 };
    let mut parts = Parts { runner, checker, generator };

    let mut slowest = Duration::ZERO;
    for (index, OwnTest { name, input, answer, .. }) in package.tests.iter().enumerate() {
        // Of a problem without a model, only a trial of the checker is needed.
        let (output, by) = match &model {
            Some(Built { program, name: file }) => {
                let file_name = Some(&*package.file_name);
                let run = run_in_home(&mut parts.runner, program, input, AMPLE, file_name)?;
                slowest = slowest.max(run.outcome.usage.time);
                if let Some(fault) = fault_in_ending(&run, AMPLE) {
                    bail!("{file} fails the test {name}: {}", fault.detail);
                }
                (run.stdout, file.clone())
            }
            None if index == 0 => {
                (answer.clone(), format!("in {}, the answer itself", package.place))
            }
            None => break,
        };
        if let Err(reason) =
            parts.check(input, answer, &output).with_context(|| format!("on the test {name}"))?
        {
            bail!("{by} is judged wrong on the test {name}. {reason}");
        }
    }
    if stress_tests > 0 {
        parts.generate(seed)?;
    }
    let derived =
        Duration::from_secs_f64((TIME_MULTIPLIER * slowest.as_secs_f64()).ceil()).max(USUAL_TIME);
    let limits = Limits::new(package.time_limit.unwrap_or(derived), package.memory_limit_kb);
    let jury = JurySource::Own(OwnJury(Arc::new(Mutex::new(parts))));
    let set = test_set(package, seed, stress_tests);
    Ok(Prepared { set, limits, model: model.map(|it| it.program), jury })
}

fn test_set(package: &Package, seed: u64, stress_tests: u64) -> TestSet {
    let mut tests = Vec::new();
    for OwnTest { name, input, answer, subtask, limits } in &package.tests {
        let fixture = Fixture {
            name: name.clone(),
            input: input.clone(),
            expected: answer.clone(),
            pitfall: None,
        };
        let mut test = Test::new(name.clone(), Stage::Fixtures, Origin::Fixture(fixture));
        (test.subtask, test.limits) = (*subtask, *limits);
        tests.push(test);
    }
    let mut subtasks = package.subtasks.clone();
    let points = if subtasks.iter().any(|it| it.points > 0.0) { 0.0 } else { 1.0 };
    for number in 1..=stress_tests {
        let seed = seed.wrapping_sub(1).wrapping_mul(STRESS_TESTS).wrapping_add(number);
        let order = Order { seed, size: Size::Small, shape: None, cases: 1 };
        let mut test = Test::new(format!("stress-{seed}"), Stage::Stress, Origin::Generated(order));
        test.subtask = subtasks.len();
        tests.push(test);
    }
    subtasks.push(Subtask { name: "stress".to_owned(), points, needs: Vec::new() });
    TestSet { tests, left_out: 0, subtasks }
}

impl Parts {
    /// The generator gets the seed as its argument, and on standard input.
    fn generate(&mut self, seed: u64) -> Result<String> {
        let Built { program, name } = self.generator.as_ref().context("there is no generator")?;
        let mut program = program.clone();
        program.words.push(seed.to_string());
        let run =
            run_in_home(&mut self.runner, &program, &format!("{seed}\n"), AMPLE, Some("seed"))?;
        if let Some(fault) = fault_in_ending(&run, AMPLE) {
            bail!("{name} fails with the seed {seed}: {}", fault.detail);
        }
        ensure!(
            !run.stdout.trim().is_empty(),
            "{name} fails with the seed {seed}: it printed no input"
        );
        Ok(run.stdout)
    }

    /// The inner error is why the output is wrong, or empty where a diff says it best.
    fn check(&mut self, input: &str, answer: &str, output: &str) -> Result<Result<(), String>> {
        let (built, convention, flags) = match &self.checker {
            Checker::Program { file, convention, flags } => (file, convention, flags),
            Checker::BuiltIn(comparison) => {
                return Ok(comparison.accepts(answer, output).then_some(()).ok_or(String::new()))
            }
        };
        let (mut program, home) = (built.program.clone(), temporary_folder()?);
        for (name, text) in
            [("input", input), ("answer", answer), ("user_out", output), ("code", "")]
        {
            fs::write(home.path().join(name), text)?;
        }
        let arguments = match convention {
            Convention::Testlib => "input user_out answer",
            Convention::Hustoj => "input answer user_out",
            Convention::Qduoj => "input user_out",
            Convention::Kattis => "input answer ./",
            Convention::Lemon => "input user_out answer 100 score message",
            Convention::Syzoj => "",
        };
        program.words.extend(arguments.split_whitespace().map(str::to_owned).chain(flags.clone()));
        program.home = Some(home.clone());
        let stdin = self.runner.stage(output)?;
        let run = self.runner.run(&program, &stdin, AMPLE)?;
        let written = |name| read_text(&home.path().join(name)).unwrap_or_default();
        let is_full = |score: &str| score.trim().parse::<f64>().ok().map(|score| score >= 100.0);
        let is_right = match (convention, &run.outcome.ending) {
            (Convention::Kattis, Ending::Exited(status @ (42 | 43))) => Some(*status == 42),
            // With 3, testlib says that the problem is at fault.
            (Convention::Testlib, Ending::Exited(status)) if *status != 3 => Some(*status == 0),
            (Convention::Hustoj | Convention::Qduoj, Ending::Exited(status)) => Some(*status == 0),
            (Convention::Lemon, Ending::Exited(_)) => is_full(&written("score")),
            (Convention::Syzoj, Ending::Exited(0)) => is_full(&run.stdout),
            _ => None,
        };
        let stdout = if *convention == Convention::Syzoj { "" } else { &run.stdout };
        let words =
            [&written("judgemessage.txt"), &written("message"), stdout, &run.stderr].concat();
        match is_right {
            Some(is_right) => Ok(is_right.then_some(()).ok_or(words)),
            None => {
                let detail =
                    fault_in_ending(&run, AMPLE).map_or(excerpt(&words, 5), |fault| fault.detail);
                bail!("{} gave no verdict: {detail}", built.name)
            }
        }
    }
}

impl Channel for OwnJury {
    fn exchange(&mut self, request: &str) -> Result<String> {
        let mut parts = self.0.lock().expect("no thread panics");
        let reply = match serde_json::from_str(request)? {
            Request::Check { input, expected, got } => {
                parts.check(&input, &expected, &got)?.map(|()| json!(null)).map_err(Refusal::Wrong)
            }
            Request::Generate { seed, .. } => {
                Ok(to_value(Generated { input: parts.generate(seed)?, cases: 1 })?)
            }
            // It knows nothing of an input's parts, and has no reference.
            Request::Validate { .. } => Ok(json!(1)),
            Request::Split { input } => Ok(json!([input])),
            Request::Shrink { .. } => Ok(to_value(Candidates { inputs: Vec::new(), next: None })?),
            Request::Assumptions { .. } => Ok(json!([])),
            _ => Err(Refusal::TooLarge("a problem of your own has no reference".to_owned())),
        };
        Ok(serde_json::to_string(&reply)?)
    }
}
