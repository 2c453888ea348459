//! Running, showing and saving the worst input.

use std::time::Duration;

use anyhow::Result;
use judge::stress::{Duel, Pairing};
use judge::{Checker, Fault, Machine, Player};
use run_record::{Limits, Run};

use super::gauge::Gauge;
use super::pool::Specimen;
use crate::catalogue::Problem;
use crate::commands::stress::counterexample::print_repeat;
use crate::commands::stress::Args;
use crate::fixtures::Fixture;
use crate::host::Host;
use crate::terminal::{coloured, count, indent, memory, time};
use crate::Status;

/// For a solver that only supplies an answer.
const ORACLE_LIMITS: Limits = Limits::new(Duration::from_secs(10), 1 << 20);

pub struct Found<'a> {
    pub worst: &'a Specimen,
    pub tried: usize,
    pub elapsed: Duration,
    pub seed: u64,
}

pub fn present(
    problem: &Problem,
    duel: &mut Duel<Host>,
    gauge: &Gauge,
    found: &Found,
    args: &Args,
) -> Result<Status> {
    let (contest, Specimen { reading, origin, mutations }) = (duel.contest, found.worst);
    let (id, limits) = (&problem.id, gauge.limits);
    // One case that fails alone says more than many copies of it.
    let alone = gauge.run(duel, &reading.case, 1)?;
    let copies = if judge::fault_in_ending(&alone, limits).is_some() { 1 } else { gauge.load };
    let input = duel.jury.repeat(&reading.case, copies)?;
    let loaded =
        (copies > 1).then(|| duel.machine.run(contest.under_test(), &input, limits)).transpose()?;
    let run = loaded.as_ref().unwrap_or(&alone);

    let expected = answer(duel, Player::Ours, &input)?;
    let second_opinion = second_opinion(duel, &reading.case)?;
    let fault = match (judge::fault_in_ending(run, limits), &second_opinion) {
        (None, Some(right)) => wrong_answer(duel, &reading.case, right, &alone)?,
        (fault, _) => fault,
    };

    let saved = Fixture::save(&args.out.join(id), &found.name(), &input, expected.as_deref())?;

    let verdict = fault.as_ref().map_or("within the limits".to_owned(), |it| coloured(it.verdict));
    let (tried, elapsed) = (count(found.tried, "case"), time(found.elapsed));
    say!("{id}: {verdict} on the worst of {tried} ({elapsed}, seed {})", found.seed)?;
    say!("  from {origin}, after {}", count(*mutations, "mutation"))?;
    say!("  1 case: {}", shares(&alone, limits))?;
    if copies > 1 {
        say!("  {copies} copies: {}", shares(run, limits))?;
    }
    if let Some(fault) = &fault {
        say!("{}", indent(&fault.detail))?;
    }
    if second_opinion.is_none() {
        say!("  no second program could check the answer")?;
    }
    print_repeat(problem, &saved, args.cmd.as_deref(), args.variant, args)?;
    Ok(if fault.is_some() { Status::Failed } else { Status::Passed })
}

/// After Ctrl-C nothing more is run, so only the case itself is saved.
pub fn keep(problem: &Problem, found: &Found, args: &Args) -> Result<()> {
    let Specimen { reading, .. } = found.worst;
    let saved = Fixture::save(&args.out.join(&problem.id), &found.name(), &reading.case, None)?;
    say!("The worst case so far, about {reading} as a full load, is in {}", saved.input.display())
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

fn answer(duel: &mut Duel<Host>, player: Player, input: &str) -> Result<Option<String>> {
    let run = duel.machine.run(player, input, ORACLE_LIMITS)?;
    Ok(judge::fault_in_ending(&run, ORACLE_LIMITS).is_none().then_some(run.stdout))
}

/// The answer to one case, from a program that is not the one under test.
fn second_opinion(duel: &mut Duel<Host>, case: &str) -> Result<Option<String>> {
    let other = match duel.contest.pairing {
        Pairing::OursAgainstReference => None,
        Pairing::OursAgainstTwin(_) => Some(Player::Twin),
        Pairing::TheirsAgainstOurs => Some(Player::Ours),
    };
    match other.map(|player| answer(duel, player, case)).transpose()?.flatten() {
        Some(answer) => Ok(Some(answer)),
        None => Ok(duel.jury.answer(case)?.ok()),
    }
}

fn wrong_answer(
    duel: &mut Duel<Host>,
    input: &str,
    right: &str,
    run: &Run,
) -> Result<Option<Fault>> {
    let contest = duel.contest;
    let checker = contest.has_checker.then_some(Checker { jury: &mut duel.jury, input });
    judge::fault(run, contest.limits, right, checker)
}
