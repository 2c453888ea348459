//! Which files are the same program, apart from names, comments and spacing.

use std::collections::HashMap;
use std::path::PathBuf;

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
    let mut same_as = vec![Vec::new(); submissions.len()];
    let mut alike = HashMap::<_, Vec<usize>>::new();
    let mut ours = HashMap::new();
    for (index, Submission { task, path, file, language, .. }) in submissions.iter().enumerate() {
        let read = language.and_then(|language| SourceFile::read(path, file, language).ok());
        let Some(SourceFile { source, .. }) = read else { continue };
        if let Some(form) = normal_form(&source) {
            let solutions = ours.entry(&task.id).or_insert_with(|| solutions(task));
            same_as[index].extend(solutions.get(&form).cloned());
            alike.entry((&task.id, form)).or_default().push(index);
        }
        if source.text.contains("Written by") && source.text.contains(" bundle") {
            same_as[index].push("a file that `cargo xtask bundle` generated".to_owned());
        }
    }
    for group in alike.values() {
        for (&one, &other) in group.iter().cartesian_product(group) {
            if submissions[one].student != submissions[other].student {
                same_as[one].push(submissions[other].file.clone());
            }
        }
    }
    same_as
}

/// What each of our own solutions is called, by its normal form.
fn solutions(task: &Task) -> HashMap<Vec<String>, String> {
    let of_package = |file: &SourceFile| {
        Some((normal_form(&file.source)?, format!("the problem's solution {}", file.name)))
    };
    let of_course = |path: PathBuf| {
        let source = Source::new(language_of(&path)?, built_in::read(&path).ok()?).ok()?;
        let name = path.file_name()?.to_string_lossy();
        Some((normal_form(&source)?, format!("the course's solution {name}")))
    };
    match &task.origin {
        Origin::Own(package) => package.solutions.iter().filter_map(of_package).collect(),
        Origin::Course(problem) => {
            let files = [CPP_FILE, TEXTBOOK_FILE, "src/main.rs"].map(|it| problem.folder.join(it));
            files.into_iter().filter_map(of_course).collect()
        }
    }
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
