//! `stress`: generated inputs until one fails, which is then shrunk and saved.

mod counterexample;
mod slowest;
mod subject;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{ensure, Result};
use clap::value_parser;
use judge::stress::{self, Plan, Search, Tally, SEED_STRIDE};
use jury::protocol::Size;
use runner::interrupt;

use crate::generate::Kind;
use common::build;
use common::catalogue::{Catalogue, Problem, Variant};
use common::scales::Scales;
use common::terminal::{self, coloured, count, memory, time};
use common::Status;
use subject::{Subject, Tester};

#[derive(clap::Args)]
#[command(
    after_help = "With --cmd, your program plays against our solver. Without it, our solver \
plays against\nthe jury's reference or, at --size medium and max, against our other solver.

Examples:
  gridkit stress hdu1429 --cmd mine.cpp
  gridkit stress hdu1429 --cmd 'python3 mine.py' --size max --time-scale 10
  gridkit stress hdu1429 --cmd ./mine --slowest
  gridkit stress --cases 10000"
)]
pub struct Args {
    /// The problems [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// The program or source file to test; {id} stands for the problem's id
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
    let solvers = build::solvers(&problems, args.variant)?;
    let has_second_model = |problem: &&Problem| args.needs_second_model(problem);
    let with_second = problems.iter().copied().filter(has_second_model).collect::<Vec<_>>();
    let second_models = build::solvers(&with_second, args.variant.other())?;
    let juries = build::juries(&catalogue, &problems)?;
    let default_seconds = if args.cmd.is_some() || args.slowest { 60 } else { 10 };
    let seconds =
        args.seconds.or((args.slowest || args.cases.is_none()).then_some(default_seconds));
    let plan = Plan {
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % SEED_STRIDE),
        size: args.kind.size,
        shape: args.kind.shape.as_deref(),
        time: seconds.map(|seconds| Duration::from_secs(seconds.into())),
        cases: args.cases.map(|cases| cases as usize),
    };

    let mut statuses = Vec::new();
    for problem in &problems {
        if statuses.contains(&Status::Failed) && interrupt::happened() {
            break;
        }
        let outcome =
            Subject::new(problem, &solvers, &second_models, &juries, &args).and_then(|subject| {
                match plan.time.filter(|_| args.slowest) {
                    Some(time) => slowest::climb(&catalogue, &subject, plan.seed, time, &args),
                    None => stress(&subject, &plan, &args),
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
        tell!("\n{passed} of {} passed", count(problems.len(), "problem"))?;
    }
    Ok(statuses.into_iter().max().unwrap_or(Status::Passed))
}

impl Args {
    fn needs_second_model(&self, problem: &Problem) -> bool {
        problem.has_textbook
            && self.cmd.is_none()
            && (self.slowest || self.kind.size != Size::Small)
    }
}

/// Plays on every core. Ctrl-C ends the search as the clock would.
fn search(subject: &Subject, plan: &Plan) -> Result<Tally> {
    let bar = terminal::spinner(&format!("Stressing {}", subject.problem.id));
    let mut testers = subject.tester_for_each_core(&bar)?;
    let search = Search::new(plan, &mut testers[0])?;
    thread::scope(|scope| {
        for tester in &mut testers {
            scope.spawn(|| search.work(tester));
        }
    });
    let mut tally = search.into_tally();
    match tally.error.take() {
        Some(error) if tally.found.is_none() && !interrupt::happened() => Err(error),
        _ => Ok(tally),
    }
}

fn stress(subject: &Subject, plan: &Plan, args: &Args) -> Result<Status> {
    let problem = subject.problem;
    let mut tally = search(subject, plan)?;
    let Some(found) = tally.found.take() else {
        print_tally(subject, plan, &args.kind, &tally)?;
        interrupt::check()?;
        return Ok(if tally.cases > 0 { Status::Passed } else { Status::Failed });
    };

    let verdict = coloured(found.failure.fault.verdict);
    let (after, agreed) = (time(tally.elapsed), count(tally.cases, "case"));
    tell!(
        "{}: {verdict} with seed {}, after {after} and {agreed} that passed",
        problem.id,
        found.seed
    )?;
    let original = args.kind.command(&problem.id, found.seed, found.batch);
    let patience = Duration::from_secs(args.shrink_seconds.into());
    let mut tester = subject.tester(&terminal::spinner("Ctrl-C keeps the best so far"))?;
    let shrunk = stress::shrink(&mut tester, found.failure, tally.usage.time, patience);
    drop(tester);
    counterexample::present(problem, &shrunk, found.seed, &original, args)?;
    Ok(Status::Failed)
}

fn print_tally(subject: &Subject, plan: &Plan, kind: &Kind, tally: &Tally) -> Result<()> {
    let (id, settings) = (&subject.problem.id, &subject.settings);
    let (cases, inputs) = (count(tally.cases, "case"), count(tally.inputs, "input"));
    let result = if tally.cases > 0 { "no failure" } else { "nothing was compared" };
    let (elapsed, seed) = (time(tally.elapsed), plan.seed);
    tell!("{id}: {result}: {cases} in {inputs} {} ({elapsed}, seed {seed})", settings.success())?;
    if tally.skipped > 0 {
        tell!("  skipped {} as too large for {}", count(tally.skipped, "case"), settings.oracle())?;
    }
    if settings.has_second_model() && kind.size == Size::Max {
        let finished = count(tally.cases - tally.unchecked, "case");
        tell!("  {} finished {finished}, and agrees", settings.oracle())?;
    }
    if let Some(wanted) = plan.cases.filter(|&wanted| tally.cases < wanted) {
        tell!("  stopped short of {}", count(wanted, "case"))?;
    }
    if kind.size == Size::Max && tally.inputs > 0 {
        let (slowest, limit) = (time(tally.usage.time), time(settings.limits.time));
        tell!("  slowest: {slowest} of {limit}: {}", kind.command(id, tally.slowest_seed, None))?;
        if tally.usage.memory_kb.is_some() {
            let peak = memory(tally.usage.memory_kb);
            let limit = memory(Some(settings.limits.memory_kb));
            tell!("  largest: {peak} of {limit}: {}", kind.command(id, tally.largest_seed, None))?;
        }
    }
    Ok(())
}
