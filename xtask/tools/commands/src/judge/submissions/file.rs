//! Whether a file is a program, and for which problem.

use std::path::Path;

use common::compile::language_of;
use common::files::{is_executable, starts_with};
use itertools::Itertools;
use judge::source::Language;

use super::{is_header, LANGUAGES};
use crate::judge::task::Task;
use crate::judge::tree::{Content, Entry};

/// An entry of the tree, and what is known of it.
pub struct File<'a, 'b> {
    pub entry: &'b Entry,
    /// Each is an error with the reason why there is none.
    pub task: Result<&'a Task<'a>, String>,
    pub program: Result<&'b Path, String>,
    pub student: Option<String>,
}

impl<'a, 'b> File<'a, 'b> {
    pub fn of(
        entry: &'b Entry,
        tasks: &'a [Task<'a>],
        chosen: Option<&'a Task<'a>>,
        is_named: bool,
    ) -> Self {
        let (stem, folders) = stem_and_folders(entry);
        let names = [folders, &[stem.to_owned()]].concat();
        let names = names.into_iter().rev().filter(|it| !it.is_empty()).collect_vec();
        let task = match (chosen, Task::named_in(tasks, &names)) {
            (Some(chosen), Ok(Some(other))) if other.id != chosen.id && !is_named => {
                Err(FOR_ANOTHER.to_owned())
            }
            (Some(task), _) | (None, Ok(Some(task))) => Ok(task),
            (None, Ok(None)) => Err("its name holds no problem's id".to_owned()),
            (None, Err(error)) => Err(error.to_string()),
        };
        Self { entry, task, program: program(entry, is_named), student: None }
    }

    pub fn language(&self) -> Option<Language> {
        language_of(self.entry.name().as_ref())
    }

    pub fn cell(&self) -> (&Option<String>, Option<&String>) {
        (&self.student, self.task.as_ref().ok().map(|task| &task.id))
    }
}

/// The error is the reason why it is no program.
fn program(entry: &Entry, is_named: bool) -> Result<&Path, String> {
    let (path, name) = (entry.file()?, entry.name().to_lowercase());
    let looks_runnable =
        || cfg!(windows) || is_named || starts_with(path, b"\x7fELF") || starts_with(path, b"#!");
    let ending = name.rsplit('.').next().unwrap_or_default();
    if ["stdafx.cpp", "pch.cpp"].contains(&&*name) {
        Err("it is part of a Visual Studio project".to_owned())
    } else if language_of(name.as_ref()).is_some() || (is_executable(path) && looks_runnable()) {
        Ok(path)
    } else if ["rar", "7z", "tar", "gz", "tgz"].contains(&ending) {
        Err("of archives, only .zip is opened: unpack it first".to_owned())
    } else if is_header(&name) {
        Err("it is a header, which the sources beside it may include".to_owned())
    } else {
        Err(format!("it is not {LANGUAGES}, nor an executable for this system"))
    }
}

pub const FOR_ANOTHER: &str = "it is named for another problem";

pub fn stem_and_folders(entry: &Entry) -> (&str, &[String]) {
    match (&entry.content, entry.names.split_last()) {
        (Content::Folder, _) | (_, None) => ("", &entry.names),
        (Content::Clutter, Some((_, folders))) => ("", folders),
        (_, Some((name, folders))) => {
            let name = name.strip_suffix(".txt").filter(|rest| rest.contains('.')).unwrap_or(name);
            (name.rsplit_once('.').map_or(name, |(stem, _)| stem), folders)
        }
    }
}
