//! Running a compiler on one file in an empty folder.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fmt, fs};

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use runner::{quote, Program};
use tempfile::TempDir;

use super::packages::Solver;
use super::Language;
use common::terminal::{excerpt, indent};

const MESSAGE_LINES: usize = 40;

pub struct Compiler {
    pub command: String,
    language: Language,
}

/// A compiled file, which is deleted when this is dropped.
pub struct Compiled {
    pub path: PathBuf,
    pub messages: String,
    _folder: TempDir,
}

/// The error for a file that the compiler refuses, with the compiler's words.
#[derive(Debug)]
pub struct Rejected(String);

impl Compiler {
    /// The compilers that the user chose, or else the default ones. All of them start.
    pub fn all(
        language: Language,
        chosen: &[String],
        rustc: &str,
        solvers: &[Solver],
    ) -> Result<Vec<Self>> {
        let commands = match (chosen, language) {
            ([], Language::Rust) => {
                let newest = solvers.iter().map(|solver| solver.edition).max();
                let editions = newest.into_iter().chain(["2024"]).dedup();
                editions.map(|edition| format!("{} --edition {edition} -O", quote(rustc))).collect()
            }
            ([], Language::C) => {
                let usual = if cfg!(windows) { "gcc" } else { "cc" };
                vec![format!("{} -O2", env::var("CC").unwrap_or(usual.to_owned()))]
            }
            _ => chosen.to_vec(),
        };
        let started = |command: String| {
            let mut version =
                self::command(&Program::from_line(&format!("{command} --version"))?.words)?;
            version.output().with_context(|| {
                format!("cannot start the compiler `{command}`; `--compiler` chooses another")
            })?;
            Ok(Self { command, language })
        };
        commands.into_iter().map(started).collect()
    }

    /// A warning from the Rust compiler is an error.
    pub fn build(&self, id: &str, text: &str) -> Result<Compiled> {
        let (source, program) = (self.language.file_name(id), format!("{id}{EXE_SUFFIX}"));
        let strict = if self.language == Language::Rust { " -D warnings" } else { "" };
        let line = format!("{}{strict} {} -o {}", self.command, quote(&source), quote(&program));
        compile(command(&Program::from_line(&line)?.words)?, &source, text, &program)
    }
}

impl fmt::Display for Rejected {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "it does not compile\n{}", indent(excerpt(&self.0, MESSAGE_LINES)))
    }
}

impl std::error::Error for Rejected {}

/// A command that still finds its program when it runs in another folder.
pub fn command(words: &[impl AsRef<str>]) -> Result<Command> {
    let program = Path::new(words[0].as_ref());
    let is_bare_name = program.components().count() == 1;
    let mut command =
        Command::new(if is_bare_name { program.to_owned() } else { path::absolute(program)? });
    command.args(words[1..].iter().map(AsRef::as_ref)).stdin(Stdio::null());
    Ok(command)
}

/// Runs `compiler` in a folder that holds only `text`, in the file `source`. It must make the file `product`.
pub fn compile(mut compiler: Command, source: &str, text: &str, product: &str) -> Result<Compiled> {
    let folder = TempDir::new()?;
    fs::write(folder.path().join(source), text)?;
    let output = compiler.current_dir(&folder).output().context("cannot start the compiler")?;
    let path = folder.path().join(product);
    let messages = runner::decode(&[output.stdout, output.stderr].concat());
    ensure!(output.status.success() && path.is_file(), Rejected(messages));
    Ok(Compiled { path, messages, _folder: folder })
}
