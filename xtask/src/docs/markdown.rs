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
    if !(is_short(&input) && is_short(&output)) {
        return Ok(language.pick(format!("Counterexample: {link}.\n"), format!("反例：{link}。\n")));
    }
    let answer = match output.trim().lines().exactly_one() {
        Ok(line) if !line.contains('`') && !problem.metadata.checker => language
            .pick(format!("The right output is `{line}`.\n"), format!("正确输出是 `{line}`。\n")),
        _ => {
            language.pick("A right output:\n\n", "正确的输出：\n\n").to_owned()
                + &fenced("text", &output)
        }
    };
    let opening = language.pick(format!("Counterexample, {link}:"), format!("反例 {link}："));
    Ok(format!("{opening}\n\n{}\n{answer}", fenced("text", &input)))
}
