//! Building solvers and juries, with one call of cargo for each kind.

use std::collections::HashMap;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt};

use anyhow::{bail, Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::Message;
use itertools::Itertools;

use crate::catalogue::{Catalogue, Problem, Variant, JURY_TARGET};
use crate::{interrupt, jury, terminal};

/// The executables of one kind that compiled.
pub struct Built {
    kind: Kind,
    by_folder: HashMap<PathBuf, PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Solver,
    Jury,
}

/// The error for a solver or jury that cargo could not build.
#[derive(Debug)]
pub struct DoesNotCompile(Kind, String);

/// Builds in the release profile. A solver that does not compile does not stop the others.
pub fn solvers(catalogue: &Catalogue, problems: &[&Problem], variant: Variant) -> Result<Built> {
    let binaries: Vec<_> = problems.iter().map(|problem| variant.binary(problem)).try_collect()?;
    build(catalogue, problems, Kind::Solver, &binaries)
}

/// Builds in the dev profile, which checks for overflow.
pub fn juries(catalogue: &Catalogue, problems: &[&Problem]) -> Result<Built> {
    let with_jury = problems.iter().copied().filter(|problem| problem.has_jury).collect_vec();
    build(catalogue, &with_jury, Kind::Jury, &[JURY_TARGET.to_owned()])
}

impl Built {
    pub fn executable(&self, problem: &Problem) -> Result<&Path> {
        if let Some(executable) = self.by_folder.get(&problem.folder) {
            return Ok(executable);
        }
        if self.kind == Kind::Jury && !problem.has_jury {
            bail!(
                "{}, and declare that file as the [[test]] `{JURY_TARGET}` in Cargo.toml",
                jury::what_to_write(problem)
            );
        }
        Err(DoesNotCompile(self.kind, problem.id.clone()).into())
    }
}

fn build(
    catalogue: &Catalogue,
    problems: &[&Problem],
    kind: Kind,
    targets: &[String],
) -> Result<Built> {
    let mut by_folder = HashMap::new();
    if problems.is_empty() {
        return Ok(Built { kind, by_folder });
    }
    let (activity, profile, target_flag) = match kind {
        Kind::Solver => ("Building solvers", "release", "--bin"),
        Kind::Jury => ("Building juries", "dev", "--test"),
    };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--quiet", "--keep-going", "--message-format=json", "--manifest-path"])
        .arg(catalogue.root.join("Cargo.toml"))
        .args(["--profile", profile])
        .args(targets.iter().flat_map(|target| [target_flag, target]))
        .args(problems.iter().flat_map(|problem| ["--package", &problem.id]))
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start cargo")?;

    let bar = terminal::progress_bar(activity, problems.len());
    for message in Message::parse_stream(BufReader::new(cargo.stdout.take().expect("it is piped")))
    {
        match message? {
            Message::CompilerArtifact(artifact) => {
                let folder = artifact.manifest_path.parent().expect("a file is in a folder");
                let Some(problem) = problems.iter().find(|problem| problem.folder == folder) else {
                    continue;
                };
                let is_wanted = targets.contains(&artifact.target.name);
                if let Some(path) = artifact.executable.filter(|_| is_wanted) {
                    by_folder.insert(problem.folder.clone(), path.into());
                    bar.inc(1);
                }
            }
            Message::CompilerMessage(from) if from.message.level == DiagnosticLevel::Error => {
                bar.suspend(|| note!("{}", from.message));
            }
            _ => {}
        }
    }
    cargo.wait()?;
    interrupt::check()?;
    Ok(Built { kind, by_folder })
}

impl fmt::Display for DoesNotCompile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let kind = if self.0 == Kind::Jury { "jury" } else { "solver" };
        write!(formatter, "the {kind} of {} does not compile", self.1)
    }
}

impl std::error::Error for DoesNotCompile {}
