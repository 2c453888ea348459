//! `docs/pitfalls.md`.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::examples::counterexample;
use common::catalogue::{Catalogue, Pitfall};
use common::language::Language;
use docs::{course, markdown::escape};
use judge::messages::chinese;

pub fn page(catalogue: &Catalogue, language: Language) -> Result<String> {
    let text = |english: &str| escape(&language.pick(english.to_owned(), chinese(english)));
    let mut page = format!(
        "# {}\n\n{}\n\n{}\n",
        language.pick("Pitfalls", "能 AC 的错误做法"),
        language.switch("pitfalls"),
        language.pick(
            "Judges accept these shortcuts, but each is wrong or too slow on valid input. `gridkit judge` tries\n\
            your program on their counterexamples. This page gives methods away, so solve a problem first.",
            "下面这些写法在 OJ 上都能 AC，但遇到某些合法数据就会答错或超时。`gridkit judge` 会用这些反例测试你的程序。本页涉及做法，建议做完题再看。",
        )
    );
    for problem in catalogue.problems.iter().filter(|it| !it.metadata.pitfalls.is_empty()) {
        page += &format!("\n## {}: {}\n", problem.id, course::title(problem, language));
        for Pitfall { shortcut, fixture } in &problem.metadata.pitfalls {
            let shown = counterexample(catalogue, problem, fixture, "..", language)
                .with_context(|| format!("in a pitfall of {}", problem.id))?;
            page += &format!(
                "\n{} {}\n\n{shown}",
                language.pick("**Shortcut:**", "**写法：**"),
                text(shortcut)
            );
        }
    }
    page += language.pick(
        "\n## Unconfirmed facts\n\nNo statement that we could read backs these.\n\n| Problem | Unconfirmed |\n|---|---|\n",
        "\n## 未确认的信息\n\n这些信息在我们能读到的题面里都没有依据。\n\n| 题号 | 未确认的内容 |\n|---|---|\n",
    );
    for problem in catalogue.problems.iter().filter(|it| !it.metadata.unconfirmed.is_empty()) {
        let facts = problem.metadata.unconfirmed.iter().map(|fact| text(fact)).join("<br>");
        page += &format!("| {} | {facts} |\n", problem.id);
    }
    Ok(page)
}
