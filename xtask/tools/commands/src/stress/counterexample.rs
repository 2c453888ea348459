//! Showing and saving a failing input.

use std::path::Path;

use anyhow::Result;
use common::compile::language_of;
use judge::stress::Shrunk;
use judge::Role;
use runner::quote;

use super::Args;
use crate::counterexample;
use common::catalogue::{Problem, Variant};
use common::fixtures::Fixture;
use common::terminal::{coloured, indent, translate};
use common::{built_in, program_name};

/// `original` is the command that prints the input as it was found.
pub fn present(
    problem: &Problem,
    shrunk: &Shrunk,
    seed: u64,
    original: &str,
    args: &Args,
) -> Result<()> {
    let (id, failure) = (&problem.id, &shrunk.failure);
    // Saving comes first, so that nothing is lost if the printing is cut off.
    let stem = format!("{}-{seed}", failure.fault.verdict).replace(' ', "-");
    let saved =
        Fixture::save(&args.out.join(id), &stem, &failure.input, failure.expected.as_deref());

    say!("{}", counterexample::shown(shrunk))?;
    let cmd = args.cmd.as_deref().filter(|_| failure.culprit == Role::Submission);
    let variant =
        if failure.culprit == Role::SecondModel { args.variant.other() } else { args.variant };
    let culprit = match (cmd, variant.textbook) {
        (Some(_), _) => "Your program",
        (None, true) => "Our textbook solver",
        (None, false) => "Our solver",
    };
    tell!("\n{culprit}: {}", coloured(failure.fault.verdict))?;
    say!("{}\n", indent(translate(&failure.fault.detail)))?;

    tell!("Unshrunk: {original}")?;
    let saved = saved?;
    print_repeat(problem, &saved, cmd, variant, args)?;
    tell!("Explain:  {} explain {id} {}", program_name(), quote(&saved.input.to_string_lossy()))
}

/// Says where an input is, and how to run the user's `cmd`, or else our solver, on it again.
pub fn print_repeat(
    problem: &Problem,
    saved: &Fixture,
    cmd: Option<&str>,
    variant: Variant,
    args: &Args,
) -> Result<()> {
    let out = if saved.output.exists() {
        " and .out"
    } else {
        ", with no .out: the right answer is not known"
    };
    tell!("Saved:    {}{out}", saved.input.display())?;
    // Only a checkout has `verify`.
    if !saved.output.exists() || built_in::course().is_some() {
        let (id, input) = (&problem.id, quote(&saved.input.to_string_lossy()));
        return match cmd.map(|cmd| cmd.replace("{id}", id)) {
            Some(cmd) if language_of(cmd.as_ref()).is_some() && Path::new(&cmd).is_file() => Ok(()),
            Some(cmd) => tell!("Repeat:   {cmd} < {input}"),
            None => tell!("Repeat:   {} solve {id} {input}{}", program_name(), variant.flag()),
        };
    }
    let mut flags = format!("--fixtures {}", quote(&args.out.to_string_lossy()));
    flags += &cmd.map_or(variant.flag().to_owned(), |cmd| format!(" --cmd {}", quote(cmd)));
    flags += &args.scales.flags();
    tell!("Repeat:   {} verify {} {flags} --only {}", program_name(), problem.id, saved.name)
}
