//! `cargo xtask explain`: the reference's story of one case.

mod picture;
mod steps;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use console::style;
use judge::refused;
use jury_protocol::{Refusal, Story};

use crate::catalogue::Catalogue;
use crate::files::{read_text, Destination};
use crate::jury;
use crate::terminal::{self, excerpt};
use crate::Status;
use steps::Selection;

const PIPED_WIDTH: usize = 100;

#[derive(clap::Args)]
#[command(
    after_help = "Marked cells, such as those that a move changed, are coloured on a terminal \
and\n[bracketed] elsewhere.

Examples:
  cargo xtask explain hdu1429 mine.in --case 2
  cargo xtask gen hdu1430 --cases 1 | cargo xtask explain hdu1430 - --svg moves.svg"
)]
pub struct Args {
    /// The problem
    id: String,
    /// The input; - is standard input
    file: PathBuf,
    /// Which of the input's cases, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    case: u32,
    /// Show the frames FIRST-LAST, one frame N, or all [default: a long story's middle is left out]
    #[arg(long, value_name = "RANGE", value_parser = Selection::parse)]
    frames: Option<Selection>,
    /// Also draw the frames in FILE
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let problem = catalogue.find(&args.id)?;
    let input = read_text(&args.file)?;
    let svg = args.svg.as_deref().map(Destination::claim).transpose()?;
    let mut jury = jury::build_and_start(&catalogue, problem)?;
    let story = match jury.explain(&input, args.case as usize)? {
        Ok(story) => story,
        Err(Refusal::Invalid(rule)) => {
            note!("error: {} is invalid: {}", args.file.display(), excerpt(&rule, 5));
            return Ok(Status::Failed);
        }
        Err(refusal) => return Err(refused(refusal)),
    };

    let mut title = format!("{} {}, case {}", problem.id, problem.metadata.title, args.case);
    title.extend(jury.validate(&input)?.ok().map(|cases| format!(" of {cases}")));
    let parts = steps::select(&story, args.frames)?;
    let ending = ending(&story);
    let width = terminal::width().unwrap_or(PIPED_WIDTH);
    say!("{}\n", style(&title).bold())?;
    terminal::print(&text::render(&parts, width, console::colors_enabled()))?;
    for line in ending.iter().flat_map(|sentence| terminal::wrap(sentence, width)) {
        say!("{line}")?;
    }
    if let Some(file) = svg {
        file.write(&picture::render(&title, &parts, &ending))?;
    }
    Ok(Status::Passed)
}

/// The notes, and then the result.
fn ending(story: &Story) -> Vec<String> {
    let mut lines = story.notes.clone();
    if !story.solvable {
        lines.push("There is no solution.".to_owned());
    } else if story.cost() > 0 {
        lines.push(format!("Total: {}", steps::amount(story.cost(), &story.unit)));
    }
    let answer = story.answer.trim_end();
    if answer.contains('\n') {
        lines.push("Answer:".to_owned());
        lines.extend(excerpt(answer, 40).lines().map(str::to_owned));
    } else {
        lines.push(format!(
            "Answer: {}",
            if answer.is_empty() { "(an empty line)" } else { answer }
        ));
    }
    lines
}
