//! Which files are judged, which get a row that says why not, and which are only listed.

use std::collections::HashSet;

use itertools::Itertools;

use super::file::{stem_and_folders, File, FOR_ANOTHER};
use super::{header, is_header, Skipped, Submission};
use crate::judge::record::Record;
use crate::judge::tree::Content;

const MOST_HEADERS: usize = 50;

pub fn sort_out<'a>(files: &[File<'a, '_>]) -> (Vec<Submission<'a>>, Vec<Record>, Vec<Skipped>) {
    let (mut submissions, mut unjudged, mut skipped) =
        (Vec::new(), Vec::<Record>::new(), Vec::new());
    let programs = files.iter().filter(|file| file.program.is_ok());
    let with_source: HashSet<_> =
        programs.clone().filter(|it| it.language().is_some()).map(File::cell).collect();
    let (cells, students): (HashSet<_>, HashSet<_>) =
        programs.map(|it| (it.cell(), &it.student)).unzip();
    let headers = files.iter().map(|file| file.entry).filter(|entry| is_header(entry.name()));
    let headers = headers.into_group_map_by(|entry| stem_and_folders(entry).1);
    // A file for a problem is the best reason for a row, and clutter the worst.
    for file in files
        .iter()
        .sorted_by_key(|it| (matches!(it.entry.content, Content::Clutter), it.task.is_err()))
    {
        let (File { entry, task, program, student }, language) = (file, file.language());
        let is_built = language.is_none() && with_source.contains(&file.cell());
        let reason = match (program, task, student) {
            (Ok(_), _, _) if is_built => "it was built from a source that is judged",
            (Ok(path), Ok(task), Some(student)) => {
                let beside = headers.get(stem_and_folders(entry).1).into_iter().flatten();
                submissions.push(Submission {
                    student: student.clone(),
                    task,
                    file: entry.shown.clone(),
                    path: path.to_path_buf(),
                    language,
                    headers: beside.filter_map(|entry| header(entry)).take(MOST_HEADERS).collect(),
                    modified: entry.modified.clone(),
                });
                continue;
            }
            (Err(reason), _, _) | (Ok(_), Err(reason), _) => reason,
            (Ok(_), Ok(_), None) => unreachable!("a program is always someone's"),
        };
        let problem = task.as_ref().ok().map(|task| task.id.clone());
        let has_row = |it: &Record| {
            Some(&it.student) == student.as_ref() && (problem.is_none() || it.problem == problem)
        };
        let needs_row = match program {
            _ if task.as_ref().is_err_and(|reason| reason == FOR_ANOTHER) => false,
            Ok(_) => !is_built,
            Err(_) if unjudged.iter().any(has_row) => false,
            Err(_) if problem.is_some() => !cells.contains(&file.cell()),
            Err(_) => !students.contains(student),
        };
        match student.clone().filter(|_| needs_row) {
            Some(student) => unjudged.push(Record {
                student,
                problem,
                file: entry.shown.clone(),
                modified: Some(entry.modified.clone()),
                remarks: vec![reason.to_owned()],
                ..Record::default()
            }),
            None => skipped.push(Skipped { file: entry.shown.clone(), reason: reason.to_owned() }),
        }
    }
    submissions.sort_by(|a, b| a.student.cmp(&b.student));
    (submissions, unjudged, skipped)
}
