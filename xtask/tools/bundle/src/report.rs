//! The table of sizes and verdicts, and what went wrong.

use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use judge::Verdict;

use super::check::{Check, Outcome};
use super::{Bundle, Language};
use common::files::shown;
use common::terminal::{self, coloured, count, indent, Table};
use common::{note, say, Status};

/// What is wrong with a bundle before it is compiled.
pub fn fault(bundle: &Bundle, language: Language) -> Option<String> {
    let budget = language.budget();
    match &bundle.text {
        Ok(text) => (text.len() > budget)
            .then(|| format!("{} bytes is over the budget of {budget}", text.len())),
        Err(error) => Some(format!("{error:#}")),
    }
}

pub fn print(
    bundles: &[Bundle],
    checks: &[Check],
    language: Language,
    folder: &Path,
) -> Result<Status> {
    let ids = bundles.iter().map(|bundle| &bundle.problem.id);
    let mut table =
        Table::new().left("problem", terminal::widest(ids)).right("bytes", 7).right("budget", 6);
    for (number, check) in (1..).zip(checks) {
        say!("check {number}: {}", check.compiler.command)?;
        table = table.left(&format!("check {number}"), Verdict::CompileError.to_string().len());
        table = table.right("CPU time", 8).right("memory", 8);
    }
    say!("{}", table.heading())?;
    for (index, bundle) in bundles.iter().enumerate() {
        let mut size = bundle.text.as_ref().map_or("error".to_owned(), |it| it.len().to_string());
        if fault(bundle, language).is_some() {
            size = console::style(size).red().to_string();
        }
        let mut row = vec![bundle.problem.id.clone(), size, language.budget().to_string()];
        row.extend(checks.iter().flat_map(|check| cells(&check.outcomes[index])));
        say!("{}", table.row(&row))?;
    }

    let mut statuses = Vec::new();
    for (index, bundle) in bundles.iter().enumerate() {
        let mut status = Status::Passed;
        if let Some(fault) = fault(bundle, language) {
            say!("\n{}: {fault}", bundle.problem.id)?;
            status = Status::Failed;
        }
        for check in checks {
            let subject = format!("{} under `{}`", bundle.problem.id, check.compiler.command);
            status = status.max(print_details(&subject, &check.outcomes[index])?);
        }
        statuses.push(status);
    }

    let passed = statuses.iter().filter(|&&status| status == Status::Passed).count();
    let verb = if checks.is_empty() { "within budget" } else { "passed" };
    say!("\n{passed} of {} {verb}, in {}", count(bundles.len(), "bundle"), shown(folder))?;
    let sizes = bundles.iter().flat_map(|it| &it.text).map(String::len).sorted().collect_vec();
    if let [_, .., largest] = sizes[..] {
        say!("The median is {} bytes and the largest {largest}.", sizes[sizes.len() / 2])?;
    }
    Ok(statuses.into_iter().max().unwrap_or(Status::Passed))
}

fn cells(outcome: &Outcome) -> [String; 3] {
    let only = |verdict: String| [verdict, String::new(), String::new()];
    match outcome {
        Outcome::NotBundled => only(String::new()),
        Outcome::DoesNotCompile(_) => only(coloured(Verdict::CompileError)),
        Outcome::Compiles => only("compiles".to_owned()),
        Outcome::Judged(report) => match report.verdict() {
            Some(verdict) => [
                coloured(verdict),
                terminal::time(report.usage.time),
                terminal::memory(report.usage.memory_kb),
            ],
            None => only(console::style("error").red().to_string()),
        },
    }
}

fn print_details(subject: &str, outcome: &Outcome) -> Result<Status> {
    match outcome {
        Outcome::NotBundled => Ok(Status::Failed),
        Outcome::DoesNotCompile(error) => say!("\n{subject}: {error:#}").map(|()| Status::Failed),
        Outcome::Compiles => Ok(Status::Passed),
        Outcome::Judged(report) => {
            if let [first, others @ ..] = &report.failures[..] {
                let (verdict, input) = (coloured(first.fault.verdict), shown(&first.fixture.input));
                say!("\n{subject}: {verdict} on {input}\n{}", indent(&first.fault.detail))?;
                if !others.is_empty() {
                    say!("  also fails {}", others.iter().map(|it| &it.fixture.name).join(", "))?;
                }
            }
            if !report.skipped.is_empty() {
                say!("\n{subject}: skipped as too slow: {}", report.skipped.join(", "))?;
            }
            if let Some(error) = &report.error {
                note!("\nerror: {error:#}");
            }
            Ok(report.status())
        }
    }
}
