//! The commands, run as a user runs them, in workspaces that hold toy problems. The programs under
//! test are shell scripts.
#![cfg(unix)]

mod bench;
mod catalogue;
mod explain;
mod inputs;
mod judge;
mod lessons;
mod new;
mod runaways;
mod slowest;
mod stress;
mod textbook;
mod usage;
mod verify;
mod workspace;
