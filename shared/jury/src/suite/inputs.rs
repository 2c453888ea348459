//! The solver copes with untidy input, and refuses bad input.

use crate::protocol::Size;
use crate::Format;
use itertools::Itertools;

use super::{Fixture, Suite};
use crate::Random;

const MUTANTS: u64 = 150;

pub(super) fn untidy_input_changes_nothing(suite: Suite) {
    let input = suite.small_input(1);
    let expected = suite.output("the tidy input", &input);
    let mut variants = vec![
        ("CRLF", input.replace('\n', "\r\n")),
        ("CR", input.replace('\n', "\r")),
        ("a byte order mark", format!("\u{feff}{input}")),
        ("a final Ctrl-Z", format!("{input}\x1a")),
        ("trailing blanks", input.replace('\n', " \t\n")),
        ("blank lines", format!("\n{}", input.replace('\n', "\n\n"))),
        ("no last line end", input.trim_end().to_owned()),
    ];
    if let Format::Until(sentinel) = suite.jury.layout.format {
        variants.push(("no sentinel", input[..input.len() - sentinel.len() - 1].to_owned()));
    }
    for (name, variant) in variants {
        assert_eq!(suite.output(name, &variant), expected, "{name}");
        assert_eq!((suite.jury.validate)(&variant), (suite.jury.validate)(&input), "{name}");
    }
}

pub(super) fn bad_input_is_refused(suite: Suite) {
    let assert_refused = |input: &[u8], complaint: &str| {
        let (run, text) = (suite.run(input), String::from_utf8_lossy(input));
        assert!(run.is_refusal(), "{:?} and {:?} for {text:?}", run.status, run.stderr);
        assert!(run.stderr.contains(complaint), "{:?} lacks {complaint:?}", run.stderr);
        assert!((suite.jury.validate)(&text).is_err(), "the validator accepts {text:?}");
    };
    for bad in suite.jury.bad_inputs {
        assert_refused(bad.input.as_bytes(), bad.complaint);
    }
    for Fixture { name, input, output } in suite.read_pairs("invalid", "message") {
        assert_eq!((suite.jury.validate)(&input).expect_err(&name).to_string(), output.trim_end());
    }
    let input = suite.small_input(1);
    assert_refused(format!("Input:\n{input}").as_bytes(), "line 1: ");
    let utf16: Vec<u8> =
        format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(&utf16, "UTF-16");
}

/// Drops, adds and moves a token on each line. `is_exact` is false for a jury that never calls
/// `Reader::line`: it must refuse such an input, but may blame a later line.
pub(super) fn a_bad_row_is_blamed_on_its_line(suite: Suite, is_exact: bool) {
    for seed in 0..4 {
        let input = suite.input(seed, Size::Small, None, Some(2));
        let lines = input.lines().map(|line| line.split_whitespace().collect_vec()).collect_vec();
        for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.is_empty()) {
            let (head, last) = (line[..line.len() - 1].join(" "), line[line.len() - 1]);
            let mut rows = vec![format!("{head} {last} {last}\n")];
            if line.len() > 1 {
                rows.extend([format!("{head}\n{last} "), head + "\n", line[1..].join(" ") + "\n"]);
            }
            for row in rows {
                let mut text = input.split_inclusive('\n').collect_vec();
                text[at] = &row;
                let text = text.concat();
                let rule = (suite.jury.validate)(&text).expect_err(&text).to_string();
                let is_blamed = rule.starts_with(&format!("line {}: ", at + 1));
                assert!(is_blamed || !is_exact, "{rule}\nbut line {} is bad in\n{text}", at + 1);
            }
        }
    }
}

/// For a jury whose lines are not fixed.
pub(super) fn a_row_may_run_over_lines(suite: Suite) {
    let input = suite.small_input(1);
    assert_eq!((suite.jury.validate)(&input.replace(' ', "\n")), (suite.jury.validate)(&input));
}

pub(super) fn mutated_input_is_answered_or_refused(suite: Suite) {
    for seed in 0..MUTANTS {
        let input = suite.input(seed, Size::Small, None, Some(2));
        let mutant = mutate(input.into_bytes(), &mut Random::with_seed(seed));
        let (run, text) = (suite.run(&mutant), String::from_utf8_lossy(&mutant));
        let is_answered = run.status == Some(0) && run.stderr.is_empty();
        let is_fine = is_answered || (run.is_refusal() && (suite.jury.validate)(&text).is_err());
        assert!(is_fine, "{:?} and {:?} for\n{text}", run.status, run.stderr);
    }
}

fn mutate(mut input: Vec<u8>, random: &mut Random) -> Vec<u8> {
    const ODD_TOKENS: [&str; 6] = ["0", "-1", "65", "70000", "4294967296", "99999999999999999999"];
    let at = random.range(0..=input.len() - 1);
    let other = random.range(0..=input.len() - 1);
    match random.range(0..=7) {
        0 => input.truncate(at),
        1 => drop(input.remove(at)),
        2 => input.insert(at, input[other]),
        3 => input[at] = random.range(0..=u8::MAX),
        4 => input.swap(at, other),
        5 => {
            let is_blank = u8::is_ascii_whitespace;
            let start = input[..at].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
            let end = input[at..].iter().position(is_blank).map_or(input.len(), |blank| at + blank);
            input.splice(start..end, random.pick(&ODD_TOKENS).bytes());
        }
        _ => {
            // Keeping the layout gets a mutant past the scanner and into the model.
            let visible: Vec<usize> =
                (0..input.len()).filter(|&at| input[at].is_ascii_graphic()).collect();
            for _ in 0..random.range(1..=3) {
                let copied = input[random.pick(&visible)];
                input[random.pick(&visible)] = copied;
            }
        }
    }
    input
}
