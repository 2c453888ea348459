//! DOMjudge and Kattis: a zip for each problem, in the legacy version of the problem package format.

use anyhow::Result;
use common::language::Language;
use itertools::Itertools;
use serde_json::json;

use super::archive::Archive;
use super::yaml;
use crate::markup::{escaped, html, latex, latex_text};
use crate::package::Package;
use crate::selection::{Group, Test};
use crate::statement::{title, Page};

const STYLE: &str =
    "body { max-width: 50em; margin: auto; padding: 1em; font-family: sans-serif } \
    pre { background: #f4f4f4; padding: 0.5em } table { border-collapse: collapse } \
    td, th { border: 1px solid #bbb; padding: 0.2em 0.6em }";

pub fn zip(package: &Package) -> Result<Vec<u8>> {
    let Package { problem, texts, selection, limits, checker, validator, solutions, .. } = package;
    let (metadata, name) = (&problem.metadata, title(problem, Language::English));
    let mut archive = Archive::new();
    let fields = json!({
        "name": name,
        "source": problem.name(),
        "source_url": Some(&metadata.url).filter(|url| !url.is_empty()),
        "keywords": format!("{} level-{}", metadata.techniques.join(" "), metadata.level),
        "limits": { "memory": limits.memory_mb },
        "validation": if checker.is_some() { "custom" } else { "default" },
        "validator_flags": checker.is_none().then_some("case_sensitive"),
    });
    archive.add("problem.yaml", &yaml(&fields))?;
    let seconds = limits.time.as_secs_f64();
    archive.add("domjudge-problem.ini", &format!("timelimit = {seconds}\n"))?;
    archive.add("problem_statement/problem.html", &web_page(package))?;
    let body = latex(&texts.english().statement_text());
    let heading = format!("\\problemname{{{}}}", latex_text(&name));
    archive.add("problem_statement/problem.en.tex", &format!("{heading}\n\n{body}"))?;
    for Test { stem, group, input, answer, .. } in &selection.tests {
        let folder = if *group == Group::Example { "sample" } else { "secret" };
        archive.add(&format!("data/{folder}/{stem}.in"), input)?;
        archive.add(&format!("data/{folder}/{stem}.ans"), answer)?;
    }
    if let Some(validator) = validator {
        archive.add("input_validators/validator/validator.c", validator)?;
    }
    if let Some(checker) = checker {
        archive.add("output_validators/checker/checker.c", checker)?;
    }
    for solution in solutions {
        archive.add(&format!("submissions/accepted/{}", solution.file), &solution.source)?;
    }
    archive.finish()
}

/// DOMjudge shows one statement, so it has both languages.
fn web_page(Package { problem, texts, .. }: &Package) -> String {
    let article = |page: &Page| {
        let (language, name) = (page.language.pick("en", "zh"), title(problem, page.language));
        let body = html(&page.statement_text());
        format!("<article lang=\"{language}\">\n<h1>{}</h1>\n{body}</article>\n", escaped(&name))
    };
    format!(
        "<!DOCTYPE html>\n<html>\n<head><meta charset=\"utf-8\"><title>{}</title><style>{STYLE}</style></head>\n\
         <body>\n{}</body>\n</html>\n",
        escaped(&problem.name()),
        texts.pages.iter().map(article).join("")
    )
}
