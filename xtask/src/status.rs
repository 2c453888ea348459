//! The exit status.

use std::process::ExitCode;

use anyhow::Result;
use runner::{interrupt, supervisor, Died};

use crate::build::DoesNotCompile;

/// How a command ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Failed = 1,
    Misused = 2,
}

impl Status {
    /// An error means that the call was wrong, unless a solver or jury is broken.
    pub fn of_error(error: &anyhow::Error) -> Self {
        if error.is::<DoesNotCompile>() || error.is::<Died>() {
            Self::Failed
        } else {
            Self::Misused
        }
    }
}

/// The whole `main` of a program whose work is `command`.
pub fn main(command: impl FnOnce() -> Result<Status>) -> ExitCode {
    supervisor::serve_if_requested().unwrap_or_else(|| match command() {
        Ok(status) => ExitCode::from(status as u8),
        Err(_) if interrupt::happened() => ExitCode::from(interrupt::EXIT_STATUS),
        Err(error) => {
            note!("error: {error:#}");
            ExitCode::from(Status::of_error(&error) as u8)
        }
    })
}
