//! Showing and saving a failing input.

use anyhow::Result;
use judge::stress::Shrunk;
use judge::Player;
use runner::quote;

use super::Args;
use crate::catalogue::{Problem, Variant};
use crate::counterexample;
use crate::fixtures::Fixture;
use crate::terminal::{coloured, indent};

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

    counterexample::print(shrunk)?;
    let cmd = args.cmd.as_deref().filter(|_| failure.culprit == Player::Theirs);
    let variant = if failure.culprit == Player::Twin { args.variant.other() } else { args.variant };
    let culprit = match (cmd, variant.textbook) {
        (Some(_), _) => "Your program",
        (None, true) => "Our textbook solver",
        (None, false) => "Our solver",
    };
    say!("\n{culprit}: {}\n{}\n", coloured(failure.fault.verdict), indent(&failure.fault.detail))?;

    say!("Unshrunk: {original}")?;
    let saved = saved?;
    print_repeat(problem, &saved, cmd, variant, args)?;
    say!("Explain:  cargo xtask explain {id} {}", quote(&saved.input.to_string_lossy()))
}

/// Says where an input is, and how to run the user's `cmd`, or else our solver, on it again.
pub fn print_repeat(
    problem: &Problem,
    saved: &Fixture,
    cmd: Option<&str>,
    variant: Variant,
    args: &Args,
) -> Result<()> {
    if !saved.output.exists() {
        say!("Saved:    {}, with no .out: the right answer is not known", saved.input.display())?;
        let ours = format!("cargo run --release --bin {}", variant.binary(problem)?);
        let program = cmd.map_or(ours, |cmd| cmd.replace("{id}", &problem.id));
        return say!("Repeat:   {program} < {}", quote(&saved.input.to_string_lossy()));
    }
    say!("Saved:    {} and .out", saved.input.display())?;
    let mut flags = format!("--fixtures {}", quote(&args.out.to_string_lossy()));
    flags += &cmd.map_or(variant.flag().to_owned(), |cmd| format!(" --cmd {}", quote(cmd)));
    flags += &args.scales.flags();
    say!("Repeat:   cargo xtask verify {} {flags} --only {}", problem.id, saved.name)
}
