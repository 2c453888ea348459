//! Runs one program on a file, within limits, and measures it.
//!
//! A program that uses a [`Runner`] must begin its `main` with [`supervisor::serve_if_requested`].

pub mod interrupt;
mod lookup;
mod peer;
mod program;
mod runner;
mod start_error;
pub mod supervisor;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use lookup::find;
pub use peer::{Died, Peer};
pub use platform::shell::quote;
pub use program::{CannotStart, Program};
pub use runner::{Focus, Runner};
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;
