//! Playing rounds until one fails.
//!
//! Starting a process costs more than a small case does, so most rounds are large batches of cases.
//! A round's input depends on its seed alone: a search from a failing seed fails at once.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;
use jury::protocol::Size;
use runner::Usage;

use crate::text::count;
use crate::{Executor, Failure, Jury, TestResult, Tester, Verdict};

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
/// On a slow machine it goes on for this many rounds all the same.
const ROUNDS_PAST_SPACING: u64 = 8;

pub struct Plan<'a> {
    pub seed: u64,
    pub size: Size,
    pub shape: Option<&'a str>,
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
    /// The cases in inputs that were too large for the reference or the second model.
    pub skipped: usize,
    /// The most that an input that passed took, and the seeds of those inputs.
    pub usage: Usage,
    pub slowest_seed: u64,
    pub largest_seed: u64,
    pub elapsed: Duration,
    /// The failure of the earliest round; a presentation error only if there is no other.
    pub found: Option<Found>,
    /// What ended the search before its time.
    pub error: Option<anyhow::Error>,
}

pub struct Found {
    pub seed: u64,
    /// The number of cases asked of the generator.
    pub batch: Option<usize>,
    pub failure: Failure,
    round: u64,
    at: Duration,
}

impl Found {
    fn is_only_spacing(&self) -> bool {
        self.failure.fault.verdict == Verdict::PresentationError
    }

    fn ends_the_search(&self, now: Duration, next_round: u64) -> bool {
        !self.is_only_spacing()
            || (now.saturating_sub(self.at) >= SEARCH_PAST_SPACING
                && next_round > self.round + ROUNDS_PAST_SPACING)
    }
}

/// Any number of threads may [`work`](Self::work) on it, each with a tester of its own.
pub struct Search<'a> {
    plan: &'a Plan<'a>,
    time_limit: Duration,
    batch_size: Option<usize>,
    started: Duration,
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
}

struct Ticket {
    round: u64,
    seed: u64,
    batch: Option<usize>,
    issued: Duration,
}

fn batch_size(jury: &mut Jury, plan: &Plan) -> Result<Option<usize>> {
    for size in BATCH_SIZES.into_iter().filter(|_| plan.size == Size::Small) {
        let batch = jury.generate(0, plan.size, plan.shape, Some(size))?;
        if jury.validate(&batch?.input)? == Ok(size) {
            return Ok(Some(size));
        }
    }
    Ok(None)
}

impl<'a> Search<'a> {
    pub fn new(plan: &'a Plan, tester: &mut Tester<impl Executor>) -> Result<Self> {
        Ok(Self {
            plan,
            time_limit: tester.settings.limits.time,
            batch_size: batch_size(&mut tester.jury, plan)?,
            started: tester.executor.now(),
            state: Mutex::default(),
        })
    }

    /// Returns when the search is over. An error ends it for all threads, and is in the tally.
    pub fn work(&self, tester: &mut Tester<impl Executor>) {
        if let Err(error) = self.run_rounds(tester) {
            self.state().tally.error.get_or_insert(error);
        }
        self.state().tally.elapsed = tester.executor.now() - self.started;
    }

    pub fn into_tally(self) -> Tally {
        self.state.into_inner().expect("no worker panics").tally
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }

    fn run_rounds(&self, tester: &mut Tester<impl Executor>) -> Result<()> {
        let Plan { size, shape, .. } = *self.plan;
        while let Some(ticket) = self.next_ticket(tester.executor.now()) {
            let generated = tester.jury.generate(ticket.seed, size, shape, ticket.batch)??;
            let round = tester.compare(&generated.input, tester.settings.limits)?;
            self.record(ticket, generated.cases, round, tester.executor.now());
            tester.executor.show(&format!("{} passed", count(self.state().tally.cases, "case")));
        }
        Ok(())
    }

    fn next_ticket(&self, now: Duration) -> Option<Ticket> {
        let mut state = self.state();
        let State { tally, next_round, skipped_inputs, .. } = &*state;
        let is_over = tally.error.is_some()
            || tally.found.as_ref().is_some_and(|found| found.ends_the_search(now, *next_round))
            || (tally.cases == 0 && *skipped_inputs >= MOST_SKIPS_IN_VAIN)
            || self.plan.cases.is_some_and(|wanted| tally.cases >= wanted)
            || self.plan.time.is_some_and(|time| now - self.started >= time);
        if is_over && state.next_round > 0 {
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
                return Some(Ticket { round, seed, batch, issued: now });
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

    fn record(&self, ticket: Ticket, cases: usize, result: TestResult, now: Duration) {
        let Ticket { round, seed, batch, issued } = ticket;
        let state = &mut *self.state();
        let tally = &mut state.tally;
        match result {
            TestResult::Passed(usage) | TestResult::Unchecked(usage) => {
                if matches!(result, TestResult::Unchecked(_)) {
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
                state.round_time += now - issued;
            }
            TestResult::Skipped => {
                tally.skipped += cases;
                state.skipped_inputs += 1;
            }
            TestResult::Failed(failure) => {
                let new = Found { seed, batch, failure, round, at: now };
                let both = tally.found.take().into_iter().chain([new]);
                tally.found = both.min_by_key(|found| (found.is_only_spacing(), found.round));
            }
        }
    }
}
