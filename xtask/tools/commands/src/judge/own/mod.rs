//! A problem of the user's own: a folder of tests, or a Hydro or Kattis package. It becomes a test
//! set and a jury, which the judge takes like any other.

mod comparison;
mod folder;
mod hydro;
mod jury;
mod kattis;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use common::compile::SourceFile;
use itertools::Itertools;
use judge::test_set::Subtask;
use runner::Limits;

use self::comparison::Comparison;
use self::folder::{stem, Folder};
pub use self::jury::{prepare, OwnJury};
use super::tree::{self, Content, Entry, Kind, Tree};

const USUAL_TIME: Duration = Duration::from_secs(1);
const USUAL_MEMORY_KB: u64 = 256 << 10;

pub struct Package {
    /// Its folder, as the user knows it.
    pub place: String,
    /// The first is the one that is shown.
    pub ids: Vec<String>,
    pub title: String,
    /// `NAME`, for a program that reads `NAME.in` and writes `NAME.out`.
    pub file_name: String,
    /// The right ones. The first is the model for generated tests.
    pub solutions: Vec<SourceFile>,
    pub fingerprint: u64,
    /// Without one, it follows from the time that the model takes.
    time_limit: Option<Duration>,
    memory_limit_kb: u64,
    tests: Vec<OwnTest>,
    subtasks: Vec<Subtask>,
    checker: Checker,
    generator: Option<SourceFile>,
}

struct OwnTest {
    name: String,
    input: String,
    answer: String,
    subtask: usize,
    limits: Option<Limits>,
}

/// A `File` is a source, until it is compiled.
enum Checker<File = Box<SourceFile>> {
    BuiltIn(Comparison),
    Program { file: File, convention: Convention, flags: Vec<String> },
}

/// How a checker is called, and how it answers. The names are Hydro's.
#[derive(Clone, Copy, PartialEq)]
enum Convention {
    Testlib,
    Hustoj,
    Qduoj,
    Kattis,
    Lemon,
    Syzoj,
}

/// The problems in a folder or a zip file. Only packages come several in one.
pub fn read(path: &Path) -> Result<Vec<Package>> {
    ensure!(
        path.is_dir() || tree::is_zip(&path.to_string_lossy()),
        "--problem takes a folder or a zip file, and {} is neither",
        path.display()
    );
    let mut tree = Tree::new(Kind::Problem)?;
    ensure!(path.exists(), "there is no file {}", path.display());
    tree.add(path, &[])?;
    if let [only] = &tree.entries[..] {
        bail!("{}: {}", only.shown, only.file().err().unwrap_or_default());
    }
    let is_file = |it: &&Entry| matches!(it.content, Content::File(_) | Content::Unread(_));
    let files = tree.entries.iter().filter(is_file).collect_vec();
    let top = tree::names_of(path).len();
    let marks = files.iter().filter(|entry| entry.name() == "problem.yaml");
    let mut roots = marks.map(|entry| &entry.names[..entry.names.len() - 1]).collect_vec();
    if roots.is_empty() {
        // An archive often holds one folder, which holds the problem.
        let first =
            &files.first().with_context(|| format!("{} holds no file", path.display()))?.names;
        let is_wrapper = path.is_file()
            && files.iter().all(|it| it.names.len() > top + 1 && it.names[top] == first[top]);
        roots.push(&first[..top + usize::from(is_wrapper)]);
    }
    let package = |root: &[String]| {
        let place = [path.display().to_string()].iter().chain(&root[top..]).join("/");
        Package::read(&Folder::new(place, root, &files), root)
    };
    roots.into_iter().map(package).collect()
}

impl Package {
    fn read(folder: &Folder, root: &[String]) -> Result<Self> {
        let is_generic = |name: &&String| ["data", "testdata", "tests"].contains(&name.as_str());
        let name = root.iter().rev().find(|name| !is_generic(name)).cloned().unwrap_or_default();
        let mut package = Self {
            place: folder.place.clone(),
            ids: vec![name.clone()],
            title: name.clone(),
            file_name: name,
            solutions: Vec::new(),
            fingerprint: 0,
            time_limit: Some(USUAL_TIME),
            memory_limit_kb: USUAL_MEMORY_KB,
            tests: Vec::new(),
            subtasks: Vec::new(),
            checker: Checker::BuiltIn(Comparison::Lines),
            generator: folder
                .program(r"(generators?/)?(gen|generator|genData|maker?|mkdata)\.[^/]*")?,
        };
        if folder.has_prefix("data/secret/") || folder.has_prefix("data/sample/") {
            kattis::read(folder, &mut package)?;
        } else {
            hydro::read(folder, &mut package)?;
        }
        let solutions = r"((testdata/|data/)?(std|sol|solution|model|标程)\.[^/]*|(std|submissions/accepted)/[^/]*)";
        package.solutions = folder.programs(solutions)?;
        // The quickest to run come first.
        package.solutions.sort_by_key(|file| !file.source.language.is_native());
        let has_stress = package.generator.is_some() && !package.solutions.is_empty();
        ensure!(
            !package.tests.is_empty() || has_stress,
            "{} has no tests: a test is a pair of NAME.in and NAME.out, or NAME.ans",
            folder.place
        );
        let mut hasher = DefaultHasher::new();
        folder.paths().for_each(|path| (path, folder.text(path).ok()).hash(&mut hasher));
        package.fingerprint = hasher.finish();
        Ok(package)
    }

    fn add_subtask(&mut self, name: &str, points: f64, needs: Vec<usize>) {
        self.subtasks.push(Subtask { name: name.to_owned(), points, needs });
    }

    /// It joins the latest subtask. Without `output`, that is the file beside the input.
    fn add_test(
        &mut self,
        folder: &Folder,
        input: &str,
        output: Option<&str>,
        limits: Option<Limits>,
    ) -> Result<()> {
        let output = output.map_or_else(|| folder.output_of(input), |it| Ok(it.to_owned()))?;
        let name = input.trim_start_matches("testdata/").trim_start_matches("data/");
        let name = stem(name).to_owned();
        let (input, answer) = (folder.text(input)?, folder.text(&output)?);
        self.tests.push(OwnTest { name, input, answer, subtask: self.subtasks.len() - 1, limits });
        Ok(())
    }
}
