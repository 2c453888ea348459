//! `cargo xtask show`: a statement without spoilers, or one hint.

use anyhow::{ensure, Context, Result};
use clap::builder::RangedU64ValueParser;
use console::style;
use itertools::Itertools;

use crate::catalogue::Catalogue;
use crate::files::{read_text, shown};
use crate::language::Language;
use crate::lesson::{self, Lesson, HINT_COUNT};
use crate::Status;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo xtask show hdu1429
  cargo xtask show hdu1429 --lang zh --hint 1")]
pub struct Args {
    /// The problem
    id: String,
    /// English or Chinese
    #[arg(long, value_enum, default_value_t = Language::English)]
    lang: Language,
    /// Print this hint in place of the statement; each gives away more than the one before
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=HINT_COUNT as u64))]
    hint: Option<usize>,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let problem = catalogue.find(&args.id)?;
    let path = lesson::path(problem, args.lang);
    ensure!(path.exists(), "{} has no statement yet: write {}", problem.id, shown(&path));
    let page = read_text(&path)?;
    let lesson = Lesson::parse(&page);
    let part = match args.hint {
        Some(number) => (lesson.hints.get(number - 1).copied())
            .with_context(|| format!("{} has no hint {number}", shown(&path)))?,
        None => lesson.statement.with_context(|| {
            format!("{} has no folded hint to mark the end of its statement", shown(&path))
        })?,
    };
    say!("{}", for_terminal(part, &args.lang.switch("README")))?;
    Ok(Status::Passed)
}

/// Markdown reads well as it is, but for what only a browser uses. Examples stay flush left, so
/// that they can be copied.
fn for_terminal(markdown: &str, language_switch: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    let mut in_code = false;
    for line in markdown.lines().map(str::trim_end) {
        let follows_a_gap = lines.last().is_none_or(String::is_empty);
        if line.starts_with("```") {
            in_code = !in_code;
        } else if in_code {
            lines.push(line.to_owned());
        } else if line.starts_with('#') {
            lines.push(style(unescaped(line)).bold().to_string());
        } else if !(line.starts_with("<!--")
            || line == language_switch
            || (line.is_empty() && follows_a_gap))
        {
            lines.push(unescaped(line));
        }
    }
    lines.join("\n").trim_end().to_owned()
}

/// Without the backslashes and asterisks that only steer Markdown. Code in backticks has none.
fn unescaped(line: &str) -> String {
    let plain = |text: &str| {
        let unescape =
            |text: String, mark: char| text.replace(&format!("\\{mark}"), &mark.to_string());
        "*_[]<>|#".chars().fold(text.replace("**", ""), unescape)
    };
    let parts = line.split('`').zip([false, true].into_iter().cycle());
    parts.map(|(part, is_code)| if is_code { part.to_owned() } else { plain(part) }).join("`")
}
