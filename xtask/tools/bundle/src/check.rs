//! `--check`: each bundle compiled alone, and judged as `verify` judges a solver.

use anyhow::{Error, Result};
use runner::{interrupt, Program};

use super::compiler::Compiler;
use super::Bundle;
use common::catalogue::Catalogue;
use common::verification::{judge_all, Entry, Options, Report};
use common::{parallel, terminal};

/// How every bundle fared under one compiler.
pub struct Check<'a> {
    pub compiler: &'a Compiler,
    /// In the order of the bundles.
    pub outcomes: Vec<Outcome<'a>>,
}

pub enum Outcome<'a> {
    NotBundled,
    DoesNotCompile(Error),
    /// There are no fixtures to run.
    Compiles,
    Judged(Report<'a>),
}

/// Without `fixtures`, the bundles are only compiled.
pub fn check<'a>(
    catalogue: &Catalogue,
    bundles: &[Bundle<'a>],
    compiler: &'a Compiler,
    fixtures: Option<&Options>,
) -> Result<Check<'a>> {
    // From here on Ctrl-C unwinds, which removes the compiled programs.
    interrupt::catch();
    let bar = terminal::progress_bar("Compiling", bundles.len());
    let build = |(): &mut (), bundle: &Bundle| {
        let built = bundle.text.as_ref().ok().map(|text| compiler.build(&bundle.problem.id, text));
        bar.inc(1);
        built
    };
    let programs: Vec<_> = parallel::in_order(
        bundles,
        || Ok(()),
        build,
        |programs| programs.map(|program| interrupt::check().map(|()| program)).collect(),
    )?;
    drop(bar);

    let entries = bundles.iter().zip(&programs).filter_map(|(bundle, program)| {
        let program = Program::executable(&program.as_ref()?.as_ref().ok()?.path);
        Some(Entry { problem: bundle.problem, program: Ok(program) })
    });
    let reports = fixtures.map(|it| judge_all(catalogue, entries.collect(), it, |_| Ok(())));
    let mut reports = reports.transpose()?.into_iter().flatten();
    let outcomes = programs.into_iter().map(|program| match program {
        None => Outcome::NotBundled,
        Some(Err(error)) => Outcome::DoesNotCompile(error),
        Some(Ok(_)) => reports.next().map_or(Outcome::Compiles, Outcome::Judged),
    });
    Ok(Check { compiler, outcomes: outcomes.collect() })
}
