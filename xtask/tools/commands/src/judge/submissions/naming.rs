//! Whose each file is.

use std::path::PathBuf;

use itertools::Itertools;

use super::file::{stem_and_folders, File};
use super::is_plain_file;
use crate::judge::record::Record;
use crate::judge::students::{owner, Location, Roster};
use crate::judge::tree;

/// Returns what is in doubt.
pub fn name_students(files: &mut [File], roots: &[PathBuf], earlier: &[Record]) -> Vec<String> {
    let folder_of = |root: &PathBuf| {
        let mut names = tree::names_of(root);
        if !root.is_dir() {
            let archive = names.pop().filter(|name| tree::is_zip(name));
            names.extend(archive.map(|name| name[..name.len() - ".zip".len()].to_owned()));
        }
        names
    };
    let folders = roots.iter().map(folder_of).collect_vec();
    let depth = (0..folders[0].len())
        .take_while(|&it| folders.iter().map(|names| names.get(it)).all_equal())
        .count();
    let locations = files.iter().map(|file| {
        let problem = file.task.as_ref().map_or(&[][..], |task| &task.spellings);
        let (stem, folders) = stem_and_folders(file.entry);
        // An archive that cannot be opened stands for a folder.
        let is_archive =
            [".zip", ".rar", ".7z"].iter().any(|it| file.entry.name().to_lowercase().ends_with(it));
        let is_program = file.program.is_ok() || is_archive;
        Location { folders: folders.get(depth..).unwrap_or_default(), stem, problem, is_program }
    });
    let locations = locations.collect_vec();
    let roster = Roster::of(&locations);

    // To grade one student again, a coach names that student's folder or file.
    let sole_owner = |root: &PathBuf| {
        let rows = earlier
            .iter()
            .filter(|row| row.modified.is_some() && tree::is_within(row.file.as_ref(), root));
        let student = rows.map(|row| &row.student).all_equal_value().ok()?;
        let is_named_so = owner(&folder_of(root), &[]).is_some_and(|name| student.ends_with(&name));
        (is_named_so || is_plain_file(root)).then_some((root.clone(), student.clone()))
    };
    let owned = roots.iter().filter_map(sole_owner).collect_vec();
    let students = files.iter().zip(&locations).map(|(file, location)| {
        let known = owned.iter().find(|(root, _)| tree::is_within(file.entry.shown.as_ref(), root));
        let student = known.map(|it| it.1.clone()).or_else(|| roster.student(location))?;
        let top =
            || owner(&folders[0][..depth], location.problem).unwrap_or(location.stem.to_owned());
        Some(if student.is_empty() { top() } else { student })
    });
    for (student, file) in students.collect_vec().into_iter().zip(files) {
        file.student = student;
    }
    roster.doubts
}
