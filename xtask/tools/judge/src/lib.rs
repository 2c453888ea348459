//! Judging a program: verdicts, the test set, stress tests, shrinking and diagnoses.
//!
//! It starts no process and prints nothing. The caller supplies a [`Executor`] that runs programs
//! and a [`Channel`] to the problem's jury, so it also builds for WebAssembly.

pub mod advice;
mod diagnose;
pub mod dialect;
pub mod diff;
mod executor;
mod judging;
mod jury;
pub mod messages;
pub mod replay;
pub mod source;
pub mod stress;
mod test_loop;
pub mod test_set;
mod tester;
pub mod text;
mod verdict;

pub use diagnose::{hidden_fault, Remark, RemarkKind};
pub use executor::{Executor, Rebuild, Role};
pub use judging::{judge, Counterexample, Report, Rules, Stack};
pub use jury::{Channel, Jury};
pub use test_loop::TestRecord;
pub use tester::{Comparison, Failure, Settings, TestResult, Tester};
pub use verdict::{fault, fault_in_ending, Checker, Fault, Verdict, UNSOLVED_MARK};
