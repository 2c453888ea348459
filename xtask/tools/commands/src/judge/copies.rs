//! Which files are the same program, apart from names, comments and spacing.

use std::collections::HashMap;

use common::built_in;
use common::catalogue::{CPP_FILE, TEXTBOOK_FILE};
use common::compile::{language_of, SourceFile};
use itertools::Itertools;
use judge::source::Source;

use super::submissions::Submission;
use super::task::{Origin, Task};

/// Keywords, and the library's names that a search program uses. With another of these in its place
/// a program is another program, while any other name is the author's choice.
const FIXED_NAMES: &str = "and as auto bool boolean break case char class const continue def default do \
    double elif else enum false False float fn for goto if impl in int is lambda let long loop match mut \
    new None not or pass return short signed sizeof static struct switch true True typedef unsigned void while \
    abs append appendleft back begin cin clear cout deque dict empty end first front greater insert len less \
    list map max memcpy memset min pair poll pop pop_back pop_front popleft print printf priority_queue push \
    push_back push_front puts queue range scanf second set size sort stack string swap top vector";
/// The lines that begin so may be in any order, and need not be the same.
const IMPORTS: [&str; 4] = ["#include", "import ", "using namespace", "package "];

/// For each file, what it is the same as: other students' files, and our own solutions.
pub fn find(submissions: &[Submission]) -> Vec<Vec<String>> {
    let read = |it: &Submission| SourceFile::read(&it.path, &it.file, it.language?).ok();
    let sources = submissions.iter().map(|it| read(it).map(|file| file.source)).collect_vec();
    let keys = submissions
        .iter()
        .zip(&sources)
        .map(|(it, source)| Some((&it.task.id, normal_form(source.as_ref()?)?)));
    let keys = keys.collect_vec();
    let alike = keys.iter().zip(submissions).filter(|(key, _)| key.is_some()).into_group_map();
    let tasks = submissions.iter().map(|it| it.task).unique_by(|task| &task.id);
    let ours: HashMap<_, _> = tasks.flat_map(solutions).collect();
    let same_as = |((key, submission), source): ((_, &Submission), &Option<Source>)| {
        let others =
            alike.get(&key).into_iter().flatten().filter(|it| it.student != submission.student);
        let solution = Option::as_ref(key).and_then(|key| ours.get(key)).cloned();
        let is_bundle = source
            .as_ref()
            .is_some_and(|it| it.text.contains("Written by") && it.text.contains(" bundle"));
        let bundle = is_bundle.then(|| "a file that `cargo xtask bundle` generated".to_owned());
        solution.into_iter().chain(bundle).chain(others.map(|it| it.file.clone())).collect()
    };
    keys.iter().zip(submissions).zip(&sources).map(same_as).collect()
}

fn solutions<'a>(task: &'a Task) -> Vec<((&'a String, Vec<String>), String)> {
    let sources = match &task.origin {
        Origin::Own(package) => (package.solutions.iter())
            .map(|file| (file.source.clone(), format!("the problem's solution {}", file.name)))
            .collect_vec(),
        Origin::Course(problem) => {
            let files = [CPP_FILE, TEXTBOOK_FILE, "src/main.rs"].map(|it| problem.folder.join(it));
            let read = |path: &std::path::Path| {
                let source = Source::new(language_of(path)?, built_in::read(path).ok()?).ok()?;
                Some((
                    source,
                    format!("the course's solution {}", path.file_name()?.to_string_lossy()),
                ))
            };
            files.iter().filter_map(|path| read(path)).collect()
        }
    };
    sources
        .into_iter()
        .filter_map(|(source, name)| Some(((&task.id, normal_form(&source)?), name)))
        .collect()
}

/// The tokens, with each name of the author's as the number of its first use. An empty file has none.
fn normal_form(source: &Source) -> Option<Vec<String>> {
    let is_import = |line: &&str| {
        IMPORTS.iter().any(|start| line.trim_start().starts_with(start))
            && line.matches(';').count() < 2
    };
    let text = source.text.lines().filter(|line| !is_import(line)).join("\n");
    let source = Source { text, ..source.clone() };
    let mut numbers = HashMap::new();
    let mut form = Vec::new();
    for token in source.tokens() {
        let is_name = token.starts_with(|it: char| it.is_alphabetic() || it == '_');
        if is_name && !FIXED_NAMES.split(' ').contains(&token) {
            let next = numbers.len();
            form.push(format!("${}", numbers.entry(token).or_insert(next)));
        } else {
            form.push(token.to_owned());
        }
    }
    (!form.is_empty()).then_some(form)
}

#[cfg(test)]
mod tests {
    use judge::source::Language;

    use super::*;

    #[test]
    fn only_names_comments_and_spacing_may_differ() {
        let form = |text: &str| normal_form(&Source::new(Language::Cpp, text.to_owned()).unwrap());
        let original = form("#include <cstdio>\nint f(int a, int b) { return min(a, b) + 1; }");
        assert_eq!(
            original,
            form("// mine\nint best(int x,int y)\n{\n  return min(x, y)+1; /* ok */ }")
        );
        for other in ["max(a, b) + 1", "min(a, a) + 1", "min(a, b) + 2"] {
            assert_ne!(original, form(&format!("int f(int a, int b) {{ return {other}; }}")));
        }
        assert_eq!(form("// nothing"), None);
    }
}
