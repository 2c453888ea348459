//! A Hydro package. A plain folder of tests is one without settings.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use judge::source::compile;
use runner::Limits;
use serde::Deserialize;
use serde_yaml_ng::Value;

use super::comparison::{Comparison, Tokens};
use super::{Checker, Convention, Folder, Package, USUAL_TIME};

const FULL_SCORE: f64 = 100.0;
/// In milliseconds.
const TIME_UNITS: [(&str, f64); 3] = [("", 1.0), ("ms", 1.0), ("s", 1000.0)];
/// In kilobytes.
const MEMORY_UNITS: [(&str, f64); 7] =
    [("", MB), ("k", 1.0), ("kb", 1.0), ("m", MB), ("mb", MB), ("g", GB), ("gb", GB)];
const MB: f64 = 1024.0;
const GB: f64 = 1024.0 * MB;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Description {
    pid: Value,
    title: Value,
}

/// `config.yaml`. A subtask and a case have some of the same keys.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Settings {
    id: Option<u32>,
    #[serde(rename = "type")]
    kind: Option<String>,
    time: Value,
    memory: Value,
    score: Option<f64>,
    filename: Option<String>,
    checker_type: Option<String>,
    /// A name, or a table with one as its `file`.
    checker: Value,
    subtasks: Vec<Settings>,
    cases: Vec<Settings>,
    #[serde(rename = "if")]
    needs: Vec<u32>,
    input: Option<String>,
    output: Option<String>,
}

pub fn read(folder: &Folder, package: &mut Package) -> Result<()> {
    let Description { pid, title } = folder.yaml("problem.yaml")?;
    package.ids = text(&pid).into_iter().chain(package.ids.drain(..)).unique().collect();
    package.title = text(&title).unwrap_or(package.title.clone());
    let data = if folder.has_prefix("testdata/") { "testdata/" } else { "" };
    let short = format!("{data}config.yml");
    let path = if folder.has(&short) { short } else { format!("{data}config.yaml") };
    let settings: Settings = folder.yaml(&path)?;
    let read = read_settings(folder, data, settings, package);
    if folder.has(&path) {
        return read.with_context(|| folder.shown(&path));
    }
    read
}

fn read_settings(
    folder: &Folder,
    data: &str,
    settings: Settings,
    package: &mut Package,
) -> Result<()> {
    let kind = settings.kind.as_deref().unwrap_or("default");
    ensure!(kind == "default", "a problem of the type `{kind}` cannot be judged here");
    let limits = settings.limits(Limits::new(USUAL_TIME, package.memory_limit_kb))?;
    (package.time_limit, package.memory_limit_kb) = (Some(limits.time), limits.memory_kb);
    package.file_name = settings.filename.clone().unwrap_or(package.file_name.clone());
    ensure!(!package.file_name.contains(['/', '\\', ':']), "`filename` must be a plain name");
    package.checker = checker(folder, data, &settings)?;

    let mut subtasks = settings.subtasks;
    if !settings.cases.is_empty() {
        let kind = Some("sum".to_owned());
        subtasks = vec![Settings { kind, cases: settings.cases, ..Settings::default() }];
    } else if subtasks.iter().all(|subtask| subtask.cases.is_empty()) {
        add_cases_by_name(&folder.inputs(data)?, data, &mut subtasks);
    }
    let mut places: HashMap<u32, Range<usize>> = HashMap::new();
    for ((subtask, score), number) in subtasks.iter().zip(shares(&subtasks, FULL_SCORE)).zip(1..) {
        let (id, first) = (subtask.id.unwrap_or(number), package.subtasks.len());
        let is_sum = match subtask.kind.as_deref() {
            None | Some("min") => false,
            Some("sum") => true,
            Some(other) => bail!("a subtask of the type `{other}` cannot be scored here"),
        };
        let needs = subtask.needs.iter().filter_map(|id| places.get(id).cloned());
        let needs = needs.flatten().collect_vec();
        let cases = subtask.cases.iter().zip(shares(&subtask.cases, score));
        for (index, (case, points)) in cases.enumerate() {
            if is_sum || index == 0 {
                let points = if is_sum { points } else { score };
                package.add_subtask(&id.to_string(), points, needs.clone());
            }
            let own = case.limits(subtask.limits(limits)?)?;
            let own =
                Some(own).filter(|it| (it.time, it.memory_kb) != (limits.time, limits.memory_kb));
            let input = data.to_owned() + case.input.as_deref().context("a case has no `input`")?;
            let output = case.output.as_ref().map(|name| format!("{data}{name}"));
            package.add_test(folder, &input, output.as_deref(), own)?;
        }
        places.insert(id, first..package.subtasks.len());
    }
    Ok(())
}

/// `a2-1.in` is in subtask 2, whose tests count only together. Any other test has its own points.
fn add_cases_by_name(inputs: &[&str], data: &str, subtasks: &mut Vec<Settings>) {
    let numbered = compile(r"^\D*(\d+)[-_]\d+\.in$");
    let number = |input: &str| numbered.captures(input)?[1].parse::<u32>().ok();
    // In `P1001_1.in`, `P1001_2.in` and so on, the number is the problem's.
    let has_subtasks = inputs.iter().all(|it| number(it).is_some())
        && !inputs.iter().map(|it| number(it)).all_equal();
    for input in inputs {
        let id = number(input).filter(|_| has_subtasks).or(Some(1));
        if !subtasks.iter().any(|subtask| subtask.id == id) {
            let kind = Some(if has_subtasks { "min" } else { "sum" }.to_owned());
            subtasks.push(Settings { id, kind, ..Settings::default() });
        }
        let case = Settings { input: Some(input[data.len()..].to_owned()), ..Settings::default() };
        for subtask in subtasks.iter_mut().filter(|subtask| subtask.id == id) {
            subtask.cases.push(case.clone());
        }
    }
    subtasks.retain(|subtask| !subtask.cases.is_empty());
}

/// The parts without a score share what the others leave.
fn shares(parts: &[Settings], total: f64) -> Vec<f64> {
    let left = (total - parts.iter().filter_map(|part| part.score).sum::<f64>()).max(0.0);
    let unscored = parts.iter().filter(|part| part.score.is_none()).count();
    parts.iter().map(|part| part.score.unwrap_or(left / unscored as f64)).collect()
}

fn checker(folder: &Folder, data: &str, settings: &Settings) -> Result<Checker> {
    let named = text(&settings.checker).or(text(&settings.checker["file"]));
    let convention = match settings.checker_type.as_deref() {
        None => None,
        Some("default") => return Ok(Checker::BuiltIn(Comparison::Lines)),
        Some("strict") => return Ok(Checker::BuiltIn(Comparison::Exact)),
        Some("testlib") => Some(Convention::Testlib),
        Some("hustoj") => Some(Convention::Hustoj),
        Some("qduoj") => Some(Convention::Qduoj),
        Some("kattis") => Some(Convention::Kattis),
        Some("lemon") => Some(Convention::Lemon),
        Some("syzoj") => Some(Convention::Syzoj),
        Some(other) => bail!("there is no checker of the type `{other}`"),
    };
    let file = match named {
        Some(name) if !name.contains('.') && !folder.has(&format!("{data}{name}")) => {
            return standard_checker(&name)
        }
        Some(name) => Some(folder.source(&format!("{data}{name}"))?),
        None => folder.program(r"(testdata/|data/)?(check|checker|chk|spj)\.[^/]*")?,
    };
    let Some(file) = file else {
        ensure!(convention.is_none(), "it has a `checker_type`, but names no `checker`");
        return Ok(Checker::BuiltIn(Comparison::Lines));
    };
    let has = |call: &str| file.source.text.contains(call);
    // The conventions differ in the order of the files, and a wrong guess would give wrong verdicts.
    let convention = convention
        .or(has("registerLemonChecker").then_some(Convention::Lemon))
        .or(has("testlib.h").then_some(Convention::Testlib));
    let convention = convention.with_context(|| {
        format!(
            "{} does not use testlib, so say how it is called: write `checker_type: testlib`, `hustoj`, `lemon` or `kattis` in config.yaml beside it",
            file.name
        )
    })?;
    Ok(Checker::Program { file: Box::new(file), convention, flags: Vec::new() })
}

/// Those of testlib, which Hydro knows by name.
fn standard_checker(name: &str) -> Result<Checker> {
    let within =
        |error| Tokens { absolute: Some(error), relative: Some(error), ..Tokens::default() };
    Ok(Checker::BuiltIn(match name {
        "fcmp" => Comparison::Lines,
        "wcmp" | "ncmp" | "icmp" | "hcmp" => Comparison::Tokens(Tokens::default()),
        "yesno" | "nyesno" => Comparison::Tokens(Tokens { ignores_case: true, ..Tokens::default() }),
        "rcmp4" => Comparison::Tokens(within(1e-4)),
        "rcmp6" | "dcmp" => Comparison::Tokens(within(1e-6)),
        "rcmp9" => Comparison::Tokens(within(1e-9)),
        _ => bail!("the checker `{name}` is not built in: put its source beside the tests, and name that file"),
    }))
}

impl Settings {
    fn limits(&self, outer: Limits) -> Result<Limits> {
        let ms = amount(&self.time, &TIME_UNITS, 600_000.0)?;
        let kb = amount(&self.memory, &MEMORY_UNITS, 64.0 * GB)?;
        let time = ms.map_or(outer.time, |ms| Duration::from_secs_f64(ms / 1000.0));
        Ok(Limits::new(time, kb.map_or(outer.memory_kb, |kb| kb as u64)))
    }
}

/// A number with one of the `units`, each of which has its factor.
fn amount(value: &Value, units: &[(&str, f64)], most: f64) -> Result<Option<f64>> {
    let Some(text) = text(value) else { return Ok(None) };
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let factor = units.iter().find(|it| unit.eq_ignore_ascii_case(it.0)).map(|it| it.1);
    let amount =
        number.trim().parse::<f64>().ok().zip(factor).map(|(number, factor)| number * factor);
    let amount = amount.filter(|amount| (10.0..=most).contains(amount));
    amount.map(Some).with_context(|| {
        format!("`{text}` is no limit: write it like `time: 2s` or `memory: 128m`")
    })
}

/// YAML takes `1001` for a number.
pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}
