//! The one way in which xtask runs a solution: on a file, within limits, measured.

#[cfg(any(not(unix), test))]
mod portable;
pub mod supervisor;
#[cfg(unix)]
mod unix;

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
pub use platform::shield_from_ctrl_c;
#[cfg(not(unix))]
use portable as platform;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
#[cfg(unix)]
use unix as platform;

use crate::files;
use crate::peer::Peer;
use crate::program::{CannotStart, Program};
use supervisor::{Job, StartError};

/// The most that a program may write to standard output, and again to standard error.
pub const OUTPUT_LIMIT_MB: u64 = 64;
/// The most processes that a program may have at a time.
pub const PROCESS_LIMIT: usize = 64;
const STDERR_BYTES_KEPT: u64 = 4096;
const SHELL_CANNOT_EXECUTE: i32 = 126;
const SHELL_CANNOT_FIND: i32 = 127;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time. A program is also stopped when it has slept for twice as long.
    pub time: Duration,
    pub memory_kb: u64,
}

/// Which figure must be exact for a very small program. The other is then slightly too high: time
/// by up to a millisecond, or memory by being no less than the supervisor's own few megabytes.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    Memory,
    Time,
}

/// What a program took, together with the processes that it started.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Usage {
    pub time: Duration,
    /// The peak, where the platform tells it.
    pub memory_kb: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    Time,
    Sleep,
    Memory,
    Output,
    Processes,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    /// With the signal's description.
    Signalled(String),
    Breached(Breach),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    pub usage: Usage,
    /// The program ended before processes that it had started, which were then stopped.
    pub left_processes: bool,
}

pub struct Run {
    pub outcome: Outcome,
    /// With CRLF turned to LF. Empty if the program broke a limit.
    pub stdout: String,
    /// Only its start.
    pub stderr: String,
}

/// Runs one program at a time. All three streams are files, so no amount of data can deadlock.
pub struct Runner {
    supervisor: Peer,
    folder: TempDir,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let xtask = env::current_exe()?;
        let mut command = Command::new(&xtask);
        restore_library_path(&mut command, &xtask)?;
        let supervisor = Peer::start("the supervisor".to_owned(), command.arg(supervisor::FLAG))?;
        let folder = TempDir::with_prefix("xtask-").context("cannot make a temporary folder")?;
        Ok(Self { supervisor, folder })
    }

    /// Puts `input` in a file to run programs on, which lasts until the next call.
    pub fn stage(&mut self, input: &str) -> Result<PathBuf> {
        let path = self.fresh_file("stdin");
        fs::write(&path, input).context("cannot write a temporary file")?;
        Ok(path)
    }

    /// Fails with [`CannotStart`] if the program does not start. All else is in the [`Run`].
    pub fn run(&mut self, program: &Program, input: &Path, limits: Limits) -> Result<Run> {
        self.run_with(Focus::Memory, program, input, limits)
    }

    pub fn run_with(
        &mut self,
        focus: Focus,
        program: &Program,
        input: &Path,
        limits: Limits,
    ) -> Result<Run> {
        let job = Job {
            words: program.words.clone(),
            stdin: input.to_owned(),
            stdout: self.fresh_file("stdout"),
            stderr: self.fresh_file("stderr"),
            limits,
            focus,
        };
        let cannot_start =
            |reason, missing| CannotStart { program: program.to_string(), reason, missing };
        let outcome = match self.supervisor.ask::<Result<Outcome, StartError>>(&job)? {
            Ok(outcome) => outcome,
            Err(error) => return Err(cannot_start(error.reason, error.missing).into()),
        };
        let stderr = read_start(&job.stderr, STDERR_BYTES_KEPT)?;
        let stdout = match outcome.ending {
            Ending::Exited(code @ (SHELL_CANNOT_EXECUTE | SHELL_CANNOT_FIND))
                if program.through_shell =>
            {
                return Err(cannot_start(stderr.trim().to_owned(), code == SHELL_CANNOT_FIND).into())
            }
            Ending::Breached(_) => String::new(),
            _ => read_start(&job.stdout, OUTPUT_LIMIT_MB << 20)?,
        };
        Ok(Run { outcome, stdout, stderr })
    }

    /// Some file systems write a truncated file to disk when it is closed, but not a new one.
    fn fresh_file(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        let _ = fs::remove_file(&path);
        path
    }
}

impl Usage {
    /// The longer time and the higher peak.
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory_kb: self.memory_kb.max(other.memory_kb) }
    }
}

/// Takes out the folders that `cargo run` adds, which every program would pay for searching.
fn restore_library_path(command: &mut Command, xtask: &Path) -> Result<()> {
    const VARIABLE: &str = "LD_LIBRARY_PATH";
    let Some(folders) = env::var_os(VARIABLE) else { return Ok(()) };
    let is_cargos = |folder: &PathBuf| {
        xtask.parent().is_some_and(|target| folder.starts_with(target))
            || folder.iter().any(|part| part == "rustlib" || part == "toolchains")
    };
    let users = env::join_paths(env::split_paths(&folders).filter(|folder| !is_cargos(folder)))?;
    command.env(VARIABLE, users);
    Ok(())
}

fn read_start(path: &Path, bytes: u64) -> Result<String> {
    let mut start = Vec::new();
    File::open(path)?.take(bytes).read_to_end(&mut start)?;
    Ok(files::with_unix_line_ends(&String::from_utf8_lossy(&start)))
}
