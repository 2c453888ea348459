//! Printing that survives a closed pipe, and the formats that the commands share.

use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use console::{measure_text_width, pad_str, Alignment};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;
pub use judge::messages::translate;
pub use judge::text::{count, excerpt, harmless, indent, memory, time, times};
use judge::Verdict;

/// `println!` that returns a `Result`, and takes a closed pipe for success.
#[macro_export]
macro_rules! say {
    ($($format:tt)*) => { $crate::terminal::print(&(format!($($format)*) + "\n")) };
}

/// `format!` for a message, in the reader's language.
#[macro_export]
macro_rules! message {
    ($($format:tt)*) => { $crate::terminal::translate(&format!($($format)*)) };
}

/// [`say!`] for a message.
#[macro_export]
macro_rules! tell {
    ($($format:tt)*) => { $crate::say!("{}", $crate::message!($($format)*)) };
}

/// `eprintln!` for a message. It never panics.
#[macro_export]
macro_rules! note {
    ($($format:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), "{}", $crate::message!($($format)*));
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
    let bar = bar.with_style(style.progress_chars("=> ")).with_prefix(translate(activity));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_finish(ProgressFinish::AndClear)
}

/// A table whose widths are known beforehand, so that rows can be printed as they come.
#[derive(Default)]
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

/// Breaks at blanks, and between Chinese characters. A word that is longer than a line is broken too.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut lines, width) = (Vec::<String>::new(), width.max(2));
    for word in text.split(' ') {
        let mut blank = " ";
        for piece in pieces(word) {
            match lines.last_mut() {
                Some(line) if measure_text_width(&format!("{line}{blank}{piece}")) <= width => {
                    *line += &format!("{blank}{piece}");
                }
                _ if piece.is_empty() => {}
                _ => lines.extend(piece.chars().chunks(width).into_iter().map(String::from_iter)),
            }
            blank = "";
        }
    }
    lines
}

/// A word cut before each Chinese character. Punctuation stays with the character before it.
fn pieces(word: &str) -> impl Iterator<Item = &str> {
    let starts = word.match_indices(|it| ('\u{4e00}'..='\u{9fff}').contains(&it)).map(|it| it.0);
    let cuts = [0].into_iter().chain(starts.filter(|&start| start > 0)).chain([word.len()]);
    cuts.tuple_windows().map(|(start, end)| &word[start..end])
}

pub fn coloured(verdict: Verdict) -> String {
    let text = console::style(message!("{verdict}"));
    if verdict == Verdict::Accepted { text.green() } else { text.red() }.to_string()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_chinese_character_takes_two_columns() {
        assert_eq!(super::wrap("用 scanf 读入，再输出。", 11), ["用 scanf 读", "入，再输", "出。"]);
        assert_eq!(super::wrap("a b cdefg", 3), ["a b", "cde", "fg"]);
    }
}
