//! Chooses short names.
//!
//! One word is replaced everywhere by one new word, so every name still means what it did, unless the word also
//! names something that is not the libraries' own. A word that might is pinned. Most methods keep their
//! names, since without types `a.push(b)` may be the standard library's.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::declarations::Declarations;
use crate::model::format_arguments;
use crate::text::{Kind, Source};

/// What is in scope without an import, and the keywords of two letters.
const RESERVED: &str = "_ bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    std core alloc drop size_of size_of_val align_of align_of_val AsMut AsRef Box Clone Copy Default \
    DoubleEndedIterator Drop Eq Err ExactSizeIterator Extend Fn FnMut FnOnce From FromIterator Future Into \
    IntoFuture IntoIterator Iterator None Ok Option Ord PartialEq PartialOrd Result Send Sized Some String \
    Sync ToOwned ToString TryFrom TryInto Unpin Vec as do fn if in";

/// The standard library's public fields, each with a type that has it.
const STANDARD_FIELDS: [(&str, &str); 5] = [
    ("start", "Range"),
    ("end", "Range"),
    ("status", "Output"),
    ("stdout", "Output"),
    ("stderr", "Output"),
];

pub struct ShortNames<'a> {
    source: &'a Source,
    declarations: &'a Declarations,
    /// The members whose every use is known to be of the libraries' own.
    own_members: BTreeSet<&'a str>,
    short: BTreeMap<&'a str, String>,
}

impl<'a> ShortNames<'a> {
    pub fn new(program: &Source, source: &'a Source, declarations: &'a Declarations) -> Self {
        let own_members = own_members(program, source, declarations);
        let mut names = Self { source, declarations, own_members, short: BTreeMap::new() };
        if shows_names(program) || shows_names(source) || imports_unknown_names(source) {
            return names;
        }
        let mut pinned: BTreeSet<&str> = RESERVED.split(' ').collect();
        pinned.extend(words(program).filter(|&word| declarations.public.contains(word)));
        pinned.extend(declarations.members.intersection(&declarations.items).map(String::as_str));
        let mut counts = BTreeMap::new();
        for index in 0..source.tokens.len() {
            pinned.extend(names.pinned_at(index));
            if names.is_own(index) {
                *counts.entry(source.at(index)).or_insert(0) += 1;
            }
        }

        let taken: BTreeSet<&str> =
            words(program).chain(words(source)).chain(pinned.clone()).collect();
        let free = (0..).map(short_name).filter(|name| !taken.contains(name.as_str()));
        let mut long: Vec<_> = counts
            .into_iter()
            .filter(|(word, _)| word.len() > 2 && !pinned.contains(word))
            .collect();
        long.sort_by_key(|&(_, count)| Reverse(count));
        names.short = long.into_iter().map(|(word, _)| word).zip(free).collect();
        names
    }

    /// The text to print for the token at `index`.
    pub fn at(&self, index: usize) -> &str {
        let word = self.source.at(index);
        self.short.get(word).filter(|_| self.is_own(index)).map_or(word, String::as_str)
    }

    /// Whether the token names something that the libraries declare, unless its word is pinned.
    fn is_own(&self, index: usize) -> bool {
        let (source, word) = (self.source, self.source.at(index));
        if source.before(index) == "'" || source.macro_arguments(index).is_some() {
            false
        } else if may_name_a_member(source, index) {
            self.own_members.contains(word)
                || (source.before(index) != "." && self.declarations.items.contains(word))
        } else {
            self.declarations.items.contains(word)
                || (self.declarations.values.contains(word) && source.at(index + 1) != "::")
        }
    }

    /// The words that must stay because of the token at `index`.
    fn pinned_at(&self, index: usize) -> Vec<&'a str> {
        let source = self.source;
        let (word, before) = (source.at(index), source.before(index));
        let up_to = |last: usize| (index..=last).map(|index| source.at(index)).collect();
        if source.tokens[index].kind == Kind::Literal {
            return format_arguments(word).collect();
        }
        if let Some(attribute) = source.attribute(index) {
            return up_to(attribute.last);
        }
        if word == "cfg" || self.declarations.macros.contains(word) {
            // What a macro makes of a word is not known.
            let body = if before == "!" { Some(index + 1) } else { source.macro_arguments(index) };
            return up_to(body.map_or(index, |opening| source.tokens[opening].last));
        }
        if let Some(last) = standard_import(source, index) {
            return up_to(last);
        }
        let fields = STANDARD_FIELDS.iter().filter(|&&(field, owner)| {
            (word == field && before == "." && !may_name_a_member(source, index))
                || (word.starts_with(owner) && source.at(index + 1) == "{")
        });
        let parent = source.at(index.wrapping_sub(2));
        let is_in_own_container = matches!(parent, "crate" | "self" | "super")
            || (self.declarations.containers.contains(parent)
                && !is_standard(source.at(path_start(source, index))));
        // As in `T::Output` and `Add<Output = T>`.
        let is_foreign = (before == "::" && !is_in_own_container)
            || (matches!(before, "<" | ",") && source.at(index + 1) == "=");
        let item = (is_foreign && self.declarations.items.contains(word)).then_some(word);
        fields.map(|&(field, _)| field).chain(item).collect()
    }
}

fn may_name_a_member(source: &Source, index: usize) -> bool {
    match source.before(index) {
        "." => matches!(source.at(index + 1), "(" | "::"),
        before => matches!(before, "::" | "fn"),
    }
}

/// The functions of inherent `impl`s that are only ever used on `self`, `Self` or a type that has them.
fn own_members<'a>(
    program: &Source,
    source: &'a Source,
    declarations: &Declarations,
) -> BTreeSet<&'a str> {
    let is_known = |index: usize| {
        let here = || declarations.owner_at(source.start(index));
        let owner = match (source.at(index.wrapping_sub(2)), source.before(index)) {
            (_, "fn") | ("self", ".") | ("Self", "::") => here(),
            (owner, "::") => Some(owner),
            _ => None,
        };
        owner.is_some_and(|owner| declarations.has_function(owner, source.at(index)))
    };
    let uses = (0..source.tokens.len()).filter(|&index| may_name_a_member(source, index));
    let (known, unknown): (Vec<_>, Vec<_>) = uses.partition(|&index| is_known(index));
    let doubtful: BTreeSet<&str> =
        unknown.into_iter().map(|index| source.at(index)).chain(words(program)).collect();
    known
        .into_iter()
        .map(|index| source.at(index))
        .filter(|word| !doubtful.contains(word))
        .collect()
}

fn words(source: &Source) -> impl Iterator<Item = &str> {
    (0..source.tokens.len()).flat_map(|index| match source.tokens[index].kind {
        Kind::Literal => format_arguments(source.at(index)).collect(),
        _ => vec![source.at(index)],
    })
}

fn is_standard(word: &str) -> bool {
    matches!(word, "std" | "core" | "alloc")
}

fn path_start(source: &Source, mut index: usize) -> usize {
    while source.continues_path(index) {
        index -= 2;
    }
    index
}

/// If a `use` of the standard library starts at `index`, its last token.
fn standard_import(source: &Source, index: usize) -> Option<usize> {
    if source.at(index) != "use" {
        return None;
    }
    let last = (index..source.tokens.len()).find(|&index| source.at(index) == ";")?;
    (index..last).any(|index| is_standard(source.at(index))).then_some(last)
}

fn imports_unknown_names(source: &Source) -> bool {
    (0..source.tokens.len()).any(|first| {
        standard_import(source, first)
            .is_some_and(|last| source.holds(&source.span(first, last), &["*"]))
    })
}

/// Whether the code may reach a derived `Debug`, which prints the names of types and fields.
fn shows_names(source: &Source) -> bool {
    (0..source.tokens.len()).any(|index| {
        let token = source.at(index);
        // A format may have spaces before its brace, or be cut in two by `concat!`.
        let after_marks = || token.split('?').skip(1).map(str::trim_start);
        let is_format = token.contains(':') && after_marks().any(|it| it.starts_with(['}', '"']));
        let is_direct_call =
            token == "fmt" && source.at(index + 1) == "(" && source.before(index) != "fn";
        is_format || is_direct_call
    })
}

fn short_name(rank: usize) -> String {
    const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let (rest, last) = (rank / LETTERS.len(), char::from(LETTERS[rank % LETTERS.len()]));
    format!("{}{last}", rest.checked_sub(1).map(short_name).unwrap_or_default())
}
