//! The solver's answers are right.

use crate::protocol::{Generated, Size, FULL_BUDGET};
use itertools::Itertools;

use super::Suite;

const CASES_A_ROUND: usize = 200;
const MEDIUM_CASES_A_SHAPE: usize = 6;

pub(super) fn solver_passes_the_fixtures(suite: Suite) {
    for fixture in suite.read_fixtures() {
        let got = suite.output(&fixture.name, &fixture.input);
        suite.assert_right(&fixture.name, &fixture.input, &fixture.output, &got);
    }
}

pub(super) fn solver_agrees_with_the_reference(suite: Suite) {
    let mut replays = Vec::new();
    let mut seed = 0;
    while replays.len() < CASES_A_ROUND {
        let input = suite.small_input(seed);
        let source = format!("seed {seed}:\n{input}");
        let solved = suite.jury.solve(&input, FULL_BUDGET);
        let solved = solved.unwrap_or_else(|refusal| panic!("{refusal:?} for {source}"));
        let got = suite.output(&source, &input);
        suite.assert_right(&source, &input, &suite.jury.print(&solved), &got);
        replays.extend(solved);
        seed += 1;
    }
    // Agreement proves little if one answer, such as "impossible", is nearly always right.
    let counts = replays.iter().counts_by(|replay| &replay.answer);
    let (answer, count) =
        counts.into_iter().max_by_key(|&(_, count)| count).expect("there are cases");
    assert!(4 * count <= 3 * replays.len(), "{count} of {} answers are {answer:?}", replays.len());
}

/// Some pruning starts only on inputs that are too large for the reference.
pub(super) fn solvers_agree_on_medium_inputs(fast: Suite, textbook: Suite) {
    for shape in (fast.jury.shapes)() {
        let (mut cases, mut seed) = (0, 0);
        while cases < MEDIUM_CASES_A_SHAPE {
            let made =
                fast.jury.generate(seed, Size::Medium, Some(shape), Some(MEDIUM_CASES_A_SHAPE));
            let Generated { input, cases: count } = made.expect("it generates");
            let source = format!("{shape}, medium, seed {seed}:\n{input}");
            let expected = textbook.output(&source, &input);
            fast.assert_right(&source, &input, &expected, &fast.output(&source, &input));
            (cases, seed) = (cases + count, seed + 1);
        }
    }
}

pub(super) fn replays_bear_out_the_solver(suite: Suite) {
    for seed in 0..30 {
        let input = suite.input(seed, Size::Small, None, Some(1));
        let source = format!("seed {seed}:\n{input}");
        let shown = suite.jury.explain(&input, 1).expect("a small case can be explained");
        let replay = shown.replay;
        assert!(shown.is_borne_out, "{replay:#?}\ndoes not bear out its answer for {source}");
        assert!(replay.frames.len() + replay.notes.len() > 0, "nothing is shown for {source}");
        let got = suite.output(&source, &input);
        suite.assert_right(&source, &input, &suite.jury.print(&[replay]), &got);
    }
}
