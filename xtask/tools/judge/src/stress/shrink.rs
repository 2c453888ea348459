//! Making a failing input smaller while it fails in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anyhow::Result;
use runner::Limits;

use crate::text::count;
use crate::{Executor, Failure, Role, TestResult, Tester, Verdict};

/// The least time that a candidate gets: enough to start any runtime that passed nothing yet.
const SHORTEST_LIMIT: Duration = Duration::from_millis(100);

pub struct Shrunk {
    pub failure: Failure,
    pub lines_before: usize,
    /// Why a smaller input may exist.
    pub cut_short: Option<String>,
}

struct Shrinker<'a, E> {
    tester: &'a mut Tester<E>,
    best: Failure,
    /// The earlier bests of a timeout, from the original on.
    earlier: Vec<Failure>,
}

/// Always gives the best so far, whatever stops it. `usual_time` is the longest run that passed.
pub fn shrink(
    tester: &mut Tester<impl Executor>,
    failure: Failure,
    usual_time: Duration,
    patience: Duration,
) -> Shrunk {
    let lines_before = failure.input.lines().count();
    // Timeouts would take nearly all of the patience, so candidates get less than the real limit.
    let needed = if failure.fault.verdict == Verdict::TimeLimit {
        2 * usual_time
    } else {
        5 * usual_time.max(failure.usage.time)
    };
    let real = tester.settings.limits;
    let brief = Limits { time: needed.max(SHORTEST_LIMIT).min(real.time), ..real };

    // A timeout must then be confirmed under the real limit, and that is part of the patience.
    let is_late = failure.fault.verdict == Verdict::TimeLimit && brief.time < real.time;
    let confirming = if is_late { failure.cost(real) } else { Duration::ZERO };
    let deadline = tester.executor.now() + patience;
    let reserve = confirming.max((4 * confirming).min(patience / 2));
    let mut shrinker = Shrinker { tester, best: failure, earlier: Vec::new() };
    let result = shrinker.descend(brief, deadline.saturating_sub(reserve)).and_then(|is_minimal| {
        if is_late {
            shrinker.confirm_timeout(deadline.saturating_sub(confirming))?;
        }
        shrinker.consult_reference()?;
        Ok(is_minimal)
    });
    let cut_short = match result {
        Ok(true) => None,
        Ok(false) => Some("--shrink-seconds ran out".to_owned()),
        Err(error) => Some(format!("{error:#}")),
    };
    Shrunk { failure: shrinker.best, lines_before, cut_short }
}

impl<E: Executor> Shrinker<'_, E> {
    /// Goes through the jury's candidates until a whole pass finds none that fails, or until the
    /// deadline, and says which. No input is tried twice, so it cannot go in a circle.
    fn descend(&mut self, limits: Limits, deadline: Duration) -> Result<bool> {
        let hasher = RandomState::new();
        let mut tried = HashSet::from([hasher.hash_one(&self.best.input)]);
        let mut from = Some(0);
        let mut improved = false;
        while let Some(place) = from.or_else(|| std::mem::take(&mut improved).then_some(0)) {
            let candidates = self.tester.jury.shrink(&self.best.input, place)?;
            from = candidates.next;
            for candidate in candidates.inputs {
                if self.tester.executor.now() >= deadline {
                    return Ok(false);
                }
                if !tried.insert(hasher.hash_one(&candidate.input)) {
                    continue;
                }
                let failure = self.same_failure(&candidate.input, limits)?;
                let lines = count(self.best.input.lines().count(), "line");
                self.tester.executor.show(&format!("shrinking: {lines}, {} tried", tried.len()));
                if let Some(failure) = failure {
                    let previous = std::mem::replace(&mut self.best, failure);
                    if previous.fault.verdict == Verdict::TimeLimit {
                        self.earlier.push(previous);
                    }
                    (from, improved) = (Some(candidate.place), true);
                    break;
                }
            }
        }
        Ok(true)
    }

    fn same_failure(&mut self, input: &str, limits: Limits) -> Result<Option<Failure>> {
        let kind = |failure: &Failure| (failure.culprit, failure.fault.verdict);
        Ok(match self.tester.compare(input, limits)? {
            TestResult::Failed(failure) if kind(&failure) == kind(&self.best) => Some(failure),
            _ => None,
        })
    }

    /// Finds the latest best that also breaks the real limit: the very last for an endless loop,
    /// and by bisection for a program that is merely slow.
    fn confirm_timeout(&mut self, last_start: Duration) -> Result<()> {
        let mut inputs = std::mem::take(&mut self.earlier);
        let Some(original) = inputs.first().cloned() else { return Ok(()) };
        self.tester.executor.show("trying the real time limit");
        inputs.push(std::mem::replace(&mut self.best, original));
        let (mut failing, mut passing) = (0, inputs.len());
        let mut probe = passing - 1;
        while probe > failing {
            match self.same_failure(&inputs[probe].input, self.tester.settings.limits)? {
                Some(failure) => (failing, self.best) = (probe, failure),
                None => passing = probe,
            }
            probe = failing.midpoint(passing);
            if self.tester.executor.now() > last_start {
                break;
            }
        }
        Ok(())
    }

    /// If the input has become small enough, the reference says which of our solvers is wrong.
    fn settle_between_models(&mut self) -> Result<()> {
        let (settings, input) = (self.tester.settings, self.best.input.clone());
        for role in [Role::Model, Role::SecondModel] {
            if let TestResult::Failed(failure) =
                self.tester.against_reference(role, &input, settings.limits)?
            {
                self.best = failure;
                return Ok(());
            }
        }
        self.best.fault.detail += &format!(
            "\nthe reference gives up, so the expected output is from {}",
            settings.oracle()
        );
        Ok(())
    }

    /// Lets the reference have the last word, so that the user is never blamed for our fault.
    fn consult_reference(&mut self) -> Result<()> {
        let (culprit, settings) = (self.best.culprit, self.tester.settings);
        let is_wrong = |failure: &Failure| failure.fault.verdict == Verdict::WrongAnswer;
        let disputed = culprit == Role::Submission && is_wrong(&self.best);
        if culprit == Role::Model && is_wrong(&self.best) && settings.has_second_model() {
            self.settle_between_models()?;
        } else if culprit != Role::SecondModel && (disputed || self.best.expected.is_none()) {
            self.tester.executor.show("asking the reference");
            match self.tester.against_reference(Role::Model, &self.best.input, settings.limits)? {
                TestResult::Failed(ours) if !disputed || is_wrong(&ours) => self.best = ours,
                _ => {}
            }
        }
        Ok(())
    }
}
