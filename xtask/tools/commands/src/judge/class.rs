//! Many files at once. Each mark is saved as it comes, and a table sums them up.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::language::Language;
use common::parallel;
use common::terminal::{self, coloured, count, harmless, translate, Table};
use console::style;
use indicatif::ProgressBar;
use itertools::Itertools;
use judge::Verdict;
use runner::interrupt;

use super::grader::Grader;
use super::record::{self, Judged, Record};
use super::sheets::{Scoreboard, Sheets};
use super::submissions::{Found, Skipped, Submission};
use super::{cache, copies};

const NAME_WIDTH: usize = 60;
const FILES_NAMED: usize = 12;
/// A large sheet takes a while to write, which must not be most of the work.
const WORK_FOR_EACH_WRITING: u32 = 10;

/// The marks so far.
struct Marks<'a> {
    records: Vec<Record>,
    sheets: &'a Sheets,
    next_writing: Instant,
    has_warned: bool,
}

/// After Ctrl-C, it returns the records of the files that were finished.
pub fn judge(grader: &Grader, found: &Found, sheets: &Sheets) -> Result<Vec<Record>> {
    // A report goes into a page, where there are no colours to mark a replay's cells.
    let has_colours = console::colors_enabled();
    console::set_colors_enabled(false);
    let judged = judge_all(grader, found, sheets);
    console::set_colors_enabled(has_colours);
    let (mut records, unchanged) = judged?;
    let kept = sheets.update(&records);

    record::sort(&mut records);
    print_table(&Scoreboard::of(&records))?;
    records.iter().try_for_each(print_details)?;
    print_copies(&records)?;
    print_skipped(&found.skipped)?;
    found.doubts.iter().try_for_each(|doubt| tell!("\nWho is who: {}", harmless(doubt, 500)))?;

    let accepted = records.iter().filter(|record| record.is_accepted()).count();
    tell!("\n{accepted} of {} accepted", count(records.len(), "file"))?;
    if unchanged > 0 {
        tell!(
            "{} had not changed since an earlier run. --again judges all.",
            count(unchanged, "file")
        )?;
    }
    let left =
        found.submissions.iter().filter(|it| !records.iter().any(|record| record.file == it.file));
    let left = left.map(|it| &it.file).collect_vec();
    if !left.is_empty() {
        print_files("Interrupted. The same command goes on with what was not judged", &left)?;
    }
    kept?.iter().try_for_each(|sentence| tell!("{sentence}"))?;
    Ok(records)
}

/// The records, and how many of them come from earlier runs.
fn judge_all(grader: &Grader, found: &Found, sheets: &Sheets) -> Result<(Vec<Record>, usize)> {
    let (args, submissions) = (grader.args, &found.submissions);
    let (slots, copies) = (cache::slots(grader, submissions), copies::find(submissions));
    let bar = terminal::progress_bar("Judging", submissions.len());
    let into_record = |index: usize, judged: Result<Judged>| {
        let submission: &Submission = &submissions[index];
        let record = match judged {
            Ok(mut judged) => {
                if let Err(error) = judged.save_counterexample(&args.out, &submission.student) {
                    bar.suspend(|| note!("warning: {error:#}"));
                }
                judged.into_record(submission)
            }
            Err(error) => Record::unjudged(submission, &format!("{error:#}")),
        };
        bar.inc(1);
        Record { same_as: copies[index].clone(), ..record }
    };
    let (mut records, mut changed) = (found.unjudged.clone(), Vec::new());
    for (index, slot) in slots.iter().enumerate() {
        match slot.load().filter(|_| !args.again) {
            Some(judged) => records.push(into_record(index, Ok(judged))),
            None => changed.push(index),
        }
    }
    bar.set_message(translate("preparing the tests"));
    bar.suspend(|| {
        grader.prepare(&changed.iter().map(|&index| &submissions[index]).collect_vec(), true)
    })?;

    let marks =
        Mutex::new(Marks { records, sheets, next_writing: Instant::now(), has_warned: false });
    let work = |(): &mut (), &index: &usize| {
        let submission = &submissions[index];
        bar.set_message(harmless(&submission.student, NAME_WIDTH));
        let judged =
            interrupt::check().and_then(|()| grader.judge(submission, ProgressBar::hidden(), true));
        if !interrupt::happened() {
            // Without the cache, the next run only takes longer.
            let _ = judged.as_ref().map(|judged| slots[index].store(judged));
            let mut marks = marks.lock().expect("no worker panics");
            marks.add(into_record(index, judged), &bar);
        }
    };
    parallel::in_order(&changed, || Ok(()), work, |done| Ok(done.count()))?;
    Ok((marks.into_inner().expect("no worker panics").records, submissions.len() - changed.len()))
}

impl Marks<'_> {
    fn add(&mut self, record: Record, bar: &ProgressBar) {
        self.records.push(record);
        let started = Instant::now();
        if started < self.next_writing {
            return;
        }
        if let (Err(error), false) = (self.sheets.update(&self.records), self.has_warned) {
            bar.suspend(|| note!("warning: {error:#}. It will be tried again."));
            self.has_warned = true;
        }
        let spent = started.elapsed().saturating_sub(Duration::from_millis(100));
        self.next_writing = Instant::now() + WORK_FOR_EACH_WRITING * spent;
    }
}

fn print_table(board: &Scoreboard) -> Result<()> {
    let rows = board.rows.iter().map(|row| {
        let cells = row.cells.iter().map(|tries| cell(tries));
        let name = [harmless(row.student, NAME_WIDTH)].into_iter();
        name.chain(cells).chain([row.solved().to_string(), row.total().to_string()]).collect_vec()
    });
    let rows = rows.collect_vec();
    let mut table = Table::new();
    for (column, heading) in [&*translate("student")].iter().chain(&board.problems).enumerate() {
        table = table.left(heading, terminal::widest(rows.iter().map(|row| &row[column])));
    }
    let table = table.right(&translate("solved"), 0).right(&translate("total"), 0);
    say!("{}", table.heading())?;
    rows.iter().try_for_each(|row| say!("{}", table.row(row)))
}

/// The best try with its score, and the others in brackets.
fn cell(tries: &[&Record]) -> String {
    let mark = |record: &&Record| match record.verdict {
        Some(Verdict::Accepted) => style(Verdict::Accepted.abbreviation()).green(),
        Some(verdict) => style(verdict.abbreviation()).red(),
        None => style(Language::current().pick("error", "未评测")).yellow(),
    };
    let Some((best, others)) = tries.split_first() else { return "-".to_owned() };
    let score = best.points().map(|score| format!(" {score}")).unwrap_or_default();
    let others = (!others.is_empty()).then(|| format!(" ({})", others.iter().map(mark).join(" ")));
    format!("{}{score}{}", mark(best), others.unwrap_or_default())
}

fn print_details(record: &Record) -> Result<()> {
    let is_quiet = |remark: &&String| record.is_accepted() && !remark.starts_with("Warning");
    let remarks = record.remarks.iter().filter(|remark| !is_quiet(remark)).collect_vec();
    if record.is_accepted() && remarks.is_empty() {
        return Ok(());
    }
    let verdict = record.verdict.map_or(translate(&record.verdict_name()), coloured);
    let input = record.counterexample.as_ref().map_or(String::new(), |path| format!(" on {path}"));
    tell!("\n{}: {verdict}{input}", harmless(&record.file, 200))?;
    for remark in remarks.iter().take(2).map(|remark| translate(remark)) {
        remark.lines().take(2).try_for_each(|line| say!("  {}", harmless(line, 200)))?;
    }
    Ok(())
}

fn print_copies(records: &[Record]) -> Result<()> {
    for group in super::sheets::groups_of_copies(records) {
        tell!("\nThe same program, apart from names, comments and spacing:")?;
        group.iter().try_for_each(|file| tell!("  {}", harmless(file, 200)))?;
    }
    Ok(())
}

fn print_skipped(skipped: &[Skipped]) -> Result<()> {
    let by_reason = skipped.iter().map(|it| (&it.reason, &it.file)).into_group_map();
    for (reason, files) in by_reason.into_iter().sorted() {
        print_files(&format!("\nLeft out, as {reason}"), &files)?;
    }
    Ok(())
}

fn print_files(heading: &str, files: &[&String]) -> Result<()> {
    tell!("{heading}: {}", count(files.len(), "file"))?;
    files.iter().take(FILES_NAMED).try_for_each(|file| say!("  {}", harmless(file, 200)))?;
    match files.len().saturating_sub(FILES_NAMED) {
        0 => Ok(()),
        more => tell!("  ... and {more} more"),
    }
}
