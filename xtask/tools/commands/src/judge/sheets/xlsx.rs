//! The records as an Excel file: the scores, and the details on a second sheet.

use std::io::{self, Cursor, Write};

use anyhow::{Context, Result};
use common::terminal::translate;
use common::test_set::Choice;
use rust_xlsxwriter::{Format, Workbook, Worksheet};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{json, Scoreboard};
use crate::judge::record::Record;

/// A part of the file that no sheet refers to, with the records as JSON. A spreadsheet drops it on
/// saving, so a file that a coach has edited is never overwritten.
const RECORDS: &str = "gridkit/records.xml";
const TAGS: [&str; 2] = ["<records>", "</records>"];
/// Excel's limit for a cell is 32,767.
const LONGEST_TEXT: usize = 8000;
const WIDEST_COLUMN_PIXELS: u32 = 420;

enum Cell {
    Text(String),
    Number(Option<u64>),
}

pub fn read(bytes: &[u8]) -> Result<Vec<Record>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let part =
        io::read_to_string(archive.by_name(RECORDS).ok().context("another program saved it")?)?;
    json::read(part.trim_start_matches(TAGS[0]).trim_end_matches(TAGS[1]).as_bytes())
}

pub fn write(records: &[Record], tests: Choice) -> Result<Vec<u8>> {
    let (board, mut book) = (Scoreboard::of(records), Workbook::new());
    let text = |text: &str| Cell::Text(text.chars().take(LONGEST_TEXT).collect());
    let heading =
        [&["学生 Student"], &board.problems[..], &["通过题数 Solved", "总分 Total"]].concat();
    let scores = board.rows.iter().map(|row| {
        let cells = row.cells.iter().map(|tries| match tries.first() {
            Some(best) if best.points().is_none() => text(&translate(&best.verdict_name())),
            best => Cell::Number(best.and_then(|it| it.points()).map(u64::from)),
        });
        let sums = [row.solved() as u64, row.total().into()].map(|sum| Cell::Number(Some(sum)));
        [text(row.student)].into_iter().chain(cells).chain(sums).collect()
    });
    fill(book.add_worksheet().set_name("成绩 Scores")?, &heading, scores)?;

    let heading = [
        "学生 Student",
        "题目 Problem",
        "结果 Verdict",
        "得分 Score",
        "计分 Counts",
        "通过的测试点 Passed",
        "用时 ms",
        "内存 KB",
        "文件 File",
        "文件时间 Modified",
        "出错的测试点 Test",
        "反例 Counterexample",
        "说明 Remarks",
        "相同的程序 Same as",
    ];
    let cells = board.rows.iter().flat_map(|row| row.cells.iter().chain([&row.others]));
    let details = cells.flat_map(|tries| tries.iter().enumerate()).map(|(place, record)| {
        let maybe = |cell: &Option<String>| text(cell.as_deref().unwrap_or_default());
        let (passed, all) = (record.tests_passed(), record.tests.len());
        vec![
            text(&record.student),
            maybe(&record.problem),
            text(&translate(&record.verdict_name())),
            Cell::Number(record.points().map(u64::from)),
            text(if place == 0 && record.verdict.is_some() { "✓" } else { "" }),
            maybe(&(all > 0).then(|| message!("{passed} of {all}"))),
            Cell::Number(record.time_ms),
            Cell::Number(record.memory_kb),
            text(&record.file),
            maybe(&record.modified),
            maybe(&record.test.as_deref().map(translate)),
            maybe(&record.counterexample),
            text(&translate(&record.remarks.join("\n")).replace('\n', " ")),
            text(&record.same_as.join("; ")),
        ]
    });
    fill(book.add_worksheet().set_name("明细 Details")?, &heading, details)?;

    // JSON has these characters only within strings, where they can be written so.
    let json = json::write(records, tests)?
        .replace('<', "\\u003c")
        .replace('>', "\\u003e")
        .replace('&', "\\u0026");
    let mut archive = ZipWriter::new_append(Cursor::new(book.save_to_buffer()?))?;
    archive.start_file(RECORDS, SimpleFileOptions::default())?;
    archive.write_all(TAGS.join(&json).as_bytes())?;
    Ok(archive.finish()?.into_inner())
}

fn fill(
    sheet: &mut Worksheet,
    heading: &[&str],
    rows: impl Iterator<Item = Vec<Cell>>,
) -> Result<()> {
    sheet.write_row_with_format(0, 0, heading.iter().copied(), &Format::new().set_bold())?;
    // With this format a student number stays as it is, even when its cell is edited.
    let as_text = Format::new().set_num_format("@");
    for (cells, row) in rows.zip(1..) {
        for (cell, column) in cells.into_iter().zip(0..) {
            match cell {
                Cell::Text(text) => sheet.write_string_with_format(row, column, text, &as_text)?,
                Cell::Number(Some(number)) => sheet.write_number(row, column, number as f64)?,
                Cell::Number(None) => continue,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    Ok(())
}
