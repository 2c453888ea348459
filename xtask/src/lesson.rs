//! A problem's README: the statement, then folded hints, then the rest of the lesson.

use std::path::PathBuf;

use crate::catalogue::Problem;
use crate::language::Language;

pub const HINT_COUNT: usize = 3;
const HINT_START: &str = "<details>";
const HINT_END: &str = "</details>";

/// The parts of a lesson that a student may see before solving, as Markdown.
pub struct Lesson<'a> {
    /// All before the section that holds the first hint. Without a hint there is no telling where
    /// the spoilers begin.
    pub statement: Option<&'a str>,
    pub hints: Vec<&'a str>,
}

pub fn path(problem: &Problem, language: Language) -> PathBuf {
    problem.folder.join(language.file("README"))
}

impl<'a> Lesson<'a> {
    /// Where the section after the hints begins. Without one, the page's end.
    pub fn start_of_spoilers(page: &str) -> usize {
        let after_hints = |hint| Some(hint + page[hint..].find("\n## ")?);
        page.find(HINT_START).and_then(after_hints).unwrap_or(page.len())
    }

    pub fn parse(page: &'a str) -> Self {
        let Some((before, _)) = page.split_once(HINT_START) else {
            return Self { statement: None, hints: Vec::new() };
        };
        let (statement, after) = page.split_at(before.rfind("\n## ").unwrap_or(before.len()));
        let section = after.split("\n## ").find(|section| !section.is_empty()).unwrap_or(after);
        let hints = section.split(HINT_START).skip(1).filter_map(|fold| {
            let (fold, _) = fold.split_once(HINT_END)?;
            Some(fold.split_once("</summary>").map_or(fold, |(_, hint)| hint).trim())
        });
        Self { statement: Some(statement), hints: hints.collect() }
    }
}
