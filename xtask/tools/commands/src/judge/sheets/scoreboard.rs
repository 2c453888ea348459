//! The records as students against problems.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::judge::record::Record;

pub struct Scoreboard<'a> {
    pub problems: Vec<&'a str>,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub student: &'a str,
    /// For each problem the tries, the best first.
    pub cells: Vec<Vec<&'a Record>>,
    /// The student's files whose problem is not known.
    pub others: Vec<&'a Record>,
}

impl<'a> Scoreboard<'a> {
    pub fn of(records: &'a [Record]) -> Self {
        let problems =
            records.iter().filter_map(|it| it.problem.as_deref()).sorted().dedup().collect_vec();
        let merit = |it: &&Record| Reverse((it.points(), it.verdict.is_some(), it.tests_passed()));
        let by_student = records.iter().into_group_map_by(|record| record.student.as_str());
        let row = |(student, own): (_, Vec<&'a Record>)| {
            let best_first = own.into_iter().sorted_by_key(merit);
            let mut tries = best_first.into_group_map_by(|it| it.problem.as_deref());
            let cells = problems.iter().map(|&it| tries.remove(&Some(it)).unwrap_or_default());
            Row { student, cells: cells.collect(), others: tries.remove(&None).unwrap_or_default() }
        };
        let rows = by_student.into_iter().sorted_by_key(|it| it.0).map(row).collect();
        Self { problems, rows }
    }
}

impl Row<'_> {
    pub fn best(&self) -> impl Iterator<Item = &&Record> {
        self.cells.iter().filter_map(|tries| tries.first())
    }

    pub fn solved(&self) -> usize {
        self.best().filter(|record| record.is_accepted()).count()
    }

    pub fn total(&self) -> u32 {
        self.best().filter_map(|record| record.points()).sum()
    }
}

/// The files that are the same program, each with the others of its kind.
pub fn groups_of_copies(records: &[Record]) -> Vec<Vec<&String>> {
    let mut groups: Vec<Vec<&String>> = Vec::new();
    for record in records.iter().filter(|record| !record.same_as.is_empty()) {
        let members = [&record.file].into_iter().chain(&record.same_as);
        match groups.iter_mut().find(|group| group.contains(&&record.file)) {
            Some(group) => *group = group.iter().copied().chain(members).unique().collect(),
            None => groups.push(members.collect()),
        }
    }
    groups
}
