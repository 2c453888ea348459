//! The tests that a program must pass. They depend on the problem and the seed alone.

use std::sync::OnceLock;

use anyhow::{ensure, Result};
use itertools::Itertools;
use jury::protocol::Size;
use runner::{Ending, Limits};
use serde::{Deserialize, Serialize};

use crate::{Executor, Jury, Role, Tester};

/// The most cases in a small input, and in a medium one.
const SMALL_CASES: usize = 48;
const MEDIUM_CASES: usize = 12;
/// The stress stage has this many small cases, unless they take more inputs than this.
const STRESS_CASES: usize = 5000;
const STRESS_INPUTS: usize = 600;
/// The generator's seeds that belong to one seed of the set.
const SEEDS_A_SET: u64 = 1000;

/// All that decides a [`TestSet`], besides the jury.
#[derive(Serialize, Deserialize)]
pub struct Recipe {
    /// In the order to run them in. The statement must define each of their inputs.
    pub fixtures: Vec<Fixture>,
    /// The names of the tests that leave the textbook solver no time or memory to spare.
    pub hard_tests: Vec<String>,
    /// The cases in a maximal input, if a full load is such a test.
    pub max_cases: Option<usize>,
    pub with_hard: bool,
    pub seed: u64,
    /// For the medium and the maximal tests.
    pub seed_of_large: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Fixture {
    pub name: String,
    pub input: String,
    pub expected: String,
    /// The shortcut that it is a counterexample to.
    pub pitfall: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub enum Stage {
    Fixtures,
    Small,
    Medium,
    Max,
    Stress,
}

/// Threads may share it. Each input is made when it is first needed, and then kept.
pub struct TestSet {
    pub tests: Vec<Test>,
    /// The number of hard tests that were not asked for.
    pub left_out: usize,
    pub subtasks: Vec<Subtask>,
}

/// Tests that earn their points only together.
#[derive(Clone)]
pub struct Subtask {
    pub name: String,
    /// Only their share of all points matters.
    pub points: f64,
    /// The places of the subtasks that must be passed too.
    pub needs: Vec<usize>,
}

pub struct Test {
    pub name: String,
    pub stage: Stage,
    pub origin: Origin,
    pub is_hard: bool,
    /// Its place in [`TestSet::subtasks`].
    pub subtask: usize,
    /// Where they are not the problem's.
    pub limits: Option<Limits>,
    data: OnceLock<Result<Data, Unusable>>,
}

pub enum Origin {
    Fixture(Fixture),
    Generated(Order),
}

/// The arguments of the generator.
pub struct Order {
    pub seed: u64,
    pub size: Size,
    pub shape: Option<String>,
    pub cases: usize,
}

pub struct Data {
    pub input: String,
    pub expected: String,
    pub cases: usize,
}

/// Why no program is held to a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Invalid,
    BeyondOurSolver,
}

impl TestSet {
    pub fn new(recipe: Recipe, jury: &mut Jury) -> Result<Self> {
        let generated = generated_tests(&recipe, jury)?;
        let fixtures = (recipe.fixtures.into_iter()).map(|fixture| {
            Test::new(fixture.name.clone(), Stage::Fixtures, Origin::Fixture(fixture))
        });
        let mut tests = fixtures.chain(generated).collect_vec();
        for name in &recipe.hard_tests {
            let named = tests.iter_mut().filter(|test| test.name == *name);
            let marked = named.map(|test| test.is_hard = true).count();
            ensure!(marked > 0, "the metadata calls `{name}` hard, but there is no such test");
        }
        let all = tests.len();
        tests.retain(|test| recipe.with_hard || !test.is_hard);
        // The example, which comes first, is among the small tests: alone it would earn points for
        // a program that only prints it.
        for test in tests.iter_mut().skip(1) {
            test.subtask = match test.stage {
                Stage::Small | Stage::Stress => 0,
                Stage::Medium => 1,
                Stage::Fixtures => 2,
                Stage::Max => 3,
            };
        }
        let subtask = |(place, name): (usize, &str)| {
            let points = if tests.iter().any(|test| test.subtask == place) { 1.0 } else { 0.0 };
            Subtask { name: name.to_owned(), points, needs: Vec::new() }
        };
        let names = ["small", "medium", "fixtures", "maximal"];
        let subtasks = names.into_iter().enumerate().map(subtask).collect();
        Ok(Self { left_out: all - tests.len(), subtasks, tests })
    }
}

fn generated_tests(recipe: &Recipe, jury: &mut Jury) -> Result<Vec<Test>> {
    let (shapes, load) = (jury.shapes()?, jury.load()?);
    let max_cases = recipe.max_cases.map_or(load, |cases| cases.min(load));
    let small_cases = SMALL_CASES.min(load);
    let seed = |size, index: usize| {
        let of_the_set = if size == Size::Small { recipe.seed } else { recipe.seed_of_large };
        of_the_set.wrapping_mul(SEEDS_A_SET).wrapping_add(index as u64)
    };
    // Where a file holds one case, several files stand in for a file of several.
    let files = |several: usize| if load == 1 { several } else { 1 };
    let of_each_shape = |label: &str, stage, size, cases, files: usize| {
        let test = |(shape, index): (&String, usize)| {
            let number = if files > 1 { format!("-{}", index + 1) } else { String::new() };
            let order = Order { seed: seed(size, index), size, shape: Some(shape.clone()), cases };
            Test::new(format!("{label}-{shape}{number}"), stage, Origin::Generated(order))
        };
        shapes.iter().cartesian_product(0..files).map(test).collect_vec()
    };
    let mut tests = of_each_shape("small", Stage::Small, Size::Small, small_cases, files(5));
    let medium_cases = MEDIUM_CASES.min(max_cases);
    tests.extend(of_each_shape("medium", Stage::Medium, Size::Medium, medium_cases, files(3)));
    tests.extend(of_each_shape("max", Stage::Max, Size::Max, max_cases, files(2)));
    if max_cases < load {
        let full = of_each_shape("full", Stage::Max, Size::Max, load, 1);
        tests.extend(full.into_iter().map(|test| Test { is_hard: true, ..test }));
    }
    for number in 1..=STRESS_CASES.div_ceil(small_cases).min(STRESS_INPUTS) {
        let size = Size::Small;
        let order = Order { seed: seed(size, number), size, shape: None, cases: small_cases };
        tests.push(Test::new(format!("stress-{number}"), Stage::Stress, Origin::Generated(order)));
    }
    Ok(tests)
}

impl Test {
    pub fn new(name: String, stage: Stage, origin: Origin) -> Self {
        Self {
            name,
            stage,
            origin,
            is_hard: false,
            subtask: 0,
            limits: None,
            data: OnceLock::new(),
        }
    }

    /// A generated input's expected output is our solver's.
    pub fn data(&self, tester: &mut Tester<impl Executor>) -> Result<Result<&Data, Unusable>> {
        let data = match self.data.get() {
            Some(data) => data,
            None => {
                let made = self.make(tester)?;
                self.data.get_or_init(|| made)
            }
        };
        Ok(data.as_ref().map_err(|&reason| reason))
    }

    fn make(&self, tester: &mut Tester<impl Executor>) -> Result<Result<Data, Unusable>> {
        match &self.origin {
            Origin::Fixture(Fixture { input, expected, .. }) => {
                let data = |cases| Data { input: input.clone(), expected: expected.clone(), cases };
                Ok(tester.jury.validate(input)?.map(data).map_err(|_| Unusable::Invalid))
            }
            Origin::Generated(Order { seed, size, shape, cases }) => {
                let made = tester.jury.generate(*seed, *size, shape.as_deref(), Some(*cases))??;
                let settings = tester.settings;
                let limits =
                    if self.is_hard { settings.stated_limits } else { settings.oracle_limits() };
                let run = tester.executor.run(Role::Model, &made.input, limits)?;
                Ok(if run.outcome.ending == Ending::Exited(0) {
                    Ok(Data { input: made.input, expected: run.stdout, cases: made.cases })
                } else {
                    Err(Unusable::BeyondOurSolver)
                })
            }
        }
    }
}

impl std::fmt::Display for Unusable {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::Invalid => "its input breaks the statement",
            Self::BeyondOurSolver => "the model solution does not finish it within the limits",
        })
    }
}
