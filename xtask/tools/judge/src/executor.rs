//! What the judge needs of the world around it.

use std::time::Duration;

use anyhow::Result;
use runner::{Limits, Run};
use serde::Serialize;

use crate::source::Source;
use crate::Verdict;

/// Which program to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Role {
    /// Our solver: the model solution.
    Model,
    /// Our other solver.
    SecondModel,
    /// The user's program.
    Submission,
    /// The user's program as it was last [rebuilt](Executor::rebuild).
    Rebuilt,
}

/// A way to run programs: processes in a terminal, or workers in a browser.
pub trait Executor {
    /// An error means that the program could not be run, or that the user wants to stop.
    fn run(&mut self, role: Role, input: &str, limits: Limits) -> Result<Run>;

    /// The time since a moment that is the same for all machines.
    fn now(&self) -> Duration;

    /// Tells the user how the work is going. Each message replaces the last.
    fn show(&self, progress: &str);

    /// As [`show`](Self::show), before test `number` of `total`.
    fn show_test(&self, number: usize, total: usize, name: &str) {
        self.show(&format!("{number}/{total} {name}"));
    }

    /// The verdict is known, though shrinking and the search for its cause may take long.
    fn show_failure(&self, _test: &str, _verdict: Verdict) {}

    /// `None` if the user gave an executable.
    fn source(&self) -> Option<&Source>;

    /// Makes [`Role::Rebuilt`], and returns the compiler's messages. `None` if it cannot be built so.
    fn rebuild(&mut self, how: Rebuild) -> Result<Option<String>>;
}

#[derive(Clone, Copy)]
pub enum Rebuild<'a> {
    /// From this text in place of the source's.
    Edited(&'a str),
    /// Unoptimised, and with the sanitizers that exist. After a report the program goes on.
    Sanitized,
    /// The same, but it need only look for bad indices and pointers.
    IndexChecked,
    /// As before, with warnings about variables that have no value.
    WithWarnings,
}
