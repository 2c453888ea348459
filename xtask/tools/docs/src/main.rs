//! `cargo xtask docs`: all in the docs that follows from metadata, fixtures and measurements.

#[macro_use]
extern crate common;

mod blocks;
mod examples;
mod gains;
mod lesson_blocks;
mod pitfalls;

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use docs::course;

use blocks::Block;
use common::catalogue::{Catalogue, Problem};
use common::destination::{signature, Destination};
use common::files::{read_text, shown};
use common::language::Language;
use common::terminal::count;
use common::Status;
use gains::Gains;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  cargo xtask docs
  cargo xtask docs --check")]
struct Args {
    /// Only these problems' lessons [default: every page]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Write nothing, and fail if a page is out of date
    #[arg(long)]
    check: bool,
}

/// A file as it should be.
struct Page {
    path: PathBuf,
    text: String,
    /// All of it is generated. Otherwise people write it, and only its blocks are.
    is_whole: bool,
}

fn main() -> ExitCode {
    common::tool::main("docs", run)
}

fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let gains = Gains::load(&catalogue)?;
    let problems =
        if args.ids.is_empty() { catalogue.course() } else { catalogue.select(&args.ids)? };
    let (mut pages, mut status) = (Vec::new(), Status::Passed);
    if args.ids.is_empty() {
        pages.extend(whole_pages(&catalogue)?);
        pages.extend(course_pages(&catalogue, &gains)?);
    }
    for (problem, language) in itertools::iproduct!(problems, Language::ALL) {
        let Some(page) = lesson_page(&catalogue, &gains, problem, language)? else { continue };
        for gap in lesson_blocks::gaps(problem, &page.text) {
            say!("{} {gap}", shown(&page.path))?;
            status = Status::Failed;
        }
        pages.push(page);
    }

    let mut fresh = 0;
    for page in pages {
        if read_text(&page.path).is_ok_and(|old| old == page.text) {
            fresh += 1;
        } else if args.check {
            say!("{} is out of date: run `cargo xtask docs`", shown(&page.path))?;
            status = Status::Failed;
        } else {
            page.write()?;
        }
    }
    say!("{} up to date", count(fresh, "page"))?;
    Ok(status)
}

fn whole_pages(catalogue: &Catalogue) -> Result<Vec<Page>> {
    let page = |name: String, body: String| Page {
        path: catalogue.docs().join(name),
        text: format!(
            "<!-- {} docs, from crates/*/Cargo.toml. Edit those. -->\n\n{body}",
            signature()
        ),
        is_whole: true,
    };
    let mut pages = Vec::new();
    for language in Language::ALL {
        pages.push(page(language.file("problems"), course::problems_page(catalogue, language)));
        pages.push(page(language.file("pitfalls"), pitfalls::page(catalogue, language)?));
    }
    Ok(pages)
}

fn course_pages(catalogue: &Catalogue, gains: &Gains) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    pages.extend(Page::filled(catalogue.docs().join("performance.md"), |block| {
        Ok((block.name == "gains").then(|| gains.table(catalogue)))
    })?);
    for language in Language::ALL {
        pages.extend(Page::filled(catalogue.docs().join(language.file("techniques")), |block| {
            (block.name == "techniques")
                .then(|| course::techniques(catalogue, language))
                .transpose()
        })?);
        for technique in &catalogue.techniques {
            let path = course::technique_path(catalogue, technique, language);
            pages.extend(Page::filled(path, |block| match block {
                Block { name: "program", subject } => {
                    course::program(catalogue, subject, language).map(Some)
                }
                Block { name: "problems", .. } => {
                    Ok(Some(course::problems_of(catalogue, technique, language)))
                }
                _ => Ok(None),
            })?);
        }
    }
    Ok(pages)
}

fn lesson_page(
    catalogue: &Catalogue,
    gains: &Gains,
    problem: &Problem,
    language: Language,
) -> Result<Option<Page>> {
    let path = docs::lesson::path(problem, language);
    let written = read_text(&path).and_then(|it| blocks::fill(&it, |_| Ok(Some(String::new()))));
    let has_unconfirmed_mark =
        written.is_ok_and(|it| it.contains(language.pick("unconfirmed", "未确认")));
    let parts = lesson_blocks::Parts { catalogue, gains, problem, language, has_unconfirmed_mark };
    Page::filled(path, |block| parts.render(block))
}

impl Page {
    /// The page at `path` with its blocks filled in, if there is such a page.
    fn filled(
        path: PathBuf,
        render: impl Fn(Block) -> Result<Option<String>>,
    ) -> Result<Option<Self>> {
        if !path.exists() {
            return Ok(None);
        }
        let text = blocks::fill(&read_text(&path)?, render).with_context(|| shown(&path))?;
        Ok(Some(Self { path, text, is_whole: false }))
    }

    fn write(&self) -> Result<()> {
        let name = shown(&self.path);
        if self.is_whole {
            Destination::claim(&self.path)?.write(&self.text)?;
        } else {
            fs::write(&self.path, &self.text).with_context(|| format!("cannot write {name}"))?;
        }
        say!("wrote {name}")
    }
}
