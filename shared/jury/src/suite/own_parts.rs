//! The jury's own parts, and the fixtures, are sound.

use std::collections::HashSet;

use crate::protocol::{Refusal, Size};
use itertools::Itertools;

use super::Suite;

/// Enough for the fixtures that a person could check. Larger ones are only validated.
const STEPS_A_FIXTURE: usize = 200_000;

pub(super) fn fixtures_are_valid_and_right(suite: Suite) {
    let mut confirmed = 0;
    for fixture in
        suite.read_fixtures().iter().filter(|fixture| !fixture.name.starts_with("beyond-"))
    {
        let name = &fixture.name;
        (suite.jury.validate)(&fixture.input)
            .unwrap_or_else(|refusal| panic!("{name}: {refusal:?}"));
        if let Ok(replays) = suite.jury.solve(&fixture.input, STEPS_A_FIXTURE) {
            suite.assert_right(name, &fixture.input, &suite.jury.print(&replays), &fixture.output);
            confirmed += 1;
        }
    }
    assert!(confirmed > 0, "no fixture is small enough for the reference");
}

pub(super) fn every_shape_is_valid(suite: Suite) {
    for shape in (suite.jury.shapes)() {
        for (size, seeds) in [(Size::Small, 0..50), (Size::Max, 0..2)] {
            for seed in seeds {
                let make = || suite.input(seed, size, Some(shape), Some(1));
                let input = make();
                assert_eq!((suite.jury.validate)(&input), Ok(1), "{shape}, {size:?}, seed {seed}");
                assert!(input == make(), "{shape} does not depend on the seed alone");
            }
        }
    }
}

pub(super) fn shrinking_comes_to_an_end(suite: Suite) {
    let mut steps = 0;
    for seed in 0..8 {
        let mut input = suite.input(seed, Size::Small, None, Some(1));
        let mut seen = HashSet::new();
        while let Some(simpler) = suite.jury.shrink(&input, 0).expect("it is valid").inputs.pop() {
            assert!(seen.insert(input), "shrinking goes in a circle through\n{}", simpler.input);
            input = simpler.input;
        }
        steps += seen.len();
    }
    assert!(steps > 0, "no case could be shrunk");
}

/// A sentence that comes with every failure would tell a student nothing.
pub(super) fn assumptions_tell_cases_apart(suite: Suite) {
    const CASES_AN_INPUT: usize = 10;
    let fixtures = suite.read_fixtures().into_iter().map(|fixture| fixture.input);
    let inputs = fixtures.chain((0..10).map(|seed| suite.small_input(seed)));
    let split = inputs.filter_map(|input| suite.jury.split(&input).ok());
    let cases = split.flat_map(|cases| cases.into_iter().take(CASES_AN_INPUT)).collect_vec();
    let assumed = cases.iter().flat_map(|case| suite.jury.assumptions(case).expect("it is valid"));
    let counts = assumed.counts();
    assert!(!counts.is_empty(), "no fixture or small case rests on an assumption");
    for (sentence, count) in counts {
        let is_whole = sentence.starts_with(char::is_uppercase) && sentence.ends_with('.');
        assert!(is_whole, "{sentence:?} is not a whole sentence");
        assert!(count < cases.len(), "all {count} cases assume {sentence:?}");
    }
}

pub(super) fn checker_rejects_wrong_answers(suite: Suite) {
    let wrong_answers = suite.jury.wrong_answers.unwrap_or_default();
    assert!(!wrong_answers.is_empty(), "the checker has no tests");
    for wrong in wrong_answers {
        assert_eq!((suite.jury.check)(wrong.input, wrong.expected, wrong.expected), Ok(()));
        let verdict = (suite.jury.check)(wrong.input, wrong.expected, wrong.got);
        let is_rejected =
            matches!(&verdict, Err(Refusal::Wrong(why)) if why.contains(wrong.complaint));
        assert!(is_rejected, "{verdict:?} for {:?}, not {:?}", wrong.got, wrong.complaint);
    }
}
