//! Makes the libraries of a bundle about 40% shorter: short names, and no space that is not needed.

mod declarations;
mod names;

use anyhow::{Context, Result};

use self::declarations::Declarations;
use self::names::ShortNames;
use crate::text::{Kind, Source};

/// A line breaks at the first space after this many bytes, which costs nothing.
const LINE_WIDTH: usize = 160;

/// Symbols that would be read as one if they touched.
const JOINING: [&str; 27] = [
    "&&", "||", "<<", ">>", "->", "=>", "<-", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=",
    "^=", "&=", "|=", "::", "..", ".=", "//", "/*", "##", "#\"", "''",
];

/// Each library's text, shortened. The names that `program` may use stay.
pub fn minify(program: &str, libraries: &[String]) -> Result<Vec<String>> {
    let parse = |text: &str| Source::parse(text.to_owned()).context("the bundle is not Rust");
    let mut declarations = Declarations::default();
    let mut sources = Vec::new();
    for library in libraries {
        let (source, file) = parse(library)?;
        declarations.add(&file);
        sources.push(source);
    }
    let names = ShortNames::new(&parse(program)?.0, &sources, &declarations);
    Ok(sources.iter().map(|source| print(source, &names)).collect())
}

fn print(source: &Source, names: &ShortNames) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for index in 0..source.tokens.len() {
        let token = names.at(source, index);
        if index > 0 && needs_space(source, index) {
            if text.len() - line_start < LINE_WIDTH {
                text.push(' ');
            } else {
                text.push('\n');
                line_start = text.len();
            }
        }
        text += token;
    }
    text + "\n"
}

/// Whether the token at `index` must stay apart from the one before.
fn needs_space(source: &Source, index: usize) -> bool {
    let (left, right) = (&source.tokens[index - 1], &source.tokens[index]);
    if left.span.end == right.span.start {
        return false;
    }
    let (before, token) = (source.before(index), source.at(index));
    if left.kind == Kind::Symbol {
        let joins = |pair: &&str| before.ends_with(&pair[..1]) && token.starts_with(&pair[1..]);
        JOINING.iter().any(joins)
    } else {
        // A word would become a prefix, as in `b'a'`, and `1 .0` a float.
        right.kind != Kind::Symbol
            || matches!(token, "'" | "#")
            || (left.kind == Kind::Literal && token.starts_with('.'))
    }
}
