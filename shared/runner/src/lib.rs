//! Runs one program on a file, within limits, and measures it.
//!
//! A program that uses a [`Runner`] must begin its `main` with [`supervisor::serve_if_requested`].

pub mod interrupt;
mod lookup;
mod peer;
#[cfg(any(not(unix), test))]
mod portable;
mod program;
mod runner;
pub mod supervisor;
#[cfg(unix)]
mod unix;

pub use lookup::find;
pub use peer::{Died, Peer};
#[cfg(not(unix))]
use portable as platform;
pub use program::{quote, CannotStart, Program};
pub use runner::{Focus, Runner};
#[cfg(unix)]
use unix as platform;
