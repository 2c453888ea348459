//! `validate`: inputs against the statement.

use std::path::PathBuf;

use anyhow::Result;
use jury::protocol::Refusal;

use common::catalogue::Catalogue;
use common::terminal::{count, excerpt};
use common::{files, jury_process, Status};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridkit validate hdu1429 mine.in
  gridkit gen hdu1429 --size max | gridkit validate hdu1429 -")]
pub struct Args {
    /// The problem
    id: String,
    /// The inputs; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let problem = catalogue.find(&args.id)?;
    let inputs =
        args.files.iter().map(|file| files::read_text(file)).collect::<Result<Vec<_>>>()?;
    let mut jury = jury_process::build_and_start(&catalogue, problem)?;
    let mut status = Status::Passed;
    for (file, input) in args.files.iter().zip(inputs) {
        match jury.validate(&input)? {
            Ok(cases) => tell!("{}: valid, {}", file.display(), count(cases, "case"))?,
            Err(Refusal::Invalid(rule)) => {
                tell!("{}: invalid: {}", file.display(), excerpt(&rule, 5))?;
                status = Status::Failed;
            }
            Err(refusal) => return Err(refusal.into()),
        }
    }
    Ok(status)
}
