//! The problems, as the workspace's manifests describe them.

mod look;
mod metadata;
mod variant;

use std::path::PathBuf;

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;

pub use look::Look;
pub use metadata::{Metadata, Pitfall};
pub use variant::{Variant, CPP_FILE, TEXTBOOK_FILE};

use crate::cargo_json::{Package, Workspace};
use crate::{built_in, files, program_name};

/// The name of the test target that is a problem's jury.
pub const JURY_TARGET: &str = "jury";
pub const JURY_FILE: &str = "jury.rs";

pub struct Catalogue {
    /// The workspace's folder.
    pub root: PathBuf,
    /// Where cargo puts what it builds.
    pub target: PathBuf,
    /// In the order of their ids.
    pub problems: Vec<Problem>,
    /// The techniques that have a page, in the order in which they are taught.
    pub techniques: Vec<String>,
}

pub struct Problem {
    /// The name of the package, of its binary and of its folder of fixtures.
    pub id: String,
    /// The folder that holds the package.
    pub folder: PathBuf,
    pub edition: String,
    pub has_jury: bool,
    /// It has a textbook solver apart from `src/main.rs`.
    pub has_textbook: bool,
    pub metadata: Metadata,
}

impl Catalogue {
    pub fn load() -> Result<Self> {
        let workspace: Workspace = match built_in::course() {
            Some(course) => serde_json::from_str(course.workspace)?,
            None => Workspace::of_checkout()?,
        };
        let crates = workspace.workspace_root.join("crates");
        let problems = (workspace.packages.iter())
            .filter(|package| package.manifest_path.starts_with(&crates))
            .sorted_by_key(|package| package.name.as_str())
            .map(Problem::from_package)
            .try_collect()?;
        let techniques = workspace.metadata["course"]["techniques"].clone();
        let techniques = serde_json::from_value::<Option<_>>(techniques)
            .context("bad [workspace.metadata.course] in Cargo.toml")?
            .unwrap_or_default();
        let (root, target) = (workspace.workspace_root, workspace.target_directory);
        Ok(Self { root, target, problems, techniques })
    }

    /// All problems in the order to learn them in: by level, then by technique, then by id.
    pub fn course(&self) -> Vec<&Problem> {
        let place = |problem: &Problem| {
            let main = problem.metadata.techniques.first();
            self.techniques.iter().position(|it| Some(it) == main).unwrap_or(usize::MAX)
        };
        self.problems
            .iter()
            .sorted_by_key(|problem| (problem.metadata.level, place(problem)))
            .collect()
    }

    /// The problem with this id, however it is spelled.
    pub fn find(&self, id: &str) -> Result<&Problem> {
        let ids = self.problems.iter().map(|problem| problem.id.as_str()).collect_vec();
        Ok(&self.problems[find_id(id, &ids)?])
    }

    /// The problems with these ids, each once; with no ids, all of them.
    pub fn select(&self, ids: &[String]) -> Result<Vec<&Problem>> {
        if ids.is_empty() {
            ensure!(!self.problems.is_empty(), "there are no problems in crates/");
            return Ok(self.problems.iter().collect());
        }
        let named: Vec<_> = ids.iter().map(|id| self.find(id)).try_collect()?;
        Ok(named.into_iter().unique_by(|problem| &problem.id).collect())
    }

    /// The folder of our own fixtures, which holds a folder for each problem.
    pub fn fixtures(&self) -> PathBuf {
        self.root.join("fixtures")
    }

    pub fn docs(&self) -> PathBuf {
        self.root.join("docs")
    }
}

impl Problem {
    fn from_package(package: &Package) -> Result<Self> {
        let manifest = &package.manifest_path;
        let metadata = Metadata::parse(&package.metadata["problem"]).with_context(|| {
            format!("bad [package.metadata.problem] in {}", files::shown(manifest))
        })?;
        let has = |name: &str| {
            let mut targets = package.targets.iter().filter(|target| target.name == name);
            targets.any(|target| built_in::course().is_some() || target.src_path.exists())
        };
        Ok(Self {
            id: package.name.clone(),
            folder: manifest.parent().expect("a file is in a folder").to_owned(),
            edition: package.edition.clone(),
            has_jury: has(JURY_TARGET),
            has_textbook: has(&variant::textbook_binary(&package.name)),
            metadata,
        })
    }

    /// The message for a jury that is missing, or is still the template.
    pub fn what_jury_to_write(&self) -> String {
        format!(
            "there is no jury yet: as docs/adding-a-problem.md shows, write its generator (`SHAPES`), \
             validator (`read`) and reference (`solve`) in {}",
            files::shown(&self.folder.join(JURY_FILE)),
        )
    }

    /// `HDU 1429` for `hdu1429`. An id that is not a judge and a number stays as it is.
    pub fn name(&self) -> String {
        let judge = self.id.trim_end_matches(|it: char| it.is_ascii_digit());
        match self.id.split_at(judge.len()) {
            (judge, number) if !number.is_empty() && judge.chars().all(char::is_alphabetic) => {
                format!("{} {number}", judge.to_uppercase())
            }
            _ => self.id.clone(),
        }
    }
}

/// The place of an id among `ids`, however it is spelled.
pub fn find_id(id: &str, ids: &[&str]) -> Result<usize> {
    let wanted = normalise_id(id);
    if let Some(index) = ids.iter().position(|known| normalise_id(known) == wanted) {
        return Ok(index);
    }
    let by_number = ids.iter().copied().find(|known| wanted.len() > 2 && known.ends_with(&wanted));
    match by_number.or_else(|| nearest(&wanted, ids.iter().copied())) {
        Some(near) => bail!("there is no problem `{id}`; did you mean `{near}`?"),
        None => bail!("there is no problem `{id}`; `{} list` shows them all", program_name()),
    }
}

/// `HDU1429`, `hdu-1429` and `hdu_1429` are all `hdu1429`.
pub fn normalise_id(id: &str) -> String {
    id.replace(['-', '_', ' '], "").to_ascii_lowercase()
}

/// The name that `typo` most likely stands for, if any is close.
pub fn nearest<'a>(typo: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored = names.into_iter().map(|name| (strsim::damerau_levenshtein(typo, name), name));
    scored.min().filter(|&(edits, name)| 2 * edits <= name.len()).map(|(_, name)| name)
}
