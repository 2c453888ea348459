//! Printing that survives a closed pipe, and the formats that the commands share.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use console::{measure_text_width, pad_str, Alignment};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

/// `println!` that returns a `Result`, and takes a closed pipe for success.
macro_rules! say {
    ($($format:tt)*) => { $crate::terminal::print(&(format!($($format)*) + "\n")) };
}

/// `eprintln!` that never panics.
macro_rules! note {
    ($($format:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($format)*);
    }};
}

pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// A bar on standard error. It is drawn only on a terminal, and vanishes when dropped.
pub fn progress_bar(activity: &str, steps: usize) -> ProgressBar {
    progress(activity, "{prefix} [{bar:30}] {pos}/{len} {wide_msg}", Some(steps as u64))
}

/// As [`progress_bar`], for work of unknown length.
pub fn spinner(activity: &str) -> ProgressBar {
    progress(activity, "{prefix} ({elapsed}) {wide_msg}", None)
}

fn progress(activity: &str, template: &str, steps: Option<u64>) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = steps.map_or_else(ProgressBar::no_length, ProgressBar::new);
    let bar = bar.with_style(style.progress_chars("=> ")).with_prefix(activity.to_owned());
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_finish(ProgressFinish::AndClear)
}

/// A table whose widths are known beforehand, so that rows can be printed as they come.
pub struct Table(Vec<Column>);

struct Column {
    heading: String,
    width: usize,
    alignment: Alignment,
}

impl Table {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn left(self, heading: &str, width: usize) -> Self {
        self.column(heading, width, Alignment::Left)
    }

    pub fn right(self, heading: &str, width: usize) -> Self {
        self.column(heading, width, Alignment::Right)
    }

    fn column(mut self, heading: &str, width: usize, alignment: Alignment) -> Self {
        let width = width.max(measure_text_width(heading));
        self.0.push(Column { heading: heading.to_owned(), width, alignment });
        self
    }

    pub fn heading(&self) -> String {
        let headings = self.0.iter().map(|column| column.heading.clone()).collect_vec();
        console::style(self.row(&headings)).bold().to_string()
    }

    pub fn row(&self, cells: &[String]) -> String {
        let mut padded = (self.0.iter().zip(cells))
            .map(|(column, cell)| pad_str(cell, column.width, column.alignment, None));
        padded.join("  ").trim_end().to_owned()
    }
}

/// The number of columns, if standard output is a terminal.
pub fn width() -> Option<usize> {
    console::Term::stdout().size_checked().map(|(_, columns)| columns.into())
}

pub fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts.into_iter().map(|text| measure_text_width(text.as_ref())).max().unwrap_or(0)
}

/// Breaks at blanks. A word that is longer than a line is broken too.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if measure_text_width(line) + 1 + measure_text_width(word) <= width => {
                *line += &format!(" {word}");
            }
            _ => lines.extend(word.chars().chunks(width.max(1)).into_iter().map(String::from_iter)),
        }
    }
    lines
}

pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64() * 1000.0 {
        ms if ms < 10.0 => format!("{ms:.2} ms"),
        ms if ms < 100.0 => format!("{ms:.1} ms"),
        ms if ms < 1000.0 => format!("{ms:.0} ms"),
        ms => format!("{:.2} s", ms / 1000.0),
    }
}

pub fn memory(kilobytes: Option<u64>) -> String {
    kilobytes.map_or("-".to_owned(), |kb| format!("{:.1} MB", kb as f64 / 1024.0))
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn indent(text: impl Display) -> String {
    text.to_string().lines().map(|line| format!("  {line}")).join("\n")
}

/// One line of another program's text, cut to `width` and unable to steer the terminal.
pub fn harmless(line: &str, width: usize) -> String {
    let mut shown = String::new();
    for character in line.chars().take(width) {
        if character.is_control() || character == '\u{feff}' {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    if line.chars().nth(width).is_some() {
        shown.push_str("...");
    }
    shown
}

/// The first `lines` lines of another program's text, each made [`harmless`].
pub fn excerpt(text: &str, lines: usize) -> String {
    let mut shown = text.lines().take(lines).map(|line| harmless(line, 200)).collect_vec();
    let hidden = text.lines().count() - shown.len();
    if hidden > 0 {
        shown.push(format!("... and {}", count(hidden, "more line")));
    }
    shown.join("\n")
}
