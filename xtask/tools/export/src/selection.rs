//! Which tests of `judge`'s set go into a package, and in what order.

use std::collections::HashSet;

use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use judge::test_set::{self, Data, Origin, Stage, TestSet};
use judge::{Executor, Role, TestResult, Tester};

/// Hydro takes 100 files for a problem: two for each test, its settings and its checker.
const MOST_TESTS: usize = 49;
/// With the statement and the programs, a problem then stays under 10 MB.
const MOST_BYTES: usize = 9_000_000;

#[derive(Default)]
pub struct Selection {
    /// The example first, and then by group.
    pub tests: Vec<Test>,
    /// A sentence for each test that was left out for a fault.
    pub remarks: Vec<String>,
}

#[derive(Clone)]
pub struct Test {
    /// Its name in `judge`, and in a package its place too: `07-small-open-rooms`.
    pub stem: String,
    pub group: Group,
    pub input: String,
    pub answer: String,
    pub cases: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Example,
    Small,
    Medium,
    Fixtures,
    Max,
}

impl Group {
    /// Whether its inputs may be at the statement's limits.
    pub fn is_heavy(&self) -> bool {
        matches!(self, Self::Fixtures | Self::Max)
    }

    pub fn is_generated(self) -> bool {
        !matches!(self, Self::Example | Self::Fixtures)
    }
}

impl Selection {
    pub fn bytes(&self) -> usize {
        self.tests.iter().map(|test| test.input.len() + test.answer.len()).sum()
    }
}

pub fn select(
    set: &TestSet,
    tester: &mut Tester<impl Executor>,
    example: &str,
) -> Result<Selection> {
    let mut selection = Selection::default();
    let mut inputs = HashSet::new();
    for test in set.tests.iter().sorted_by_key(|test| priority(test)) {
        if selection.tests.len() == MOST_TESTS {
            break;
        }
        let data = match test.data(tester)? {
            Ok(data) if !inputs.insert(&data.input) => continue,
            Ok(data) => data,
            Err(reason) => {
                selection.remarks.push(format!("{} is left out: {reason}.", test.name));
                continue;
            }
        };
        let objection = if selection.bytes() + data.input.len() + data.expected.len() > MOST_BYTES {
            Some("the problem would be over 10 MB")
        } else {
            objection(test, data, tester)?
        };
        match objection {
            Some(reason) => selection.remarks.push(format!("{} is left out: {reason}.", test.name)),
            None => selection.tests.push(Test {
                stem: test.name.replace(|it: char| !it.is_ascii_alphanumeric(), "-"),
                group: group(test, example),
                input: data.input.clone(),
                answer: data.expected.clone(),
                cases: data.cases,
            }),
        }
    }
    selection.tests.sort_by_key(|test| test.group);
    let has_example = selection.tests.first().is_some_and(|test| test.group == Group::Example);
    ensure!(has_example, "it needs a valid fixture `{example}`, as the statement's example");
    Ok(selection)
}

/// The fixtures come first, then one test of each shape and size, then a second, and so on.
fn priority(test: &test_set::Test) -> Option<(bool, u64)> {
    match &test.origin {
        Origin::Fixture(_) => None,
        Origin::Generated(order) => Some((test.stage == Stage::Stress, order.seed)),
    }
}

fn group(test: &test_set::Test, example: &str) -> Group {
    match test.stage {
        Stage::Fixtures if test.name == example => Group::Example,
        Stage::Fixtures => Group::Fixtures,
        Stage::Small | Stage::Stress => Group::Small,
        Stage::Medium => Group::Medium,
        Stage::Max => Group::Max,
    }
}

/// Why a test may not go in. Its answer must have two sources, and the fast solver is only one.
fn objection(
    test: &test_set::Test,
    data: &Data,
    tester: &mut Tester<impl Executor>,
) -> Result<Option<&'static str>> {
    let (settings, input) = (tester.settings, &data.input);
    let ample = settings.oracle_limits();
    if tester.jury.validate(input)?.is_err() {
        return Ok(Some("its input breaks the statement"));
    }
    if test.stage == Stage::Fixtures {
        return match tester.test(Role::Model, input, Some(data.expected.clone()), ample)? {
            TestResult::Failed(it) => {
                bail!("our solver gets `{}` on {}", it.fault.verdict, test.name)
            }
            _ => Ok(None),
        };
    }
    if settings.has_checker && tester.jury.check(input, &data.expected, &data.expected)?.is_err() {
        return Ok(Some("the checker rejects our own answer"));
    }
    let mut round = TestResult::Skipped;
    if settings.has_second_model() {
        let limits = if test.is_hard { ample } else { settings.stated_limits };
        round = tester.test(Role::SecondModel, input, Some(data.expected.clone()), limits)?;
        if matches!(&round, TestResult::Failed(it) if it.fault.verdict.is_a_limit()) {
            if !test.is_hard {
                return Ok(Some("it is too hard for the textbook method"));
            }
            round = TestResult::Skipped;
        }
    }
    if matches!(round, TestResult::Skipped) {
        round = tester.against_reference(Role::Model, input, ample)?;
    }
    Ok(match round {
        TestResult::Passed(_) => None,
        TestResult::Failed(_) => Some("a second program of ours fails it"),
        TestResult::Skipped | TestResult::Unchecked(_) => {
            Some("no second program can confirm its answer")
        }
    })
}
