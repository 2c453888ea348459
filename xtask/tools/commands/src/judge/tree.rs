//! The files in folders and zip files, as one list.
//!
//! What is unpacked gets a number for its name, so no path in an archive ever reaches the disk.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Component, Path, PathBuf};
use std::sync::Arc;

use anyhow::{ensure, Context, Result};
use chrono::{DateTime, Local};
use common::compile::temporary_folder;
use common::files::make_executable;
use itertools::Itertools;
use runner::{decode, interrupt};
use tempfile::TempDir;
use walkdir::WalkDir;
use zip::ZipArchive;

/// A mistaken folder, such as a whole disk, is refused before any work.
const MOST_ENTRIES: usize = 100_000;
const MOST_IN_AN_ARCHIVE: usize = 20_000;
const MOST_UNPACKED_MB: u64 = 1024;
const DEEPEST_ARCHIVE: usize = 3;
/// Archivers and editors leave these beside a user's own files. So are the hidden ones.
const CLUTTER: [&str; 5] = ["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "target"];
const IS_CLUTTER: &str = "it is hidden, or was made by an editor or an archiver";
const IS_A_LINK: &str = "it is a link to another file";

pub struct Entry {
    /// Its path as the user knows it. An archive counts as a folder.
    pub shown: String,
    /// Those of all folders above it, and its own last. An archive's is without `.zip`.
    pub names: Vec<String>,
    pub content: Content,
    /// In local time.
    pub modified: String,
}

pub enum Content {
    File(PathBuf),
    Folder,
    /// With the reason.
    Unread(String),
    Clutter,
}

pub struct Tree {
    pub entries: Vec<Entry>,
    kind: Kind,
    unpacked: Arc<TempDir>,
    unpacked_bytes: u64,
}

#[derive(Clone, Copy)]
pub enum Kind {
    /// Only the files with such names are unpacked, and no link is followed.
    Homework {
        is_wanted: fn(&str) -> bool,
    },
    Problem,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    /// The error is the reason why it cannot be read.
    pub fn file(&self) -> Result<&Path, &str> {
        match &self.content {
            Content::File(path) => Ok(path),
            Content::Folder => Err("the folder is empty"),
            Content::Unread(reason) => Err(reason),
            Content::Clutter => Err(IS_CLUTTER),
        }
    }
}

impl Tree {
    pub fn new(kind: Kind) -> Result<Self> {
        Ok(Self { entries: Vec::new(), kind, unpacked: temporary_folder()?, unpacked_bytes: 0 })
    }

    /// Adds a file or folder, but nothing of the `others`.
    pub fn add(&mut self, root: &Path, others: &[&PathBuf]) -> Result<()> {
        let mut walk = WalkDir::new(root).sort_by_file_name().into_iter();
        while let Some(found) = walk.next() {
            ensure!(
                self.entries.len() < MOST_ENTRIES,
                "{} holds over {MOST_ENTRIES} files",
                root.display()
            );
            let found = match found {
                Ok(found) => found,
                Err(error) => {
                    let reason = error.io_error().map_or(String::new(), ToString::to_string);
                    let content = Content::Unread(format!("it cannot be read: {reason}"));
                    self.entries.push(on_disk(error.path().unwrap_or(root), content));
                    continue;
                }
            };
            let (path, is_below) = (found.path(), found.depth() > 0);
            let is_other = is_below && others.iter().any(|other| key(other) == key(path));
            let is_clutter = is_below && is_clutter(&found.file_name().to_string_lossy());
            if found.file_type().is_dir() && (is_other || is_clutter) {
                walk.skip_current_dir();
            }
            let stays_within =
                || anyhow::Ok(path.canonicalize()?.starts_with(root.canonicalize()?));
            let is_followed = matches!(self.kind, Kind::Problem) && stays_within().unwrap_or(false);
            let content = match () {
                () if is_other => continue,
                () if is_clutter => Content::Clutter,
                () if is_below && found.path_is_symlink() && !is_followed => {
                    Content::Unread(IS_A_LINK.to_owned())
                }
                () if path.is_dir() => Content::Folder,
                () if path.is_file() => Content::File(path.to_owned()),
                () => Content::Unread("it is no plain file".to_owned()),
            };
            self.push(on_disk(path, content), 0)?;
        }
        Ok(())
    }

    fn push(&mut self, mut entry: Entry, depth: usize) -> Result<()> {
        if let (Content::File(path), true) = (&entry.content, is_zip(entry.name())) {
            let (path, before) = (path.clone(), (self.entries.len(), self.unpacked_bytes));
            entry.names.last_mut().into_iter().for_each(|name| name.truncate(name.len() - 4));
            entry.content = match self.unpack(&path, &entry, depth) {
                Ok(()) => Content::Folder,
                Err(error) => {
                    interrupt::check()?;
                    self.entries.truncate(before.0);
                    self.unpacked_bytes = before.1;
                    entry.names.last_mut().into_iter().for_each(|name| *name += ".zip");
                    Content::Unread(format!("this archive cannot be unpacked: {error:#}"))
                }
            };
        }
        self.entries.push(entry);
        Ok(())
    }

    fn unpack(&mut self, path: &Path, archive_entry: &Entry, depth: usize) -> Result<()> {
        ensure!(depth < DEEPEST_ARCHIVE, "it lies within {DEEPEST_ARCHIVE} others");
        let mut archive = ZipArchive::new(File::open(path)?)?;
        let most = MOST_IN_AN_ARCHIVE.min(MOST_ENTRIES.saturating_sub(self.entries.len()));
        ensure!(archive.len() <= most, "it holds over {most} files");
        for (index, name) in names_in(&mut archive)?.into_iter().enumerate() {
            interrupt::check()?;
            let member = archive.by_index_raw(index)?;
            let inner = name.split(['/', '\\']).filter(|it| !["", "."].contains(it));
            // What lies within clutter names no student.
            let inner = inner.take_while_inclusive(|it| !is_clutter(it)).collect_vec();
            let own_name = inner.last().copied().unwrap_or_default();
            let modified = member.last_modified().map(|it| it.to_string()).unwrap_or_default();
            let unread = |reason: &str| Content::Unread(reason.to_owned());
            let content = match self.kind {
                _ if inner.contains(&"..") => unread("its path leads out of the archive"),
                _ if is_clutter(own_name) => Content::Clutter,
                _ if member.is_dir() => Content::Folder,
                _ if member.is_symlink() => unread(IS_A_LINK),
                _ if member.encrypted() => unread("it needs a password"),
                Kind::Homework { is_wanted } if !is_wanted(own_name) && !is_zip(own_name) => {
                    Content::File(PathBuf::new())
                }
                _ => {
                    let (size, mode) = (member.size(), member.unix_mode());
                    drop(member);
                    Content::File(self.extract(archive.by_index(index)?, size, own_name, mode)?)
                }
            };
            let shown = format!("{}/{name}", archive_entry.shown);
            let mut names = archive_entry.names.clone();
            names.extend(inner.into_iter().filter(|&it| it != "..").map(str::to_owned));
            self.push(Entry { shown, names, content, modified }, depth + 1)?;
        }
        Ok(())
    }

    fn extract(
        &mut self,
        member: impl Read,
        size: u64,
        name: &str,
        mode: Option<u32>,
    ) -> Result<PathBuf> {
        self.unpacked_bytes = self.unpacked_bytes.saturating_add(size);
        ensure!(
            self.unpacked_bytes <= MOST_UNPACKED_MB << 20,
            "it would take over {MOST_UNPACKED_MB} MB"
        );
        let ending = if name.to_lowercase().ends_with(".exe") { ".exe" } else { "" };
        let (mut file, path) =
            tempfile::Builder::new().suffix(ending).tempfile_in(&*self.unpacked)?.keep()?;
        // An archive may lie about a size.
        let copied = io::copy(&mut member.take(size.saturating_add(1)), &mut file);
        ensure!(copied.with_context(|| format!("{name} is damaged"))? == size, "{name} is damaged");
        if mode.is_some_and(|mode| mode & 0o100 != 0) {
            make_executable(&path);
        }
        Ok(path)
    }
}

/// Windows writes names in its code page and does not say which. One short name may fit several code
/// pages, so they are decoded together.
fn names_in(archive: &mut ZipArchive<File>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let mut unmarked = Vec::new();
    for index in 0..archive.len() {
        let member = archive.by_index_raw(index)?;
        let name = member.name().ok().filter(|name| name.as_bytes() == member.name_raw());
        if name.is_none() {
            unmarked.extend(member.name_raw().iter().filter(|&&byte| byte != 0).chain(&[0]));
        }
        names.push(name.map(|name| name.into_owned()));
    }
    let decoded = decode(&unmarked);
    let mut decoded = decoded.split('\0').map(str::to_owned);
    Ok(names.into_iter().map(|name| name.or_else(|| decoded.next()).unwrap_or_default()).collect())
}

fn on_disk(path: &Path, content: Content) -> Entry {
    let modified = path.metadata().and_then(|file| file.modified()).map(DateTime::<Local>::from);
    let modified = modified.map(|time| time.format("%Y-%m-%d %H:%M:%S").to_string());
    let shown = path.iter().map(text_of).collect::<PathBuf>().display().to_string();
    Entry { shown, names: names_of(path), content, modified: modified.unwrap_or_default() }
}

/// The names along the absolute path.
pub fn names_of(path: &Path) -> Vec<String> {
    key(path).iter().map(text_of).collect()
}

fn text_of(name: &OsStr) -> String {
    decode(name.as_encoded_bytes())
}

/// The same for all ways to spell a path.
pub fn key(path: &Path) -> PathBuf {
    let mut key = PathBuf::new();
    for part in path::absolute(path).unwrap_or_default().components() {
        match part {
            Component::ParentDir => drop(key.pop()),
            part => key.push(part),
        }
    }
    key
}

pub fn is_within(path: &Path, folder: &Path) -> bool {
    key(path).starts_with(key(folder))
}

pub fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

fn is_clutter(name: &str) -> bool {
    (name.starts_with('.') && name != "..") || CLUTTER.contains(&name)
}
