//! Experiments that take one mistake out of the source, and see whether the failure changes.

use anyhow::Result;
use itertools::Itertools;

use super::{symptoms, Diagnoser, Remark};
use crate::source::{Edited, Language, Source, Within};
use crate::{Executor, Rebuild, Role, TestResult, Tester};

struct Mistake {
    cause: &'static str,
    edits: &'static [Edit],
}

struct Edit {
    languages: &'static [Language],
    pattern: &'static str,
    replacement: &'static str,
}

const C_FAMILY: &[Language] = &[Language::C, Language::Cpp];

const fn edit(
    languages: &'static [Language],
    pattern: &'static str,
    replacement: &'static str,
) -> Edit {
    Edit { languages, pattern, replacement }
}

const FILES: Mistake = Mistake {
    cause: "It reads or writes a file. A judge gives the input on standard input, and reads the \
            answers from standard output.",
    edits: &[
        edit(C_FAMILY, r"\b(std::)?freopen\s*\([^;]*?,\s*(stdin|stdout)\s*\)", "($2)"),
        edit(C_FAMILY, r#"\b(std::)?fopen\s*\([^;()]*,\s*"r[^"]*"\s*\)"#, "stdin"),
        edit(C_FAMILY, r#"\b(std::)?fopen\s*\([^;()]*,\s*"[wa][^"]*"\s*\)"#, "stdout"),
        edit(
            C_FAMILY,
            r"\b(std::)?ifstream\s+(\w+)\s*\([^;()]*\)",
            "std::istream $2(std::cin.rdbuf())",
        ),
        edit(
            C_FAMILY,
            r"\b(std::)?ofstream\s+(\w+)\s*\([^;()]*\)",
            "std::ostream $2(std::cout.rdbuf())",
        ),
        // What is still buffered would be lost with the stream.
        edit(C_FAMILY, r"\b(std::)?fclose\s*\(\s*(stdin|stdout)\s*\)", "0"),
        edit(
            &[Language::Python],
            r#"\b(io\.)?open\(\s*[^\d()][^()]*,\s*(mode\s*=\s*)?["'][wa]t?\+?["'][^()]*\)"#,
            "open(1, 'w', closefd=False)",
        ),
        edit(&[Language::Python], r"\b(io\.)?open\(\s*[^\d()][^()]*\)", "open(0, closefd=False)"),
        edit(
            &[Language::Java],
            r#"\bnew\s+(?:java\.io\.)?(PrintWriter|PrintStream)\s*\(\s*(new\s+File\s*\([^()]*\)|"[^"]*")[^()]*\)"#,
            "new java.io.$1(new java.io.FileOutputStream(java.io.FileDescriptor.out))",
        ),
        edit(
            &[Language::Java],
            r#"\bnew\s+(?:java\.io\.)?(FileWriter|FileOutputStream)\s*\(\s*(new\s+File\s*\([^()]*\)|"[^"]*"|\w+)\s*\)"#,
            "new java.io.$1(java.io.FileDescriptor.out)",
        ),
        edit(
            &[Language::Java],
            r#"\bnew\s+(?:java\.io\.)?(FileReader|FileInputStream)\s*\(\s*(new\s+File\s*\([^()]*\)|"[^"]*"|\w+)\s*\)"#,
            "new java.io.$1(java.io.FileDescriptor.in)",
        ),
        edit(&[Language::Java], r"\bnew\s+(?:java\.io\.)?File\s*\([^()]*\)", "System.in"),
    ],
};

const PAUSE: Mistake = Mistake {
    cause: "It waits in `system(\"pause\")`, which also prints a message. Take that call out.",
    edits: &[edit(C_FAMILY, r#"(?i)\b(std::)?system\s*\(\s*"pause[^"]*"\s*\)"#, "0")],
};

const DEBUG_PRINTS: Mistake = Mistake {
    cause:
        "It floods standard error with debug prints, which take it over the limit. Take them out.",
    edits: &[
        edit(C_FAMILY, r"\b(std::)?(cerr|clog)\s*<<", "0 && std::cerr <<"),
        edit(C_FAMILY, r"\b(std::)?fprintf\s*\(\s*stderr\b", "0 && fprintf(stderr"),
        edit(&[Language::Java], r"\bSystem\.err\.print(ln|f)?\s*\([^;]*\);", ";"),
        edit(
            &[Language::Python],
            r"\bprint\(.*\bfile\s*=\s*(sys\.)?stderr.*\)|\bsys\.stderr\.write\(.*\)",
            "None",
        ),
        edit(&[Language::Rust], r"\b(eprint(ln)?|dbg)!\s*\([^;]*\);", ";"),
    ],
};

impl Mistake {
    /// `None` if the source does not have the mistake.
    fn take_out(&self, source: &Source) -> Option<Edited> {
        let (mut source, mut lines) = (source.clone(), Vec::new());
        let language = source.language;
        for edit in self.edits.iter().filter(|edit| edit.languages.contains(&language)) {
            if let Some(edited) = source.replace(Within::Code, edit.pattern, edit.replacement) {
                source.text = edited.text;
                lines.extend(edited.lines);
            }
        }
        let lines = lines.into_iter().sorted().dedup().collect_vec();
        (!lines.is_empty()).then_some(Edited { text: source.text, lines })
    }

    fn describe(&self, source: &Source, edited: &Edited) -> String {
        let quoted = edited.lines.iter().take(3).map(|&line| source.quote(line)).join("\n");
        format!("{}\n{quoted}", self.cause)
    }
}

impl<E: Executor> Diagnoser<'_, E> {
    /// The mistakes that change what the program does on the failing input. A flood of debug prints
    /// is worth a run even if that takes long.
    pub(super) fn edits_that_help(&mut self, is_quick: bool) -> Result<Vec<Remark>> {
        let Some(source) = self.tester.executor.source().cloned() else { return Ok(Vec::new()) };
        let mut remarks = Vec::new();
        let is_limit = self.failure.fault.verdict.is_a_limit();
        let floods = is_limit && symptoms::is_a_flood(&self.failure.stderr);
        let usual = [FILES, PAUSE].into_iter().filter(|_| is_quick);
        for mistake in usual.chain(floods.then_some(DEBUG_PRINTS)) {
            let Some(edited) = mistake.take_out(&source) else { continue };
            if self.tester.executor.rebuild(Rebuild::Edited(&edited.text))?.is_none() {
                continue;
            }
            let result = self.rerun(Role::Rebuilt, self.limits())?;
            if matches!(result, TestResult::Passed(_))
                || (self.is_steady && !self.is_the_same(&result))
            {
                remarks.push(Remark::cause(mistake.describe(&source, &edited)));
            }
        }
        Ok(remarks)
    }
}

/// Outside Windows there is no `pause`, so the shell only complains and the program passes.
pub fn harmless_pause(tester: &mut Tester<impl Executor>, input: &str) -> Result<Option<Remark>> {
    let Some(source) = tester.executor.source().cloned() else { return Ok(None) };
    let Some(edited) = PAUSE.take_out(&source) else { return Ok(None) };
    let run = tester.executor.run(Role::Submission, input, tester.settings.limits)?;
    let text = format!(
        "On Windows, and so on the judges, this fails. {}",
        PAUSE.describe(&source, &edited)
    );
    let is_called = run.stderr.to_lowercase().contains("pause");
    Ok(is_called.then_some(Remark::warning(text)))
}
