//! Fewer tests with more cases each, for a judge that limits the total time.

use std::cmp::Reverse;

use anyhow::{ensure, Result};
use itertools::Itertools;
use judge::{Executor, Jury, Role, Tester};
use runner::Ending;

use crate::selection::{Group, Test};

/// The tests of one group.
struct Pool<'a> {
    tests: &'a [Test],
    /// The most generated cases in one input.
    capacity: usize,
    /// The number of tests that they are to become.
    files: usize,
}

/// At most `room` tests, or else the fewest that hold every fixture and every shape at each size.
/// `tests` are sorted by group, and within it by priority.
pub fn merged(
    tests: Vec<Test>,
    room: usize,
    tester: &mut Tester<impl Executor>,
) -> Result<Vec<Test>> {
    if tests.len() <= room {
        return Ok(tests);
    }
    let (shapes, load) = (tester.jury.shapes()?.len(), tester.jury.load()?);
    // More large cases than `judge` puts in one input would be too slow for the classic method.
    let large = tests.iter().filter(|test| matches!(test.group, Group::Medium | Group::Max));
    let large_load = large.map(|test| test.cases).max().unwrap_or(load);
    let mut pools = Vec::new();
    for tests in tests.chunk_by(|a, b| a.group == b.group) {
        let capacity = if tests[0].group == Group::Small { load } else { large_load };
        let files = if tests[0].group.is_generated() { shapes.div_ceil(capacity) } else { 1 };
        let mut pool = Pool { tests, capacity, files: files.min(tests.len()) };
        pool.inputs(&mut tester.jury)?;
        pools.push(pool);
    }
    while pools.iter().map(|pool| pool.files).sum::<usize>() < room {
        let crowded = pools.iter_mut().rev().filter(|pool| pool.files < pool.tests.len());
        crowded.min_by_key(|pool| pool.files).expect("there are more tests than room").files += 1;
    }
    let mut merged = Vec::new();
    for mut pool in pools {
        for (input, cases) in pool.inputs(&mut tester.jury)? {
            if let Some(same) = pool.tests.iter().find(|test| test.input == input) {
                merged.push(same.clone());
                continue;
            }
            let run = tester.executor.run(Role::Model, &input, tester.settings.oracle_limits())?;
            ensure!(run.outcome.ending == Ending::Exited(0), "our solver fails on merged tests");
            let group = pool.tests[0].group;
            let stem = format!("{group:?}-merged").to_lowercase();
            merged.push(Test { stem, group, input, answer: run.stdout, cases });
        }
    }
    Ok(merged)
}

impl Pool<'_> {
    /// Each with its number of cases. Adds files until the validator takes them all.
    fn inputs(&mut self, jury: &mut Jury) -> Result<Vec<(String, usize)>> {
        let mut tests = self.tests.iter().collect_vec();
        tests.sort_by_key(|test| Reverse((!test.group.is_generated()).then_some(test.cases)));
        let mut bins: Vec<Vec<&Test>> = vec![Vec::new(); self.files];
        for test in tests {
            let cases = |bin: &&mut Vec<&Test>| bin.iter().map(|it| it.cases).sum::<usize>();
            bins.iter_mut().min_by_key(cases).expect("there is a file").push(test);
        }
        let mut inputs = Vec::new();
        for bin in bins {
            let input = self.input(&bin, jury)?;
            match jury.validate(&input)? {
                Ok(cases) => inputs.push((input, cases)),
                Err(refusal) if bin.len() == 1 => return Err(refusal.into()),
                Err(_) => {
                    self.files += 1;
                    return self.inputs(jury);
                }
            }
        }
        Ok(inputs)
    }

    /// Fixtures go in whole. Generated tests share the capacity evenly.
    fn input(&self, tests: &[&Test], jury: &mut Jury) -> Result<String> {
        if let [only] = tests {
            return Ok(only.input.clone());
        }
        let mut cases = Vec::new();
        for test in tests {
            cases.extend(jury.split(&test.input)??.into_iter().enumerate());
        }
        if tests[0].group.is_generated() {
            cases.sort_by_key(|(place, _)| *place);
            cases.truncate(self.capacity);
        }
        jury.join(cases.into_iter().map(|(_, case)| case).collect())
    }
}
