//! A problem's `textbook.cpp`, whose comments are written in both languages.
//!
//! A comment that has a Chinese character is Chinese, and any other with a word in it is English. The
//! two stand on lines of their own, or on one line as `// English // Chinese`.

use anyhow::Result;
use common::built_in;
use common::catalogue::{Problem, CPP_FILE};
use common::language::Language;
use itertools::Itertools;

const MARK: &str = "// ";

/// The program with its comments in one language, if the problem has one.
pub fn source(problem: &Problem, language: Language) -> Result<Option<String>> {
    let path = problem.folder.join(CPP_FILE);
    let text = built_in::files_in(&problem.folder).contains(&path).then(|| built_in::read(&path));
    Ok(text.transpose()?.map(|text| with_comments_in(language, &text)))
}

/// A program whose comments are all in one language keeps them.
fn with_comments_in(language: Language, text: &str) -> String {
    let comments = || text.lines().flat_map(|line| line.split(MARK).skip(1));
    if !Language::ALL.iter().all(|&it| comments().any(|comment| language_of(comment) == Some(it))) {
        return text.to_owned();
    }
    let lines = text.lines().filter_map(|line| {
        let parts = line.split(MARK).enumerate();
        let kept =
            parts.filter(|&(place, it)| place == 0 || language_of(it) != Some(language.other()));
        let kept = kept.map(|(_, part)| part).join(MARK).trim_end().to_owned();
        (!kept.is_empty() || !line.contains(MARK)).then_some(kept + "\n")
    });
    lines.collect()
}

/// A diagram has none.
fn language_of(comment: &str) -> Option<Language> {
    if comment.contains(|it| ('\u{4e00}'..='\u{9fff}').contains(&it)) {
        return Some(Language::Chinese);
    }
    comment.contains(|it: char| it.is_ascii_lowercase()).then_some(Language::English)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_reader_gets_the_comments_of_one_language() {
        let text = "// A grid.\n// 网格。\n// 0 1  U U\n\nint n; // Rows. // 行数 n。\n";
        let english = "// A grid.\n// 0 1  U U\n\nint n; // Rows.\n";
        assert_eq!(with_comments_in(Language::English, text), english);
        let chinese = "// 网格。\n// 0 1  U U\n\nint n; // 行数 n。\n";
        assert_eq!(with_comments_in(Language::Chinese, text), chinese);
        assert_eq!(with_comments_in(Language::Chinese, english), english);
    }
}
