//! A failing input as the terminal shows it.

use common::terminal::{count, excerpt, translate};
use console::style;
use judge::stress::Shrunk;

const INPUT_LINES: usize = 24;
const OUTPUT_LINES: usize = 8;

/// The input, what was expected and what the program printed.
pub fn shown(shrunk: &Shrunk) -> String {
    let failure = &shrunk.failure;
    let mut text = String::new();
    let lines = failure.input.lines().count();
    if lines < shrunk.lines_before {
        text += &message!("Shrunk from {} to {lines}.\n", count(shrunk.lines_before, "line"));
    }
    if let Some(reason) = &shrunk.cut_short {
        text += &message!("Shrinking stopped early ({reason}), so this is the best so far.\n");
    }
    let got = Some(&failure.got).filter(|_| !failure.fault.verdict.is_a_limit());
    for (heading, body, most) in [
        ("Input:", Some(&failure.input), INPUT_LINES),
        ("Expected:", failure.expected.as_ref(), OUTPUT_LINES),
        ("Got:", got, OUTPUT_LINES),
    ] {
        let Some(body) = body else { continue };
        let body = if body.is_empty() { message!("(nothing)") } else { excerpt(body, most) };
        text += &format!("\n{}\n{body}\n", style(translate(heading)).bold());
    }
    text.strip_suffix('\n').unwrap_or(&text).to_owned()
}
