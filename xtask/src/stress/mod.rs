//! `cargo xtask stress`: generated inputs until one fails, which is then shrunk and saved.

mod counterexample;
mod duel;
mod search;
mod shrink;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{ensure, Result};
use clap::value_parser;

use crate::build::{self, Built};
use crate::catalogue::{Catalogue, Problem, Variant};
use crate::generate::Kind;
use crate::judge::Scales;
use crate::program::Program;
use crate::terminal::{count, memory, time};
use crate::{interrupt, Status};
use duel::{Contest, Duel};
use search::{Plan, Tally};

#[derive(clap::Args)]
#[command(
    after_help = "With --cmd, your program plays against our solver. Without it, our solver \
plays against\nthe jury's reference or, at --size max, against the time and memory limits alone.

Examples:
  cargo xtask stress hdu1429 --cmd ./mine
  cargo xtask stress hdu1429 --cmd 'python3 mine.py' --size max --time-scale 10
  cargo xtask stress --cases 10000"
)]
pub struct Args {
    /// The problems [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// The program to test; {id} stands for the problem's id
    #[arg(long)]
    cmd: Option<String>,
    #[command(flatten)]
    variant: Variant,
    /// The seed of the first input [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to search, for each problem [default: 60 with --cmd, else 10; none with --cases]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    seconds: Option<u32>,
    /// Stop once this many cases have agreed
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    cases: Option<u32>,
    #[command(flatten)]
    kind: Kind,
    /// How long to shrink a failing input, at most
    #[arg(long, value_name = "N", default_value_t = 30)]
    shrink_seconds: u32,
    /// Save a failing input as DIR/<id>/NAME.in|.out
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    out: PathBuf,
    #[command(flatten)]
    scales: Scales,
}

pub fn run(args: Args) -> Result<Status> {
    let catalogue = Catalogue::load()?;
    let problems = catalogue.select(&args.ids)?;
    ensure!(args.out.is_dir() || !args.out.exists(), "{} is not a folder", args.out.display());
    let solvers = build::solvers(&catalogue, &problems, args.variant)?;
    let juries = build::juries(&catalogue, &problems)?;
    let default_seconds = if args.cmd.is_some() { 60 } else { 10 };
    let seconds = args.seconds.or(args.cases.is_none().then_some(default_seconds));
    let plan = Plan {
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % search::SEED_STRIDE),
        kind: &args.kind,
        time: seconds.map(|seconds| Duration::from_secs(seconds.into())),
        cases: args.cases.map(|cases| cases as usize),
    };

    let mut statuses = Vec::new();
    for problem in &problems {
        if statuses.contains(&Status::Failed) && interrupt::happened() {
            break;
        }
        statuses.push(stress(problem, &solvers, &juries, &plan, &args).or_else(|error| {
            interrupt::check()?;
            note!("error: {}: {error:#}", problem.id);
            anyhow::Ok(Status::of_error(&error))
        })?);
    }
    if problems.len() > 1 {
        let passed = statuses.iter().filter(|&&status| status == Status::Passed).count();
        say!("\n{passed} of {} passed", count(problems.len(), "problem"))?;
    }
    Ok(statuses.into_iter().max().unwrap_or(Status::Passed))
}

fn stress(
    problem: &Problem,
    solvers: &Built,
    juries: &Built,
    plan: &Plan,
    args: &Args,
) -> Result<Status> {
    let contest = Contest {
        problem,
        juries,
        ours: Program::executable(solvers.executable(problem)?),
        theirs: args.cmd.as_ref().map(|cmd| Program::from_cmd(cmd, &problem.id)).transpose()?,
        size: args.kind.size,
        limits: args.scales.limits(problem),
    };
    let mut tally = search::search(&contest, plan)?;
    let Some(found) = tally.found.take() else {
        print_tally(&contest, plan, &tally)?;
        interrupt::check()?;
        return Ok(if tally.cases > 0 { Status::Passed } else { Status::Failed });
    };

    let verdict = found.failure.fault.verdict.coloured();
    let (after, agreed) = (time(tally.elapsed), count(tally.cases, "case"));
    say!(
        "{}: {verdict} with seed {}, after {after} and {agreed} that passed",
        problem.id,
        found.seed
    )?;
    let original = plan.kind.command(&problem.id, found.seed, found.batch);
    let patience = Duration::from_secs(args.shrink_seconds.into());
    let shrunk =
        shrink::shrink(&mut Duel::new(&contest)?, found.failure, tally.usage.time, patience);
    counterexample::present(&contest, &shrunk, found.seed, &original, args)?;
    Ok(Status::Failed)
}

fn print_tally(contest: &Contest, plan: &Plan, tally: &Tally) -> Result<()> {
    let id = &contest.problem.id;
    let (cases, inputs) = (count(tally.cases, "case"), count(tally.inputs, "input"));
    let result = if tally.cases > 0 { "no failure" } else { "nothing was compared" };
    let (elapsed, seed) = (time(tally.elapsed), plan.seed);
    say!("{id}: {result}: {cases} in {inputs} {} ({elapsed}, seed {seed})", contest.success())?;
    if tally.skipped > 0 {
        say!("  skipped {} as too large for the reference", count(tally.skipped, "case"))?;
    }
    if let Some(wanted) = plan.cases.filter(|&wanted| tally.cases < wanted) {
        say!("  stopped short of {}", count(wanted, "case"))?;
    }
    if plan.kind.size == jury_protocol::Size::Max && tally.inputs > 0 {
        let (slowest, limit) = (time(tally.usage.time), time(contest.limits.time));
        say!(
            "  slowest: {slowest} of {limit}: {}",
            plan.kind.command(id, tally.slowest_seed, None)
        )?;
        if tally.usage.memory_kb.is_some() {
            let peak = memory(tally.usage.memory_kb);
            let limit = memory(Some(contest.limits.memory_kb));
            say!(
                "  largest: {peak} of {limit}: {}",
                plan.kind.command(id, tally.largest_seed, None)
            )?;
        }
    }
    Ok(())
}
