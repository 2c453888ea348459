//! `cargo xtask explain`: the reference's story of one case.

use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use judge::refused;
use jury_protocol::Refusal;

use crate::catalogue::Catalogue;
use crate::files::{read_text, Destination};
use crate::replay::{run_fast_solver, Replay, Selection};
use crate::terminal::excerpt;
use crate::{jury, Status};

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
    let our_answer = |alone: &str| run_fast_solver(problem, alone);
    let replay = match Replay::of(&mut jury, problem, &input, args.case as usize, our_answer)? {
        Ok(replay) => replay,
        Err(Refusal::Invalid(rule)) => {
            note!("error: {} is invalid: {}", args.file.display(), excerpt(&rule, 5));
            return Ok(Status::Failed);
        }
        Err(refusal) => return Err(refused(refusal)),
    };
    replay.print_frames(args.frames)?;
    if let Some(file) = svg {
        file.write(&replay.svg(args.frames)?)?;
    }
    Ok(Status::Passed)
}
