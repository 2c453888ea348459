//! What the problems' juries have in common.
//!
//! A problem's `jury.rs` implements [`Jury`] for one case and calls [`main!`]. The program that
//! results is the solvers' test suite under `cargo test`, and answers the tools' requests when it
//! is started with `--serve`. Without the feature `suite`, and on wasm, it only answers.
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
mod program;
pub mod puzzle;
mod random;
mod reader;
mod serve;
pub mod shrink;
pub mod snake;
mod story;
pub mod tiles;

use std::marker::PhantomData;

pub use board::{Board, Spot, Way};
pub use budget::{Budget, TooLarge};
pub use drawing::Drawing;
pub use jury_protocol::{BadInput, Format, WrongAnswer};
#[doc(hidden)]
pub use jury_protocol::{FileJury, Refusal};
pub use limit::Limit;
#[cfg(all(feature = "suite", not(target_family = "wasm")))]
#[doc(hidden)]
pub use program::run;
pub use random::Random;
pub use reader::{Invalid, Reader};
#[doc(hidden)]
pub use serve::{reply, serve};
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

/// The jury of whole files of such cases.
#[doc(hidden)]
pub fn of<J: Jury>() -> &'static dyn FileJury {
    &file::Files::<J>(PhantomData)
}
