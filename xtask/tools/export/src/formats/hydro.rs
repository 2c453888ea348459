//! Hydro: one zip, with a folder for each problem.

use anyhow::Result;
use common::catalogue::normalise_id;
use itertools::Itertools;
use serde_json::{json, Value};

use super::archive::Archive;
use super::yaml;
use crate::package::Package;
use crate::selection::{Group, Test};
use crate::statement::{joined, title};

const CHECKER_FILE: &str = "checker.cc";
const FULL_SCORE: usize = 100;

pub fn zip(packages: &[Package]) -> Result<Vec<u8>> {
    let mut archive = Archive::new();
    for package in packages {
        let Package { problem, texts, selection, checker, solutions, .. } = package;
        let name = normalise_id(&problem.id);
        let mut add = |path: &str, text: &str| archive.add(&format!("{name}/{path}"), text);
        let fields = json!({
            "pid": name,
            "title": title(problem, texts.pages[0].language),
            "tag": texts.tags,
            // Hydro's scale ends at 10, and ours at 5.
            "difficulty": 2 * problem.metadata.level,
        });
        add("problem.yaml", &yaml(&fields))?;
        for page in &texts.pages {
            let language = page.language.pick("en", "zh");
            add(&format!("problem_{language}.md"), &page.statement_text())?;
            add(&format!("solution/{language}.md"), &joined(&page.editorial))?;
        }
        add("testdata/config.yaml", &yaml(&settings(package)))?;
        for Test { stem, input, answer, .. } in &selection.tests {
            add(&format!("testdata/{stem}.in"), input)?;
            add(&format!("testdata/{stem}.out"), answer)?;
        }
        if let Some(checker) = checker {
            add(&format!("testdata/{CHECKER_FILE}"), checker)?;
        }
        solutions.iter().try_for_each(|it| add(&format!("std/{}", it.file), &it.source))?;
    }
    archive.finish()
}

fn settings(package: &Package) -> Value {
    let (limits, rate) = (package.limits, package.limits.hydro_jvm_memory_rate());
    // A subtask of its own would give points for printing the example.
    let group = |test: &Test| test.group.max(Group::Small);
    let groups = package.selection.tests.chunk_by(|a, b| group(a) == group(b)).collect_vec();
    let case = |Test { stem, .. }: &Test| json!({"input": format!("{stem}.in"), "output": format!("{stem}.out")});
    let subtask = |(index, tests): (usize, &&[Test])| {
        let score_up_to = |count: usize| FULL_SCORE * count / groups.len();
        json!({
            "id": index + 1,
            "score": score_up_to(index + 1) - score_up_to(index),
            "type": "min",
            "time": format!("{}ms", limits.time_for(tests[0].group).as_millis()),
            "cases": tests.iter().map(case).collect_vec(),
        })
    };
    json!({
        "type": "default",
        "time": format!("{}ms", limits.time.as_millis()),
        "memory": format!("{}m", limits.memory_mb),
        "memory_limit_rate": { "java": rate, "kt.jvm": rate },
        "checker_type": if package.checker.is_some() { "hustoj" } else { "default" },
        "checker": package.checker.as_ref().map(|_| CHECKER_FILE),
        "subtasks": groups.iter().enumerate().map(subtask).collect_vec(),
    })
}
