//! How far a program is from the limits, on either side.

use std::time::Duration;

use anyhow::Result;
use runner::Limits;

use super::edits::harmless_pause;
use super::{symptoms, Remark};
use crate::test_loop::SMALL_INPUT_BYTES;
use crate::text::{memory, time};
use crate::{Executor, Failure, Role, Rules, TestRecord, TestResult, Tester, Verdict};

/// After a time limit it runs on for up to so many limits. On a small input fewer tell enough.
const MOST_LIMITS: u32 = 10;
const MOST_LIMITS_ON_A_SMALL_INPUT: u32 = 4;
const LONGEST_RUN: Duration = Duration::from_secs(15);

/// What a program that broke the time limit does with more time.
#[derive(Default)]
pub struct Lateness {
    pub is_right: bool,
    pub remarks: Vec<Remark>,
}

pub fn lateness(
    tester: &mut Tester<impl Executor>,
    failure: &Failure,
    records: &[TestRecord],
    rules: &Rules,
) -> Result<Lateness> {
    let limits = tester.settings.limits;
    if failure.fault.verdict != Verdict::TimeLimit || symptoms::plain_cause(failure).is_some() {
        return Ok(Lateness::default());
    }
    let mut lateness = Lateness::default();
    if let Some(record) = records.iter().find(|record| record.verdict.is_crash_or_wrong()) {
        let (name, verdict) = (&record.test.name, record.verdict);
        let text = format!("It is wrong as well: on the test {name} it gets `{verdict}`.");
        lateness.remarks.push(Remark::warning(text));
    }
    let is_small = failure.input.len() <= SMALL_INPUT_BYTES;
    let most = if is_small { MOST_LIMITS_ON_A_SMALL_INPUT } else { MOST_LIMITS };
    let longer = Limits { time: (most * limits.time).min(LONGEST_RUN), ..limits };
    if rules.measures_roughly || longer.time <= limits.time {
        return Ok(lateness);
    }
    tester.executor.show("running on, to see how slow it is");
    let result = tester.test(Role::Submission, &failure.input, failure.expected.clone(), longer)?;
    let share =
        |taken: Duration| format!("{:.1} times the limit", taken.div_duration_f64(limits.time));
    let remark = match result {
        TestResult::Failed(it) if it.fault.verdict == Verdict::TimeLimit => {
            let (taken, share) = (time(longer.time), share(longer.time));
            Remark::note(format!(
                "It was still running after {taken}, {share}: it does not end, or is far too slow."
            ))
        }
        TestResult::Failed(it) if it.fault.verdict != Verdict::PresentationError => {
            let (verdict, detail) = (it.fault.verdict, it.fault.detail);
            Remark::warning(format!(
                "It is wrong as well: given more time, it gets `{verdict}`.\n{detail}"
            ))
        }
        TestResult::Failed(Failure { usage, .. })
        | TestResult::Passed(usage)
        | TestResult::Unchecked(usage) => {
            lateness.is_right = true;
            // The first run has shown that it can take longer than the limit.
            let taken = usage.time.max(failure.usage.time);
            let (taken, share) = (time(taken), share(taken));
            Remark::note(format!("Its answers on this test are right, but it is too slow: it needs {taken}, about {share}."))
        }
        TestResult::Skipped => return Ok(Lateness::default()),
    };
    lateness.remarks.push(remark);
    Ok(lateness)
}

/// What may fail an accepted program on another judge.
pub fn risks(
    tester: &mut Tester<impl Executor>,
    records: &[TestRecord],
    rules: &Rules,
) -> Result<Vec<Remark>> {
    let mut remarks = Vec::new();
    if let Ok(data) = records[0].test.data(tester)? {
        remarks.extend(harmless_pause(tester, &data.input)?);
    }
    let limits = tester.settings.limits;
    let usual = || records.iter().filter(|it| it.test.limits.is_none() && !rules.measures_roughly);
    let slowest = usual().max_by_key(|record| record.usage.time);
    if let Some(TestRecord { test, usage, .. }) =
        slowest.filter(|it| 2 * it.usage.time > limits.time)
    {
        let (taken, limit) = (time(usage.time), time(limits.time));
        remarks.push(Remark::warning(format!(
            "It is near the time limit: its slowest test, {}, takes {taken} of {limit}. A judge may be slower than this computer.",
            test.name
        )));
    }
    // A virtual machine reserves much, and judges allow for that. It alone has no stack of ours.
    let largest = usual().filter(|_| limits.stack_kb.is_some()).max_by_key(|it| it.usage.memory_kb);
    if let Some(TestRecord { test, usage, .. }) = largest {
        let Ok(data) = test.data(tester)? else { return Ok(remarks) };
        let strict = Limits { counts_reserved: true, ..limits };
        let result =
            tester.test(Role::Submission, &data.input, Some(data.expected.clone()), strict)?;
        if result.verdict() == Some(Verdict::RuntimeError) {
            remarks.push(Remark::warning(format!(
                "It reserves more than the {} allowed, though it touches only {}. A judge that counts \
                 address space, as HUSTOJ and Hydro do, refuses it: make its arrays smaller.",
                memory(Some(limits.memory_kb)),
                memory(usage.memory_kb),
            )));
        }
    }
    Ok(remarks)
}
