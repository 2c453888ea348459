//! A short diff. Outputs are compared line against line: each answer has its place.

use itertools::{EitherOrBoth, Itertools};

use crate::text::{count, harmless};

const DIFFERENCES_SHOWN: usize = 3;
const WIDTH: usize = 70;
/// How much of a long line is shown before the place where it goes wrong.
const LEAD: usize = 20;

/// A line is `None` past the end of its output.
pub struct Difference<'a> {
    /// Counted from 1.
    pub number: usize,
    expected: Option<&'a str>,
    got: Option<&'a str>,
}

/// Without `counts_spacing`, lines that differ in whitespace alone are passed over.
pub fn differences<'a>(
    expected: &'a str,
    got: &'a str,
    counts_spacing: bool,
) -> impl Iterator<Item = Difference<'a>> {
    let pairs = expected.split_inclusive('\n').zip_longest(got.split_inclusive('\n'));
    let lines = (1..).zip(pairs.map(EitherOrBoth::left_and_right));
    lines.filter_map(move |(number, (expected, got))| {
        let [a, b] = [expected, got].map(|line| line.unwrap_or("").split_ascii_whitespace());
        (expected != got && (counts_spacing || a.ne(b))).then_some(Difference {
            number,
            expected,
            got,
        })
    })
}

/// The first few [`differences`]. With `show_spacing`, whitespace counts and is made visible.
pub fn first_difference(expected: &str, got: &str, show_spacing: bool) -> String {
    let mut differences = differences(expected, got, show_spacing);
    let mut report = Vec::new();
    for Difference { number, expected, got } in differences.by_ref().take(DIFFERENCES_SHOWN) {
        let (a, b) = (expected.unwrap_or(""), got.unwrap_or(""));
        let common = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
        let skip = if common < WIDTH { 0 } else { common - LEAD };
        let place = format!("line {number}:");
        let blank = " ".repeat(place.len());
        report.push(format!("{place} expected  {}", show(expected, skip, show_spacing)));
        report.push(format!("{blank} got       {}", show(got, skip, show_spacing)));
    }
    match differences.count() {
        0 => {}
        more => report.push(format!("... and {}", count(more, "more differing line"))),
    }
    report.join("\n")
}

fn show(line: Option<&str>, skip: usize, show_spacing: bool) -> String {
    let Some(line) = line else { return "(the end of the output)".to_owned() };
    let rest: String = line.chars().skip(skip).take(WIDTH + 2).collect();
    let shown = if show_spacing {
        harmless(&rest, WIDTH).replace(' ', "·")
    } else if line == "\n" {
        "(an empty line)".to_owned()
    } else {
        harmless(rest.trim_end_matches('\n'), WIDTH)
    };
    if skip == 0 {
        shown
    } else {
        format!("...{shown}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_a_missing_line() {
        let shown = first_difference("1\n2\n", "1\n", false);
        assert_eq!(shown, "line 2: expected  2\n        got       (the end of the output)");
    }

    #[test]
    fn stray_spaces_do_not_hide_a_wrong_line() {
        let shown = first_difference("1\n2\n3\n4\n", "1 \n2 \n3 \n5\n", false);
        assert_eq!(shown, "line 4: expected  4\n        got       5");
    }

    #[test]
    fn shows_spacing() {
        let shown = first_difference("a b\n", "a\tb ", true);
        assert_eq!(shown, "line 1: expected  a·b\\n\n        got       a\\tb·");
    }

    #[test]
    fn shows_the_place_where_a_long_line_goes_wrong() {
        let start = "é".repeat(500);
        let shown = first_difference(&format!("{start}A\n"), &format!("{start}\x1b\n"), false);
        let lead = "é".repeat(LEAD);
        assert_eq!(
            shown,
            format!("line 1: expected  ...{lead}A\n        got       ...{lead}\\u{{1b}}")
        );
    }
}
