//! `serve`: a built site, for this computer or the classroom.

use std::path::PathBuf;

use anyhow::Result;
use common::Status;
use site_server::{Audience, Server};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridkit serve site
  gridkit serve site --classroom")]
pub struct Args {
    /// The site's folder
    dir: PathBuf,
    /// Let other computers of the network open it too
    #[arg(long)]
    classroom: bool,
    /// The port to serve on; 0 is any free one
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,
}

pub fn run(args: Args) -> Result<Status> {
    let audience = if args.classroom { Audience::Classroom } else { Audience::ThisComputer };
    Server::bind(args.port, audience)?.serve(&args.dir)?;
    Ok(Status::Passed)
}
