//! From the command's paths to files, each with its student and problem, or the reason for not judging it.

mod file;
mod naming;
mod sorting;

use std::collections::HashSet;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure, Result};
use common::catalogue::find_id;
use common::compile::{language_of, Header};
use common::files::read_text;
use common::program_name;
use itertools::Itertools;
use judge::source::Language;

use self::file::File;
use self::naming::name_students;
use self::sorting::sort_out;
use super::record::Record;
use super::task::Task;
use super::tree::{self, Content, Entry, Kind, Tree};
use super::Args;

const MOST_FILES: usize = 5000;
const LANGUAGES: &str = "a .c, .cpp, .rs, .py or .java file";

pub struct Found<'a> {
    /// By student.
    pub submissions: Vec<Submission<'a>>,
    /// A row for each student or cell that would otherwise be blank, with the reason.
    pub unjudged: Vec<Record>,
    /// All other files.
    pub skipped: Vec<Skipped>,
    pub doubts: Vec<String>,
    /// The user named a single file.
    pub is_one_file: bool,
    /// It holds what was unpacked.
    _tree: Tree,
}

pub struct Submission<'a> {
    pub student: String,
    pub task: &'a Task<'a>,
    /// As the user knows it.
    pub file: String,
    pub path: PathBuf,
    /// `None` for an executable.
    pub language: Option<Language>,
    pub headers: Vec<Header>,
    pub modified: String,
}

pub struct Skipped {
    pub file: String,
    pub reason: String,
}

/// `earlier` are the rows of the sheets, by which a part of a class is recognised.
pub fn find<'a>(tasks: &'a [Task<'a>], args: &Args, earlier: &[Record]) -> Result<Found<'a>> {
    let chosen = leading_id(tasks, &args.paths)?;
    let roots: Vec<_> =
        args.paths[usize::from(chosen.is_some())..].iter().map(|it| existing(it)).try_collect()?;
    let is_one_file = matches!(&roots[..], [only] if is_plain_file(only));
    let is_wanted = |name: &str| {
        language_of(name.as_ref()).is_some()
            || is_header(name)
            || !name.contains('.')
            || name.ends_with(".exe")
    };
    let mut tree = Tree::new(Kind::Homework { is_wanted })?;
    for root in &roots {
        tree.add(root, &args.other_paths().collect_vec())?;
    }
    if let [Entry { shown, content: Content::Unread(reason), .. }] = &tree.entries[..] {
        bail!("{shown}: {reason}");
    }
    let named = roots.iter().filter(|root| is_plain_file(root));
    let beside = named.flat_map(|root| fs::read_dir(tree::key(root).with_file_name("")));
    for path in beside.flatten().flatten().map(|entry| entry.path()).unique() {
        if is_header(&path.to_string_lossy()) && !path.is_symlink() {
            tree.add(&path, &[])?;
        }
    }
    // Only an empty folder says anything by itself.
    let above = tree.entries.iter().flat_map(|it| (0..it.names.len()).map(|end| &it.names[..end]));
    let full: HashSet<_> = above.collect();
    let is_full =
        |it: &Entry| matches!(it.content, Content::Folder) && full.contains(&it.names[..]);
    let entries = tree.entries.iter().filter(|it| !is_full(it));
    let is_named =
        |entry: &Entry| matches!(&entry.content, Content::File(path) if roots.contains(path));
    let mut files = (entries.unique_by(|entry| tree::key(entry.shown.as_ref())))
        .map(|entry| File::of(entry, tasks, chosen, is_named(entry)))
        .collect_vec();
    // With one problem of the user's own, and no name that says otherwise, all is for that one.
    if let Ok(only) = tasks.iter().filter(|it| it.is_own()).exactly_one() {
        if chosen.is_none() && files.iter().all(|it| it.task.is_err()) {
            files.iter_mut().for_each(|file| file.task = Ok(only));
        }
    }
    for File { entry, task, program, .. } in
        files.iter().filter(|it| is_one_file && is_named(it.entry))
    {
        let name = &entry.shown;
        ensure!(program.is_ok(), "{name} is neither an executable nor {LANGUAGES}");
        if let Err(reason) = task {
            let example =
                format!("{} judge {} {}", program_name(), tasks[0].id, runner::quote(name));
            bail!("{name}: {reason}; put the id in its name, or give it first, as in `{example}`");
        }
    }

    let doubts = name_students(&mut files, &roots, earlier);
    let (submissions, unjudged, skipped) = sort_out(&files);
    let is_homework = |it: &File| it.program.is_ok() || it.task.is_ok() && it.student.is_some();
    if !files.iter().any(is_homework) {
        let mut unread = files.iter().filter(|it| matches!(it.entry.content, Content::Unread(_)));
        let why = unread.next().map(|it| {
            format!(" ({}: {})", it.entry.shown, it.entry.file().err().unwrap_or_default())
        });
        let places = roots.iter().map(|it| it.display()).join(" or ");
        bail!("there is no source file or executable in {places}{}", why.unwrap_or_default());
    }
    ensure!(submissions.len() <= MOST_FILES, "there are over {MOST_FILES} files to judge");
    drop(files);
    Ok(Found { submissions, unjudged, skipped, doubts, is_one_file, _tree: tree })
}

/// A file, and no archive of others.
fn is_plain_file(path: &Path) -> bool {
    path.is_file() && !tree::is_zip(&path.to_string_lossy())
}

pub fn is_header(name: &str) -> bool {
    [".h", ".hpp", ".hh"].iter().any(|ending| name.to_ascii_lowercase().ends_with(ending))
}

pub fn header(entry: &Entry) -> Option<Header> {
    // On Windows a name such as `C:x.h` would lead out of the folder.
    let name = Some(entry.name().to_owned()).filter(|name| !name.contains(':'))?;
    Some(Header { name, text: read_text(entry.file().ok()?).ok()? })
}

/// The first argument is an id, unless it is a path and so are the others, as in `hdu1429 hdu1885`.
fn leading_id<'a>(tasks: &'a [Task<'a>], arguments: &[PathBuf]) -> Result<Option<&'a Task<'a>>> {
    let ids = tasks.iter().map(|task| task.id.as_str()).collect_vec();
    let find = |path: &PathBuf| find_id(&path.to_string_lossy(), &ids).map(|index| &tasks[index]);
    let (first, rest) = arguments.split_first().expect("a path is required");
    if first.exists() {
        let is_another = |path: &PathBuf| path != first && find(path).is_ok();
        return Ok(find(first).ok().filter(|_| !rest.is_empty() && !rest.iter().any(is_another)));
    }
    if first.extension().is_some() || first.components().count() > 1 {
        return Ok(None);
    }
    match (find(first), rest) {
        (Ok(task), []) => {
            bail!("name the file too, as in `{} judge {} mine.cpp`", program_name(), task.id)
        }
        (Err(_), []) => Ok(None),
        (task, _) => task.map(Some),
    }
}

/// On Windows, `mine` means `mine.exe`.
fn existing(path: &Path) -> Result<PathBuf> {
    let spellings = [path.to_owned(), PathBuf::from(format!("{}{EXE_SUFFIX}", path.display()))];
    let found = spellings.into_iter().find(|it| it.exists());
    found.ok_or_else(|| anyhow!("there is no file or folder {}", path.display()))
}
