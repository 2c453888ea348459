//! What the problems' juries have in common.
//!
//! A problem's `jury.rs` implements [`Jury`] for one case and calls [`main!`]. The program that
//! results is the solvers' test suite under `cargo test`, and answers xtask's requests when it is
//! started with `--serve`. Nothing here uses gridkit, so a fault there cannot hide in both.

mod board;
mod budget;
pub mod cube;
mod file;
pub mod graph;
pub mod multiples;
mod mutate;
pub mod puzzle;
mod random;
mod reader;
mod serve;
pub mod shrink;
pub mod snake;
mod story;
mod suite;
pub mod tiles;

use std::process::ExitCode;

pub use board::{Board, Spot, Way};
pub use budget::{Budget, TooLarge};
pub use file::Format;
pub use random::Random;
pub use reader::{Invalid, Reader};
pub use story::Story;

/// One case of a problem, and all that the jury knows about such cases.
pub trait Jury: Clone + 'static {
    /// How a file holds its cases.
    const FORMAT: Format;
    /// The statement's bound on the number of cases in a file.
    const MOST_CASES: usize = usize::MAX;
    /// The number of cases in a maximal input.
    const LOAD: usize;
    /// What the statement puts between two cases of the input.
    const SEPARATOR: &'static str = "";
    /// The generator's kinds of case.
    const SHAPES: &'static [Shape<Self>];
    /// Inputs that both the solver and the validator must refuse.
    const BAD_INPUTS: &'static [BadInput];
    /// Only where several answers are valid.
    const CHECKER: Option<Checker<Self>> = None;

    /// A change of a case that keeps it valid, for `stress --slowest`. It is needed only where
    /// changes of the text seldom do.
    const MUTATE: Option<fn(&Self, &mut Random) -> Self> = None;
    /// False if the statement makes a promise that the validator cannot always check, such as that
    /// there is a solution. Then `stress --slowest` changes a case only by `MUTATE`.
    const CHECKS_EVERY_PROMISE: bool = true;

    /// The validator: reads one case, and holds it to the statement's bounds and promises.
    fn read(input: &mut Reader) -> Result<Self, Invalid>;

    /// The case as input, with its last line end.
    fn write(&self) -> String;

    /// Simpler cases, the boldest cuts first. Invalid ones are dropped, so they need no care.
    fn shrink(&self) -> Vec<Self>;

    /// The reference: the plainest exhaustive solver.
    fn solve(&self, budget: &mut Budget) -> Result<Story, TooLarge>;

    /// The output for case `number`, counted from 1.
    fn print(_number: usize, answer: &str) -> String {
        format!("{answer}\n")
    }

    /// Whether what a story shows bears out its answer. Usually the last number in the answer is
    /// the sum of the frames' costs, and an answer without one, or with -1, means no solution.
    fn is_borne_out(&self, story: &Story) -> bool {
        story.cost() == story.answer().split_whitespace().rev().find_map(|word| word.parse().ok())
    }
}

/// A kind of generated case, named for the trap that it aims at.
pub struct Shape<J> {
    pub name: &'static str,
    pub make: fn(&mut Random) -> J,
}

/// A whole input file that is not valid.
pub struct BadInput {
    pub input: &'static str,
    /// Part of the line that the solver must write to standard error.
    pub complaint: &'static str,
}

/// Judges an output where several are valid.
pub struct Checker<J> {
    /// Takes the cases, a right output and the output to judge. An error says what is wrong.
    pub judge: fn(cases: &[J], expected: &str, got: &str) -> Result<(), String>,
    pub must_reject: &'static [WrongAnswer],
}

/// A test of a [`Checker`]: it must accept `expected` and reject `got`.
pub struct WrongAnswer {
    pub input: &'static str,
    pub expected: &'static str,
    pub got: &'static str,
    /// Part of the checker's message.
    pub complaint: &'static str,
}

/// Defines `main` for the jury whose case is the given type.
#[macro_export]
macro_rules! main {
    ($case:ty) => {
        fn main() -> std::process::ExitCode {
            $crate::run::<$case>(
                env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
                option_env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"), "-textbook")),
                concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/", env!("CARGO_PKG_NAME")),
            )
        }
    };
}

#[doc(hidden)]
pub fn run<J: Jury>(
    solver: &'static str,
    textbook: Option<&'static str>,
    fixtures: &'static str,
) -> ExitCode {
    let files = &file::Files::<J>(std::marker::PhantomData);
    if std::env::args().nth(1).as_deref() == Some(jury_protocol::SERVE_FLAG) {
        serve::serve(files)
    } else {
        suite::test(files, solver.as_ref(), textbook.map(AsRef::as_ref), fixtures.as_ref())
    }
}
