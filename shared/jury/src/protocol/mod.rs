//! The messages between a problem's jury and the tools that use it.
//!
//! A jury that is started with [`SERVE_FLAG`] reads one [`Request`] a line, as JSON, and answers
//! each with one line: a [`Reply`] of the type that the request names. It ends with its input.

mod illustration;
mod mutation;
mod serve;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use illustration::{Emphasis, Graph, Illustration, Link, Vertex};
pub use mutation::{Mutant, Mutation, MutationOrder};
pub use serve::{reply, serve};

pub use crate::file::{FileJury, FULL_BUDGET};
pub use crate::replay::{Frame, Picture, Replay, Sketch};

/// The argument that makes a jury serve requests. Without it, a jury tests its solver.
pub const SERVE_FLAG: &str = "--serve";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Replies with the names of the generator's shapes, a `Vec<String>`.
    Shapes,
    /// Replies with a [`Generated`]. With no `shape`, the shapes are mixed. With no `cases`, a
    /// small input has a handful and a maximal one the full load; `cases` may exceed the statement.
    Generate { seed: u64, size: Size, shape: Option<String>, cases: Option<usize> },
    /// Replies with the number of cases, a `usize`.
    Validate { input: String },
    /// Replies with the reference's output, a `String`.
    Answer { input: String },
    /// Replies with `()` if `got` is as good as `expected`. Only for problems with a checker.
    Check { input: String, expected: String, got: String },
    /// Replies with the next [`Candidates`]. Start `from` 0. They rest on no new assumption.
    Shrink { input: String, from: usize },
    /// Replies with the number of cases in a maximal input, a `usize`.
    Load,
    /// Replies with an input for each case, a `Vec<String>`.
    Split { input: String },
    /// Replies with one input that holds the cases of these, so many times over, a `String`.
    Join { inputs: Vec<String>, copies: usize },
    /// Replies with an `Option` of a [`Mutant`]: `None` if no valid one was found.
    Mutate(MutationOrder),
    /// Replies with the [`Replay`] of one case, counted from 1.
    Explain { input: String, case: usize },
    /// Replies with the [`Sketch`] of one case, counted from 1. No case is too large for that.
    Sketch { input: String, case: usize },
    /// Replies with the unconfirmed rules and bounds that the cases rest on, a `Vec<String>` of
    /// distinct sentences.
    Assumptions { input: String },
}

pub type Reply<T> = Result<T, Refusal>;

/// Why a jury did not do as asked. Each text is a whole message for the user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The input breaks the statement. The text gives the line and the rule.
    Invalid(String),
    /// The input is valid, but too large for the exhaustive reference.
    TooLarge(String),
    /// The checker rejects the output.
    Wrong(String),
    /// The request names a case or shape that does not exist, or the jury is not written yet.
    Usage(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Invalid(text) | Self::TooLarge(text) | Self::Wrong(text) | Self::Usage(text)) =
            self;
        formatter.write_str(text)
    }
}

impl std::error::Error for Refusal {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    /// Small enough for the reference, and to work by hand.
    Small,
    /// Between the two: too large for the reference, but not for a textbook solver.
    Medium,
    /// At the statement's limits.
    Max,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Generated {
    pub input: String,
    pub cases: usize,
}

/// A batch of valid inputs that are simpler than the one given, the boldest cuts first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidates {
    pub inputs: Vec<Candidate>,
    /// The `from` of the next batch, if there is one.
    pub next: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Candidate {
    pub input: String,
    /// Its place among all candidates: after a success, resuming there skips cuts that just failed.
    pub place: usize,
}
