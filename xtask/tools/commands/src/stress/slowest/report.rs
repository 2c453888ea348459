//! Running, showing and saving the worst input.

use std::time::Duration;

use anyhow::Result;
use judge::{Checker, Comparison, Executor, Role};
use runner::{Limits, Run};

use super::gauge::Gauge;
use super::pool::Candidate;
use crate::stress::counterexample::print_repeat;
use crate::stress::{Args, Tester};
use common::catalogue::Problem;
use common::fixtures::Fixture;
use common::terminal::{coloured, count, indent, memory, time};
use common::Status;

/// For a solver that only supplies an answer.
const ORACLE_LIMITS: Limits = Limits::new(Duration::from_secs(10), 1 << 20);

pub struct Found<'a> {
    pub worst: &'a Candidate,
    pub tried: usize,
    pub elapsed: Duration,
    pub seed: u64,
}

pub fn present(
    problem: &Problem,
    tester: &mut Tester,
    gauge: &Gauge,
    found: &Found,
    args: &Args,
) -> Result<Status> {
    let (settings, Candidate { reading, origin, mutations }) = (tester.settings, found.worst);
    let (id, limits) = (&problem.id, gauge.limits);
    // One case that fails alone says more than many copies of it.
    let alone = gauge.run(tester, &reading.case, 1)?;
    let copies = if judge::fault_in_ending(&alone, limits).is_some() { 1 } else { gauge.load };
    let input = tester.jury.repeat(&reading.case, copies)?;
    let loaded = (copies > 1)
        .then(|| tester.executor.run(settings.under_test(), &input, limits))
        .transpose()?;
    let run = loaded.as_ref().unwrap_or(&alone);

    let expected = answer(tester, Role::Model, &input)?;
    let second_opinion = second_opinion(tester, &reading.case)?;
    let fault = match (judge::fault_in_ending(run, limits), &second_opinion) {
        (None, Some(right)) => {
            let checker = Checker { jury: &mut tester.jury, input: &reading.case };
            judge::fault(&alone, limits, right, settings.has_checker.then_some(checker))?
        }
        (fault, _) => fault,
    };
    let is_intermittent = fault.is_none() && reading.fault.is_some();
    let fault = fault.or(reading.fault.clone());

    let saved = Fixture::save(&args.out.join(id), &found.name(), &input, expected.as_deref())?;

    let verdict = fault.as_ref().map_or("within the limits".to_owned(), |it| coloured(it.verdict));
    let (tried, elapsed) = (count(found.tried, "case"), time(found.elapsed));
    tell!("{id}: {verdict} on the worst of {tried} ({elapsed}, seed {})", found.seed)?;
    tell!("  from {origin}, after {}", count(*mutations, "mutation"))?;
    tell!("  1 case: {}", shares(&alone, limits))?;
    if copies > 1 {
        tell!("  {copies} copies: {}", shares(run, limits))?;
    }
    if let Some(fault) = &fault {
        say!("{}", indent(message!("{}", fault.detail)))?;
    }
    if is_intermittent {
        tell!("  it does not fail on every run: the figures above are from one that passed")?;
    }
    if second_opinion.is_none() {
        tell!("  no second program could check the answer")?;
    }
    print_repeat(problem, &saved, args.cmd.as_deref(), args.variant, args)?;
    Ok(if fault.is_some() { Status::Failed } else { Status::Passed })
}

/// After Ctrl-C nothing more is run, so only the case itself is saved.
pub fn keep(problem: &Problem, found: &Found, args: &Args) -> Result<()> {
    let Candidate { reading, .. } = found.worst;
    let saved = Fixture::save(&args.out.join(&problem.id), &found.name(), &reading.case, None)?;
    tell!("The worst case so far, about {reading} as a full load, is in {}", saved.input.display())
}

impl Found<'_> {
    fn name(&self) -> String {
        format!("slowest-{}", self.seed)
    }
}

fn shares(run: &Run, limits: Limits) -> String {
    let usage = run.outcome.usage;
    let share = 100.0 * usage.time.as_secs_f64() / limits.time.as_secs_f64();
    let mut text = format!("{} of {} ({share:.0}%)", time(usage.time), time(limits.time));
    if let Some(kb) = usage.memory_kb {
        let share = 100.0 * kb as f64 / limits.memory_kb as f64;
        text +=
            &format!(", {} of {} ({share:.0}%)", memory(Some(kb)), memory(Some(limits.memory_kb)));
    }
    text
}

fn answer(tester: &mut Tester, role: Role, input: &str) -> Result<Option<String>> {
    let run = tester.executor.run(role, input, ORACLE_LIMITS)?;
    Ok(judge::fault_in_ending(&run, ORACLE_LIMITS).is_none().then_some(run.stdout))
}

/// The answer to one case, from a program that is not the one under test.
fn second_opinion(tester: &mut Tester, case: &str) -> Result<Option<String>> {
    let other = match tester.settings.comparison {
        Comparison::ModelWithReference => None,
        Comparison::ModelWithSecond(_) => Some(Role::SecondModel),
        Comparison::SubmissionWithModel => Some(Role::Model),
    };
    match other.map(|role| answer(tester, role, case)).transpose()?.flatten() {
        Some(answer) => Ok(Some(answer)),
        None => Ok(tester.jury.answer(case)?.ok()),
    }
}
