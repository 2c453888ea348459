//! The pages of one book, in the order of its sidebar.

use std::fs;

use anyhow::Result;
use common::catalogue::{Catalogue, Problem};
use common::files::read_text;
use common::language::Language;
use docs::stages::{self, Step};
use docs::{course, markdown};
use itertools::Itertools;

use super::start_page;

pub struct Contents<'a> {
    pub pages: Vec<Page<'a>>,
    language: Language,
}

pub struct Page<'a> {
    /// Its path in the book, without an ending: `problems/hdu1429`.
    pub name: String,
    /// Its path in the workspace, without the language and the ending: `crates/hdu1429/README`.
    pub source: String,
    /// As Markdown.
    pub title: String,
    pub text: String,
    pub kind: Kind<'a>,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Start,
    Introduction,
    Technique { level: u8 },
    Problem(&'a Problem),
    Reference,
}

impl<'a> Contents<'a> {
    pub fn of(catalogue: &'a Catalogue, language: Language) -> Result<Self> {
        let read =
            |name: &str, source: &str, kind| Page::read(catalogue, language, name, source, kind);
        let problem_page = |problem: &'a Problem| -> Result<Page> {
            let (name, source) = (format!("problems/{}", problem.id), lesson_source(problem));
            let title = format!("{} {}", problem.name(), course::title(problem, language));
            let kind = Kind::Problem(problem);
            let text = read(&name, &source, kind)?.map_or(format!("# {title}\n"), |page| page.text);
            Ok(Page { name, source, title, text, kind })
        };
        let mut pages = Vec::from_iter(read("techniques", "docs/techniques", Kind::Introduction)?);
        let stages = stages::of(catalogue);
        pages.insert(0, start_page::of(catalogue, &stages, language));
        let technique_page = |technique: &str, kind| {
            let name = format!("techniques/{technique}");
            read(&name, &format!("docs/{name}"), kind)
        };
        for stage in &stages {
            for step in &stage.steps {
                pages.extend(match *step {
                    Step::Technique(name) => {
                        technique_page(name, Kind::Technique { level: stage.level })?
                    }
                    Step::Problem(problem) => Some(problem_page(problem)?),
                });
            }
        }
        for name in &catalogue.techniques {
            if catalogue.problems.iter().all(|it| !it.metadata.techniques.contains(name)) {
                pages.extend(technique_page(name, Kind::Reference)?);
            }
        }

        pages.extend(read("about", "README", Kind::Reference)?);
        for name in reference_names(catalogue)?.iter().filter(|&name| name != "techniques") {
            pages.extend(read(name, &format!("docs/{name}"), Kind::Reference)?);
        }
        pages.extend(read("library", "shared/gridkit/README", Kind::Reference)?);
        Ok(Self { pages, language })
    }

    /// mdBook's `SUMMARY.md`.
    pub fn summary(&self) -> String {
        let mut summary = "# Summary\n\n".to_owned();
        for (level, pages) in &self.pages.iter().chunk_by(|page| page.kind.level()) {
            let mut pages = pages.peekable();
            if let Some(level) = level {
                summary += &format!("- [{}]()\n", stages::level_name(level, self.language));
            } else if pages.peek().is_some_and(|page| matches!(page.kind, Kind::Reference)) {
                summary += self.language.pick("\n# Reference\n\n", "\n# 参考\n\n");
            }
            let indent = if level.is_some() { "  " } else { "" };
            summary.extend(pages.map(|it| format!("{indent}- [{}]({}.md)\n", it.title, it.name)));
        }
        summary
    }
}

impl Kind<'_> {
    /// That of its stage, if it is part of the course.
    fn level(self) -> Option<u8> {
        match self {
            Self::Technique { level } => Some(level),
            Self::Problem(problem) => Some(problem.metadata.level),
            _ => None,
        }
    }
}

impl<'a> Page<'a> {
    /// In the other language, if it has not been written in this one.
    fn read(
        catalogue: &Catalogue,
        language: Language,
        name: &str,
        source: &str,
        kind: Kind<'a>,
    ) -> Result<Option<Self>> {
        let paths = [language, language.other()].map(|it| catalogue.root.join(it.file(source)));
        let Some(path) = paths.iter().find(|path| path.exists()) else { return Ok(None) };
        let text = read_text(path)?;
        let title = match source {
            "README" => language.pick("About gridkit", "关于 gridkit").to_owned(),
            "shared/gridkit/README" => language.pick("The library", "gridkit 库").to_owned(),
            _ => markdown::title(&text).map_or_else(|| markdown::escape(name), str::to_owned),
        };
        Ok(Some(Self { name: name.to_owned(), source: source.to_owned(), title, text, kind }))
    }
}

pub fn lesson_source(problem: &Problem) -> String {
    format!("crates/{}/README", problem.folder.file_name().unwrap_or_default().to_string_lossy())
}

/// The pages in `docs/`, in the order of the README's table.
fn reference_names(catalogue: &Catalogue) -> Result<Vec<String>> {
    let readme = read_text(&catalogue.root.join("README.md"))?;
    let files = fs::read_dir(catalogue.docs())?.flatten().map(|entry| entry.file_name());
    let name = |file: &str| Some(file.strip_suffix(".md")?.trim_end_matches(".zh").to_owned());
    let place = |name: &String| readme.rfind(&format!("(docs/{name}.md)")).unwrap_or(usize::MAX);
    Ok(files
        .filter_map(|file| name(file.to_str()?))
        .sorted()
        .dedup()
        .sorted_by_key(place)
        .collect())
}
