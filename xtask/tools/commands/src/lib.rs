//! The commands that the program `gridkit` and `cargo xtask` share. Each has a module.

#[macro_use]
extern crate common;

mod counterexample;
mod explain;
mod generate;
pub mod installed;
mod judge;
mod language;
mod list;
mod replay;
mod serve;
mod show;
mod solve;
mod stress;
mod validate;

use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;
use common::{program_name, tool, Status};

/// A course in search, and a judge that says why your program is wrong.
#[derive(Parser)]
#[command(name = "gridkit", version, after_help = tool::AFTER_HELP)]
enum Command {
    List(list::Args),
    Show(show::Args),
    Judge(judge::Args),
    Stress(stress::Args),
    Gen(generate::Args),
    Validate(validate::Args),
    Explain(explain::Args),
    Solve(solve::Args),
    Serve(serve::Args),
    /// Print a script with which a shell completes the commands and flags
    #[command(after_help = "Examples:
  gridkit completions powershell >> $PROFILE
  gridkit completions bash >> ~/.bashrc")]
    Completions {
        shell: Shell,
    },
}

/// The help is written for `gridkit`, and shown for the name that the program was called by.
fn parser() -> clap::Command {
    let name = program_name();
    let described = tool::SHARED.iter().fold(Command::command(), |parser, summary| {
        parser.mut_subcommand(summary.name, |command| command.about(summary.about))
    });
    let usage = format!("{name} judge [OPTIONS] [ID] PATH...");
    (described
        .arg(language::flag())
        .bin_name(&name)
        .mut_subcommand("judge", |judge| judge.override_usage(usage)))
    .mut_subcommands(|command| {
        let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        command.after_help(examples.replace("gridkit ", &format!("{name} ")))
    })
}

/// `words` is the command line, with the program first.
pub fn run(words: Vec<OsString>) -> Result<Status> {
    language::choose(&words);
    let parser = language::with_translated_help(parser());
    match Command::from_arg_matches(&parser.get_matches_from(words))? {
        Command::List(args) => list::run(args),
        Command::Show(args) => show::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut self::parser(), "gridkit", &mut script);
            common::terminal::print(&String::from_utf8(script)?)?;
            Ok(Status::Passed)
        }
    }
}
