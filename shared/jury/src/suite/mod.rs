//! The tests that every problem gets from its jury.

mod exactness;
mod inputs;
mod own_parts;
mod solver;

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use self::{exactness::*, inputs::*, own_parts::*};
use crate::protocol::{FileJury, Size};
use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};

#[derive(Clone, Copy)]
struct Suite {
    jury: &'static FileJury,
    solver: &'static Path,
    /// The problem's own.
    folder: &'static Path,
}

struct Fixture {
    name: String,
    input: String,
    output: String,
}

pub fn test(
    jury: &'static FileJury,
    solver: &'static str,
    textbook: Option<&'static str>,
    folder: &'static str,
) -> ExitCode {
    let suite = Suite { jury, solver: solver.as_ref(), folder: folder.as_ref() };
    let trial = |name, test: fn(Suite)| suite.trial(name, test);
    let mut trials = vec![
        trial("solver_passes_the_fixtures", solver_passes_the_fixtures),
        trial("solver_agrees_with_the_reference", solver_agrees_with_the_reference),
        trial("replays_bear_out_the_solver", replays_bear_out_the_solver),
        trial("untidy_input_changes_nothing", untidy_input_changes_nothing),
        trial("bad_input_is_refused", bad_input_is_refused),
        trial("mutated_input_is_answered_or_refused", mutated_input_is_answered_or_refused),
        trial("fixtures_are_valid_and_right", fixtures_are_valid_and_right),
        trial("every_shape_is_valid", every_shape_is_valid),
        trial("shrinking_comes_to_an_end", shrinking_comes_to_an_end),
    ];
    let source = fs::read_to_string(suite.folder.join("jury.rs")).unwrap_or_default();
    if source.contains("FIXED_LINES: bool = false") {
        trials.push(trial("a_row_may_run_over_lines", a_row_may_run_over_lines));
    } else {
        let is_exact = source.contains(".line(");
        let test = move |suite| a_bad_row_is_blamed_on_its_line(suite, is_exact);
        trials.push(suite.trial("a_bad_row_is_blamed_on_its_line", test));
    }
    if source.contains("fn assumptions(") {
        trials.push(trial("assumptions_tell_cases_apart", assumptions_tell_cases_apart));
    }
    if jury.wrong_answers.is_some() {
        trials.push(trial("checker_rejects_wrong_answers", checker_rejects_wrong_answers));
    }
    // Its fixtures are left to `verify --textbook`, which knows those that are too slow for it.
    if let Some(solver) = textbook.map(Path::new) {
        let trial = |name, test: fn(Suite)| Suite { solver, ..suite }.trial(name, test);
        let agree = move |fast| solvers_agree_on_medium_inputs(fast, Suite { solver, ..fast });
        trials.extend([
            suite.trial("solvers_agree_on_medium_inputs", agree),
            trial("textbook_agrees_with_the_reference", solver_agrees_with_the_reference),
            trial("textbook_takes_untidy_input", untidy_input_changes_nothing),
            trial("textbook_refuses_bad_input", bad_input_is_refused),
            trial(
                "textbook_answers_or_refuses_mutated_input",
                mutated_input_is_answered_or_refused,
            ),
        ]);
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

impl Suite {
    fn trial(self, name: &str, test: impl FnOnce(Suite) + Send + 'static) -> Trial {
        Trial::test(name, move || {
            test(self);
            Ok(())
        })
    }

    fn input(self, seed: u64, size: Size, shape: Option<&str>, cases: Option<usize>) -> String {
        self.jury.generate(seed, size, shape, cases).expect("the jury generates").input
    }

    fn small_input(self, seed: u64) -> String {
        self.input(seed, Size::Small, None, None)
    }

    fn read_fixtures(self) -> Vec<Fixture> {
        let fixtures = self.read_pairs("in", "out");
        assert!(!fixtures.is_empty(), "the problem has no fixture");
        fixtures
    }

    /// The files of the fixture folder that have these extensions.
    fn read_pairs(self, input: &str, output: &str) -> Vec<Fixture> {
        let read = |path: &Path| {
            let text = fs::read_to_string(path);
            text.unwrap_or_else(|error| panic!("{}: {error}", path.display())).replace("\r\n", "\n")
        };
        let id = self.folder.file_name().expect("a problem has a folder");
        let folder = self.folder.join("../../fixtures").join(id);
        let entries = fs::read_dir(&folder).expect("the problem has a fixture folder");
        entries
            .map(|entry| entry.expect("the fixture folder can be read").path())
            .filter(|path| path.extension().is_some_and(|extension| extension == input))
            .sorted()
            .map(|path| Fixture {
                name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
                input: read(&path),
                output: read(&path.with_extension(output)),
            })
            .collect()
    }

    /// Panics unless `got` is as good as `expected`. `source` names the input.
    fn assert_right(self, source: &str, input: &str, expected: &str, got: &str) {
        if self.jury.wrong_answers.is_some() {
            assert_eq!((self.jury.check)(input, expected, got), Ok(()), "{source}");
        } else {
            pretty_assertions::assert_str_eq!(expected, got, "{source}");
        }
    }
}
