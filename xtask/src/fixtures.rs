//! Pairs of `NAME.in` and `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

use crate::files::shown;

/// The name of the empty fixture that a new problem starts with.
pub const PLACEHOLDER: &str = "sample";

#[derive(Clone)]
pub struct Fixture {
    pub name: String,
    pub input: PathBuf,
    pub output: PathBuf,
}

impl Fixture {
    pub fn at(folder: &Path, name: &str) -> Self {
        let file = |extension| folder.join(format!("{name}.{extension}"));
        Self { name: name.to_owned(), input: file("in"), output: file("out") }
    }

    pub fn is_placeholder(&self) -> bool {
        let is_empty = |file: &Path| file.metadata().is_ok_and(|file| file.len() == 0);
        self.name == PLACEHOLDER && is_empty(&self.input) && is_empty(&self.output)
    }

    /// Fails unless both files exist.
    pub fn whole(self) -> Result<Self> {
        for file in [&self.input, &self.output] {
            ensure!(file.is_file(), "the fixture `{}` lacks {}", self.name, shown(file));
        }
        Ok(self)
    }
}

/// The fixtures in `ROOT/<id>/` for each of the roots, or those named `only`. To find none is an error.
pub fn find(roots: &[PathBuf], id: &str, only: Option<&str>) -> Result<Vec<Fixture>> {
    let folders = roots.iter().map(|root| root.join(id)).collect_vec();
    let mut fixtures = Vec::new();
    for folder in folders.iter().filter(|folder| folder.exists()) {
        let entries: Vec<_> = fs::read_dir(folder)
            .and_then(Iterator::collect)
            .with_context(|| format!("cannot read {}", shown(folder)))?;
        let names = entries.iter().filter_map(|entry| {
            let file = entry.file_name().to_string_lossy().into_owned();
            file.strip_suffix(".in").or(file.strip_suffix(".out")).map(str::to_owned)
        });
        for name in names.filter(|name| only.is_none_or(|only| only == name)).sorted().dedup() {
            fixtures.push(Fixture::at(folder, &name).whole()?);
        }
    }
    ensure!(
        !fixtures.is_empty(),
        "{id} has no fixture to run: there is no {}.in in {}",
        only.unwrap_or("NAME"),
        folders.iter().map(|folder| shown(folder)).join(" or ")
    );
    Ok(fixtures)
}
