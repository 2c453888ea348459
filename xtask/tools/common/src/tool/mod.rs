//! The commands that are programs of their own in `tools/`. Each is compiled when it is first used,
//! so `cargo xtask verify` waits for none. The flags of the slowest to compile are declared here, so
//! that `--help` needs no build.

pub mod bundle;
pub mod export;
pub mod site;

use std::process::ExitCode;

use anyhow::Result;

use crate::{status, Status};

/// A command as `--help` lists it.
pub struct Summary {
    pub name: &'static str,
    pub about: &'static str,
}

/// The commands that the program `gridkit` has too.
pub const SHARED: [Summary; 9] = [
    Summary { name: "list", about: "List the problems with their techniques and limits" },
    Summary { name: "show", about: "Print a statement without spoilers, or one hint" },
    Summary {
        name: "judge",
        about: "Test your source file, or a whole class's, and say why it fails",
    },
    Summary { name: "stress", about: "Search for an input that breaks a solution, and shrink it" },
    Summary { name: "gen", about: "Print a generated input" },
    Summary {
        name: "validate",
        about: "Check that inputs keep the statement's bounds and promises",
    },
    Summary {
        name: "explain",
        about: "Show, step by step, why the answer to a case is what it is",
    },
    Summary { name: "solve", about: "Print our answer to an input" },
    Summary { name: "serve", about: "Serve a built site, to this computer or the classroom" },
];

pub const AFTER_HELP: &str = "An ID may be written hdu1429, HDU1429 or hdu-1429.
Exit status: 0 all is well, 1 something failed its check, 2 the call was wrong.";

/// The `main` of the tool behind `cargo xtask NAME`.
pub fn main<Args: clap::Args>(name: &str, command: fn(Args) -> Result<Status>) -> ExitCode {
    status::main(|| {
        let parser = clap::Command::new("tool").bin_name(format!("cargo xtask {name}"));
        command(Args::from_arg_matches(&Args::augment_args(parser).get_matches())?)
    })
}
