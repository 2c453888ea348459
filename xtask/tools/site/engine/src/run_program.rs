//! "Run": the user's program on one input, beside the right answer.

use anyhow::Result;
use judge::messages::translate;
use judge::text::{memory, time};
use judge::{Checker, Executor, Role, Verdict};
use jury::protocol::Refusal;
use serde::Serialize;

use crate::executor::Browser;
use crate::outputs::{Listing, Outputs};
use crate::showing::our_answer;
use crate::Problem;

#[derive(Serialize)]
pub struct Ran {
    /// Why there is no right answer to compare with.
    broken_rule: Option<String>,
    outputs: Outputs,
    stderr: Listing,
    detail: String,
    time: String,
    memory: String,
}

/// An input that breaks the statement is run too, as it may help to find a bug.
pub fn run(mut browser: Browser, problem: &Problem, input: &str) -> Result<(Verdict, Ran)> {
    browser.show("running");
    let (mut jury, limits) = (browser.page.jury(), problem.limits_in_the_page());
    let (expected, broken_rule) = match jury.validate(input)? {
        Ok(_) => (Some(our_answer(browser.page, input, problem.limits)?), None),
        Err(Refusal::Invalid(rule)) => (None, Some(translate(&rule))),
        Err(refusal) => return Err(refusal.into()),
    };
    let mut run = browser.run(Role::Submission, input, limits)?;
    // It has its own place in the page, so the fault need not quote it.
    let stderr = Listing::of(&std::mem::take(&mut run.stderr));
    let checker = problem.has_checker.then_some(Checker { jury: &mut jury, input });
    let fault = match &expected {
        Some(expected) => judge::fault(&run, limits, expected, checker)?,
        None => judge::fault_in_ending(&run, limits),
    };
    let verdict = fault.as_ref().map_or(Verdict::Accepted, |fault| fault.verdict);
    let ran = Ran {
        broken_rule,
        outputs: Outputs::of(expected.as_deref(), &run.stdout, verdict, problem.has_checker),
        stderr,
        detail: fault.map(|fault| translate(&fault.detail)).unwrap_or_default(),
        time: time(run.outcome.usage.time),
        memory: memory(run.outcome.usage.memory_kb),
    };
    Ok((verdict, ran))
}
