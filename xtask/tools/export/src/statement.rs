//! A problem's lessons, cut into what a judge shows before and after solving.

use anyhow::{Context, Result};
use common::catalogue::{Catalogue, Problem};
use common::files::{read_text, shown};
use common::language::Language;
use docs::lesson::{self, Lesson};
use docs::{course, markdown};
use itertools::Itertools;

use crate::markup;

/// The sections that lead to other judges or other pages, and mean nothing on a coach's judge.
const ELSEWHERE: [&str; 4] = ["Other judges", "其他 OJ", "Next", "接下来"];

pub struct Texts {
    /// Chinese first, where there is such a lesson.
    pub pages: Vec<Page>,
    /// The techniques, by their ids and by their Chinese names.
    pub tags: Vec<String>,
}

/// One language's lesson. All is Markdown that needs no other file.
pub struct Page {
    pub language: Language,
    /// The list of the level, the limits and the source.
    pub facts: String,
    pub statement: Vec<Section>,
    pub editorial: Vec<Section>,
}

pub struct Section {
    pub heading: String,
    pub text: String,
}

impl Texts {
    pub fn read(catalogue: &Catalogue, problem: &Problem) -> Result<Self> {
        let languages = [Language::Chinese, Language::English].into_iter();
        let written =
            languages.filter(|&it| it == Language::English || lesson::path(problem, it).exists());
        let pages = written.map(|language| Page::read(problem, language)).try_collect()?;
        let chinese_name = |technique: &String| {
            let page = course::technique_path(catalogue, technique, Language::Chinese);
            markdown::title(&read_text(&page).ok()?).map(str::to_owned)
        };
        let techniques = &problem.metadata.techniques;
        let tags = techniques.iter().cloned().chain(techniques.iter().filter_map(chinese_name));
        Ok(Self { pages, tags: tags.collect() })
    }

    pub fn english(&self) -> &Page {
        self.pages.last().expect("it is always read")
    }
}

impl Page {
    fn read(problem: &Problem, language: Language) -> Result<Self> {
        let path = lesson::path(problem, language);
        let page = read_text(&path)?;
        let statement = Lesson::parse(&page).statement.with_context(|| {
            format!("{} has no folded hint to mark the end of its statement", shown(&path))
        })?;
        let (opening, statement_sections) = sections(statement);
        let switch = language.pick("中文", "English");
        let mut facts = opening.lines().filter(|line| !line.starts_with("# ") && *line != switch);
        Ok(Self {
            language,
            facts: facts.join("\n").trim().to_owned(),
            statement: statement_sections,
            editorial: sections(&page[statement.len()..]).1,
        })
    }

    /// The whole statement, without a title. A rule sets the facts apart, so that they do not read
    /// as part of the last section.
    pub fn statement_text(&self) -> String {
        format!("{}\n---\n\n{}\n", joined(&self.statement), self.facts)
    }
}

pub fn joined(sections: &[Section]) -> String {
    let whole = |Section { heading, text }: &Section| format!("## {heading}\n\n{text}\n");
    sections.iter().map(whole).join("\n")
}

/// The text before the first section, and the sections.
fn sections(markdown: &str) -> (String, Vec<Section>) {
    let markdown = markup::standing_alone(markdown);
    let starts = markdown::section_starts(&markdown);
    let opening = markdown[..starts.first().copied().unwrap_or(markdown.len())].to_owned();
    let section = |(start, end): (usize, usize)| {
        let (heading, text) = markdown[start..end].split_once('\n')?;
        let heading = heading.trim_start_matches('#').trim();
        (!ELSEWHERE.contains(&heading))
            .then(|| Section { heading: heading.to_owned(), text: text.trim().to_owned() })
    };
    let bounds = starts.iter().copied().chain([markdown.len()]).tuple_windows();
    (opening, bounds.filter_map(section).collect())
}

/// Such as `HDU 1429 胜利大逃亡(续)`.
pub fn title(problem: &Problem, language: Language) -> String {
    format!("{} {}", problem.name(), problem.metadata.title_in(language))
}
