//! Judging a program: verdicts, the test set, stress tests, shrinking and diagnoses.
//!
//! It starts no process and prints nothing. The caller supplies a [`Machine`] that runs programs
//! and a [`Channel`] to the problem's jury, so it also builds for WebAssembly.

mod diagnose;
pub mod dialect;
mod diff;
mod exam;
mod jury;
mod machine;
pub mod replay;
pub mod source;
pub mod stress;
pub mod test_set;
pub mod text;
mod verdict;

pub use diagnose::{hidden_fault, Remark, RemarkKind};
pub use exam::{examine, Counterexample, Report, Rules, Stack};
pub use jury::{refused, Channel, Jury};
pub use machine::{Machine, Player, Rebuild, Workshop};
pub use verdict::{fault, fault_in_ending, Checker, Fault, Verdict, UNSOLVED_MARK};
