//! Plain text and fixtures as Markdown.

use anyhow::Result;
use itertools::Itertools;

use crate::catalogue::{Catalogue, Problem};
use crate::files::read_text;
use crate::fixtures::Fixture;
use crate::language::Language;

/// A counterexample is shown in place if its input and output each fit this many lines and columns.
const INLINE_LINES: usize = 24;
const INLINE_COLUMNS: usize = 100;

/// Plain text as one line of Markdown. Code in backticks stays code.
pub fn escape(text: &str) -> String {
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

/// A web address, to go between `<` and `>`.
pub fn address(url: &str) -> String {
    url.replace('|', "%7C")
        .replace('<', "%3C")
        .replace('>', "%3E")
        .replace(char::is_whitespace, "%20")
}

/// The fence is longer than any run of backticks in the text. Blank lines at its end are kept,
/// since some outputs must have them.
pub fn fenced(syntax: &str, text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{syntax}\n{}\n{fence}\n", text.strip_suffix('\n').unwrap_or(text))
}

/// The texts of one of our fixtures.
pub struct Case {
    pub input: String,
    pub output: String,
}

impl Case {
    pub fn read(catalogue: &Catalogue, problem: &Problem, name: &str) -> Result<Self> {
        let fixture = Fixture::at(&catalogue.fixtures().join(&problem.id), name).whole()?;
        Ok(Self { input: read_text(&fixture.input)?, output: read_text(&fixture.output)? })
    }
}

/// `root` leads from the page to the workspace's folder.
pub fn counterexample(
    catalogue: &Catalogue,
    problem: &Problem,
    name: &str,
    root: &str,
    language: Language,
) -> Result<String> {
    let Case { input, output } = Case::read(catalogue, problem, name)?;
    let link = format!("[`{name}`]({root}/fixtures/{}/{name}.in)", problem.id);
    let is_short = |text: &str| {
        text.lines().count() <= INLINE_LINES && text.lines().all(|it| it.len() <= INLINE_COLUMNS)
    };
    let is_pitfall = problem.metadata.pitfalls.iter().any(|pitfall| pitfall.fixture == name);
    let label = if !is_pitfall && problem.metadata.too_slow_for_textbook.iter().any(|it| it == name)
    {
        language.pick("Too hard for the textbook solver", "能卡掉经典做法的数据")
    } else {
        language.pick("Counterexample", "反例")
    };
    if !(is_short(&input) && is_short(&output)) {
        return Ok(language.pick(format!("{label}: {link}.\n"), format!("{label}：{link}。\n")));
    }
    let answer = match output.trim().lines().exactly_one() {
        Ok(line) if !line.contains('`') && !problem.metadata.checker => language
            .pick(format!("The right output is `{line}`.\n"), format!("正确输出是 `{line}`。\n")),
        _ => format!("{}\n\n{}", output_label(problem, language), fenced("text", &output)),
    };
    let opening = language.pick(format!("{label}, {link}:"), format!("{label} {link}："));
    Ok(format!("{opening}\n\n{}\n{answer}", fenced("text", &input)))
}

pub fn output_label(problem: &Problem, language: Language) -> &'static str {
    if problem.metadata.checker {
        language.pick("One right output:", "一种正确的输出：")
    } else {
        language.pick("Output:", "输出：")
    }
}
