//! Running a program on the tests of a set.

use std::time::Duration;

use anyhow::Result;
use runner::{Limits, Usage};

use crate::diagnose::{self, Remark};
use crate::source::Language;
use crate::test_set::{Data, Stage, Test, TestSet};
use crate::text::{count, memory};
use crate::{Executor, Failure, Role, Rules, Stack, TestResult, Tester, Verdict};

/// The default of Visual C++, the smaller of the judges' two compilers.
const LIKELY_STACK_KB: u64 = 1024;
/// A program that is slow to start, as Java is, gets only this much of the stress stage.
const LONGEST_STRESS: Duration = Duration::from_secs(20);
/// Once it has failed, the stress stage only looks for a smaller counterexample.
const STRESS_AFTER_A_FAILURE: Duration = Duration::from_secs(4);
/// A longer input is too large to work by hand.
pub const SMALL_INPUT_BYTES: usize = 1000;
/// Java needs about ten times the size of its stack to unwind it.
const MEMORY_TO_UNWIND_KB: u64 = 2 << 20;

/// How a test went.
pub struct TestRecord<'a> {
    pub test: &'a Test,
    pub verdict: Verdict,
    pub usage: Usage,
    pub cases: usize,
    /// Its cases are too large to work by hand.
    pub is_large: bool,
}

pub struct Failed<'a> {
    pub test: &'a Test,
    pub failure: Failure,
    /// Those that it ran under.
    pub limits: Limits,
    bytes_a_case: usize,
}

#[derive(Default)]
pub struct Results<'a> {
    /// Of the tests that ran.
    pub records: Vec<TestRecord<'a>>,
    /// The smallest failure with the verdict of the first. A stray space may be in every output, so
    /// it counts only if it hides no graver fault.
    pub failed: Option<Failed<'a>>,
    pub remarks: Vec<Remark>,
}

struct TestLoop<'a, 'b, E> {
    tester: &'b mut Tester<E>,
    rules: &'b Rules,
    results: Results<'a>,
    /// The program has so far made do with the likely stack.
    tries_likely_stack: bool,
}

pub fn run<'a>(
    tester: &mut Tester<impl Executor>,
    set: &'a TestSet,
    rules: &Rules,
) -> Result<Results<'a>> {
    let tries_likely_stack = rules.stack == Stack::Watched;
    let mut this = TestLoop { tester, rules, results: Results::default(), tries_likely_stack };
    let mut stress_time = Duration::ZERO;
    let mut unusable = Vec::new();
    for (index, test) in set.tests.iter().enumerate() {
        let has_failed = this.results.grave_failure().is_some();
        if stress_time > if has_failed { STRESS_AFTER_A_FAILURE } else { LONGEST_STRESS } {
            let left = count(set.tests.len() - index, "stress test");
            let note = format!("The last {left} did not run, as each run takes so long.");
            this.results.remarks.extend((!has_failed).then(|| Remark::note(note)));
            break;
        } else if !this.is_worth_running(test) {
            continue;
        }
        this.tester.executor.show_test(index + 1, set.tests.len(), &test.name);
        let data = match test.data(this.tester)? {
            Ok(data) => data,
            Err(reason) => {
                unusable.push((reason, &test.name));
                continue;
            }
        };
        let started = this.tester.executor.now();
        let (result, limits) = this.run_test(test, data)?;
        this.record(test, data, result, limits);
        if test.stage == Stage::Stress {
            stress_time += this.tester.executor.now() - started;
        }
    }
    for tests in unusable.chunk_by(|a, b| a.0 == b.0) {
        let ((reason, name), others) = (tests[0], tests.len() - 1);
        let more = if others > 0 { format!(", nor {others} more") } else { String::new() };
        let note = format!("The test {name} did not run{more}: {reason}.");
        this.results.remarks.push(Remark::note(note));
    }
    Ok(this.results)
}

fn is_large(test: &Test, data: &Data) -> bool {
    match test.stage {
        Stage::Fixtures => data.input.len() > SMALL_INPUT_BYTES,
        Stage::Medium | Stage::Max => true,
        Stage::Small | Stage::Stress => false,
    }
}

/// Wine ends a program that is out of stack as if all were well, so a wrong answer counts too.
fn may_be_out_of_stack(result: &TestResult) -> bool {
    result.verdict().is_some_and(Verdict::is_crash_or_wrong)
}

impl Results<'_> {
    fn grave_failure(&self) -> Option<&Failed<'_>> {
        self.failed.as_ref().filter(|it| it.failure.fault.verdict != Verdict::PresentationError)
    }
}

impl<'a, E: Executor> TestLoop<'a, '_, E> {
    fn is_worth_running(&self, test: &Test) -> bool {
        let (records, Some(first)) = (&self.results.records, self.results.grave_failure()) else {
            return true;
        };
        let is_stopped =
            |it: &&TestRecord| matches!(it.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        // Each such test would take the whole limit, and the subtask is lost already.
        if records.iter().filter(is_stopped).any(|it| it.test.subtask == test.subtask)
            || (first.failure.is_asleep() && records.len() == 1)
        {
            return false;
        }
        // The fixtures tell of pitfalls, and small cases make better counterexamples.
        self.rules.runs_every_test
            || match test.stage {
                Stage::Fixtures => first.failure.fault.verdict == Verdict::WrongAnswer,
                Stage::Small | Stage::Stress => {
                    records.iter().all(|it| it.is_large || it.verdict <= Verdict::PresentationError)
                }
                Stage::Medium | Stage::Max => false,
            }
    }

    fn record(&mut self, test: &'a Test, data: &Data, result: TestResult, limits: Limits) {
        let (verdict, usage) = match &result {
            TestResult::Failed(failure) => (failure.fault.verdict, failure.usage),
            TestResult::Passed(usage) | TestResult::Unchecked(usage) => (Verdict::Accepted, *usage),
            TestResult::Skipped => return,
        };
        let is_large = is_large(test, data);
        self.results.records.push(TestRecord { test, verdict, usage, cases: data.cases, is_large });
        let TestResult::Failed(failure) = result else { return };
        let new =
            Failed { test, failure, limits, bytes_a_case: data.input.len() / data.cases.max(1) };
        let is_better = match self.results.grave_failure() {
            Some(old) => {
                old.failure.fault.verdict == verdict
                    && !verdict.is_a_limit()
                    && new.bytes_a_case < old.bytes_a_case
            }
            None if verdict == Verdict::PresentationError => self.results.failed.is_none(),
            None => {
                self.tester.executor.show_failure(&test.name, verdict);
                true
            }
        };
        if is_better {
            self.results.failed = Some(new);
        }
    }

    fn run_test(&mut self, test: &Test, data: &Data) -> Result<(TestResult, Limits)> {
        let settings = self.tester.settings;
        let limits = test.limits.map_or(settings.limits, |own| {
            let stated = settings.stated_limits;
            let memory = own.memory_kb as f64 / stated.memory_kb as f64;
            settings.limits.scaled(own.time.div_duration_f64(stated.time), memory)
        });
        let result = self.run_within(test, data, limits)?;
        let is_java = self.tester.executor.source().is_some_and(|it| it.language == Language::Java);
        if is_java && result.verdict() == Some(Verdict::MemoryLimit) {
            let roomy = Limits { memory_kb: limits.memory_kb + MEMORY_TO_UNWIND_KB, ..limits };
            let again = self.run_within(test, data, roomy)?;
            if matches!(&again, TestResult::Failed(it) if it.stderr.contains("StackOverflowError"))
            {
                return Ok((again, roomy));
            }
        }
        Ok((result, limits))
    }

    fn run_within(&mut self, test: &Test, data: &Data, ample: Limits) -> Result<TestResult> {
        let likely = Limits { stack_kb: Some(LIKELY_STACK_KB), ..ample };
        let mut run = |limits| {
            self.tester.test(Role::Submission, &data.input, Some(data.expected.clone()), limits)
        };
        if !self.tries_likely_stack {
            return run(ample);
        }
        let cramped = run(likely)?;
        if !may_be_out_of_stack(&cramped) {
            return Ok(cramped);
        }
        let result = run(ample)?;
        // A program that fails only now and then is not short of stack.
        if may_be_out_of_stack(&result) {
            return Ok(result);
        } else if !may_be_out_of_stack(&run(likely)?) {
            return Ok(cramped);
        }
        self.tries_likely_stack = false;
        self.results.remarks.push(Remark::warning(format!(
            "It needs more than {} of stack on the test {}, and the judges probably give no more \
             (unconfirmed). {} `gridkit judge --stack-kb {LIKELY_STACK_KB}` makes this a failure.",
            memory(Some(LIKELY_STACK_KB)),
            test.name,
            diagnose::STACK_ADVICE,
        )));
        Ok(result)
    }
}
