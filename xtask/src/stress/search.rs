//! Playing rounds on every core until one fails.
//!
//! Starting a process costs more than a small case does, so most rounds are large batches of cases.
//! A round's input depends on its seed alone: a search from a failing seed fails at once.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use jury_protocol::Size;

use super::duel::{Contest, Duel, Failure, Round};
use crate::generate::Kind;
use crate::judge::Verdict;
use crate::jury::{refused, Jury};
use crate::runner::Usage;
use crate::{interrupt, parallel, terminal};

/// The step from one round's seed to the next, so that searches from nearby seeds share no input.
pub const SEED_STRIDE: u64 = 1_000_000;
/// The sizes to try for a batch; the first that the statement allows is used.
const BATCH_SIZES: [usize; 3] = [96, 48, 20];
/// One round in so many has the generator's own handful of cases, for faults that need few.
const HANDFUL_EVERY: u64 = 4;
/// Batches start after this many rounds, which show whether the programs are quick enough.
const WARM_UP_ROUNDS: u64 = 8;
/// A batch that takes longer than this saves nothing, and delays the end of the search.
const LONGEST_BATCH: Duration = Duration::from_secs(1);
/// With this many inputs skipped and none compared, the reference is of no use.
const MOST_SKIPS_IN_VAIN: usize = 20;
/// A stray space may be in every output, so the search goes on this long for a fault that it hides.
const SEARCH_PAST_SPACING: Duration = Duration::from_secs(5);

pub struct Plan<'a> {
    pub seed: u64,
    pub kind: &'a Kind,
    pub time: Option<Duration>,
    pub cases: Option<usize>,
}

#[derive(Default)]
pub struct Tally {
    /// The inputs that passed, and their cases.
    pub inputs: usize,
    pub cases: usize,
    /// Those of the cases whose answers no other program checked.
    pub unchecked: usize,
    /// The cases in inputs that were too large for the reference or the twin.
    pub skipped: usize,
    /// The most that an input that passed took, and the seeds of those inputs.
    pub usage: Usage,
    pub slowest_seed: u64,
    pub largest_seed: u64,
    pub elapsed: Duration,
    /// The failure of the earliest round; a presentation error only if there is no other.
    pub found: Option<Found>,
}

pub struct Found {
    pub seed: u64,
    /// The number of cases asked of the generator.
    pub batch: Option<usize>,
    pub failure: Failure,
    round: u64,
    at: Instant,
}

impl Found {
    fn is_only_spacing(&self) -> bool {
        self.failure.fault.verdict == Verdict::PresentationError
    }

    fn ends_the_search(&self) -> bool {
        !self.is_only_spacing() || self.at.elapsed() >= SEARCH_PAST_SPACING
    }
}

struct Search<'a> {
    plan: &'a Plan<'a>,
    time_limit: Duration,
    batch_size: Option<usize>,
    started: Instant,
    bar: ProgressBar,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    tally: Tally,
    next_round: u64,
    skipped_inputs: usize,
    /// Over the rounds that passed: the CPU time of the program under test, and all the wall time.
    program_time: Duration,
    round_time: Duration,
    error: Option<anyhow::Error>,
}

struct Ticket {
    round: u64,
    seed: u64,
    batch: Option<usize>,
}

/// Ctrl-C ends the search as the clock would.
pub fn search(contest: &Contest, plan: &Plan) -> Result<Tally> {
    let mut duels =
        (0..parallel::cores()).map(|_| Duel::new(contest)).collect::<Result<Vec<_>>>()?;
    let search = Search {
        plan,
        time_limit: contest.limits.time,
        batch_size: batch_size(&mut duels[0].jury, plan.kind)?,
        started: Instant::now(),
        bar: terminal::spinner(&format!("Stressing {}", contest.problem.id)),
        state: Mutex::default(),
    };
    thread::scope(|scope| {
        for duel in &mut duels {
            scope.spawn(|| {
                if let Err(error) = search.work(duel) {
                    search.state().error.get_or_insert(error);
                }
            });
        }
    });
    let State { mut tally, error, .. } = std::mem::take(&mut *search.state());
    tally.elapsed = search.started.elapsed();
    match error {
        Some(error) if tally.found.is_none() && !interrupt::happened() => Err(error),
        _ => Ok(tally),
    }
}

fn batch_size(jury: &mut Jury, kind: &Kind) -> Result<Option<usize>> {
    for size in BATCH_SIZES.into_iter().filter(|_| kind.size == Size::Small) {
        let batch = jury.generate(0, kind.size, kind.shape.as_deref(), Some(size))?;
        if jury.validate(&batch.map_err(refused)?.input)? == Ok(size) {
            return Ok(Some(size));
        }
    }
    Ok(None)
}

impl Search<'_> {
    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }

    fn work(&self, duel: &mut Duel) -> Result<()> {
        let Kind { size, shape } = self.plan.kind;
        while let Some(ticket) = self.next_ticket() {
            let started = Instant::now();
            let generated =
                duel.jury.generate(ticket.seed, *size, shape.as_deref(), ticket.batch)?;
            let generated = generated.map_err(refused)?;
            let round = duel.play(&generated.input, duel.contest.limits)?;
            self.record(ticket, generated.cases, round, started.elapsed());
        }
        Ok(())
    }

    fn next_ticket(&self) -> Option<Ticket> {
        let mut state = self.state();
        let is_over = state.error.is_some()
            || state.tally.found.as_ref().is_some_and(Found::ends_the_search)
            || (state.tally.cases == 0 && state.skipped_inputs >= MOST_SKIPS_IN_VAIN)
            || self.plan.cases.is_some_and(|wanted| state.tally.cases >= wanted)
            || self.plan.time.is_some_and(|time| self.started.elapsed() >= time);
        if is_over {
            return None;
        }
        loop {
            let round = state.next_round;
            state.next_round += 1;
            let seed = self.plan.seed.wrapping_add(round.wrapping_mul(SEED_STRIDE));
            let batch =
                self.batch_size.filter(|_| !(seed / SEED_STRIDE).is_multiple_of(HANDFUL_EVERY));
            let is_worthwhile = |size| round >= WARM_UP_ROUNDS && self.suits_batches(&state, size);
            if round == 0 || batch.is_none_or(is_worthwhile) {
                return Some(Ticket { round, seed, batch });
            }
        }
    }

    /// A batch must not push a slow program over the time limit, nor be lost to one large case.
    fn suits_batches(&self, state: &State, size: usize) -> bool {
        let cases = state.tally.cases;
        let for_batch = |total: Duration| total.mul_f64(size as f64 / cases as f64);
        cases > 0
            && for_batch(state.program_time) < self.time_limit / 4
            && for_batch(state.round_time) < LONGEST_BATCH
            && 10 * state.tally.skipped < cases
    }

    fn record(&self, ticket: Ticket, cases: usize, result: Round, took: Duration) {
        let Ticket { round, seed, batch } = ticket;
        let state = &mut *self.state();
        let tally = &mut state.tally;
        match result {
            Round::Passed(usage) | Round::Unchecked(usage) => {
                if matches!(result, Round::Unchecked(_)) {
                    tally.unchecked += cases;
                }
                tally.inputs += 1;
                tally.cases += cases;
                if usage.time >= tally.usage.time {
                    tally.slowest_seed = seed;
                }
                if usage.memory_kb >= tally.usage.memory_kb {
                    tally.largest_seed = seed;
                }
                tally.usage = tally.usage.max(usage);
                state.program_time += usage.time;
                state.round_time += took;
            }
            Round::Skipped => {
                tally.skipped += cases;
                state.skipped_inputs += 1;
            }
            Round::Failed(failure) => {
                let new = Found { seed, batch, failure, round, at: Instant::now() };
                let both = tally.found.take().into_iter().chain([new]);
                tally.found = both.min_by_key(|found| (found.is_only_spacing(), found.round));
            }
        }
        self.bar.set_message(format!("{} passed", terminal::count(tally.cases, "case")));
    }
}
