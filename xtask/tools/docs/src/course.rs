//! The lists of problems and techniques, all in the course's order.

use std::path::PathBuf;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::markdown::{self, address, escape, fenced};
use crate::stages::{self, level_name};
use crate::{cpp, lesson};
use common::catalogue::{Catalogue, Problem, CPP_FILE};
use common::files::{read_text, shown};
use common::language::Language;

pub fn problems_page(catalogue: &Catalogue, language: Language) -> String {
    let (total, switch) = (catalogue.problems.len(), language.switch("problems"));
    let mut page = language.pick(
        format!(
            "# The problems\n\n{switch}\n\n\
             All {total}, in an order to learn them in. A level grades the textbook method, not the fast\n\
             solver. An id links to the statement and lesson, and a title to the judge.\n\
             [Techniques](techniques.md) explains the methods. \"(unconfirmed)\" links to facts, such as\n\
             limits, that no statement backs.\n"
        ),
        format!(
            "# 题单\n\n{switch}\n\n\
             共 {total} 题，按建议的学习顺序排列，难度按经典做法评定。点题号看题面和题解，点标题去原 OJ。\
             各种方法的讲解见[专题](techniques.zh.md)。标有“（未确认）”的题目，有些信息（比如时限）没能在原题面里核实。\n"
        ),
    );
    let columns = language.pick(
        "| Problem | Title | Techniques | Limits | Mirrors |",
        "| 题号 | 标题 | 方法 | 限制 | 其他 OJ |",
    );
    for stage in stages::of(catalogue) {
        let link = |name: &str| {
            technique_link(catalogue, name, "techniques", language).unwrap_or(escape(name))
        };
        let (name, summary) = (level_name(stage.level, language), stage.summary(language, link));
        page += &format!("\n## {name}\n\n{summary}\n\n{columns}\n|---|---|---|---|---|\n");
        page.extend(stage.problems().map(|problem| row(catalogue, problem, language)));
    }
    page
}

fn row(catalogue: &Catalogue, problem: &Problem, language: Language) -> String {
    let metadata = &problem.metadata;
    let mut title = title(problem, language);
    if !metadata.url.is_empty() {
        title = format!("[{title}](<{}>)", address(&metadata.url));
    }
    if !metadata.unconfirmed.is_empty() {
        let page = language.pick("pitfalls.md#unconfirmed-facts", "pitfalls.zh.md#未确认的信息");
        title += &format!(" [{}]({page})", unconfirmed(language).trim());
    }
    let main = main_technique(catalogue, problem, "techniques", language);
    let others = metadata.techniques.iter().skip(usize::from(main.is_some()));
    format!(
        "| {} | {title} | {} | {} | {} |\n",
        link(problem, "../crates", language),
        main.into_iter().chain(others.map(|name| escape(name))).join(", "),
        metadata.stated_limits().join(", "),
        mirrors(problem, language),
    )
}

/// The mark after a fact that no statement backs.
pub fn unconfirmed(language: Language) -> &'static str {
    language.pick(" (unconfirmed)", "（未确认）")
}

pub fn title(problem: &Problem, language: Language) -> String {
    escape(problem.metadata.title_in(language))
}

pub fn mirrors(problem: &Problem, language: Language) -> String {
    let metadata = &problem.metadata;
    let mark = language.pick(" (differs)", "（有差异）");
    let differing = metadata.differing_mirrors.iter().map(|mirror| escape(mirror) + mark);
    metadata.mirrors.iter().map(|it| escape(it)).chain(differing).join(language.pick(", ", "、"))
}

/// A link to the lesson or, without one, to the solver. `crates` leads from the page to that folder.
pub fn link(problem: &Problem, crates: &str, language: Language) -> String {
    let written =
        [language, language.other()].into_iter().find(|&it| lesson::path(problem, it).exists());
    let file = written.map_or("src/main.rs".to_owned(), |language| language.file("README"));
    format!("[{id}]({crates}/{id}/{file})", id = problem.id)
}

pub fn technique_path(catalogue: &Catalogue, technique: &str, language: Language) -> PathBuf {
    catalogue.docs().join("techniques").join(language.file(technique))
}

/// A link under the page's own title. `folder` leads to the pages of the techniques.
pub fn technique_link(
    catalogue: &Catalogue,
    technique: &str,
    folder: &str,
    language: Language,
) -> Result<String> {
    let path = technique_path(catalogue, technique, language);
    let page = read_text(&path)?;
    let title = markdown::title(&page)
        .with_context(|| format!("{} must begin with its title", shown(&path)))?;
    Ok(format!("[{title}]({folder}/{})", language.file(technique)))
}

/// A link to the page of the technique that the problem teaches, if there is such a page.
pub fn main_technique(
    catalogue: &Catalogue,
    problem: &Problem,
    folder: &str,
    language: Language,
) -> Option<String> {
    technique_link(catalogue, problem.metadata.techniques.first()?, folder, language).ok()
}

/// The problems whose main technique it is, in the course's order.
fn teaching<'a>(catalogue: &'a Catalogue, technique: &str) -> Vec<&'a Problem> {
    let mut problems = catalogue.course();
    problems
        .retain(|problem| problem.metadata.techniques.first().is_some_and(|it| it == technique));
    problems
}

/// The table of all techniques, for `docs/techniques.md`.
pub fn techniques(catalogue: &Catalogue, language: Language) -> Result<String> {
    let mut table =
        language.pick("| Technique | Problems |", "| 专题 | 题目 |").to_owned() + "\n|---|---|\n";
    for technique in &catalogue.techniques {
        let problems = teaching(catalogue, technique);
        table += &format!(
            "| {} | {} |\n",
            technique_link(catalogue, technique, "techniques", language)?,
            problems.iter().map(|problem| link(problem, "../crates", language)).join(", ")
        );
    }
    Ok(table)
}

/// The table of one technique's problems, for its page.
pub fn problems_of(catalogue: &Catalogue, technique: &str, language: Language) -> String {
    let heading = language.pick("| Problem | Title | Level |", "| 题号 | 标题 | 难度 |");
    let mut rows = teaching(catalogue, technique).into_iter().map(|problem| {
        let link = link(problem, "../../crates", language);
        format!("| {link} | {} | {} |", title(problem, language), problem.metadata.level)
    });
    format!("{heading}\n|---|---|--:|\n{}", rows.join("\n"))
}

/// The C++ program for a problem, for a technique's page.
pub fn program(catalogue: &Catalogue, id: &str, language: Language) -> Result<String> {
    let source = cpp::source(catalogue.find(id)?, language)?;
    Ok(fenced("cpp", &source.with_context(|| format!("{id} has no {CPP_FILE}"))?))
}
