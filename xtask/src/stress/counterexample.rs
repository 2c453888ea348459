//! Showing and saving a failing input.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use console::style;

use super::duel::{Contest, Culprit, Failure};
use super::shrink::Shrunk;
use super::Args;
use crate::fixtures::Fixture;
use crate::judge::Verdict;
use crate::program::quote;
use crate::terminal::{count, excerpt, indent};

const LINES_SHOWN: usize = 40;

/// `original` is the command that prints the input as it was found.
pub fn present(
    contest: &Contest,
    shrunk: &Shrunk,
    seed: u64,
    original: &str,
    args: &Args,
) -> Result<()> {
    let (id, failure) = (&contest.problem.id, &shrunk.failure);
    // Saving comes first, so that nothing is lost if the printing is cut off.
    let folder = args.out.join(id);
    let saved = save(&folder, seed, failure);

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
    let cmd = args.cmd.as_ref().filter(|_| failure.culprit == Culprit::Theirs);
    let culprit = if cmd.is_some() { "Your program" } else { "Our solver" };
    say!("\n{culprit}: {}\n{}\n", failure.fault.verdict.coloured(), indent(&failure.fault.detail))?;

    say!("Unshrunk: {original}")?;
    let saved = saved.with_context(|| format!("cannot save the input in {}", folder.display()))?;
    let input = quote(&saved.input.to_string_lossy());
    if failure.expected.is_some() {
        say!("Saved:    {} and .out", saved.input.display())?;
        let mut flags = format!("--fixtures {}", quote(&args.out.to_string_lossy()));
        flags +=
            &cmd.map_or(args.variant.flag().to_owned(), |cmd| format!(" --cmd {}", quote(cmd)));
        say!(
            "Repeat:   cargo xtask verify {id} {flags}{} --only {}",
            args.scales.flags(),
            saved.name
        )?;
    } else {
        say!("Saved:    {}, with no .out: the right answer is not known", saved.input.display())?;
        let binary = args.variant.binary(contest.problem)?;
        say!("Repeat:   cargo run --release --bin {binary} < {input}")?;
    }
    say!("Explain:  cargo xtask explain {id} {input}")
}

fn section(heading: &str, text: &str) -> Result<()> {
    let text = if text.is_empty() { "(nothing)".to_owned() } else { excerpt(text, LINES_SHOWN) };
    say!("\n{}\n{text}", style(format!("{heading}:")).bold())
}

/// Saves under the first name that is free for both files.
fn save(folder: &Path, seed: u64, failure: &Failure) -> Result<Fixture> {
    fs::create_dir_all(folder)?;
    let stem = format!("{}-{seed}", failure.fault.verdict).replace(' ', "-");
    let names = std::iter::once(stem.clone()).chain((2..).map(|copy| format!("{stem}-{copy}")));
    let fixture = (names.map(|name| Fixture::at(folder, &name)))
        .find(|fixture| !fixture.input.exists() && !fixture.output.exists())
        .expect("there is no end to the names");
    File::create_new(&fixture.input)?.write_all(failure.input.as_bytes())?;
    if let Some(expected) = &failure.expected {
        File::create_new(&fixture.output)?.write_all(expected.as_bytes())?;
    }
    Ok(fixture)
}
