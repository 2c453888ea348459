//! The results as text.

use anyhow::Result;
use judge::Verdict;

use super::results::{Measurement, Row, Summary};
use common::catalogue::Problem;
use common::terminal::{self, indent, times, Table};

pub struct Report<'a> {
    table: Table,
    rivals: &'a [String],
}

impl<'a> Report<'a> {
    /// Prints the legend and the heading.
    pub fn start(problems: &[&Problem], rivals: &'a [String]) -> Result<Self> {
        let ids = problems.iter().map(|problem| &problem.id);
        let mut table =
            Table::new().left("problem", terminal::widest(ids)).right("ours", 8).right("memory", 8);
        for (index, cmd) in rivals.iter().enumerate() {
            say!("{}: {cmd}", name(index))?;
            table = table.right(&name(index), 9).right("memory", 9);
        }
        if !rivals.is_empty() {
            table = table.right("ratio", 8);
        }
        let table = table.left("", 0);
        say!("{}", table.heading())?;
        Ok(Self { table, rivals })
    }

    pub fn print_row(&self, row: &Row) -> Result<()> {
        let mut cells = vec![row.problem.id.clone()];
        let mut remarks = Vec::new();
        let rivals = row.rivals.iter().enumerate().map(|(index, it)| (name(index), it.as_ref()));
        for (who, measurement) in [("ours".to_owned(), Some(&row.ours))].into_iter().chain(rivals) {
            cells.push(measurement.map_or("-".to_owned(), |it| terminal::time(it.median())));
            cells.push(terminal::memory(measurement.and_then(|it| it.memory_kb)));
            let said = measurement.map(|it| it.remarks(row.limits)).unwrap_or_default();
            if !said.is_empty() {
                remarks.push(format!("{who}: {}", said.join(", ")));
            }
        }
        if !self.rivals.is_empty() {
            cells.push(headline_ratio(row).unwrap_or("-".to_owned()));
        }
        cells.push(console::style(remarks.join("; ")).red().to_string());
        say!("{}", self.table.row(&cells))
    }

    /// Prints the means, and the details of our own failures.
    pub fn finish(&self, rows: &[Row]) -> Result<()> {
        if let Some(summary) = Summary::of(rows.iter().filter_map(Row::ratio)) {
            let (mean, lowest) = (summary.mean_in_words(), times(summary.lowest));
            say!(
                "\nGeometric mean {mean}; lowest {lowest}; {} at 10x or more",
                summary.ten_or_more
            )?;
        }
        for index in (0..self.rivals.len()).filter(|_| self.rivals.len() > 1) {
            if let Some(summary) = Summary::of(rows.iter().filter_map(|row| row.ratio_to(index))) {
                say!("  against {} alone: {}", name(index), summary.mean_in_words())?;
            }
        }
        for (row, fault) in rows.iter().filter_map(|row| Some((row, row.ours.fault.as_ref()?))) {
            say!("\n{}: our solver: {}\n{}", row.problem.id, fault.verdict, indent(&fault.detail))?;
        }
        Ok(())
    }
}

/// A row's ratio, marked as a lower bound if the rival timed out.
pub fn headline_ratio(row: &Row) -> Option<String> {
    let timed_out = row.rivals[row.best_rival()?].as_ref().map(Measurement::verdict)
        == Some(Verdict::TimeLimit);
    Some(format!("{}{}", if timed_out { ">" } else { "" }, times(row.ratio()?)))
}

fn name(rival: usize) -> String {
    format!("rival {}", rival + 1)
}
