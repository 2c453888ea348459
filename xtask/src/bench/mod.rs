//! `cargo xtask bench`: whole-process CPU time and memory, ours beside other programs.

mod chart;
mod json;
mod measure;
mod results;
mod table;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{ensure, Result};
use clap::value_parser;
use itertools::Itertools;
use judge::Jury;
use jury::protocol::Size;
use runner::{interrupt, Runner};

use common::build::{self, Built};
use common::catalogue::{Catalogue, Problem, Variant};
use common::destination::Destination;
use common::files::read_text;
use common::fixtures::Fixture;
use common::{jury_process, terminal, Status};
use measure::{Benchmark, Workload};
use results::{Row, Summary};
use table::Report;

#[derive(clap::Args)]
#[command(after_help = "A problem's ratio is the median time of the fastest rival that is right \
(or the fastest,\nwhere none is) over our median time.

Examples:
  cargo xtask bench hdu1429
  cargo xtask bench hdu1429 --cases-scale 10
  cargo xtask bench --against 'mine/{id}' --against 'theirs/{id}' --svg ratios.svg")]
pub struct Args {
    /// The problems [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Take DIR/<id>.in, and DIR/<id>.out if it exists, in place of generated maximal inputs
    #[arg(long, value_name = "DIR")]
    workloads: Option<PathBuf>,
    /// A rival program; {id} stands for the problem's id; may be repeated
    #[arg(long, value_name = "CMD")]
    against: Vec<String>,
    #[command(flatten)]
    variant: Variant,
    /// The seed of the generated inputs
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "workloads")]
    seed: u64,
    /// Generate N times the usual number of cases, with N times the time limits
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "workloads")]
    #[arg(value_parser = value_parser!(u32).range(1..=100))]
    cases_scale: u32,
    /// Run each program this often, or until it has taken 3 seconds in all
    #[arg(long, value_name = "N", default_value_t = 15, value_parser = value_parser!(u16).range(1..))]
    runs: u16,
    /// Stop a run after this much CPU time [default: 10 time limits, but from 10 to 30]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u16).range(1..))]
    timeout: Option<u16>,
    /// Write every figure to FILE
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Draw the ratios in FILE, on a log scale
    #[arg(long, value_name = "FILE", requires = "against")]
    svg: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let mut problems = catalogue.select(&args.ids)?;
    if let Some(folder) = args.workloads.as_ref().filter(|_| args.ids.is_empty()) {
        let has_workload = |id: &str| Fixture::at(folder, id).input.is_file();
        if problems.iter().any(|problem| has_workload(&problem.id)) {
            problems.retain(|problem| has_workload(&problem.id));
        }
    }
    for (folder, problem) in args.workloads.iter().cartesian_product(&problems) {
        let input = Fixture::at(folder, &problem.id).input;
        ensure!(input.is_file(), "there is no workload {}", input.display());
    }
    let json = args.json.as_deref().map(Destination::claim).transpose()?;
    let svg = args.svg.as_deref().map(Destination::claim).transpose()?;
    let solvers = build::solvers(&problems, args.variant)?;
    let with_jury = problems.iter().copied().filter(|problem| args.needs_jury(problem));
    let juries = build::juries(&catalogue, &with_jury.collect_vec())?;

    let report = Report::start(&problems, &args.against)?;
    // Programs that run in turn would each keep to a core of their own, and cores differ in speed.
    #[cfg(target_os = "linux")]
    runner::keep_to_one_core();
    let mut runner = Runner::new()?;
    let mut rows = Vec::new();
    let mut status = Status::Passed;
    let bar = terminal::progress_bar("Measuring", problems.len());
    for &problem in &problems {
        bar.set_message(problem.id.clone());
        match bench(problem, &solvers, &juries, &mut runner, &args) {
            Ok(row) => {
                bar.suspend(|| report.print_row(&row))?;
                status = status.max(row.status());
                rows.push(row);
            }
            Err(error) => {
                interrupt::check()?;
                bar.suspend(|| note!("error: {}: {error:#}", problem.id));
                status = status.max(Status::of_error(&error));
            }
        }
        bar.inc(1);
    }
    drop(bar);

    report.finish(&rows)?;
    let has_rival = |row: &Row| row.best_rival().is_some();
    ensure!(
        args.against.is_empty() || status != Status::Passed || rows.iter().any(has_rival),
        "no program given with --against exists for these problems"
    );
    if let Some(file) = json {
        file.write(json::render(&rows, &args))?;
    }
    if let (Some(file), Some(summary)) = (svg, Summary::of(rows.iter().filter_map(Row::ratio))) {
        file.write(chart::render(&rows, &summary))?;
    }
    Ok(status)
}

impl Args {
    fn needs_jury(&self, problem: &Problem) -> bool {
        self.workloads.is_none() || problem.metadata.checker
    }
}

fn bench<'a>(
    problem: &'a Problem,
    solvers: &Built,
    juries: &Built,
    runner: &mut Runner,
    args: &Args,
) -> Result<Row<'a>> {
    let ours = solvers.program(problem)?;
    let mut jury =
        args.needs_jury(problem).then(|| jury_process::start(juries, problem)).transpose()?;
    let workload = match &args.workloads {
        Some(folder) => read_workload(folder, problem)?,
        None => generate_workload(jury.as_mut().expect("generating needs the jury"), args)?,
    };
    let checker = jury.as_mut().filter(|_| problem.metadata.checker);
    let timeout = args.timeout.map(|seconds| Duration::from_secs(seconds.into()));
    Benchmark::new(problem, workload, runner, checker, timeout)?.run(ours, &args.against, args.runs)
}

fn read_workload(folder: &Path, problem: &Problem) -> Result<Workload> {
    let Fixture { input, output, .. } = Fixture::at(folder, &problem.id);
    let expected = output.exists().then(|| read_text(&output)).transpose()?;
    Ok(Workload { input: read_text(&input)?, expected, scale: 1 })
}

fn generate_workload(jury: &mut Jury, args: &Args) -> Result<Workload> {
    let mut generate = |cases| anyhow::Ok(jury.generate(args.seed, Size::Max, None, cases)??);
    let usual = generate(None)?;
    if args.cases_scale == 1 {
        return Ok(Workload { input: usual.input, expected: None, scale: 1 });
    }
    let scaled = generate(Some(usual.cases * args.cases_scale as usize))?;
    // A format that holds one case does not grow.
    let scale = if scaled.cases > usual.cases { args.cases_scale } else { 1 };
    Ok(Workload { input: scaled.input, expected: None, scale })
}
