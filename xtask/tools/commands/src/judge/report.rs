//! The full report on one file. It fits a screen or two.

use anyhow::Result;
use common::compile::CompileError;
use common::scales::Scales;
use common::terminal::{self, coloured, count, harmless, indent, memory, time, translate};
use console::style;
use itertools::Itertools;
use judge::test_set::{Origin, Stage, TestSet};
use judge::{Counterexample, Jury, Remark, RemarkKind, Report, Verdict};

use super::submissions::Submission;
use crate::counterexample;
use crate::generate::Kind;
use crate::replay::Explanation;

const WIDTH: usize = 100;
const REPLAY_LINES: usize = 36;

pub fn of(
    submission: &Submission,
    report: &Report,
    set: &TestSet,
    jury: &mut Jury,
    scales: Scales,
    score: Option<u32>,
) -> String {
    let task = submission.task;
    let (name, verdict) = (harmless(&submission.file, 300), coloured(report.verdict()));
    let title = if task.title == task.id {
        String::new()
    } else {
        format!(" {}", harmless(&task.title, 100))
    };
    let score = score.map_or(String::new(), |score| format!(", score {score}"));
    let heading = message!("{name}: {verdict} on {}{title}{score}", task.id);
    let mut parts = match &report.counterexample {
        None => vec![format!(
            "{heading}\n{}",
            indent(translate(&success(submission, report, set, scales)))
        )],
        Some(found) => {
            let passed = count(report.passed().count(), "test");
            let others = (report.records.len() - report.passed().count()).saturating_sub(1);
            let others = if others > 0 { format!(" and {others} more") } else { String::new() };
            let name = harmless(&found.test.name, 100);
            let mut text =
                format!("{heading}\n{}", message!("It passes {passed}, and fails {name}{others}."));
            if !found.is_only_slow {
                text += &format!("\n{}", counterexample::shown(&found.shrunk));
            }
            let detail = indent(translate(&found.shrunk.failure.fault.detail));
            let mut parts =
                vec![text, format!("{}\n{detail}", style(translate("Your program:")).bold())];
            // The verdict must not be lost over a replay that cannot be made.
            let replay = replay(submission, found, jury);
            parts.extend(
                replay.unwrap_or_else(|error| Some(message!("There is no replay: {error:#}"))),
            );
            parts
        }
    };
    parts.extend(report.remarks.iter().map(remark));
    if let (Some(Origin::Generated(order)), false) =
        (report.counterexample.as_ref().map(|it| &it.test.origin), task.is_own())
    {
        let kind = Kind { size: order.size, shape: order.shape.clone() };
        parts.push(message!("Unshrunk: {}", kind.command(&task.id, order.seed, Some(order.cases))));
    }
    parts.join("\n\n")
}

pub fn of_compile_error(submission: &Submission, error: &CompileError) -> String {
    let (name, verdict) = (harmless(&submission.file, 300), coloured(Verdict::CompileError));
    let heading = message!("{name}: {verdict}: {error}");
    [heading].into_iter().chain(error.advice.iter().map(remark)).join("\n\n")
}

fn success(submission: &Submission, report: &Report, set: &TestSet, scales: Scales) -> String {
    let is_own = submission.task.is_own();
    let by_stage = report.passed().map(|record| record.test.stage).dedup_with_count();
    let mut stages = by_stage.map(|(tests, stage)| match stage {
        Stage::Fixtures if is_own => format!("{tests} of the problem"),
        Stage::Fixtures => count(tests, "fixture"),
        Stage::Small => format!("{tests} small"),
        Stage::Medium => format!("{tests} medium"),
        Stage::Max => format!("{tests} maximal"),
        Stage::Stress => format!("{tests} of stress"),
    });
    let cases = count(report.passed().map(|record| record.cases).sum(), "case");
    let cases = if is_own { String::new() } else { format!("{cases} in ") };
    let mut text =
        format!("{cases}{}: {}", count(report.passed().count(), "test"), stages.join(", "));
    if let Ok(prepared) = submission.task.prepared() {
        let (usage, limits) =
            (report.usage(), prepared.limits.scaled(scales.time_scale, scales.memory_scale));
        let scaled = Some(scales.flags()).filter(|flags| !flags.is_empty());
        text += &format!(
            "\nat most {} of {}, and {} of {}{}",
            time(usage.time),
            time(limits.time),
            memory(usage.memory_kb),
            memory(Some(limits.memory_kb)),
            scaled.map_or(String::new(), |flags| format!(" (with{flags})")),
        );
    }
    if set.left_out > 0 {
        let tests = count(set.left_out, "test");
        text += &format!("\n--hard adds {tests}, which the textbook method need not pass");
    }
    text
}

fn replay(
    submission: &Submission,
    found: &Counterexample,
    jury: &mut Jury,
) -> Result<Option<String>> {
    let Some(problem) = submission.task.course_problem().filter(|_| !found.is_only_slow) else {
        return Ok(None);
    };
    let explanation = Explanation::of(jury, problem, &found.shrunk.failure.input, found.case)??;
    explanation.within(REPLAY_LINES).map(Some)
}

/// The first line is sentences, and any others are quoted.
fn remark(Remark { kind, text }: &Remark) -> String {
    let label = style(message!("{kind}:")).bold();
    let label = match kind {
        RemarkKind::Cause => label.red(),
        RemarkKind::Pitfall | RemarkKind::Warning => label.yellow(),
        RemarkKind::Note => label,
    };
    let width = terminal::width().unwrap_or(WIDTH).clamp(40, WIDTH);
    let text = &translate(text);
    let (sentences, quoted) = text.split_once('\n').unwrap_or((text, ""));
    let quoted = quoted.lines().flat_map(|line| terminal::wrap(line, width - 2)).map(indent);
    terminal::wrap(&format!("{label} {sentences}"), width).into_iter().chain(quoted).join("\n")
}
