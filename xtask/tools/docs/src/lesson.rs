//! A problem's README: the statement, then folded hints, then the rest of the lesson.

use std::ops::Range;
use std::path::PathBuf;

use common::catalogue::Problem;
use common::language::Language;
use itertools::Itertools;
use pulldown_cmark::{Event, Tag};

use crate::markdown;

pub const HINT_COUNT: usize = 3;
const HINT_START: &str = "<details>";
const HINT_END: &str = "</details>";
const LINKS_BLOCK: &str = "<!-- generated: links";

/// The parts of a lesson, which a student opens one at a time, as Markdown.
pub struct Lesson<'a> {
    /// All before the section that holds the first hint. Without a hint there is no telling where
    /// the spoilers begin.
    pub statement: Option<&'a str>,
    pub hints: Vec<&'a str>,
    /// The place of all sections after the hints, but for a last one that only has the links.
    pub method: Range<usize>,
}

pub fn path(problem: &Problem, language: Language) -> PathBuf {
    problem.folder.join(language.file("README"))
}

impl<'a> Lesson<'a> {
    pub fn parse(page: &'a str) -> Self {
        let html = markdown::places(page, |tag| *tag == Tag::HtmlBlock);
        let Some(first) = html.into_iter().find(|place| page[place.clone()].contains(HINT_START))
        else {
            return Self { statement: None, hints: Vec::new(), method: page.len()..page.len() };
        };
        let sections = markdown::section_starts(page);
        let (before, after) = sections.split_at(sections.partition_point(|&it| it < first.start));
        let end = after.first().copied().unwrap_or(page.len());
        let hints = page[first.start..end].split(HINT_START).skip(1).filter_map(|fold| {
            let (fold, _) = fold.split_once(HINT_END)?;
            Some(fold.split_once("</summary>").map_or(fold, |(_, hint)| hint).trim())
        });
        let statement = Some(&page[..before.last().copied().unwrap_or(first.start)]);
        let links = after.last().copied().filter(|&last| page[last..].contains(LINKS_BLOCK));
        Self { statement, hints: hints.collect(), method: end..links.unwrap_or(page.len()) }
    }
}

/// A paragraph, heading, list, table or example as a terminal shows it.
pub struct PlainBlock {
    pub text: String,
    pub is_heading: bool,
}

/// Markdown reads well as it is, but for what only a browser uses: comments, fences, and the marks
/// for bold text and escapes.
pub fn plain_blocks(page: &str) -> Vec<PlainBlock> {
    let mut events = markdown::parse(page).into_offset_iter().peekable();
    let mut blocks = Vec::new();
    while let Some((opening, place)) = events.next() {
        let inside = events.peeking_take_while(|(_, it)| it.start < place.end).collect_vec();
        let text = match opening {
            Event::Start(Tag::HtmlBlock) if page[place.clone()].starts_with("<!--") => continue,
            Event::Start(Tag::CodeBlock(_)) => {
                let lines = inside.iter().filter(|(event, _)| matches!(event, Event::Text(_)));
                lines.map(|(_, place)| &page[place.clone()]).collect()
            }
            _ => without_marks(page, place, &inside),
        };
        let is_heading = matches!(opening, Event::Start(Tag::Heading { .. }));
        blocks.push(PlainBlock { text: text.trim_end().to_owned(), is_heading });
    }
    blocks
}

fn without_marks(page: &str, block: Range<usize>, inside: &[(Event, Range<usize>)]) -> String {
    let marks = inside.iter().flat_map(|(event, Range { start, end })| match event {
        Event::Start(Tag::Strong) => vec![*start, start + 1, end - 2, end - 1],
        Event::Text(_) if page[..*start].ends_with('\\') => vec![start - 1],
        _ => Vec::new(),
    });
    let marks = marks.collect_vec();
    let kept =
        page[block.clone()].char_indices().filter(|it| !marks.contains(&(block.start + it.0)));
    kept.map(|(_, character)| character).collect()
}
