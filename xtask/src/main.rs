//! `cargo xtask`: one module for each command, over one catalogue and one runner.

#![allow(dead_code)]

#[macro_use]
mod terminal;

mod build;
mod bundle;
mod catalogue;
mod files;
mod fixtures;
mod interrupt;
mod judge;
mod jury;
mod parallel;
mod peer;
mod program;
mod runner;
mod verify;

use std::process::ExitCode;

use clap::Parser;

/// Builds, verifies, bundles, stresses and explains the solvers.
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "An ID may be written hdu1429, HDU1429 or hdu-1429.\n\
                  Exit status: 0 all is well, 1 something failed its check, 2 the call was wrong."
)]
enum Command {
    /// Run solvers on their fixtures and print a table of verdicts
    Verify(verify::Args),
    /// Turn solvers into single files that a judge takes
    Bundle(bundle::Args),
}

/// How a command ended, from best to worst. A command that returns an error is `Misused`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Misused = 2,
}

fn main() -> ExitCode {
    // Before anything else: the supervisor must stay small.
    if runner::supervisor::is_requested() {
        return runner::supervisor::serve();
    }
    let result = match Command::parse() {
        Command::Verify(args) => verify::run(args),
        Command::Bundle(args) => bundle::run(args),
    };
    match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(_) if interrupt::happened() => ExitCode::from(interrupt::EXIT_STATUS),
        Err(error) => {
            note!("error: {error:#}");
            let failed = error.is::<build::DoesNotCompile>() || error.is::<peer::Died>();
            ExitCode::from(if failed { Status::Failed } else { Status::Misused } as u8)
        }
    }
}
