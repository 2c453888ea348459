//! From a user's source file to a program, in a temporary folder of its own.

mod build_folder;
mod c_family;
mod java;
mod rust;
mod toolchain;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};

use anyhow::{ensure, Context, Result};
use judge::dialect::Attempt;
use judge::source::{Language, Source, MAX_SOURCE_KB};
use judge::{Rebuild, Remark};
use runner::{Program, Runner, Sandbox};

use crate::terminal::{excerpt, indent};
pub use build_folder::temporary_folder;
use build_folder::BuildFolder;
pub use toolchain::{files_of, Toolchain};

const MESSAGE_LINES: usize = 30;

/// A source file, and how to compile it.
#[derive(Clone)]
pub struct SourceFile {
    pub source: Source,
    /// As the user knows it.
    pub name: String,
    /// For C and C++, in place of the usual ones.
    pub flags: Option<Vec<String>>,
    /// The files that it may include, which are copied beside it.
    pub headers: Vec<Header>,
    /// The compiler and the program run in a sandbox.
    pub is_confined: bool,
    /// Without a sandbox, further headers are looked for there.
    folder: Option<PathBuf>,
}

#[derive(Clone, Hash)]
pub struct Header {
    pub name: String,
    pub text: String,
}

pub struct Compiled {
    pub program: Program,
    /// All that the compiler printed.
    pub messages: String,
    /// What it took to build a program that today's compilers refuse.
    pub notes: Vec<String>,
}

/// The error for a source that the compiler refuses.
#[derive(Debug)]
pub struct CompileError {
    pub words: String,
    pub advice: Vec<Remark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Usual,
    Sanitized,
    WithWarnings,
}

/// Notepad turns `a.cpp` into `a.cpp.txt`, and Windows hides the second ending.
pub fn language_of(path: &Path) -> Option<Language> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    Language::of_extension(name.trim_end_matches(".txt").rsplit_once('.')?.1)
}

impl SourceFile {
    pub fn new(source: Source, name: &str) -> Self {
        let (name, headers) = (name.to_owned(), Vec::new());
        Self { source, name, flags: None, headers, is_confined: false, folder: None }
    }

    pub fn read(path: &Path, name: &str, language: Language) -> Result<Self> {
        let mut bytes = Vec::new();
        // UTF-16 takes more bytes than the text does.
        (File::open(path)
            .and_then(|file| file.take(4 * (MAX_SOURCE_KB << 10)).read_to_end(&mut bytes)))
        .with_context(|| format!("cannot read {name}"))?;
        let source = Source::new(language, runner::decode(&bytes))
            .map_err(|reason| CompileError::new(format!("{name}: {reason}")))?;
        Ok(Self {
            folder: Some(path::absolute(path)?.with_file_name("")),
            ..Self::new(source, name)
        })
    }

    /// Fails with [`CompileError`] if the fault is the source's.
    pub fn compile(&mut self, runner: &mut Runner) -> Result<Compiled> {
        self.build(Mode::Usual, runner).map_err(|mut error| {
            if let Some(CompileError { words, advice }) = error.downcast_mut() {
                *words = words.replace(&self.source.file_name, &self.name);
                *advice = judge::advice::on_compile_error(&self.source);
            }
            error
        })
    }

    /// `None` if that does not compile.
    pub fn rebuild(&self, how: Rebuild, runner: &mut Runner) -> Result<Option<Compiled>> {
        let mut copy = self.clone();
        let mode = match how {
            Rebuild::Edited(text) => {
                text.clone_into(&mut copy.source.text);
                Mode::Usual
            }
            Rebuild::Sanitized | Rebuild::IndexChecked => Mode::Sanitized,
            Rebuild::WithWarnings => Mode::WithWarnings,
        };
        match copy.build(mode, runner) {
            Err(error) if error.is::<CompileError>() => Ok(None),
            built => built.map(Some),
        }
    }

    fn build(&mut self, mode: Mode, runner: &mut Runner) -> Result<Compiled> {
        let toolchain = &*Toolchain::of(self.source.language)?;
        // The user's own flags may name folders of headers or libraries.
        let flags = self.flags.iter().flatten();
        let named = flags.map(|it| Path::new(it.trim_start_matches("-I").trim_start_matches("-L")));
        let named = named.filter(|path| path.is_absolute()).map(Path::to_owned);
        let sandbox = Sandbox::reading(toolchain.files.iter().cloned().chain(named).collect());
        let folder = &mut BuildFolder::new(runner, self.is_confined.then_some(sandbox))?;
        self.headers.iter().try_for_each(|header| folder.write(&header.name, &header.text))?;
        match self.source.language {
            Language::C | Language::Cpp => c_family::build(folder, self, toolchain, mode),
            Language::Java => java::build(folder, &mut self.source, toolchain),
            Language::Python => python(folder, &self.source, toolchain),
            Language::Rust => rust::build(folder, &self.source, toolchain, mode),
        }
    }
}

fn python(folder: &mut BuildFolder, source: &Source, python: &Toolchain) -> Result<Compiled> {
    folder.write(&source.file_name, &source.text)?;
    let attempt =
        folder.run(&python.command, &["-X", "utf8", "-m", "py_compile", &source.file_name])?;
    let script = folder.path(&source.file_name).display().to_string();
    let mut program = folder.program([&python.command[..], &[script]].concat())?;
    program.variables.insert("ONLINE_JUDGE".to_owned(), "1".to_owned());
    Compiled::of(attempt, program)
}

impl Compiled {
    fn of(attempt: Attempt, program: Program) -> Result<Self> {
        ensure!(attempt.succeeded, CompileError::new(attempt.messages));
        Ok(Self { program, messages: attempt.messages, notes: Vec::new() })
    }
}

impl CompileError {
    fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), advice: Vec::new() }
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let words = indent(excerpt(self.words.trim(), MESSAGE_LINES));
        write!(formatter, "it does not compile\n{words}")
    }
}

impl std::error::Error for CompileError {}
