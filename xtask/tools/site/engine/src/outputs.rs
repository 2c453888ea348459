//! Outputs as the page shows them.

use itertools::Itertools;
use judge::text::harmless;
use judge::{diff, Verdict};
use serde::Serialize;

pub const LINES_SHOWN: usize = 200;
/// A line may be long, as a path is.
const WIDTH: usize = 2000;

/// A part of an output.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Listing {
    lines_before: usize,
    text: String,
    lines_after: usize,
    /// A line of `text`, counted from 0, or the one past its end.
    marked: Option<usize>,
}

/// The right answer and the program's, with their first difference marked.
#[derive(Serialize)]
pub struct Outputs {
    expected: Option<Listing>,
    /// What a stopped program has printed is a matter of chance.
    got: Option<Listing>,
}

impl Listing {
    pub fn of(output: &str) -> Self {
        Self::around(output, None)
    }

    fn around(output: &str, marked: Option<usize>) -> Self {
        let lines_before = marked.map_or(0, |line| line.saturating_sub(LINES_SHOWN / 2));
        let mut lines = output.split_inclusive('\n').skip(lines_before);
        let shown = |line: &str| match line.strip_suffix('\n') {
            Some(line) => harmless(line, WIDTH) + "\n",
            None => harmless(line, WIDTH),
        };
        let text = lines.by_ref().take(LINES_SHOWN).map(shown).join("");
        let marked = marked.map(|line| line - lines_before);
        Self { lines_before, text, lines_after: lines.count(), marked }
    }
}

impl Outputs {
    /// Where a checker decides, a line that differs from ours may be right, so none is marked.
    pub fn of(expected: Option<&str>, got: &str, verdict: Verdict, has_checker: bool) -> Self {
        let is_spacing = verdict == Verdict::PresentationError;
        let is_compared = is_spacing || (verdict == Verdict::WrongAnswer && !has_checker);
        let difference = expected
            .filter(|_| is_compared)
            .and_then(|it| diff::differences(it, got, is_spacing).next());
        let listing = |output| Listing::around(output, difference.as_ref().map(|it| it.number - 1));
        Self { expected: expected.map(listing), got: (!verdict.is_a_limit()).then(|| listing(got)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_difference_is_shown_and_marked() {
        let (expected, got) = ("7\n".repeat(1000), "7 \n".repeat(500) + "8\n");
        let outputs = Outputs::of(Some(&expected), &got, Verdict::WrongAnswer, false);
        let text = "7 \n".repeat(100) + "8\n";
        let listing = Listing { lines_before: 400, text, lines_after: 0, marked: Some(100) };
        assert_eq!(outputs.got, Some(listing));
        assert_eq!(outputs.expected.unwrap().lines_after, 400);
    }

    #[test]
    fn an_answer_that_a_checker_judges_is_not_marked() {
        let outputs = Outputs::of(Some("ud\n"), "du\n", Verdict::WrongAnswer, true);
        assert_eq!(outputs.got, Some(Listing::of("du\n")));
    }
}
