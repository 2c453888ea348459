//! Processes on this computer.
//!
//! A program that uses a [`Runner`] must begin its `main` with [`supervisor::serve_if_requested`].

pub mod interrupt;
mod lookup;
mod peer;
mod program;
mod runner;
mod sandbox;
mod start_error;
pub mod supervisor;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use self::runner::{Focus, Runner};
pub use lookup::{find, own_executable};
pub use peer::{Died, Peer};
pub use platform::has_own_console;
#[cfg(target_os = "linux")]
pub use platform::keep_to_one_core;
pub use platform::shell::quote;
pub use program::{CannotStart, Program};
pub use sandbox::Sandbox;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;
