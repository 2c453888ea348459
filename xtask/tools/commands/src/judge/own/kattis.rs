//! A package for Kattis or DOMjudge, in the legacy format or that of 2023.

use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use judge::source::compile;
use serde_yaml_ng::Value;

use super::comparison::{Comparison, Tokens};
use super::hydro::text;
use super::{Checker, Convention, Folder, Package};

const USUAL_MEMORY_MB: u64 = 2048;
const UNSUPPORTED: [&str; 3] = ["interactive", "multi-pass", "submit-answer"];

pub fn read(folder: &Folder, package: &mut Package) -> Result<()> {
    let (settings, place): (Value, _) =
        (folder.yaml("problem.yaml")?, folder.shown("problem.yaml"));
    package.title =
        text(&settings["name"]).or(text(&settings["name"]["en"])).unwrap_or(package.title.clone());
    let kinds = [words(&settings["type"]), words(&settings["validation"])].concat();
    if let Some(kind) = kinds.iter().find(|it| UNSUPPORTED.contains(&it.as_str())) {
        bail!("{place}: a problem of the type `{kind}` cannot be judged here");
    }
    let memory = &settings["limits"]["memory"];
    let megabytes = if memory.is_null() {
        Some(USUAL_MEMORY_MB)
    } else {
        memory.as_u64().filter(|it| (1..1 << 16).contains(it))
    };
    package.memory_limit_kb = megabytes
        .with_context(|| format!("{place}: the memory limit must be a number of MB"))?
        << 10;
    package.time_limit = time_limit(folder, &settings)?;

    let of_group = |group: &str| -> Result<Value> {
        let names = ["testdata.yaml", "test_group.yaml"].map(|name| format!("{group}{name}"));
        folder.yaml(names.iter().find_or_first(|name| folder.has(name)).expect("there are two"))
    };
    let mut flags = words(&settings["validator_flags"]);
    for group in [of_group("data/")?, of_group("data/secret/")?] {
        flags.extend(words(&group["output_validator_flags"]));
        flags.extend(words(&group["output_validator_args"]));
    }
    let mut validators = folder.programs("output_validators?/.*")?;
    package.checker = match validators.pop() {
        Some(file) => {
            ensure!(
                validators.is_empty(),
                "{}: only an output validator of one source file can be built",
                file.name
            );
            Checker::Program { file: Box::new(file), convention: Convention::Kattis, flags }
        }
        None => {
            let is_wanted =
                kinds.iter().any(|it| it == "custom") || folder.has_prefix("output_validator");
            ensure!(
                !is_wanted,
                "{}: there is no output validator in C, C++, Java, Python or Rust",
                folder.shown("output_validators")
            );
            Checker::BuiltIn(Comparison::Tokens(default_validator(&flags).context(place)?))
        }
    };

    package.add_subtask("sample", 0.0, Vec::new());
    for input in folder.inputs("data/sample/")? {
        package.add_test(folder, input, None, None)?;
    }
    let is_scoring = kinds.iter().any(|kind| kind == "scoring");
    let group_of = |input: &&str| {
        let (group, _) = input["data/secret/".len()..].split_once('/')?;
        is_scoring.then(|| group.to_owned())
    };
    for (group, inputs) in &folder.inputs("data/secret/")?.into_iter().chunk_by(group_of) {
        if let Some(group) = &group {
            let settings = of_group(&format!("data/secret/{group}/"))?;
            let number = |key: &str| text(&settings[key])?.parse().ok();
            let points = number("accept_score").or(number("max_score"));
            package.add_subtask(group, points.unwrap_or(1.0), Vec::new());
        }
        for input in inputs {
            if group.is_none() {
                package.add_subtask("secret", 1.0, Vec::new());
            }
            package.add_test(folder, input, None, None)?;
        }
    }
    Ok(())
}

fn time_limit(folder: &Folder, settings: &Value) -> Result<Option<Duration>> {
    let ini = folder.text("domjudge-problem.ini").unwrap_or_default();
    let of_domjudge = compile(r#"(?m)^\s*timelimit\s*=\s*['"]?([^'"\s]*)"#)
        .captures(&ini)
        .map(|it| it[1].to_owned());
    let stated = [
        (of_domjudge, "domjudge-problem.ini"),
        (text(&settings["limits"]["time_limit"]), "problem.yaml"),
    ];
    let Some((text, file)) = stated.into_iter().find_map(|(text, file)| Some((text?, file))) else {
        return Ok(None);
    };
    let seconds = text.parse().ok().filter(|seconds| (0.01..=600.0).contains(seconds));
    let seconds = seconds
        .with_context(|| format!("{}: `{text}` is no number of seconds", folder.shown(file)))?;
    Ok(Some(Duration::from_secs_f64(seconds)))
}

fn default_validator(flags: &[String]) -> Result<Tokens> {
    let mut tokens = Tokens { ignores_case: true, ..Tokens::default() };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut number = || {
            let number = flags.next().and_then(|it| it.parse().ok());
            number.with_context(|| format!("`{flag}` needs a number"))
        };
        match flag.as_str() {
            "case_sensitive" => tokens.ignores_case = false,
            "space_change_sensitive" => tokens.heeds_spacing = true,
            "float_absolute_tolerance" => tokens.absolute = Some(number()?),
            "float_relative_tolerance" => tokens.relative = Some(number()?),
            "float_tolerance" => [tokens.absolute, tokens.relative] = [Some(number()?); 2],
            _ => bail!("the default validator has no flag `{flag}`"),
        }
    }
    Ok(tokens)
}

/// From one text, or from a list.
fn words(value: &Value) -> Vec<String> {
    let texts = value.as_sequence().map_or(vec![value], |list| list.iter().collect());
    texts.into_iter().filter_map(text).join(" ").split_whitespace().map(str::to_owned).collect()
}
