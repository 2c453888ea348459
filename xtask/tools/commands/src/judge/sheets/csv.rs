//! The records as CSV, for a spreadsheet.

use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;

use super::FORMAT;
use crate::judge::record::{verdict_named, Record};

/// Then comes `format`.
const COLUMNS: [&str; 13] = [
    "student",
    "problem",
    "verdict",
    "time_ms",
    "memory_kb",
    "file",
    "test",
    "counterexample",
    "remarks",
    "score",
    "modified",
    "same_as",
    "checksum",
];
const COLUMNS_OF_FORMAT_1: usize = 9;
const BETWEEN_FILES: &str = " | ";
/// Excel shows a longer number as 1.23E+11, and from 16 digits on loses some.
const EXCEL_DIGITS: usize = 11;

/// A sheet to which a coach has added a column, or whose marks are changed, does not count as ours.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>> {
    let text = runner::decode(bytes);
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let heading = reader.headers()?.iter().collect_vec();
    let has_first = |count: usize| heading == [&COLUMNS[..count], &["format"]].concat();
    ensure!(has_first(COLUMNS.len()) || has_first(COLUMNS_OF_FORMAT_1), "its columns are not ours");
    // A spreadsheet may leave empty rows at the end.
    let rows = reader.into_records().filter_ok(|row| !row.as_slice().is_empty());
    rows.map(|row| read_row(&row?)).collect()
}

fn read_row(row: &csv::StringRecord) -> Result<Record> {
    let cells = row.iter().take(row.len() - 1).map(from_text).collect_vec();
    let text =
        |column: usize| cells.get(column).filter(|it| !it.is_empty()).map(|&it| it.to_owned());
    let parse = |it: String| it.parse::<u64>().map_err(|_| anyhow!("`{it}` is no whole number"));
    let number = |column| text(column).map(parse).transpose();
    let record = Record {
        student: text(0).unwrap_or_default(),
        problem: text(1),
        verdict: verdict_named(cells[2]).map_err(|reason| anyhow!(reason))?,
        time_ms: number(3)?,
        memory_kb: number(4)?,
        file: text(5).unwrap_or_default(),
        test: text(6),
        counterexample: text(7),
        remarks: Vec::from_iter(text(8)),
        score: number(9)?.map(u32::try_from).transpose()?,
        modified: text(10),
        same_as: text(11).iter().flat_map(|it| it.split(BETWEEN_FILES)).map_into().collect(),
        ..Record::default()
    };
    let is_untouched = cells.get(12).is_none_or(|&old| old == checksum(&record));
    ensure!(is_untouched, "the row of {} has another mark or remark", record.student);
    Ok(record)
}

pub fn write(records: &[Record]) -> Result<Vec<u8>> {
    // Without a byte order mark, Excel reads UTF-8 as the system's code page.
    let start = "\u{feff}".as_bytes().to_vec();
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
    writer.write_record(COLUMNS.iter().chain(&["format"]))?;
    for record in records {
        let text = |cell: &Option<String>| cell.as_deref().map(as_text).unwrap_or_default();
        let number = |cell: Option<u64>| cell.map(|it| it.to_string()).unwrap_or_default();
        writer.write_record([
            as_text(&record.student),
            text(&record.problem),
            record.verdict_name(),
            number(record.time_ms),
            number(record.memory_kb),
            as_text(&record.file),
            text(&record.test),
            text(&record.counterexample),
            as_text(&record.remarks.join(" ").replace('\n', " ")),
            number(record.points().map(u64::from)),
            text(&record.modified),
            as_text(&record.same_as.join(BETWEEN_FILES)),
            checksum(record),
            FORMAT.to_string(),
        ])?;
    }
    Ok(writer.into_inner()?)
}

/// It covers what a coach may change by hand, and nothing that a spreadsheet changes on saving.
fn checksum(record: &Record) -> String {
    let remarks = record.remarks.concat().replace(|it: char| !it.is_alphanumeric(), "");
    let mark = format!("{} {:?} {remarks}", record.verdict_name(), record.points());
    format!("c{:08x}", crc32fast::hash(mark.as_bytes()))
}

fn from_text(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| as_text(rest) == cell).unwrap_or(cell)
}

/// Puts an apostrophe before what a spreadsheet would run as a formula, or change into another
/// number or a date.
fn as_text(cell: &str) -> String {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    let is_numeric = cell.starts_with(|it: char| it.is_ascii_digit())
        && cell.chars().all(|it| it.is_ascii_digit() || "-/.:eE".contains(it));
    let is_plain_number =
        cell.len() <= EXCEL_DIGITS && cell.parse::<u64>().is_ok_and(|it| it.to_string() == cell);
    if is_formula || (is_numeric && !is_plain_number) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::{as_text, from_text};

    #[test]
    fn a_spreadsheet_gets_formulas_and_odd_numbers_as_text() {
        for cell in ["=1+1", " =A1", "+86", "-x", "@sum", "0012", "202412345678", "3-1", "1e5"] {
            assert_eq!(as_text(cell), format!("'{cell}"));
            assert_eq!(from_text(&as_text(cell)), cell);
        }
        for cell in ["张三", "20240101", "a=b", "3 Li"] {
            assert_eq!(as_text(cell), cell);
        }
    }
}
