//! `explain`: the reference's replay of one case.

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use jury::protocol::Refusal;

use crate::replay::{Explanation, Selection};
use common::catalogue::Catalogue;
use common::destination::Destination;
use common::files::read_text;
use common::terminal::excerpt;
use common::{jury_process, Status};

#[derive(clap::Args)]
#[command(
    after_help = "Marked cells, such as those that a move changed, are coloured on a terminal \
and\n[bracketed] elsewhere.

Examples:
  gridkit explain hdu1429 mine.in --case 2
  gridkit gen hdu1430 --cases 1 | gridkit explain hdu1430 - --svg moves.svg"
)]
pub struct Args {
    /// The problem
    id: String,
    /// The input; - is standard input
    file: PathBuf,
    /// Which of the input's cases, counted from 1
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    case: u32,
    /// Show the frames FIRST-LAST, one frame N, or all [default: a long replay's middle is left out]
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
    let mut jury = jury_process::build_and_start(&catalogue, problem)?;
    let replay = match Explanation::of(&mut jury, problem, &input, args.case as usize)? {
        Ok(replay) => replay,
        Err(Refusal::Invalid(rule)) => {
            note!("error: {} is invalid: {}", args.file.display(), excerpt(&rule, 5));
            return Ok(Status::Failed);
        }
        Err(refusal) => return Err(refusal.into()),
    };
    say!("{}", replay.text(args.frames)?)?;
    if let Some(file) = svg {
        file.write(&replay.svg(args.frames)?)?;
    }
    Ok(Status::Passed)
}
