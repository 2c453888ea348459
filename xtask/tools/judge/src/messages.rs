//! Messages in Chinese, for the terminal and the page alike.
//!
//! The code and all stored records are in English, and a message is translated just before it is
//! shown. The files in `messages/` are the catalogue, with an entry on each line:
//!
//! ```text
//! Shrunk from {} to {}. => 数据已从 {}缩小到 {} 行。
//! ```
//!
//! - `{}` stands for another message, which is translated too, or for something without words, such as
//!   a number. `{!}` stands for any text, such as a user's, which stays as it is.
//! - On the right, each `{}` is the next of these, and `{2}` is the second.
//! - `case(s)` is `case` or `cases`.
//!
//! An entry without holes goes first. Otherwise a line is taken a sentence at a time, or by the first
//! entry that fits, or a clause at a time. What is not in the catalogue stays in English.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::LazyLock;

use itertools::Itertools;

const FILES: [&str; 4] = [
    include_str!("../messages/judge.zh.txt"),
    if cfg!(target_family = "wasm") { "" } else { include_str!("../messages/commands.zh.txt") },
    include_str!("../messages/problems.zh.txt"),
    include_str!("../messages/tests.zh.txt"),
];
/// These come last, as they fit the most.
const JOINED: &str = "{}: {} => {}：{}\n{}; {} => {}；{}\n{}, {} => {}，{}\n{!}: {} => {}：{}";
/// A longer line is a list of values, and trying all ways to cut it would take long.
const LONGEST_LINE: usize = 600;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::parse);
static IS_CHINESE: AtomicBool = AtomicBool::new(false);

#[derive(Default)]
struct Catalogue {
    phrases: HashMap<String, &'static str>,
    templates: Vec<Template>,
}

struct Template {
    /// The text before the first hole.
    start: String,
    holes: Vec<Hole>,
    chinese: &'static str,
}

struct Hole {
    is_verbatim: bool,
    /// The text up to the next hole.
    after: String,
}

/// What has been found for the parts of one line.
type Memo<'a> = HashMap<&'a str, Option<String>>;

/// Sets the language of [`translate`] for the whole process.
pub fn use_chinese(is_chinese: bool) {
    IS_CHINESE.store(is_chinese, Ordering::Relaxed);
}

pub fn is_chinese() -> bool {
    IS_CHINESE.load(Ordering::Relaxed)
}

/// A message in the reader's language.
pub fn translate(message: &str) -> String {
    if is_chinese() {
        chinese(message)
    } else {
        message.to_owned()
    }
}

/// Indented lines after a colon are quoted from a program, and stay as they are.
pub fn chinese(message: &str) -> String {
    let mut is_quoted = false;
    let mut lines = message.split('\n').map(|line| {
        let text = line.trim_start();
        let indent = &line[..line.len() - text.len()];
        is_quoted &= !indent.is_empty();
        if is_quoted || text.len() > LONGEST_LINE {
            return line.to_owned();
        }
        is_quoted = text.ends_with(':');
        let found = CATALOGUE.find(text.trim_end(), &mut Memo::new());
        found.map_or(line.to_owned(), |found| format!("{indent}{found}"))
    });
    lines.join("\n")
}

impl Catalogue {
    fn parse() -> Self {
        let mut catalogue = Self::default();
        let lines = FILES.into_iter().chain([JOINED]).flat_map(str::lines);
        for line in lines.filter(|line| !line.is_empty() && !line.starts_with("//")) {
            let (english, chinese) = line.split_once(" => ").expect("an entry has two sides");
            let [one, several] = [["", ""], ["s", "es"]]
                .map(|[short, long]| english.replace("(s)", short).replace("(es)", long));
            for english in [english.to_owned(), one, several].into_iter().dedup() {
                catalogue.add(english, chinese);
            }
        }
        catalogue
    }

    fn add(&mut self, english: String, chinese: &'static str) {
        let Some((start, rest)) = english.split_once('{') else {
            self.phrases.insert(english, chinese);
            return;
        };
        let hole = |text: &str| Hole {
            is_verbatim: text.starts_with('!'),
            after: text.split_once('}').expect("a hole is closed").1.to_owned(),
        };
        let holes = rest.split('{').map(hole).collect();
        self.templates.push(Template { start: start.to_owned(), holes, chinese });
    }

    fn find<'a>(&self, text: &'a str, memo: &mut Memo<'a>) -> Option<String> {
        if let Some(phrase) = self.phrases.get(text).copied().or((!has_word(text)).then_some(text))
        {
            return Some(phrase.to_owned());
        }
        if let Some(known) = memo.get(text) {
            return known.clone();
        }
        let mut ends =
            text.match_indices(". ").map(|(end, _)| end).filter(|&end| has_word(&text[end..]));
        let by_sentences = ends.find_map(|end| {
            Some(self.find(&text[..=end], memo)? + &self.find(&text[end + 2..], memo)?)
        });
        let found = by_sentences.or_else(|| {
            self.templates.iter().find_map(|template| {
                let parts =
                    self.fill(&template.holes, text.strip_prefix(&template.start)?, memo)?;
                Some(substitute(template.chinese, &parts))
            })
        });
        memo.insert(text, found.clone());
        found
    }

    /// What goes into each hole, if the text fits them.
    fn fill<'a>(&self, holes: &[Hole], text: &'a str, memo: &mut Memo<'a>) -> Option<Vec<String>> {
        let (Hole { is_verbatim, after }, others) = holes.split_first()?;
        let content = |text: &'a str, memo: &mut Memo<'a>| match is_verbatim {
            true => Some(text.to_owned()),
            false => self.find(text, memo),
        };
        if others.is_empty() {
            return Some(vec![content(text.strip_suffix(after)?, memo)?]);
        }
        text.match_indices(after).find_map(|(end, _)| {
            let first = content(&text[..end], memo)?;
            Some([vec![first], self.fill(others, &text[end + after.len()..], memo)?].concat())
        })
    }
}

fn has_word(text: &str) -> bool {
    text.bytes().tuple_windows().any(|(a, b)| a.is_ascii_alphabetic() && b.is_ascii_lowercase())
}

fn substitute(chinese: &str, parts: &[String]) -> String {
    let mut pieces = chinese.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.zip(1..).fold(start, |text, (piece, next)| {
        let (number, after) = piece.split_once('}').expect("a hole is closed");
        text + &parts[number.parse().unwrap_or(next) - 1] + after
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_of_a_message_are_translated_too() {
        assert_eq!(chinese("Shrunk from 12 lines to 3."), "数据已从 12 行缩小到 3 行。");
        assert_eq!(chinese("  2 of colour 5 at 0 1"), "  消去 (0, 1) 处 2 个 5 号色");
        assert_eq!(
            chinese("The stride is 3. Burrow 1 is permanent."),
            "步长是 3。洞穴 1 是永久洞穴。"
        );
    }

    #[test]
    fn a_hole_does_not_swallow_the_next_sentence() {
        let two = "Fewest different digits: 1. Sets of that size with a multiple: 4.";
        assert_eq!(chinese(two), "最少要用 1 种数字。能组成倍数的选法有 4 种。");
    }

    #[test]
    fn a_programs_text_and_an_unknown_message_stay_as_they_are() {
        assert_eq!(chinese("line 1: expected  impossible"), "第 1 行 应为：impossible");
        let crash = chinese("it exited with status 3; on standard error:\n  north");
        assert!(crash.starts_with("程序的返回值是 3") && crash.ends_with("\n  north"), "{crash}");
        let unknown = "a line, ".repeat(70);
        assert_eq!(chinese(&unknown), unknown);
    }

    #[test]
    fn each_hole_on_the_right_has_one_on_the_left() {
        for Template { holes, chinese, .. } in &CATALOGUE.templates {
            assert!(!substitute(chinese, &vec![String::new(); holes.len()]).contains('{'));
        }
    }
}
