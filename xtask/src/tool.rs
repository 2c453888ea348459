//! The commands with heavy dependencies. Each is a program in `tools/`, which is compiled only
//! when its command is first used. Its flags are declared here in xtask, so `--help` needs no build.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use crate::{build, status, Status};

/// Builds the tool, and hands it the command's arguments.
pub fn run(package: &str) -> Result<Status> {
    let mut tool = Command::new(build::tool(package)?);
    hand_over(tool.args(env::args_os().skip(2))).with_context(|| format!("cannot start {package}"))
}

/// The `main` of a tool.
pub fn main<Args: clap::Args>(command: fn(Args) -> Result<Status>) -> ExitCode {
    status::main(|| {
        let flags = Args::augment_args(clap::Command::new("tool")).get_matches();
        command(Args::from_arg_matches(&flags)?)
    })
}

/// The tool takes this process's place, so that a signal reaches it.
#[cfg(unix)]
fn hand_over(tool: &mut Command) -> Result<Status> {
    Err(std::os::unix::process::CommandExt::exec(tool).into())
}

#[cfg(not(unix))]
fn hand_over(tool: &mut Command) -> Result<Status> {
    // Ctrl-C reaches the tool too, which ends in good order.
    runner::interrupt::catch();
    std::process::exit(tool.status()?.code().unwrap_or(Status::Failed as i32))
}
