//! A temporary folder in which compilers run, within limits.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, Context, Result};
use judge::dialect::Attempt;
use runner::{Ending, Limits, Program, Runner, Sandbox};
use tempfile::TempDir;

use super::CompileError;

/// A source can keep a compiler busy for ever, by its templates or by including itself.
const LIMITS: Limits = Limits::new(Duration::from_secs(60), 2 << 20);

pub struct BuildFolder<'a> {
    runner: &'a mut Runner,
    folder: Arc<TempDir>,
    sandbox: Option<Sandbox>,
}

impl<'a> BuildFolder<'a> {
    pub fn new(runner: &'a mut Runner, sandbox: Option<Sandbox>) -> Result<Self> {
        Ok(Self { runner, folder: temporary_folder()?, sandbox })
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<()> {
        let path = self.path(name);
        (fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(&path, text)))
            .context("cannot write a temporary file")
    }

    /// The name to give a compiler for its product. Compilers get names without a folder, since
    /// some cannot open a path with Chinese in it.
    pub fn product() -> String {
        format!("solution{EXE_SUFFIX}")
    }

    pub fn run(&mut self, tool: &[String], arguments: &[impl AsRef<str>]) -> Result<Attempt> {
        let arguments = arguments.iter().map(|word| word.as_ref().to_owned());
        let mut program = Program::new(tool.iter().cloned().chain(arguments).collect());
        (program.home, program.sandbox) = (Some(self.folder.clone()), self.sandbox.clone());
        // The messages are read by code too.
        program.variables.insert("LC_ALL".to_owned(), "C.UTF-8".to_owned());
        program.variables.insert("CCACHE_DISABLE".to_owned(), "1".to_owned());
        let nothing = self.runner.stage("")?;
        let run = self.runner.run(&program, &nothing, LIMITS)?;
        if let Ending::Breached(_) = run.outcome.ending {
            let why = judge::fault_in_ending(&run, LIMITS).map(|it| it.detail).unwrap_or_default();
            bail!(CompileError::new(format!("the compiler was stopped: {why}")));
        }
        Ok(Attempt {
            succeeded: run.outcome.ending == Ending::Exited(0),
            messages: run.stdout + &run.stderr,
        })
    }

    /// It runs in an empty folder, so a file that it opens is never the user's, nor its own.
    pub fn program(&self, words: Vec<String>) -> Result<Program> {
        let mut program = Program::new(words);
        (program.home, program.sandbox) = (Some(temporary_folder()?), self.sandbox.clone());
        program.sandbox.iter_mut().for_each(|it| it.readable.push(self.path("")));
        program.kept_in = Some(self.folder.clone());
        Ok(program)
    }

    pub fn executable(&self) -> Result<Program> {
        let product = self.path(Self::product());
        // In the sandbox a linker cannot change a file's mode.
        crate::files::make_executable(&product);
        self.program(vec![product.display().to_string()])
    }
}

pub fn temporary_folder() -> Result<Arc<TempDir>> {
    Ok(Arc::new(TempDir::with_prefix("gridkit-").context("cannot make a temporary folder")?))
}
