//! `stress --slowest`: hill climbing towards the valid input that costs most time or memory.
//!
//! It climbs on single cases, and the input that it saves is a full load of copies of the worst.

mod gauge;
mod pool;
mod report;

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use judge::Jury;
use jury::protocol::Size;
use runner::interrupt;

use super::{Args, Subject, Tester};
use common::built_in;
use common::catalogue::{Catalogue, Problem};
use common::{fixtures, terminal, Status};
use gauge::Gauge;
use pool::{Candidate, Origin, Pool, Step};

/// The most cases of one fixture to start from.
const CASES_A_FIXTURE: usize = 24;

struct HillClimbing {
    gauge: Gauge,
    deadline: Instant,
    pool: Mutex<Pool>,
    bar: ProgressBar,
}

pub fn climb(
    catalogue: &Catalogue,
    subject: &Subject,
    seed: u64,
    time: Duration,
    args: &Args,
) -> Result<Status> {
    let problem = subject.problem;
    let bar = terminal::spinner(&format!("Climbing {}", problem.id));
    let mut testers = subject.tester_for_each_core(&bar)?;
    let started = Instant::now();
    let gauge = Gauge::new(&mut testers[0], args.cases.map(|cases| cases as usize))?;
    let pool =
        starting_pool(catalogue, problem, &mut testers[0], seed, args.kind.shape.as_deref())?;
    let climbing = HillClimbing { gauge, deadline: started + time, pool: Mutex::new(pool), bar };
    let outcomes: Vec<Result<()>> = thread::scope(|scope| {
        let workers: Vec<_> =
            testers.iter_mut().map(|tester| scope.spawn(|| climbing.work(tester))).collect();
        workers.into_iter().map(|worker| worker.join().expect("no worker panics")).collect()
    });
    let HillClimbing { gauge, pool, bar, .. } = climbing;
    bar.finish_and_clear();
    if !interrupt::happened() {
        outcomes.into_iter().collect::<Result<()>>()?;
    }
    let pool = pool.into_inner().expect("no worker panics");
    let worst = pool.worst().context("no input was tried")?;
    let found = report::Found { worst, tried: pool.tried, elapsed: started.elapsed(), seed };
    let presented = report::present(problem, &mut testers[0], &gauge, &found, args);
    if presented.is_err() && interrupt::happened() {
        report::keep(problem, &found, args)?;
    }
    presented
}

/// One climb for each shape and, unless a shape was chosen, for each valid fixture.
fn starting_pool(
    catalogue: &Catalogue,
    problem: &Problem,
    tester: &mut Tester,
    seed: u64,
    shape: Option<&str>,
) -> Result<Pool> {
    let mut pool = Pool::new(seed);
    let shapes = shape.map_or_else(|| tester.jury.shapes(), |shape| Ok(vec![shape.to_owned()]))?;
    for shape in shapes {
        let case = generate(&mut tester.jury, &shape, seed)?;
        pool.add_climb(Origin::Shape(shape), vec![case]);
    }
    let fixtures = fixtures::own(catalogue, &problem.id);
    for fixture in fixtures.unwrap_or_default().into_iter().filter(|_| shape.is_none()) {
        if let Ok(mut cases) = tester.jury.split(&built_in::read(&fixture.input)?)? {
            cases.truncate(CASES_A_FIXTURE);
            pool.add_climb(Origin::Fixture(fixture.name), cases);
        }
    }
    Ok(pool)
}

fn generate(jury: &mut Jury, shape: &str, seed: u64) -> Result<String> {
    Ok(jury.generate(seed, Size::Max, Some(shape), Some(1))??.input)
}

impl HillClimbing {
    fn pool(&self) -> std::sync::MutexGuard<'_, Pool> {
        self.pool.lock().expect("no worker panics")
    }

    fn work(&self, tester: &mut Tester) -> Result<()> {
        // However short the time is, there is a result.
        while Instant::now() < self.deadline || self.pool().worst().is_none() {
            let Some(attempt) = self.pool().next_attempt() else { break };
            let (case, line) = match &attempt.step {
                Step::Start(case) => (Some(case.clone()), None),
                Step::Generate { shape, seed } => {
                    (Some(generate(&mut tester.jury, shape, *seed)?), None)
                }
                Step::Mutate(order) => {
                    tester.jury.mutate(order)?.map(|it| (it.input, it.line)).unzip()
                }
            };
            let measure =
                |case: String| self.gauge.measure(tester, case, attempt.copies, attempt.to_beat);
            let reading = case.map(measure).transpose()?;
            let mut pool = self.pool();
            pool.record(&attempt, reading, line);
            if let Some(Candidate { reading, .. }) = pool.worst() {
                self.bar.set_message(format!("{reading}, {} tried; Ctrl-C keeps it", pool.tried));
            }
        }
        Ok(())
    }
}
