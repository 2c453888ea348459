//! What a piece of code may refer to. Without types this is a superset, which costs only bytes.

use std::collections::BTreeSet;

use crate::text::{Kind, Source, Span};

pub type Path = Vec<String>;

pub fn path_of(path: &syn::Path) -> Path {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

#[derive(Default)]
pub struct Mentions {
    pub paths: BTreeSet<Path>,
    /// Called as `value.name()`.
    pub methods: BTreeSet<String>,
    /// Reached through a type that is not a plain path, as in `<T>::name` or `Grid::<u8>::name`.
    pub associated: BTreeSet<String>,
    /// Called as `name!`.
    pub macros: BTreeSet<String>,
    /// Functions, constants and aliases defined here. If that is in an `impl`, its trait must keep them.
    pub defined: BTreeSet<String>,
    /// The paths in the headers of `impl` blocks.
    pub implemented: BTreeSet<Path>,
    /// A string here may be a format.
    pub has_placeholder: bool,
}

impl Mentions {
    pub fn of(source: &Source, span: &Span) -> Self {
        Self::outside(source, span, &[])
    }

    pub fn outside(source: &Source, span: &Span, skipped: &[&Span]) -> Self {
        let is_skipped =
            |index: usize| skipped.iter().any(|part| part.contains(&source.start(index)));
        let mut mentions = Self::default();
        let mut in_impl_header = false;
        for index in source.indices(span).filter(|&index| !is_skipped(index)) {
            let text = source.at(index);
            in_impl_header = text == "impl" || (in_impl_header && text != "{");
            match source.tokens[index].kind {
                Kind::Word if !source.continues_path(index) => {
                    mentions.add_word(source, index, in_impl_header)
                }
                Kind::Literal => {
                    mentions.has_placeholder |= text.contains('{');
                    mentions.paths.extend(format_arguments(text).map(|name| vec![name.to_owned()]))
                }
                _ => {}
            }
        }
        mentions
    }

    fn add_word(&mut self, source: &Source, index: usize, in_impl_header: bool) {
        let (mut path, mut last) = (vec![source.at(index).to_owned()], index);
        while source.at(last + 1) == "::" && source.is_word(last + 2) {
            last += 2;
            path.push(source.at(last).to_owned());
        }
        let (word, next) = (source.at(index), source.at(last + 1));
        match source.before(index) {
            "." if matches!(next, "(" | "::") => drop(self.methods.insert(word.to_owned())),
            "." | "'" => {}
            "$" if word != "crate" => self.associated.extend(path.into_iter().skip(1)),
            "fn" | "type" => drop(self.defined.insert(word.to_owned())),
            "const" if next == ":" => drop(self.defined.insert(word.to_owned())),
            // A field, a parameter or a variable.
            _ if next == ":" && path.len() == 1 && word.starts_with(char::is_lowercase) => {}
            before => {
                if before == "::" {
                    self.associated.insert(word.to_owned());
                }
                if next == "!" {
                    self.macros.insert(source.at(last).to_owned());
                }
                if in_impl_header {
                    self.implemented.insert(path.clone());
                }
                self.paths.insert(path);
            }
        }
    }

    /// Every name that could be a method or another member of a trait.
    pub fn members(&self) -> impl Iterator<Item = &String> {
        let tails = self.paths.iter().flat_map(|path| &path[1..]);
        self.methods.iter().chain(&self.associated).chain(tails)
    }
}

/// A format string can name a constant, as in `"{LIMIT}"` or `"{:WIDTH$}"`.
pub fn format_arguments(literal: &str) -> impl Iterator<Item = &str> {
    let placeholders = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    placeholders
        .flat_map(|inside| inside.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .filter(|name| !name.is_empty())
}
