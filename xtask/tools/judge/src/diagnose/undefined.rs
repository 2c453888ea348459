//! Experiments with sanitizers, for a crash or an answer that changes.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use runner::{Ending, Limits, Run};

use super::{Diagnoser, Remark};
use crate::source::{compile, Language, Source};
use crate::test_set::Stage;
use crate::text::harmless;
use crate::{Executor, Rebuild, Role, TestRecord, Tester, Verdict};

/// How many times the limits a sanitized program gets.
const SLOWDOWN: f64 = 5.0;
const OVERHEAD_KB: u64 = 1 << 20;
const SEARCH_FOR_HIDDEN: Duration = Duration::from_secs(4);

/// AddressSanitizer's names, in a student's words.
const PLAIN_WORDS: [(&str, &str); 7] = [
    ("stack-overflow", "the stack overflows, probably in a recursion without end"),
    ("overflow", "an index is outside its array"),
    ("underflow", "an index is outside its array"),
    ("use-after", "memory is used after it was freed, such as an element after `pop`"),
    ("SEGV", "it uses memory that is not its own, by a bad index or pointer"),
    ("FPE", "it divides by zero"),
    ("ABRT", "it aborts"),
];

/// A sanitizer's first complaint.
struct Finding {
    what: String,
    /// The line of the source after a line break, or nothing.
    quoted: String,
}

impl<E: Executor> Diagnoser<'_, E> {
    pub(super) fn undefined_behaviour(&mut self) -> Result<Option<Remark>> {
        let verdict = self.failure.fault.verdict;
        let source = self.tester.executor.source().cloned();
        let mut changes = (!self.is_steady).then_some("from run to run");
        let mut finding = None;
        if let Some(source) = &source {
            if !source.language.is_native() {
                finding = Finding::in_trace(&self.failure.stderr, source);
            } else if let Some(run) = self.run_sanitized()? {
                finding = Finding::in_report(&run.stderr, source);
                changes = changes.or(self.ends_otherwise(&run).then_some("from build to build"));
            }
        }
        let change = changes
            .map_or(String::new(), |how| format!("Its result on this input changes {how}. "));
        if let Some(Finding { what, quoted }) = finding {
            return Ok(Some(if verdict == Verdict::RuntimeError {
                Remark::cause(format!("The crash: {what}.{quoted}"))
            } else if changes.is_some() {
                Remark::cause(format!("{change}A sanitizer found that {what}.{quoted}"))
            } else {
                let text = format!(
                    "A sanitizer found that {what}. It may or may not be the cause.{quoted}"
                );
                Remark::warning(text)
            }));
        }
        // A program that is close to a limit passes now and then.
        if changes.is_none() || verdict.is_a_limit() {
            return Ok(None);
        }
        let mut text = change + "Look for a variable that is read before it has a value, or for an index outside its array.";
        if let Some(source) = &source {
            let messages = self.tester.executor.rebuild(Rebuild::WithWarnings)?.unwrap_or_default();
            let warning = messages.lines().find(|line| line.contains("uninitialized"));
            if let Some(quoted) = warning.and_then(|warning| quote_line_in(warning, source)) {
                text += &format!(" The compiler suspects a variable here:{quoted}");
            }
        }
        Ok(Some(Remark::cause(text)))
    }

    fn run_sanitized(&mut self) -> Result<Option<Run>> {
        if self.tester.executor.rebuild(Rebuild::Sanitized)?.is_none() {
            return Ok(None);
        }
        let mut limits = self.with_huge_stack();
        limits.memory_kb += OVERHEAD_KB;
        if !self.failure.fault.verdict.is_a_limit() {
            limits = limits.scaled(SLOWDOWN, 1.0);
        }
        self.tester.executor.run(Role::Rebuilt, &self.failure.input, limits).map(Some)
    }

    /// Whether a sanitized run, which has other limits, shows that the result depends on the build.
    fn ends_otherwise(&self, run: &Run) -> bool {
        let has_ended_well = run.outcome.ending == Ending::Exited(0);
        match self.failure.fault.verdict {
            Verdict::RuntimeError | Verdict::OutputLimit => has_ended_well,
            Verdict::TimeLimit => has_ended_well && 2 * run.outcome.usage.time < self.limits().time,
            Verdict::MemoryLimit => false,
            _ => has_ended_well && run.stdout != self.failure.got,
        }
    }
}

/// For a machine on which a bad index seldom crashes: a program that has passed goes through its
/// tests again with checks, as far as the time allows.
pub fn hidden_fault(
    tester: &mut Tester<impl Executor>,
    passed: &[TestRecord],
) -> Result<Option<Remark>> {
    tester.executor.show("looking for a bad index");
    let Some(source) = tester.executor.source().cloned() else { return Ok(None) };
    if tester.executor.rebuild(Rebuild::IndexChecked)?.is_none() {
        return Ok(None);
    }
    let limits = Limits { time: SEARCH_FOR_HIDDEN / 4, ..tester.settings.limits };
    let deadline = tester.executor.now() + SEARCH_FOR_HIDDEN;
    // The quickest go first, so that the time is enough for the most.
    let records = passed.iter().filter(|record| record.test.stage != Stage::Stress);
    for TestRecord { test, .. } in records.sorted_by_key(|record| record.usage.time) {
        if tester.executor.now() > deadline {
            break;
        }
        let Ok(data) = test.data(tester)? else { continue };
        let run = tester.executor.run(Role::Rebuilt, &data.input, limits)?;
        if let Some(Finding { what, quoted }) = Finding::in_report(&run.stderr, &source) {
            let text = format!(
                "On the test {}, a sanitizer found that {what}. That did no harm here, but on a \
                 judge it may.{quoted}",
                test.name
            );
            return Ok(Some(Remark::warning(text)));
        }
    }
    Ok(None)
}

impl Finding {
    /// From AddressSanitizer, UndefinedBehaviorSanitizer, the C++ library's assertions or a Rust panic.
    fn in_report(stderr: &str, source: &Source) -> Option<Self> {
        let complaint = compile(
            r"(?m)^.*(?:runtime error: (.+)|ERROR: AddressSanitizer: (\S+)|([Aa]ssertion .+ failed.*)|instance of '(.+)'|panicked at .*\n(.+))",
        );
        let found = complaint.captures(stderr)?;
        let group =
            |index| found.get(index).map(|it| harmless(it.as_str().trim_end_matches('.'), 160));
        let what = if let Some(name) = group(2) {
            let plain = PLAIN_WORDS.iter().find(|(part, _)| name.contains(part));
            plain.map_or(format!("memory is misused ({name})"), |(_, words)| {
                format!("{words} ({name})")
            })
        } else if let Some(assertion) = group(3) {
            format!("a check fails ({assertion})")
        } else if let Some(exception) = group(4) {
            format!("it throws {exception}")
        } else if let Some(panic) = group(5) {
            format!("it panics ({panic})")
        } else {
            format!("it has undefined behaviour ({})", group(1)?)
        };
        let quoted = quote_line_in(&stderr[found.get(0)?.start()..], source);
        Some(Self { what, quoted: quoted.unwrap_or_default() })
    }

    /// From the trace of an exception in Python or Java.
    fn in_trace(stderr: &str, source: &Source) -> Option<Self> {
        let mut lines = stderr.lines().collect::<Vec<_>>();
        // Python prints the exception and the innermost call last.
        if source.language == Language::Python {
            lines.reverse();
        }
        let quoted = lines.iter().find_map(|text| quote_line_in(text, source))?;
        let exception = compile(r"\w*(Error|Exception|StopIteration)(:.*|$)");
        let what = lines.iter().find_map(|text| exception.find(text))?.as_str();
        let is_deep = what.starts_with("StackOverflowError") || what.starts_with("RecursionError");
        let meaning = if is_deep { ", so its recursion has no end, or is too deep" } else { "" };
        Some(Self { what: format!("it throws {}{meaning}", harmless(what, 160)), quoted })
    }
}

/// A line break, and the first line of the source that `text` points at.
fn quote_line_in(text: &str, source: &Source) -> Option<String> {
    let name = regex_lite::escape(&source.file_name);
    let line =
        compile(&format!(r#"\b{name}(?::|", line )(\d+)"#)).captures(text)?[1].parse().ok()?;
    Some(format!("\n{}", source.quote(line)))
}
