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
use judge::stress::Duel;
use judge::{refused, Jury};
use jury_protocol::{MutationOrder, Size};
use runner::interrupt;

use super::{Arena, Args};
use crate::catalogue::{Catalogue, Problem};
use crate::files::read_text;
use crate::host::Host;
use crate::{fixtures, terminal, Status};
use gauge::{Gauge, Reading};
use pool::{Origin, Pool, Step};

/// The most cases of one fixture to start from.
const CASES_A_FIXTURE: usize = 24;

struct Hunt {
    gauge: Gauge,
    deadline: Instant,
    pool: Mutex<Pool>,
    bar: ProgressBar,
}

pub fn hunt(
    catalogue: &Catalogue,
    arena: &Arena,
    seed: u64,
    time: Duration,
    args: &Args,
) -> Result<Status> {
    let problem = arena.problem;
    let bar = terminal::spinner(&format!("Climbing {}", problem.id));
    let mut duels = arena.duel_for_each_core(&bar)?;
    let started = Instant::now();
    let gauge = Gauge::new(&mut duels[0], args.cases.map(|cases| cases as usize))?;
    let pool = starting_pool(catalogue, problem, &mut duels[0], seed, args.kind.shape.as_deref())?;
    let hunt = Hunt { gauge, deadline: started + time, pool: Mutex::new(pool), bar };
    let outcomes: Vec<Result<()>> = thread::scope(|scope| {
        let workers: Vec<_> =
            duels.iter_mut().map(|duel| scope.spawn(|| hunt.work(duel))).collect();
        workers.into_iter().map(|worker| worker.join().expect("no worker panics")).collect()
    });
    let Hunt { gauge, pool, bar, .. } = hunt;
    bar.finish_and_clear();
    if !interrupt::happened() {
        outcomes.into_iter().collect::<Result<()>>()?;
    }
    let pool = pool.into_inner().expect("no worker panics");
    let worst = pool.worst().context("there was no time to try any input")?;
    let found = report::Found { worst, tried: pool.tried, elapsed: started.elapsed(), seed };
    let presented = report::present(problem, &mut duels[0], &gauge, &found, args);
    if presented.is_err() && interrupt::happened() {
        report::keep(problem, &found, args)?;
    }
    presented
}

/// One lineage for each shape and, unless a shape was chosen, for each valid fixture.
fn starting_pool(
    catalogue: &Catalogue,
    problem: &Problem,
    duel: &mut Duel<Host>,
    seed: u64,
    shape: Option<&str>,
) -> Result<Pool> {
    let mut pool = Pool::new(seed);
    let shapes = shape.map_or_else(|| duel.jury.shapes(), |shape| Ok(vec![shape.to_owned()]))?;
    for shape in shapes {
        let case = generate(&mut duel.jury, &shape, Size::Max, seed)?;
        pool.add_lineage(Origin::Shape(shape), vec![case]);
    }
    let fixtures = fixtures::find(&[catalogue.fixtures()], &problem.id, None);
    for fixture in fixtures.unwrap_or_default().into_iter().filter(|_| shape.is_none()) {
        if let Ok(mut cases) = duel.jury.split(&read_text(&fixture.input)?)? {
            cases.truncate(CASES_A_FIXTURE);
            pool.add_lineage(Origin::Fixture(fixture.name), cases);
        }
    }
    Ok(pool)
}

fn generate(jury: &mut Jury, shape: &str, size: Size, seed: u64) -> Result<String> {
    Ok(jury.generate(seed, size, Some(shape), Some(1))?.map_err(refused)?.input)
}

impl Hunt {
    fn pool(&self) -> std::sync::MutexGuard<'_, Pool> {
        self.pool.lock().expect("no worker panics")
    }

    fn work(&self, duel: &mut Duel<Host>) -> Result<()> {
        while Instant::now() < self.deadline {
            let Some(attempt) = self.pool().next_attempt() else { break };
            let mut line = None;
            let case = match &attempt.step {
                Step::Start(case) => Some(case.clone()),
                Step::Generate { shape, size, seed } => {
                    Some(generate(&mut duel.jury, shape, *size, *seed)?)
                }
                Step::Mutate(order) => self.mutate(duel, order, &mut line)?,
            };
            let measure =
                |case: String| self.gauge.measure(duel, case, attempt.copies, attempt.to_beat);
            let reading: Option<Reading> = case.map(measure).transpose()?;
            let mut pool = self.pool();
            pool.record(&attempt, reading, line);
            if let Some(worst) = pool.worst() {
                self.bar.set_message(format!(
                    "{}, {} tried; Ctrl-C keeps it",
                    worst.reading, pool.tried
                ));
            }
        }
        Ok(())
    }

    fn mutate(
        &self,
        duel: &mut Duel<Host>,
        order: &MutationOrder,
        line: &mut Option<usize>,
    ) -> Result<Option<String>> {
        let mutant = duel.jury.mutate(order)?;
        *line = mutant.as_ref().map(|mutant| mutant.line);
        Ok(mutant.map(|mutant| mutant.input))
    }
}
