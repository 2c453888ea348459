//! `cargo xtask bundle`: a solver as one file that a judge takes.

use anyhow::{bail, Result};

use crate::Status;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> Result<Status> {
    bail!("bundle is not available yet")
}
