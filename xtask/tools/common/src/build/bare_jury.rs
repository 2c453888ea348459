//! A jury without its test suite.
//!
//! To Cargo a jury is a test, for which it would also build the test harness and both solvers. So
//! Cargo builds only the libraries, and rustc is called on `jury.rs` directly.

use std::collections::BTreeMap;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{ensure, Context, Result};
use indicatif::ProgressBar;
use itertools::Itertools;
use tempfile::TempDir;

use super::cargo;
use crate::catalogue::{Catalogue, Problem, JURY_FILE};
use crate::files::{files_on_disk, fingerprint};

/// What juries usually import.
const LIBRARIES: [&str; 2] = ["jury", "itertools"];
/// As the dev profile: an overflow must not pass unseen.
const CODEGEN: [&str; 3] = ["-Cdebug-assertions", "-Clto=off", "-Cstrip=debuginfo"];

/// What a jury is wanted for, which decides how well it is optimised.
#[derive(Clone, Copy, Hash)]
pub enum Purpose {
    /// References and generators search exhaustively.
    Everything,
    /// A checker only replays an answer. Optimising would take far longer than all its runs.
    Checking,
}

pub struct Libraries {
    by_name: BTreeMap<String, PathBuf>,
    target: PathBuf,
    purpose: Purpose,
}

impl Libraries {
    pub fn build(catalogue: &Catalogue, purpose: Purpose, bar: &ProgressBar) -> Result<Self> {
        let mut by_name = BTreeMap::new();
        // With this package among them, the libraries keep the features that they were built with for
        // xtask, and are not built again.
        let arguments = ["--lib", "--no-default-features", "-pjury", "-pxtask"];
        cargo::build(&arguments, bar, |artifact| {
            let file =
                artifact.filenames.into_iter().find(|it| it.extension() == Some("rlib".as_ref()));
            if let Some(file) = file.filter(|_| LIBRARIES.contains(&&*artifact.target.name)) {
                by_name.insert(artifact.target.name, file);
            }
        })?;
        Ok(Self { by_name, target: catalogue.target.clone(), purpose })
    }

    /// Fails if the jury does not compile, or needs other libraries.
    pub fn compile(&self, problem: &Problem) -> Result<PathBuf> {
        let folder = self.target.join("juries");
        let name = format!("{}-{}{EXE_SUFFIX}", problem.id, self.fingerprint(problem)?);
        let executable = folder.join(&name);
        if executable.exists() {
            return Ok(executable);
        }
        fs::create_dir_all(&folder)?;
        // Another xtask may be building the same jury, and must never find half a file.
        let scratch = TempDir::new_in(&folder)?;
        let product = scratch.path().join(&name);
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.arg(problem.folder.join(JURY_FILE)).arg("-o").arg(&product);
        rustc.args(["--crate-name=bare_jury", "--edition", &problem.edition]).args(CODEGEN);
        rustc.arg(match self.purpose {
            Purpose::Everything => "-Copt-level=2",
            Purpose::Checking => "-Copt-level=0",
        });
        for (name, file) in &self.by_name {
            rustc.arg(format!("--extern={name}={}", file.display()));
        }
        let dependency = self.by_name.get("itertools").and_then(|file| file.parent());
        rustc.arg("-L").arg(dependency.context("the libraries do not compile")?);
        ensure!(rustc.output()?.status.success(), "the jury does not compile alone");
        fs::rename(product, &executable)?;
        Ok(executable)
    }

    /// Changes with the problem's sources and with the libraries.
    fn fingerprint(&self, problem: &Problem) -> Result<String> {
        let dates: Vec<_> =
            self.by_name.values().map(|it| it.metadata()?.modified()).try_collect()?;
        let mut files = files_on_disk(&problem.folder);
        files.retain(|path| path.extension() == Some("rs".as_ref()));
        let sources: Vec<_> = files.iter().map(fs::read).try_collect()?;
        Ok(fingerprint((self.purpose, dates, sources)))
    }
}
