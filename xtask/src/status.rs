//! The exit status.

use crate::build::DoesNotCompile;
use crate::peer::Died;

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
