//! Reading a problem's id out of a file's or a folder's name.

use std::ops::Range;

use anyhow::{bail, Result};
use itertools::Itertools;

use common::catalogue::normalise_id;

const SHORTEST_NUMBER: usize = 3;

/// A place in a name that stands for a problem.
#[derive(Clone)]
struct Mention<'a> {
    id: &'a str,
    range: Range<usize>,
    /// The judge is named too: `hdu1429` and not `1429`, which may be a student's number.
    is_whole: bool,
}

fn mentions<'a>(name: &str, ids: &[&'a str]) -> Vec<Mention<'a>> {
    if let Some(id) = ids.iter().find(|id| normalise_id(id) == normalise_id(name)) {
        return vec![Mention { id, range: 0..name.len(), is_whole: true }];
    }
    let name = name.to_ascii_lowercase();
    let is_edge = |inner: Option<char>, outer: Option<char>| {
        let alike = |is: fn(&char) -> bool| inner.filter(is).and(outer.filter(is)).is_some();
        !alike(char::is_ascii_digit) && !alike(char::is_ascii_alphabetic)
    };
    let places = |word: &str| {
        let found = name.match_indices(word).map(|(start, word)| start..start + word.len());
        let stands_alone = |it: &Range<usize>| {
            is_edge(word.chars().next(), name[..it.start].chars().next_back())
                && is_edge(word.chars().next_back(), name[it.end..].chars().next())
        };
        found.filter(stands_alone).collect_vec()
    };
    let mut found = Vec::new();
    for &id in ids {
        let lowercase = id.to_ascii_lowercase();
        let (judge, number) = split(&lowercase);
        // A short number, as in `t1`, may be anything by itself.
        if number.len() < SHORTEST_NUMBER || judge.is_empty() {
            let is_whole = !judge.is_empty() && id.chars().count() > 1;
            let mention = |range| Mention { id, range, is_whole };
            found.extend(places(&lowercase).into_iter().map(mention));
            continue;
        }
        for range in places(number) {
            let before = name[..range.start].trim_end_matches(['-', '_', ' ']);
            let names =
                |judge: &str| judge.len() > 1 && before.ends_with(&judge.to_ascii_lowercase());
            if before.ends_with(judge) {
                let range = before.len() - judge.len()..range.end;
                found.push(Mention { id, range, is_whole: true });
            } else if !ids.iter().any(|other| names(split(other).0)) {
                found.push(Mention { id, range, is_whole: false });
            }
        }
    }
    found.sort_by_key(|mention| mention.range.start);
    found
}

/// The judge and the number.
fn split(id: &str) -> (&str, &str) {
    id.split_at(id.trim_end_matches(|it: char| it.is_ascii_digit()).len())
}

/// The problem of a file, from its own name and then its folders' names, the nearest first.
pub fn id_of<'a>(names: &[String], ids: &[&'a str]) -> Result<Option<&'a str>> {
    let mentioned = names.iter().map(|name| mentions(name, ids)).collect_vec();
    let Some(nearest) = mentioned.iter().position(|found| !found.is_empty()) else {
        return Ok(None);
    };
    let mut found = mentioned[nearest].clone();
    // A file in the folder of another problem may be either's. A folder of several tells nothing.
    let folder = mentioned.get(1).filter(|folder| nearest == 0 && folder.len() == 1);
    found.extend(folder.into_iter().flatten().cloned());
    let has_whole = found.iter().any(|it| it.is_whole);
    let candidates =
        found.iter().filter(|it| it.is_whole == has_whole).map(|it| it.id).unique().collect_vec();
    match candidates[..] {
        [only] => Ok(Some(only)),
        _ => bail!("its name may stand for {}", candidates.join(" or ")),
    }
}

/// What stands before and after the problem's id in a name, if it is there.
pub fn around_id<'a>(name: &'a str, id: &str) -> Option<(&'a str, &'a str)> {
    let found = mentions(name, &[id]);
    let Mention { range, .. } = found.iter().find(|it| it.is_whole).or(found.first())?;
    Some((&name[..range.start], &name[range.end..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const IDS: [&str; 5] = ["hdu1429", "hdu1885", "poj1885", "poj3322", "sudoku"];

    fn id(path: &str) -> Result<Option<&'static str>, String> {
        let names = path.split('/').rev().map(str::to_owned).collect_vec();
        id_of(&names, &IDS).map_err(|error| error.to_string())
    }

    #[test]
    fn an_id_is_found_however_students_write_it() {
        for path in [
            "hdu1429",
            "HDU-1429",
            "1429 keys",
            "张三hdu_1429",
            "p1429",
            "hdu1429/main",
            "1429/Li/a",
            "hdu1429/3322",
            "1429 and 3322/1429",
        ] {
            assert_eq!(id(path), Ok(Some("hdu1429")), "{path}");
        }
        assert_eq!(id("Sudoku"), Ok(Some("sudoku")));
    }

    #[test]
    fn another_number_or_judge_is_no_id() {
        for path in ["20241429", "poj1429", "main", "14290/a"] {
            assert_eq!(id(path), Ok(None), "{path}");
        }
    }

    #[test]
    fn two_readings_are_refused() {
        assert_eq!(id("1885"), Err("its name may stand for hdu1885 or poj1885".to_owned()));
        assert!(id("1429 3322").is_err());
        assert!(id("poj3322/hdu1429").is_err());
    }

    #[test]
    fn an_id_without_a_number_is_a_word_of_the_name() {
        assert_eq!(id("张三sudoku_v2"), Ok(Some("sudoku")));
        assert_eq!(id("Li/sudokus"), Ok(None));
    }
}
