//! The side of the runner that its user sees.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Ending, Limits, Outcome, Run, KEPT_BYTES, OUTPUT_LIMIT_MB};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::native::start_error::StartError;
use crate::native::supervisor::{self, Job};
use crate::native::{lookup, platform, CannotStart, Peer, Program};
use crate::{decode, with_unix_line_ends};

/// Which figure must be exact for a very small program. The other is then slightly too high: time
/// by up to a millisecond, or memory by being no less than the supervisor's own few megabytes.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Focus {
    Memory,
    Time,
}

/// Runs one program at a time. All three streams are files, so no amount of data can deadlock.
pub struct Runner {
    supervisor: Peer,
    folder: TempDir,
    #[cfg(windows)]
    stack_copies: platform::StackCopies,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let mut command = Command::new(lookup::own_executable()?);
        restore_library_path(&mut command, &env::current_exe()?)?;
        // A shell must not find our solvers either.
        command.env("PATH", lookup::users_path());
        let supervisor = Peer::start("the supervisor".to_owned(), command.arg(supervisor::FLAG))?;
        let folder = TempDir::with_prefix("gridkit-").context("cannot make a temporary folder")?;
        Ok(Self {
            supervisor,
            #[cfg(windows)]
            stack_copies: platform::StackCopies::new(folder.path()),
            folder,
        })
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
        let cannot_start = |StartError { reason, missing }| CannotStart {
            program: program.to_string(),
            reason,
            missing,
        };
        let job = Job {
            executable: lookup::executable(program).map_err(cannot_start)?,
            arguments: program.words[1..].to_vec(),
            through_shell: program.through_shell,
            folder: program.home.as_ref().map(|home| home.path().to_owned()),
            variables: program.variables.clone(),
            stdin: input.to_owned(),
            stdout: self.fresh_file("stdout"),
            stderr: self.fresh_file("stderr"),
            sandbox: program.sandbox.clone(),
            limits,
            focus,
        };
        #[cfg(windows)]
        let job = self.stack_copies.apply(job).context("cannot set the program's stack size")?;
        #[cfg(windows)]
        let job = platform::container::admit(job).context("cannot set up the sandbox")?;
        let reply: Result<Outcome, StartError> = self.supervisor.ask(&job)?;
        let mut outcome = reply.map_err(cannot_start)?;
        let stderr = decode(&read_start(&job.stderr, KEPT_BYTES as u64)?);
        outcome.ending =
            platform::reconsider(outcome.ending, program, &stderr).map_err(cannot_start)?;
        let wanted = match outcome.ending {
            Ending::Breached(_) => KEPT_BYTES as u64,
            _ => OUTPUT_LIMIT_MB << 20,
        };
        // A judge compares bytes, so a byte order mark stays.
        let stdout =
            with_unix_line_ends(&String::from_utf8_lossy(&read_start(&job.stdout, wanted)?));
        Ok(Run { outcome, stdout, stderr, new_files: Vec::new() })
    }

    /// Some file systems write a truncated file to disk when it is closed, but not a new one.
    fn fresh_file(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        let _ = fs::remove_file(&path);
        path
    }
}

/// Takes out the folders that `cargo run` adds, which every program would pay for searching.
fn restore_library_path(command: &mut Command, this: &Path) -> Result<()> {
    const VARIABLE: &str = "LD_LIBRARY_PATH";
    let Some(folders) = env::var_os(VARIABLE) else { return Ok(()) };
    let is_cargos = |folder: &PathBuf| {
        this.parent().is_some_and(|target| folder.starts_with(target))
            || folder.iter().any(|part| part == "rustlib" || part == "toolchains")
    };
    let users = env::join_paths(env::split_paths(&folders).filter(|folder| !is_cargos(folder)))?;
    command.env(VARIABLE, users);
    Ok(())
}

fn read_start(path: &Path, bytes: u64) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(bytes).read_to_end(&mut start)?;
    Ok(start)
}
