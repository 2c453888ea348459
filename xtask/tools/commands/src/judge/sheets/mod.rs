//! Where marks are kept: CSV, JSON, Excel and the students' pages. Each is read again before it is
//! written, and only the rows that were judged change.

mod csv;
mod json;
mod pages;
mod scoreboard;
mod xlsx;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use common::destination::Destination;
use common::files::shown;
use common::terminal::count;
use common::test_set::Choice;
use itertools::Itertools;

use super::record::{self, Record};
use super::{tree, Args};
pub use scoreboard::{groups_of_copies, Scoreboard};

/// Of the records, in all four. Format 1 has no scores, and is still read.
const FORMAT: u64 = 2;

pub struct Sheets {
    sheets: Vec<Sheet>,
    tests: Choice,
    /// Their rows before this run.
    pub earlier: Vec<Record>,
}

struct Sheet {
    kind: Kind,
    path: PathBuf,
}

#[derive(Clone, Copy)]
enum Kind {
    Csv,
    Json,
    Xlsx,
    /// The path is that of the records from which the pages beside it are made.
    Pages,
}

impl Sheets {
    /// Refuses at once a file that is not ours.
    pub fn open(args: &Args) -> Result<Self> {
        let pages = args.reports.as_ref().map(|folder| folder.join(pages::RECORDS));
        let named = [
            (Kind::Csv, &args.csv),
            (Kind::Json, &args.json),
            (Kind::Xlsx, &args.xlsx),
            (Kind::Pages, &pages),
        ];
        let sheets = named
            .into_iter()
            .filter_map(|(kind, path)| Some(Sheet { kind, path: path.clone()? }))
            .collect_vec();
        ensure!(
            sheets.iter().map(|it| tree::key(&it.path)).all_unique(),
            "two of the flags name the same file"
        );
        if let Some(folder) = &args.reports {
            Destination::claim(&folder.join(pages::INDEX))?;
        }
        let mut earlier = Vec::new();
        for sheet in &sheets {
            earlier.extend(sheet.read()?.1);
        }
        Ok(Self { sheets, tests: args.tests, earlier })
    }

    pub fn is_empty(&self) -> bool {
        self.sheets.is_empty()
    }

    /// Returns a sentence for each sheet. One that fails does not keep the others from being written.
    pub fn update(&self, fresh: &[Record]) -> Result<Vec<String>> {
        let updated = self.sheets.iter().map(|sheet| sheet.update(fresh, self.tests)).collect_vec();
        updated.into_iter().try_collect().context("is the sheet open in another program?")
    }
}

impl Sheet {
    fn read(&self) -> Result<(Destination, Vec<Record>)> {
        let (mut rows, mut complaint) = (Vec::new(), None);
        let claimed = Destination::claim_if(&self.path, |old| {
            let read = match self.kind {
                Kind::Csv => csv::read(old),
                Kind::Json | Kind::Pages => json::read(old),
                Kind::Xlsx => xlsx::read(old),
            };
            read.map(|old| rows = old).map_err(|error| complaint = Some(error)).is_ok()
        });
        match complaint {
            Some(why) => {
                Err(why.context(claimed.err().map(|it| it.to_string()).unwrap_or_default()))
            }
            None => Ok((claimed?, rows)),
        }
    }

    fn update(&self, fresh: &[Record], tests: Choice) -> Result<String> {
        let (destination, old) = self.read()?;
        let Merged { mut rows, kept, stood } = merge(&old, fresh);
        let (mut place, mut edited) = (self.path.as_path(), Vec::new());
        if let Kind::Pages = self.kind {
            place = self.path.parent().unwrap_or(place);
            edited = pages::write(place, &rows)?;
        } else {
            rows.iter_mut().for_each(|row| row.report.clear());
        }
        destination.write(match self.kind {
            Kind::Csv => csv::write(&rows)?,
            Kind::Json | Kind::Pages => json::write(&rows, tests)?.into_bytes(),
            Kind::Xlsx => xlsx::write(&rows, tests)?,
        })?;
        let mut sentence = format!("{}: {} written", shown(place), count(rows.len() - kept, "row"));
        if kept > 0 {
            sentence += &format!(", and {kept} kept from earlier runs and not judged now");
        }
        if stood > 0 {
            sentence +=
                &format!(" ({stood} of them because the file could not be judged this time)");
        }
        if !edited.is_empty() {
            sentence += &format!(". Not updated, as you have edited it: {}", edited.join(", "));
        }
        Ok(sentence + ".")
    }
}

struct Merged {
    rows: Vec<Record>,
    /// The number of old rows among them, and of those that a row without a verdict did not replace.
    kept: usize,
    stood: usize,
}

fn merge(old: &[Record], fresh: &[Record]) -> Merged {
    let key = |row: &Record| (tree::key(row.file.as_ref()), row.problem.clone());
    let mut new: HashMap<_, _> = fresh.iter().map(|row| (key(row), row.clone())).collect();
    let by_student = fresh.iter().into_group_map_by(|row| &row.student);
    let (mut rows, mut stood) = (Vec::new(), 0);
    for row in old {
        let own = by_student.get(&row.student).map_or(&[][..], Vec::as_slice);
        // The homework may have been moved, or be in a new archive.
        let has_moved = |it: &&&Record| {
            let (before, now) = (Path::new(&row.file), Path::new(&it.file));
            it.problem == row.problem
                && before.file_name() == now.file_name()
                && !is_there(before)
                && !old.iter().any(|other| other.file == it.file)
        };
        let fills_its_place = |it: &&Record| {
            it.verdict.is_some() && (row.problem.is_none() || it.problem == row.problem)
        };
        let successor = Some(key(row))
            .filter(|it| new.contains_key(it))
            .or_else(|| own.iter().find(has_moved).map(|it| key(it)));
        match successor.and_then(|key| new.get_mut(&key).map(|it| (key, it))) {
            Some((key, successor)) if successor.verdict.is_none() && row.verdict.is_some() => {
                new.remove(&key);
                stood += 1;
            }
            Some((_, successor)) => {
                // A part of the class does not show a student's group.
                if row.student.ends_with(&format!("/{}", successor.student)) {
                    successor.student.clone_from(&row.student);
                }
                continue;
            }
            // It only said that the student had handed in nothing to judge.
            None if row.verdict.is_none() && own.iter().any(fills_its_place) => continue,
            None => {}
        }
        rows.push(row.clone());
    }
    let kept = rows.len();
    rows.extend(new.into_values());
    record::sort(&mut rows);
    Merged { rows, kept, stood }
}

/// A file in an archive counts as there while the archive is.
fn is_there(file: &Path) -> bool {
    file.ancestors().any(Path::is_file)
}
