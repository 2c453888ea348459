//! Reading a judge's input and printing answers.
//!
//! Input is a stream of tokens, so line ends, blank lines, a byte order mark and Ctrl-Z make no
//! difference. Every read names what it expects, and bad input becomes an [`Error`] that gives the
//! line. Nothing here uses `core::fmt`, which would add several kilobytes to a submission.

mod driver;
mod error;
mod input;
mod lines;
mod numbers;
mod output;
mod platform;
mod print;
mod rows;

pub use driver::{run, Cases};
pub use error::{Error, Result};
pub use input::Input;
pub use numbers::{Bounds, Integer};
pub use output::Output;
pub use print::Print;
