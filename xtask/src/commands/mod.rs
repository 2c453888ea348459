//! One module for each command.

mod bench;
pub mod bundle;
pub mod docs;
mod explain;
pub mod export;
mod generate;
mod judge;
mod list;
mod new;
mod show;
pub mod site;
mod stress;
mod validate;
mod verify;

use anyhow::Result;
use clap::Parser;

use crate::{tool, Status};

/// Builds, verifies, bundles, stresses and explains the solvers.
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "An ID may be written hdu1429, HDU1429 or hdu-1429.\n\
                  Exit status: 0 all is well, 1 something failed its check, 2 the call was wrong."
)]
enum Command {
    /// Print a statement without spoilers, or one hint
    Show(show::Args),
    /// Test your source file, or a whole class's, and say why it fails
    Judge(judge::Args),
    /// Run solvers on their fixtures and print a table of verdicts
    Verify(verify::Args),
    /// Turn solvers into single files that a judge takes
    Bundle(bundle::Args),
    /// Write problem packages for Hydro, DOMjudge or HUSTOJ
    Export(export::Args),
    /// Build the course as a web site that tests C++ in the browser
    Site(site::Args),
    /// Search for an input that breaks a solution, and shrink it
    Stress(stress::Args),
    /// Print a generated input
    Gen(generate::Args),
    /// Check that inputs keep the statement's bounds and promises
    Validate(validate::Args),
    /// Show, step by step, why the answer to a case is what it is
    Explain(explain::Args),
    /// Measure CPU time and memory, alone or against other programs
    Bench(bench::Args),
    /// List the problems with their techniques and limits
    List(list::Args),
    /// Start a new problem: two solvers, a jury, a lesson and a folder of fixtures
    New(new::Args),
    /// Write the parts of the docs and lessons that follow from metadata and fixtures
    Docs(docs::Args),
}

/// Runs the command that the process was started with.
pub fn run() -> Result<Status> {
    match Command::parse() {
        Command::Show(args) => show::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Bundle(_) => tool::run("xtask-bundle"),
        Command::Export(_) => tool::run("xtask-export"),
        Command::Site(_) => tool::run("xtask-site"),
        Command::Stress(args) => stress::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Bench(args) => bench::run(args),
        Command::List(args) => list::run(args),
        Command::New(args) => new::run(args),
        Command::Docs(args) => docs::run(args),
    }
}
