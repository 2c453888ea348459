//! A problem to judge by: one of the course, or the user's own.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{anyhow, ensure, Result};
use common::build::Built;
use common::catalogue::{normalise_id, Catalogue, Problem};
use common::language::Language;
use common::{built_in, jury_process};
use itertools::Itertools;
use judge::test_set::TestSet;
use judge::Jury;
use runner::{Limits, Program};

use super::naming::id_of;
use super::own::{self, OwnJury, Package};

pub struct Task<'a> {
    pub id: String,
    pub title: String,
    /// How a file's name may refer to it: the id, other ids, and titles.
    pub spellings: Vec<String>,
    pub origin: Origin<'a>,
    /// Made when a file needs it. The error is why it cannot be made.
    pub prepared: OnceLock<Result<Prepared, String>>,
}

pub enum Origin<'a> {
    Course(&'a Problem),
    Own(Box<Package>),
}

pub struct Prepared {
    pub set: TestSet,
    pub limits: Limits,
    pub model: Option<Program>,
    pub jury: JurySource,
}

pub enum JurySource {
    Course(Arc<Built>),
    Own(OwnJury),
}

impl<'a> Task<'a> {
    /// The user's own come first, and each takes the place of a course problem with its id.
    pub fn all(catalogue: &'a Catalogue, own_paths: &[PathBuf]) -> Result<Vec<Self>> {
        let mut tasks = Vec::<Self>::new();
        for path in own_paths {
            for package in own::read(path)? {
                let (id, place) = (&package.ids[0], &package.place);
                let is_new = tasks.iter().all(|it| normalise_id(&it.id) != normalise_id(id));
                ensure!(is_new, "{place}: an earlier problem is called `{id}` too; rename one");
                tasks.push(Self::new(Origin::Own(Box::new(package))));
            }
        }
        tasks.extend(catalogue.problems.iter().map(Origin::Course).map(Self::new));
        Ok(tasks.into_iter().unique_by(|task| normalise_id(&task.id)).collect())
    }

    fn new(origin: Origin<'a>) -> Self {
        let (title, mut spellings): (&str, Vec<_>) = match &origin {
            Origin::Course(Problem { id, metadata, .. }) => (
                metadata.title_in(Language::current()),
                [id, &metadata.title].into_iter().chain(&metadata.chinese_title).cloned().collect(),
            ),
            Origin::Own(package) => {
                (&package.title, package.ids.iter().chain([&package.title]).cloned().collect())
            }
        };
        let (id, title) = (spellings[0].clone(), title.to_owned());
        spellings.retain(|it| !it.is_empty());
        Self { id, title, spellings, origin, prepared: OnceLock::new() }
    }

    /// The problem of a file, from its own name and then its folders' names, the nearest first.
    pub fn named_in(tasks: &'a [Self], names: &[String]) -> Result<Option<&'a Self>> {
        let ids = tasks.iter().flat_map(Self::ids).map(String::as_str).unique().collect_vec();
        Ok(id_of(names, &ids)?
            .and_then(|id| tasks.iter().find(|task| task.ids().iter().any(|it| it == id))))
    }

    fn ids(&self) -> &[String] {
        match &self.origin {
            Origin::Course(_) => &self.spellings[..1],
            Origin::Own(package) => &package.ids,
        }
    }

    pub fn is_own(&self) -> bool {
        self.course_problem().is_none()
    }

    pub fn course_problem(&self) -> Option<&'a Problem> {
        match self.origin {
            Origin::Course(problem) => Some(problem),
            Origin::Own(_) => None,
        }
    }

    pub fn prepared(&self) -> Result<&Prepared> {
        let prepared = self.prepared.get().expect("the grader prepares it");
        prepared.as_ref().map_err(|it| anyhow!(it.clone()))
    }

    pub fn jury(&self) -> Result<Jury> {
        match (&self.prepared()?.jury, self.course_problem()) {
            (JurySource::Course(juries), Some(problem)) => jury_process::start(juries, problem),
            (JurySource::Own(jury), _) => Ok(Jury::new(jury.clone())),
            (JurySource::Course(_), None) => unreachable!("it was prepared from its origin"),
        }
    }

    /// Changes with anything of the problem's that a mark depends on.
    pub fn fingerprint(&self, catalogue: &Catalogue) -> u64 {
        let mut hasher = DefaultHasher::new();
        match &self.origin {
            Origin::Own(package) => package.fingerprint.hash(&mut hasher),
            Origin::Course(problem) => {
                let folders = [problem.folder.clone(), catalogue.fixtures().join(&problem.id)];
                for file in folders.iter().flat_map(|folder| built_in::files_in(folder)) {
                    (built_in::read(&file).ok(), file).hash(&mut hasher);
                }
            }
        }
        hasher.finish()
    }
}
