//! What the runs so far show, with no further experiment.

use itertools::Itertools;
use runner::KEPT_BYTES;

use super::{Remark, RemarkKind};
use crate::test_set::Origin;
use crate::text::harmless;
use crate::{Failure, TestRecord, Verdict};

const MOST_PITFALLS: usize = 2;

pub fn plain_cause(failure: &Failure) -> Option<Remark> {
    if failure.is_asleep() {
        return Some(Remark::cause(
            "It waits, and does not compute: look for a call that sleeps, or that waits for a key.",
        ));
    }
    [spacing, writes_a_file, goes_on_after_the_end, floods].iter().find_map(|cause| cause(failure))
}

fn spacing(failure: &Failure) -> Option<Remark> {
    let is_spacing = failure.fault.verdict == Verdict::PresentationError;
    let texts = [failure.expected.as_deref().filter(|_| is_spacing)?, &failure.got];
    let [expected, got] = texts.map(|text| text.lines().map(str::trim_end).collect_vec());
    let filled = |lines: &[&str]| lines.iter().filter(|line| !line.is_empty()).join("\n");
    let difference = match () {
        () if expected == got && failure.got.contains(" \n") => "a space at the end of a line",
        () if expected == got => "how a line ends",
        () if filled(&expected) == filled(&got) => "the empty lines",
        () => "the spaces or line breaks between the words",
    };
    Some(Remark::cause(format!("The answers are right. The only difference is {difference}.")))
}

fn writes_a_file(failure: &Failure) -> Option<Remark> {
    let name = failure.new_files.first().filter(|_| failure.got.trim().is_empty())?;
    (failure.fault.verdict == Verdict::WrongAnswer).then(|| {
        Remark::cause(format!(
            "It prints nothing, and writes the file `{}`. A judge gives the input on standard input, \
             and reads the answers from standard output.",
            harmless(name, 60)
        ))
    })
}

fn goes_on_after_the_end(failure: &Failure) -> Option<Remark> {
    let extra = failure.got.strip_prefix(failure.expected.as_deref()?)?.trim().lines().next()?;
    match failure.fault.verdict {
        Verdict::TimeLimit | Verdict::OutputLimit => Some(Remark::cause(
            "It does not stop at the end of the input: it prints the right answers, and then goes on \
             printing. Check what ends the loop over the cases. At the end of the input `scanf` \
             returns EOF, which is -1 and so counts as true.",
        )),
        Verdict::WrongAnswer => Some(Remark::cause(format!(
            "It does not stop after the last case: it prints the right answers, and then `{}`. Look \
             for a loop that runs once more at the end of the input, or for output that is no answer.",
            harmless(extra, 60)
        ))),
        _ => None,
    }
}

pub fn is_a_flood(text: &str) -> bool {
    text.len() >= KEPT_BYTES / 2
}

fn floods(failure: &Failure) -> Option<Remark> {
    let Failure { fault, got, stderr, .. } = failure;
    let answers = failure.expected.as_deref()?;
    let prints_too_much = is_a_flood(got) && got.len() > 10 * answers.len();
    let (stream, text) = match fault.verdict {
        verdict if verdict.is_a_limit() && prints_too_much => ("standard output", got),
        Verdict::OutputLimit if is_a_flood(stderr) => ("standard error", stderr),
        _ => return None,
    };
    let line = text.lines().find(|&line| !answers.lines().contains(line))?;
    Some(Remark::cause(format!(
        "It floods {stream} with lines that are no answers, such as `{}`. Take the debug prints out.",
        harmless(line, 60)
    )))
}

/// A wrong answer on a pitfall's fixture says something only of a program that gets the example and
/// nearly all plain fixtures right.
pub fn pitfalls(records: &[TestRecord]) -> Vec<Remark> {
    let fixtures = records.iter().filter_map(|record| match &record.test.origin {
        Origin::Fixture(fixture) => Some((fixture, record.verdict)),
        Origin::Generated(_) => None,
    });
    let is_right = |verdict: Verdict| verdict <= Verdict::PresentationError;
    let plain =
        fixtures.clone().filter(|(it, _)| it.pitfall.is_none()).map(|it| it.1).collect_vec();
    let wrong = plain.iter().filter(|&&verdict| !is_right(verdict)).count();
    if !plain.first().is_some_and(|&example| is_right(example)) || 4 * wrong > plain.len() {
        return Vec::new();
    }
    let failed = fixtures.filter(|&(_, verdict)| verdict == Verdict::WrongAnswer);
    let remarks = failed.filter_map(|(fixture, _)| {
        let (name, pitfall) = (&fixture.name, fixture.pitfall.as_ref()?);
        let text =
            format!("It fails the fixture {name}, which was made against this mistake:\n{pitfall}");
        Some(Remark { kind: RemarkKind::Pitfall, text })
    });
    remarks.take(MOST_PITFALLS).collect()
}
