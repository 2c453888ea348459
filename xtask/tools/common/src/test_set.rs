//! A problem's test set, from its fixtures and metadata.

use anyhow::Result;
use itertools::Itertools;
use judge::test_set::{Fixture, Recipe, TestSet};
use judge::Jury;

use crate::catalogue::{Catalogue, Problem};
use crate::{built_in, fixtures};

/// The flags that choose a test set.
#[derive(clap::Args, Clone, Copy)]
pub struct Choice {
    /// Add the inputs that only the fast solver survives
    #[arg(long)]
    pub hard: bool,
    /// Picks the generated inputs
    #[arg(long, value_name = "N", default_value_t = Choice::USUAL.seed)]
    pub seed: u64,
}

impl Choice {
    /// With no flags.
    pub const USUAL: Self = Self { hard: false, seed: 1 };

    pub fn test_set(
        self,
        catalogue: &Catalogue,
        problem: &Problem,
        jury: &mut Jury,
    ) -> Result<TestSet> {
        TestSet::new(self.recipe(catalogue, problem)?, jury)
    }

    pub fn recipe(self, catalogue: &Catalogue, problem: &Problem) -> Result<Recipe> {
        let metadata = &problem.metadata;
        let read = |fixture: fixtures::Fixture| -> Result<Fixture> {
            let pitfalls =
                metadata.pitfalls.iter().filter(|pitfall| pitfall.fixture == fixture.name);
            let pitfall = pitfalls.map(|pitfall| &pitfall.shortcut).join("\n");
            Ok(Fixture {
                input: built_in::read(&fixture.input)?,
                expected: built_in::read(&fixture.output)?,
                pitfall: Some(pitfall).filter(|text| !text.is_empty()),
                name: fixture.name,
            })
        };
        let found = fixtures::own(catalogue, &problem.id)?;
        let defined = found.into_iter().filter(|fixture| !fixture.is_beyond_the_statement());
        let mut fixtures: Vec<_> = defined.map(read).try_collect()?;
        fixtures.sort_by_key(|fixture| (fixture.name != metadata.example, fixture.input.len()));
        let is_among_them = |name: &&String| fixtures.iter().any(|it| it.name == **name);
        let too_slow = metadata.too_slow_for_textbook.iter().filter(is_among_them);
        let keeps_large_tests = metadata.fixed_large_tests && !self.hard;
        Ok(Recipe {
            hard_tests: too_slow.chain(&metadata.hard_tests).cloned().collect(),
            fixtures,
            max_cases: metadata.max_test_cases.map(usize::from),
            with_hard: self.hard,
            seed: self.seed,
            seed_of_large: if keeps_large_tests { Self::USUAL.seed } else { self.seed },
        })
    }
}
