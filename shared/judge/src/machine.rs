//! What the judge needs of the world around it.

use std::time::Duration;

use anyhow::Result;
use run_record::{Limits, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Our solver.
    Ours,
    /// Our other solver.
    Twin,
    /// The user's program.
    Theirs,
}

/// A way to run programs: processes in a terminal, or workers in a browser.
pub trait Machine {
    /// An error means that the program could not be run, or that the user wants to stop.
    fn run(&mut self, player: Player, input: &str, limits: Limits) -> Result<Run>;

    /// The time since a moment that is the same for all machines.
    fn now(&self) -> Duration;

    /// Tells the user how the work is going. Each message replaces the last.
    fn show(&self, progress: &str);
}
