//! How one file fared. docs/judging.md describes the fields.

use std::path::Path;

use anyhow::Result;
use common::compile::CompileError;
use common::fixtures::Fixture;
use common::program_name;
use common::scales::Scales;
use common::terminal::{excerpt, harmless};
use itertools::Itertools;
use judge::test_set::TestSet;
use judge::{Jury, Remark, Report, Verdict};
use runner::quote;
use serde::{Deserialize, Serialize};

use super::report;
use super::submissions::Submission;

const NOT_JUDGED: &str = "not judged";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub student: String,
    pub problem: Option<String>,
    /// `None` if the file could not be judged. The first remark says why.
    #[serde(with = "by_name")]
    pub verdict: Option<Verdict>,
    pub time_ms: Option<u64>,
    pub memory_kb: Option<u64>,
    pub file: String,
    /// The name of the test that failed.
    pub test: Option<String>,
    pub counterexample: Option<String>,
    pub remarks: Vec<String>,
    /// Format 1 has none of the rest.
    pub score: Option<u32>,
    pub modified: Option<String>,
    pub same_as: Vec<String>,
    pub tests: Vec<TestMark>,
    /// What a single file gets. Only the students' pages keep it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub report: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TestMark {
    pub name: String,
    pub subtask: String,
    /// `None` if it was not run.
    #[serde(with = "by_name")]
    pub verdict: Option<Verdict>,
    pub time_ms: Option<u64>,
}

/// What follows from a file's contents, whoever's it is.
#[derive(Serialize, Deserialize)]
pub struct Judged {
    record: Record,
    failing: Option<Failing>,
}

#[derive(Serialize, Deserialize)]
struct Failing {
    input: String,
    expected: Option<String>,
    /// The case for `explain` to show. A problem of the user's own has no replay.
    case: Option<usize>,
}

impl Judged {
    pub fn of(
        submission: &Submission,
        report: &Report,
        set: &TestSet,
        jury: &mut Jury,
        scales: Scales,
        is_scored: bool,
    ) -> Self {
        let milliseconds = |time: std::time::Duration| time.as_micros().div_ceil(1000) as u64;
        let tests = set.tests.iter().map(|test| {
            let record = report.records.iter().find(|record| std::ptr::eq(record.test, test));
            TestMark {
                name: test.name.clone(),
                subtask: set.subtasks[test.subtask].name.clone(),
                verdict: record.map(|it| it.verdict),
                time_ms: record.map(|it| milliseconds(it.usage.time)),
            }
        });
        let (found, usage) = (report.counterexample.as_ref(), report.usage());
        let mut remarks: Vec<_> = report.remarks.iter().map(sentence).collect();
        remarks.extend(found.map(|it| {
            let detail = excerpt(&it.shrunk.failure.fault.detail, 2);
            format!("It fails {}: {}", it.test.name, detail.split_whitespace().join(" "))
        }));
        let score = is_scored.then(|| report.score(set));
        let record = Record {
            problem: Some(submission.task.id.clone()),
            verdict: Some(report.verdict()),
            time_ms: Some(milliseconds(usage.time)),
            memory_kb: usage.memory_kb,
            test: found.map(|it| it.test.name.clone()),
            remarks,
            score,
            tests: tests.collect(),
            report: report::of(submission, report, set, jury, scales, score),
            ..Record::default()
        };
        let failing = found.map(|it| Failing {
            input: it.shrunk.failure.input.clone(),
            expected: it.shrunk.failure.expected.clone(),
            case: Some(it.case).filter(|_| !submission.task.is_own() && !it.is_only_slow),
        });
        Self { record, failing }
    }

    pub fn uncompiled(submission: &Submission, error: &CompileError) -> Self {
        let words = &error.words;
        let gist =
            words.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or(words);
        let record = Record {
            problem: Some(submission.task.id.clone()),
            verdict: Some(Verdict::CompileError),
            score: Some(0),
            remarks: error.advice.iter().map(sentence).chain([excerpt(gist, 5)]).collect(),
            report: report::of_compile_error(submission, error),
            ..Record::default()
        };
        Self { record, failing: None }
    }

    /// Its name begins with the student's, if one is given. One thread at a time may save.
    pub fn save_counterexample(&mut self, out: &Path, student: &str) -> Result<()> {
        let (Some(failing), Some(id)) = (&self.failing, &self.record.problem) else {
            return Ok(());
        };
        let name = format!("{student} {}", self.record.verdict_name());
        let stem = file_stem(name.trim()).replace(' ', "-");
        let folder = out.join(file_stem(id));
        let saved = Fixture::save(&folder, &stem, &failing.input, failing.expected.as_deref())?;
        let input = saved.input.display().to_string();
        self.record.report += &message!("\n\nSaved:    {input} and .out");
        if let Some(case) = failing.case {
            let flag = if case > 1 { format!(" --case {case}") } else { String::new() };
            self.record.report +=
                &message!("\nExplain:  {} explain {id} {}{flag}", program_name(), quote(&input));
        }
        self.record.counterexample = Some(input);
        Ok(())
    }

    pub fn into_record(self, submission: &Submission) -> Record {
        let Record { student, file, modified, .. } = Record::unjudged(submission, "");
        Record { student, file, modified, ..self.record }
    }
}

fn sentence(Remark { kind, text }: &Remark) -> String {
    format!("{kind}: {text}")
}

/// A name that every system takes for a file.
pub fn file_stem(name: &str) -> String {
    let is_safe = |it: char| it.is_alphanumeric() || "-_ ()+".contains(it);
    harmless(name, 60).chars().map(|it| if is_safe(it) { it } else { '_' }).collect()
}

impl Record {
    pub fn unjudged(submission: &Submission, reason: &str) -> Self {
        Self {
            student: submission.student.clone(),
            problem: Some(submission.task.id.clone()),
            file: submission.file.clone(),
            modified: Some(submission.modified.clone()),
            remarks: vec![reason.to_owned()],
            ..Self::default()
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
    }

    pub fn tests_passed(&self) -> usize {
        self.tests.iter().filter(|test| test.verdict == Some(Verdict::Accepted)).count()
    }

    pub fn verdict_name(&self) -> String {
        name_of(self.verdict)
    }

    /// A row of format 1 has a verdict but no score.
    pub fn points(&self) -> Option<u32> {
        self.score.or(self.is_accepted().then_some(100))
    }
}

pub fn sort(records: &mut [Record]) {
    records.sort_by_cached_key(|it| (it.student.clone(), it.problem.clone(), it.file.clone()));
}

fn name_of(verdict: Option<Verdict>) -> String {
    verdict.map_or(NOT_JUDGED.to_owned(), |verdict| verdict.to_string())
}

pub fn verdict_named(name: &str) -> Result<Option<Verdict>, String> {
    Verdict::named(name)
        .map(Some)
        .or((name == NOT_JUDGED).then_some(None))
        .ok_or(format!("`{name}` is no verdict"))
}

mod by_name {
    use judge::Verdict;
    use serde::{de, Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(verdict: &Option<Verdict>, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&super::name_of(*verdict))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Verdict>, D::Error> {
        super::verdict_named(&String::deserialize(from)?).map_err(de::Error::custom)
    }
}
