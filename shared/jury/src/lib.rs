//! What the problems' juries have in common.
//!
//! A problem's `jury.rs` imports the [`prelude`], implements [`Jury`] for one case and calls
//! [`main!`]. The program that results is the solvers' test suite under `cargo test`, and otherwise
//! answers the tools' requests in the [`protocol`].
//!
//! Nothing here uses gridkit, so a fault there cannot hide in both.

mod board;
mod budget;
pub mod cube;
mod drawing;
mod file;
pub mod graph;
mod limit;
pub mod multiples;
mod mutate;
pub mod protocol;
pub mod puzzle;
mod random;
mod reader;
mod replay;
pub mod shrink;
pub mod snake;
#[cfg(feature = "suite")]
#[doc(hidden)]
pub mod suite;
pub mod tiles;

pub use prelude::*;

/// All that most juries need.
pub mod prelude {
    pub use crate::board::{Board, Direction, Point};
    pub use crate::budget::{Budget, TooLarge};
    pub use crate::drawing::Drawing;
    pub use crate::file::Format;
    pub use crate::limit::Limit;
    pub use crate::puzzle::{self, Move, Puzzle};
    pub use crate::random::Random;
    pub use crate::reader::{Invalid, Reader};
    pub use crate::replay::Replay;
    pub use crate::{shrink, BadInput, Checker, Jury, Shape, WrongAnswer};
}

/// Defines `main` for the jury whose case is the given type, and `file_jury` for a program that
/// takes the file in as a module.
#[macro_export]
macro_rules! main {
    ($case:ty) => {
        pub fn file_jury() -> &'static $crate::protocol::FileJury {
            $crate::protocol::FileJury::of::<$case>()
        }

        fn main() -> std::process::ExitCode {
            #[cfg(test)]
            if !std::env::args().any(|word| word == $crate::protocol::SERVE_FLAG) {
                return $crate::suite::test(
                    file_jury(),
                    env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
                    option_env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"), "-textbook")),
                    env!("CARGO_MANIFEST_DIR"),
                );
            }
            $crate::protocol::serve(file_jury())
        }
    };
}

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
    /// Whether an input's lines must break where those of [`write`](Self::write) do. False if the
    /// statement or the judge's data lets a row run over lines.
    const FIXED_LINES: bool = true;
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
    fn solve(&self, budget: &mut Budget) -> Result<Replay, TooLarge>;

    /// The output for case `number`, counted from 1.
    fn print(_number: usize, answer: &str) -> String {
        format!("{answer}\n")
    }

    /// Whether what a replay shows bears out its answer. Usually the last number in the answer is
    /// the sum of the frames' costs, and an answer without one, or with -1, means no solution.
    fn is_borne_out(&self, replay: &Replay) -> bool {
        replay.cost() == replay.answer().split_whitespace().rev().find_map(|word| word.parse().ok())
    }

    /// Why the statement gives this case no sure answer, if its bounds do not rule the case out. The
    /// reason is a clause, such as "the map has no land". It must be quick on a maximal case.
    ///
    /// No user may fail on such a case, so it is invalid, and is never generated or shrunk to. The
    /// reference still answers and explains it.
    fn undefined(&self) -> Option<&'static str> {
        None
    }

    /// The unconfirmed rules and bounds on which this case's answer or validity depends, each as a
    /// whole sentence for a student. It must be quick on a maximal case.
    ///
    /// Shrinking never adds one, so that a real fault does not turn into a matter of opinion.
    fn assumptions(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The board at the start, which `explain` shows if the reference gives up. With `None` it shows
    /// the case's text.
    fn opening(&self) -> Option<Board<String>> {
        None
    }
}

/// The sentences that hold for a case, for [`Jury::assumptions`].
pub fn those_that_hold<const N: usize>(sentences: [(bool, &'static str); N]) -> Vec<&'static str> {
    sentences.into_iter().filter_map(|(holds, sentence)| holds.then_some(sentence)).collect()
}

/// A kind of generated case, named for the trap that it aims at.
pub struct Shape<J> {
    pub name: &'static str,
    pub make: fn(&mut Random) -> J,
}

/// Judges an output where several are valid.
pub struct Checker<J> {
    /// Takes the cases, a right output and the output to judge. An error says what is wrong.
    pub judge: fn(cases: &[J], expected: &str, got: &str) -> Result<(), String>,
    pub must_reject: &'static [WrongAnswer],
}

/// A whole input file that is not valid.
pub struct BadInput {
    pub input: &'static str,
    /// Part of the line that the solver must write to standard error.
    pub complaint: &'static str,
}

/// A test of a checker: it must accept `expected` and reject `got`.
pub struct WrongAnswer {
    pub input: &'static str,
    pub expected: &'static str,
    pub got: &'static str,
    /// Part of the checker's message.
    pub complaint: &'static str,
}
