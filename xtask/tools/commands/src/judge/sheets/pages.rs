//! A page for each student, to hand back, and an index for the coach. Each needs no other file.

use std::cmp::Reverse;
use std::fs;
use std::path::Path;

use anyhow::Result;
use common::destination::{sealed, signature, Destination, BLANK_SEAL};
use common::svg::escaped;
use common::terminal::translate;
use itertools::Itertools;
use judge::Verdict;

use super::scoreboard::{groups_of_copies, Row, Scoreboard};
use crate::judge::record::{file_stem, Record};

pub const INDEX: &str = "index.html";
pub const RECORDS: &str = ".gridkit-reports.json";
const STYLE: &str = include_str!("page.css");

/// Returns the names of the pages that a coach has edited, which stay as they are.
pub fn write(folder: &Path, records: &[Record]) -> Result<Vec<String>> {
    let mut edited = Vec::new();
    let board = Scoreboard::of(records);
    let pages = board.rows.iter().map(|row| (file_name(row, &board), student_page(row, &board)));
    for (name, page) in pages.chain([(INDEX.to_owned(), index(&board, records))]) {
        let (path, page) = (folder.join(&name), sealed(page.into()).expect("a page has a seal"));
        match Destination::claim(&path) {
            Ok(_) if fs::read(&path).is_ok_and(|old| old == page) => {}
            Ok(destination) => destination.write(page)?,
            Err(_) if path.is_file() => edited.push(name),
            Err(error) => return Err(error),
        }
    }
    Ok(edited)
}

/// The student's name, with a number where that alone would not do on every system.
fn file_name(row: &Row, board: &Scoreboard) -> String {
    let (stem, lowercase) = (file_stem(row.student), row.student.to_lowercase());
    let is_device = ["aux", "con", "nul", "prn", "com", "lpt", "index"]
        .contains(&lowercase.trim_end_matches(char::is_numeric));
    let has_namesake =
        board.rows.iter().filter(|it| it.student.to_lowercase() == lowercase).count() > 1;
    if stem == row.student && !is_device && !has_namesake {
        return format!("{stem}.html");
    }
    format!("{stem}-{:08x}.html", crc32fast::hash(row.student.as_bytes()))
}

/// It says nothing of any other student.
fn student_page(row: &Row, board: &Scoreboard) -> String {
    let mut body = table(board.problems.iter().copied().chain(["总分 Total"]), [scores(row)]);
    for tries in row.cells.iter().chain([&row.others]).filter(|tries| !tries.is_empty()) {
        let problem = tries[0].problem.as_deref().unwrap_or("其他文件 Other files");
        body += &format!("<h2>{}</h2>\n", escaped(problem));
        for (place, record) in tries.iter().enumerate() {
            let name = Path::new(&record.file).file_name().unwrap_or_default().to_string_lossy();
            let counts = if tries.len() > 1 && place == 0 {
                " · 按这一份计分 This one counts"
            } else {
                ""
            };
            let modified = escaped(record.modified.as_deref().unwrap_or_default());
            let (name, mark) = (escaped(&name), mark(record));
            body += &format!("<h3>{name}: {mark}</h3>\n<p>{modified}{counts}</p>\n");
            // The saved counterexample is on the coach's computer.
            let report = console::strip_ansi_codes(&record.report);
            let saved = record.counterexample.as_ref().and(report.rsplit_once("\n\n"));
            let report = saved.map_or(&*report, |(report, _)| report);
            let text = if report.is_empty() {
                translate(&record.remarks.join("\n"))
            } else {
                report.to_owned()
            };
            body += &format!("<pre>{}</pre>\n{}", escaped(&text), tests(record));
        }
    }
    page(row.student, &body)
}

fn tests(record: &Record) -> String {
    let rows = record.tests.iter().map(|test| {
        let time = test.time_ms.map(|it| it.to_string()).unwrap_or_default();
        vec![
            escaped(&translate(&test.name)),
            escaped(&translate(&test.subtask)),
            test.verdict.map_or("未运行 not run".to_owned(), verdict),
            time,
        ]
    });
    let table = table(["测试点 Test", "子任务 Subtask", "结果 Verdict", "用时 ms"], rows);
    match record.tests.len() {
        0 => String::new(),
        _ => format!("<details><summary>各测试点 Each test</summary>\n{table}</details>\n"),
    }
}

fn index(board: &Scoreboard, records: &[Record]) -> String {
    let rows = board.rows.iter().map(|row| {
        let link = format!("<a href=\"{}\">{}</a>", file_name(row, board), escaped(row.student));
        [vec![link], scores(row)].concat()
    });
    let mut body = table([&["学生 Student"], &board.problems[..], &["总分 Total"]].concat(), rows);

    let best = board.rows.iter().flat_map(Row::best);
    let failed = best.filter(|record| record.verdict.is_some() && !record.is_accepted());
    let by_mistake = failed.map(|it| ((&it.problem, mistake(it)), &it.student)).into_group_map();
    let commonest = by_mistake
        .into_iter()
        .sorted_by_key(|(mistake, students)| (Reverse(students.len()), mistake.clone()));
    let rows = commonest.map(|((problem, mistake), students)| {
        let texts = [
            students.len().to_string(),
            problem.clone().unwrap_or_default(),
            mistake,
            students.iter().join(", "),
        ];
        texts.iter().map(|text| escaped(text)).collect()
    });
    body += "<h2>常见错误 Common mistakes</h2>\n";
    body += &table(["人数 Count", "题目 Problem", "错误 Mistake", "学生 Students"], rows);

    let copies = groups_of_copies(records);
    if !copies.is_empty() {
        body += "<h2>相同的程序 Copies</h2>\n<p>除变量名、注释和空白以外完全相同，不影响得分。\
                 The same apart from names, comments and spacing. No score is changed.</p>\n";
        for group in copies {
            body += &format!("<pre>{}</pre>\n", escaped(&group.iter().join("\n")));
        }
    }
    page("全班成绩 The class", &body)
}

/// The words that students with the same fault have in common: the cause, the pitfall, or else the
/// first test that fails.
fn mistake(record: &Record) -> String {
    let starting = |kind: &str| record.remarks.iter().find_map(|remark| remark.strip_prefix(kind));
    let cause = starting("Cause: ").and_then(|it| it.lines().next()?.split_inclusive(". ").next());
    let pitfall = starting("Pitfall: ").and_then(|it| it.lines().nth(1));
    let test = record.tests.iter().find(|test| test.verdict == record.verdict);
    let why =
        cause.or(pitfall).map(str::to_owned).or(test.map(|it| format!("first on {}", it.name)));
    [record.verdict_name()].into_iter().chain(why).map(|it| translate(&it)).join(": ")
}

/// The best mark for each problem, and the total.
fn scores(row: &Row) -> Vec<String> {
    let best = |tries: &Vec<&Record>| tries.first().map_or("未交 -".to_owned(), |it| mark(it));
    row.cells.iter().map(best).chain([row.total().to_string()]).collect()
}

fn mark(record: &Record) -> String {
    let score = record.points().map(|score| format!("{score} ")).unwrap_or_default();
    score + &record.verdict.map_or("未评测 not judged".to_owned(), verdict)
}

fn verdict(verdict: Verdict) -> String {
    let class = if verdict == Verdict::Accepted { "right" } else { "wrong" };
    format!("<span class=\"{class}\" title=\"{verdict}\">{}</span>", verdict.abbreviation())
}

/// The heading is text, and the rows are HTML.
fn table<'a>(
    heading: impl IntoIterator<Item = &'a str>,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let heading = heading.into_iter().map(|cell| format!("<th>{}</th>", escaped(cell))).join("");
    let row = |cells: Vec<String>| format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"));
    format!("<table>\n<tr>{heading}</tr>\n{}</table>\n", rows.into_iter().map(row).join(""))
}

fn page(title: &str, body: &str) -> String {
    let (signature, title) = (signature(), escaped(title));
    format!(
        "<!DOCTYPE html>\n<html lang=\"zh-CN\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n<style>\n{STYLE}</style>\n\
         </head>\n<body>\n<h1>{title}</h1>\n{body}</body>\n</html>\n<!-- {signature}{BLANK_SEAL} -->\n"
    )
}
