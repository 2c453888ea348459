//! Showing and saving a failing input.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use console::style;
use judge::stress::Shrunk;
use judge::{Player, Verdict};
use runner::quote;

use super::Args;
use crate::catalogue::{Problem, Variant};
use crate::fixtures::Fixture;
use crate::terminal::{coloured, count, excerpt, indent};

const LINES_SHOWN: usize = 40;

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
    let saved = save(&args.out.join(id), &stem, &failure.input, failure.expected.as_deref());

    let lines = failure.input.lines().count();
    say!("Shrunk from {} to {lines}.", count(shrunk.lines_before, "line"))?;
    if let Some(reason) = &shrunk.cut_short {
        say!("Shrinking stopped early ({reason}), so this is the best so far.")?;
    }
    section("Input", &failure.input)?;
    if let Some(expected) = &failure.expected {
        section("Expected", expected)?;
    }
    if !matches!(
        failure.fault.verdict,
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
    ) {
        section("Got", &failure.got)?;
    }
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

fn section(heading: &str, text: &str) -> Result<()> {
    let text = if text.is_empty() { "(nothing)".to_owned() } else { excerpt(text, LINES_SHOWN) };
    say!("\n{}\n{text}", style(format!("{heading}:")).bold())
}

/// Saves under the first name that is free for both files.
pub fn save(folder: &Path, stem: &str, input: &str, expected: Option<&str>) -> Result<Fixture> {
    let names = std::iter::once(stem.to_owned()).chain((2..).map(|copy| format!("{stem}-{copy}")));
    let fixture = (names.map(|name| Fixture::at(folder, &name)))
        .find(|fixture| !fixture.input.exists() && !fixture.output.exists())
        .expect("there is no end to the names");
    let write = || {
        fs::create_dir_all(folder)?;
        File::create_new(&fixture.input)?.write_all(input.as_bytes())?;
        expected
            .map_or(Ok(()), |text| File::create_new(&fixture.output)?.write_all(text.as_bytes()))
    };
    write().with_context(|| format!("cannot save the input in {}", folder.display()))?;
    Ok(fixture)
}
