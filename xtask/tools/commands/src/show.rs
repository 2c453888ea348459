//! `show`: a statement without spoilers, or the one spoiler that is asked for.

use anyhow::{ensure, Context, Result};
use clap::builder::RangedU64ValueParser;
use console::style;
use itertools::Itertools;

use common::catalogue::{Catalogue, CPP_FILE};
use common::files::shown;
use common::language::Language;
use common::{built_in, Status};
use docs::lesson::{self, plain_blocks, Lesson, HINT_COUNT};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridkit show hdu1429
  gridkit show hdu1429 --lang zh --hint 1
  gridkit show hdu1429 --code > hdu1429.cpp")]
pub struct Args {
    /// The problem
    id: String,
    /// Print this hint in place of the statement; each gives away more than the one before
    #[arg(long, value_name = "N", group = "part")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=HINT_COUNT as u64))]
    hint: Option<usize>,
    /// Print the method, with its proof and pitfalls
    #[arg(long, group = "part")]
    method: bool,
    /// Print the textbook solver, in C++
    #[arg(long, group = "part")]
    code: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let (problem, language) = (catalogue.find(&args.id)?, Language::current());
    if args.code {
        let source = docs::cpp::source(problem, language)?;
        let source = source.with_context(|| format!("{} has no {CPP_FILE}", problem.id))?;
        say!("{}", source.trim_end())?;
        return Ok(Status::Passed);
    }
    let path = lesson::path(problem, language);
    let is_written = built_in::files_in(&problem.folder).contains(&path);
    ensure!(is_written, "{} has no statement yet: write {}", problem.id, shown(&path));
    let page = built_in::read(&path)?;
    let lesson = Lesson::parse(&page);
    let part = match args.hint {
        Some(number) => (lesson.hints.get(number - 1).copied())
            .with_context(|| format!("{} has no hint {number}", shown(&path)))?,
        None if args.method => Some(&page[lesson.method])
            .filter(|it| !it.is_empty())
            .with_context(|| format!("{} has no section after its hints", shown(&path)))?,
        None => lesson.statement.with_context(|| {
            format!("{} has no folded hint to mark the end of its statement", shown(&path))
        })?,
    };
    let switch = language.switch("README");
    let mut blocks = (plain_blocks(part).into_iter().filter(|block| block.text != switch))
        .map(|it| if it.is_heading { style(it.text).bold().to_string() } else { it.text });
    say!("{}", blocks.join("\n\n"))?;
    Ok(Status::Passed)
}
