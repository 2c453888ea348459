//! `cargo xtask docs`: the pages that follow from the problems' metadata.

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::catalogue::{Catalogue, Pitfall, Problem};
use crate::files::{read_text, shown, Destination, SIGNATURE};
use crate::fixtures::Fixture;
use crate::Status;

const LEVELS: [&str; 5] = ["First steps", "Easy", "Middling", "Hard", "Hardest"];
/// A counterexample is shown in place if its input and output each fit this many lines and columns.
const INLINE_LINES: usize = 24;
const INLINE_COLUMNS: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo xtask docs
  cargo xtask docs --check")]
pub struct Args {
    /// Write nothing, and fail if a page is out of date
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let pages = [("problems.md", problems(&catalogue)), ("pitfalls.md", pitfalls(&catalogue)?)];
    let mut status = Status::Passed;
    for (name, body) in pages {
        let path = catalogue.root.join("docs").join(name);
        let page =
            format!("<!-- {SIGNATURE} docs, from crates/*/Cargo.toml. Edit those. -->\n\n{body}");
        if read_text(&path).is_ok_and(|old| old == page) {
            say!("{} is up to date", shown(&path))?;
        } else if args.check {
            say!("{} is out of date: run `cargo xtask docs`", shown(&path))?;
            status = Status::Failed;
        } else {
            Destination::claim(&path)?.write(&page)?;
            say!("wrote {}", shown(&path))?;
        }
    }
    Ok(status)
}

fn problems(catalogue: &Catalogue) -> String {
    let mut page = format!(
        "# The problems\n\n\
         All {}, in an order to learn them in. An id links to the solver and a title to the judge.\n\
         [Techniques](techniques.md) explains the methods. \"(unconfirmed)\" links to facts, such as\n\
         limits, that no statement backs.\n",
        catalogue.problems.len()
    );
    for (level, name) in (1..).zip(LEVELS) {
        let problems = catalogue.problems.iter().filter(|problem| problem.metadata.level == level);
        let rows = problems.sorted_by_key(|it| it.metadata.techniques.first()).map(row).join("");
        if !rows.is_empty() {
            page += &format!("\n## Level {level}: {}\n\n", name.to_lowercase());
            page += "| Solver | Title | Techniques | Limits | Mirrors |\n|---|---|---|---|---|\n";
            page += &rows;
        }
    }
    page
}

fn row(Problem { id, metadata, .. }: &Problem) -> String {
    let mut title = escape(&metadata.title);
    if !metadata.url.is_empty() {
        title = format!("[{title}](<{}>)", metadata.url.replace('|', "%7C").replace('>', "%3E"));
    }
    title.extend(metadata.chinese_title.iter().map(|chinese| format!(" {}", escape(chinese))));
    if !metadata.unconfirmed.is_empty() {
        title += " [(unconfirmed)](pitfalls.md#unconfirmed-facts)";
    }
    format!(
        "| [{id}](../crates/{id}/src/main.rs) | {title} | {} | {} | {} |\n",
        escape(&metadata.techniques.join(", ")),
        metadata.stated_limits().join(", "),
        escape(&metadata.mirrors.join(", ")),
    )
}

fn pitfalls(catalogue: &Catalogue) -> Result<String> {
    let mut page = "# Pitfalls\n\n\
        Judges accept these shortcuts, but each is wrong or too slow on valid input. To try a\n\
        program on a counterexample: `cargo xtask verify ID --cmd ./mine --only NAME`.\n"
        .to_owned();
    for problem in catalogue.problems.iter().filter(|it| !it.metadata.pitfalls.is_empty()) {
        page += &format!("\n## {}: {}\n", problem.id, escape(&problem.metadata.title));
        for pitfall in &problem.metadata.pitfalls {
            let section = counterexample(catalogue, &problem.id, pitfall);
            page += &section.with_context(|| format!("in a pitfall of {}", problem.id))?;
        }
    }
    page += "\n## Unconfirmed facts\n\nNo statement that we could read backs these.\n\n";
    page += "| Problem | Unconfirmed |\n|---|---|\n";
    for problem in catalogue.problems.iter().filter(|it| !it.metadata.unconfirmed.is_empty()) {
        page += &format!(
            "| {} | {} |\n",
            problem.id,
            problem.metadata.unconfirmed.iter().map(|fact| escape(fact)).join("<br>")
        );
    }
    Ok(page)
}

fn counterexample(catalogue: &Catalogue, id: &str, pitfall: &Pitfall) -> Result<String> {
    let name = &pitfall.fixture;
    let fixture = Fixture::at(&catalogue.fixtures().join(id), name).whole()?;
    let (input, output) = (read_text(&fixture.input)?, read_text(&fixture.output)?);
    let link = format!("[`{name}`](../fixtures/{id}/{name}.in)");
    let shortcut = format!("**Shortcut:** {}", escape(&pitfall.shortcut));
    let is_short = |text: &str| {
        text.lines().count() <= INLINE_LINES && text.lines().all(|it| it.len() <= INLINE_COLUMNS)
    };
    if !(is_short(&input) && is_short(&output)) {
        return Ok(format!("\n{shortcut}\n\nCounterexample: {link}.\n"));
    }
    let block = |text: &str| format!("```text\n{}\n```\n", text.trim_end());
    let answer = match output.trim().lines().exactly_one() {
        Ok(line) if !line.contains('`') => format!("The right output is `{line}`.\n"),
        _ => format!("A right output:\n\n{}", block(&output)),
    };
    Ok(format!("\n{shortcut}\n\nCounterexample, {link}:\n\n{}\n{answer}", block(&input)))
}

/// Plain text as one line of Markdown. Code in backticks stays code.
fn escape(text: &str) -> String {
    let mut in_code = false;
    let mut escaped = String::new();
    for character in text.split_whitespace().join(" ").chars() {
        in_code ^= character == '`';
        if character == '|' || (!in_code && r"\*_[]<>".contains(character)) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
