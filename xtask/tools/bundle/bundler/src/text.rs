//! Source text with its tokens. Paths are read from tokens, so that those in macro arguments count too.

use std::cmp::Reverse;
use std::ops::Range;

use anyhow::{anyhow, Result};
use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::spanned::Spanned;

/// Byte positions in a text.
pub type Span = Range<usize>;

pub fn span_of(node: &(impl Spanned + ?Sized)) -> Span {
    node.span().byte_range()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A name or a keyword.
    Word,
    Literal,
    /// Punctuation or a bracket. `::` and `..` are one symbol each.
    Symbol,
}

pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// For an opening bracket, the index of the closing one. Otherwise the token's own index.
    pub last: usize,
}

pub struct Source {
    pub text: String,
    /// Doc comments are not tokens here: like other comments, they lie between them.
    pub tokens: Vec<Token>,
}

impl Source {
    pub fn parse(text: String) -> Result<(Self, syn::File)> {
        let located = |error: syn::Error| anyhow!("line {}: {error}", error.span().start().line);
        let stream: TokenStream = text.parse().map_err(syn::Error::from).map_err(located)?;
        let mut source = Self { text, tokens: Vec::new() };
        source.add_tokens(stream.clone());
        Ok((source, syn::parse2(stream).map_err(located)?))
    }

    fn add_tokens(&mut self, stream: TokenStream) {
        let mut trees = stream.into_iter().peekable();
        while let Some(tree) = trees.next() {
            let mut span = tree.span().byte_range();
            let text = &self.text[span.clone()];
            if text.starts_with("//") || text.starts_with("/*") {
                continue;
            }
            match tree {
                TokenTree::Ident(_) => self.add(Kind::Word, span),
                TokenTree::Literal(_) => self.add(Kind::Literal, span),
                TokenTree::Punct(first) => {
                    let doubles =
                        first.spacing() == Spacing::Joint && matches!(first.as_char(), ':' | '.');
                    let is_same = |next: &TokenTree| matches!(next, TokenTree::Punct(next) if next.as_char() == first.as_char());
                    span.end += usize::from(doubles && trees.next_if(is_same).is_some());
                    self.add(Kind::Symbol, span);
                }
                TokenTree::Group(group) => {
                    let opening = self.tokens.len();
                    self.add(Kind::Symbol, group.span_open().byte_range());
                    self.add_tokens(group.stream());
                    self.tokens[opening].last = self.tokens.len();
                    self.add(Kind::Symbol, group.span_close().byte_range());
                }
            }
        }
    }

    fn add(&mut self, kind: Kind, span: Span) {
        self.tokens.push(Token { kind, span, last: self.tokens.len() });
    }

    /// The text of the token at `index`, or nothing if there is none.
    pub fn at(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &self.text[token.span.clone()])
    }

    pub fn before(&self, index: usize) -> &str {
        self.at(index.wrapping_sub(1))
    }

    /// The first byte of the token at `index`.
    pub fn start(&self, index: usize) -> usize {
        self.tokens[index].span.start
    }

    pub fn is_word(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == Kind::Word)
    }

    /// The indices of the tokens that start in `span`.
    pub fn indices(&self, span: &Span) -> Range<usize> {
        let index_at = |position| self.tokens.partition_point(|token| token.span.start < position);
        index_at(span.start)..index_at(span.end)
    }

    /// Whether `span` holds these tokens in a row.
    pub fn holds(&self, span: &Span, words: &[&str]) -> bool {
        self.indices(span).any(|index| self.has_at(index, words))
    }

    /// Whether these tokens start at `first`.
    pub fn has_at(&self, first: usize, words: &[&str]) -> bool {
        (first..).zip(words).all(|(index, &word)| self.at(index) == word)
    }

    /// From the token at `first` to that at `last`.
    pub fn span(&self, first: usize, last: usize) -> Span {
        self.start(first)..self.tokens[last].span.end
    }

    /// If the word at `index` calls a macro, the index of the opening bracket.
    pub fn macro_arguments(&self, index: usize) -> Option<usize> {
        let is_call = self.at(index + 1) == "!" && matches!(self.at(index + 2), "(" | "[" | "{");
        is_call.then_some(index + 2)
    }

    /// The attribute that starts at `index`, if one does.
    pub fn attribute(&self, index: usize) -> Option<Attribute> {
        let bracket = index + 1 + usize::from(self.at(index + 1) == "!");
        (self.at(index) == "#" && self.at(bracket) == "[")
            .then(|| Attribute { name: bracket + 1, last: self.tokens[bracket].last })
    }

    /// Whether the word at `index` continues a path, as `b` does in `a::b` but not in `use ::b`.
    pub fn continues_path(&self, index: usize) -> bool {
        const BEFORE_A_PATH: [&str; 14] = [
            "as", "const", "dyn", "else", "for", "if", "impl", "in", "let", "match", "mut",
            "return", "use", "while",
        ];
        let earlier = index.wrapping_sub(2);
        self.before(index) == "::"
            && self.is_word(earlier)
            && !BEFORE_A_PATH.contains(&self.at(earlier))
    }
}

/// Token indices.
pub struct Attribute {
    pub name: usize,
    pub last: usize,
}

pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub fn insertion(position: usize, text: &str) -> Self {
        Self { span: position..position, text: text.to_owned() }
    }

    pub fn removal(span: Span) -> Self {
        Self { span, text: String::new() }
    }
}

/// An edit that starts inside another is dropped.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.span.start, !edit.span.is_empty(), Reverse(edit.span.end)));
    let (mut edited, mut position) = (String::new(), 0);
    for edit in edits {
        if edit.span.start >= position {
            edited += &text[position..edit.span.start];
            edited += &edit.text;
            position = edit.span.end;
        }
    }
    edited + &text[position..]
}
