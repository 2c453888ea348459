//! Judging a program: verdicts, stress tests and shrinking.
//!
//! It starts no process and prints nothing. The caller supplies a [`Machine`] that runs programs
//! and a [`Channel`] to the problem's jury, so it also builds for WebAssembly.

mod diff;
mod jury;
mod machine;
pub mod stress;
pub mod text;
mod verdict;

pub use jury::{refused, Channel, Jury};
pub use machine::{Machine, Player};
pub use verdict::{fault, fault_in_ending, Checker, Fault, Verdict, UNSOLVED_MARK};
