//! `cargo xtask stress`: generated inputs until one fails, which is then shrunk and saved.

mod counterexample;
mod duel;
mod search;
mod shrink;
mod slowest;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{ensure, Result};
use clap::value_parser;
use jury_protocol::Size;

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
plays against\nthe jury's reference or, at --size medium and max, against our other solver.

Examples:
  cargo xtask stress hdu1429 --cmd ./mine
  cargo xtask stress hdu1429 --cmd 'python3 mine.py' --size max --time-scale 10
  cargo xtask stress hdu1429 --cmd ./mine --slowest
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
    /// Search for the valid input that costs most time or memory, not for a wrong answer
    #[arg(long, conflicts_with_all = ["size", "shrink_seconds"])]
    slowest: bool,
    /// The seed of the first input [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long to search, for each problem [default: 60 with --cmd or --slowest, else 10; none with --cases]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    seconds: Option<u32>,
    /// Stop once this many cases have agreed; with --slowest, the most cases in the input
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
    let has_twin = |problem: &&Problem| args.needs_twin(problem);
    let with_twin = problems.iter().copied().filter(has_twin).collect::<Vec<_>>();
    let twins = build::solvers(&catalogue, &with_twin, args.variant.other())?;
    let juries = build::juries(&catalogue, &problems)?;
    let default_seconds = if args.cmd.is_some() || args.slowest { 60 } else { 10 };
    let seconds =
        args.seconds.or((args.slowest || args.cases.is_none()).then_some(default_seconds));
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
        let outcome = contest(problem, &solvers, &twins, &juries, &args).and_then(|contest| {
            match plan.time.filter(|_| args.slowest) {
                Some(time) => slowest::hunt(&catalogue, &contest, plan.seed, time, &args),
                None => stress(&contest, &plan, &args),
            }
        });
        statuses.push(outcome.or_else(|error| {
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

impl Args {
    fn needs_twin(&self, problem: &Problem) -> bool {
        problem.has_textbook
            && self.cmd.is_none()
            && (self.slowest || self.kind.size != Size::Small)
    }
}

fn contest<'a>(
    problem: &'a Problem,
    solvers: &Built,
    twins: &Built,
    juries: &'a Built,
    args: &Args,
) -> Result<Contest<'a>> {
    let twin = args.needs_twin(problem).then(|| twins.executable(problem)).transpose()?;
    Ok(Contest {
        problem,
        juries,
        ours: Program::executable(solvers.executable(problem)?),
        variant: args.variant,
        twin: twin.map(Program::executable),
        theirs: args.cmd.as_ref().map(|cmd| Program::from_cmd(cmd, &problem.id)).transpose()?,
        size: args.kind.size,
        limits: args.scales.limits(problem),
    })
}

fn stress(contest: &Contest, plan: &Plan, args: &Args) -> Result<Status> {
    let problem = contest.problem;
    let mut tally = search::search(contest, plan)?;
    let Some(found) = tally.found.take() else {
        print_tally(contest, plan, &tally)?;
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
        shrink::shrink(&mut Duel::new(contest)?, found.failure, tally.usage.time, patience);
    counterexample::present(contest, &shrunk, found.seed, &original, args)?;
    Ok(Status::Failed)
}

fn print_tally(contest: &Contest, plan: &Plan, tally: &Tally) -> Result<()> {
    let id = &contest.problem.id;
    let (cases, inputs) = (count(tally.cases, "case"), count(tally.inputs, "input"));
    let result = if tally.cases > 0 { "no failure" } else { "nothing was compared" };
    let (elapsed, seed) = (time(tally.elapsed), plan.seed);
    say!("{id}: {result}: {cases} in {inputs} {} ({elapsed}, seed {seed})", contest.success())?;
    if tally.skipped > 0 {
        say!("  skipped {} as too large for {}", count(tally.skipped, "case"), contest.oracle())?;
    }
    if contest.twin.is_some() && plan.kind.size == Size::Max {
        say!(
            "  {} finished {}, and agrees",
            contest.oracle(),
            count(tally.cases - tally.unchecked, "case")
        )?;
    }
    if let Some(wanted) = plan.cases.filter(|&wanted| tally.cases < wanted) {
        say!("  stopped short of {}", count(wanted, "case"))?;
    }
    if plan.kind.size == Size::Max && tally.inputs > 0 {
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
