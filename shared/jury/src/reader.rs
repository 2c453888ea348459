//! The validators' view of an input: tokens, each with its line.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Board;

/// A broken rule, with its line.
#[derive(Debug, PartialEq, Eq)]
pub struct Invalid(String);

impl Display for Invalid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Strict about values, and like the solvers indifferent to spacing and line ends.
pub struct Reader<'a> {
    rest: &'a str,
    line: usize,
}

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t'..='\r' | '\x1a')
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Reader { rest: text.trim_start_matches('\u{feff}'), line: 1 }
    }

    /// The next token, without taking it.
    pub(crate) fn peek(&self) -> Option<&'a str> {
        self.rest.split(is_separator).find(|token| !token.is_empty())
    }

    /// Any token. `what` names it in the error.
    pub fn token(&mut self, what: &str) -> Result<&'a str, Invalid> {
        let token = self.peek().ok_or_else(|| self.invalid(format!("{what} is missing")))?;
        let from_token = self.rest.trim_start_matches(is_separator);
        let gap = &self.rest[..self.rest.len() - from_token.len()];
        self.line += gap.matches('\n').count();
        self.rest = &from_token[token.len()..];
        Ok(token)
    }

    /// An integer within `bounds`.
    pub fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        what: &str,
        bounds: RangeInclusive<T>,
    ) -> Result<T, Invalid> {
        let token = self.token(what)?;
        token.parse().ok().filter(|number| bounds.contains(number)).ok_or_else(|| {
            let (least, most) = bounds.into_inner();
            self.mismatch(format!("{what} must be a number from {least} to {most}"), token)
        })
    }

    /// `count` integers within `bounds`.
    pub fn numbers<T: FromStr + PartialOrd + Display + Clone>(
        &mut self,
        what: &str,
        count: usize,
        bounds: RangeInclusive<T>,
    ) -> Result<Vec<T>, Invalid> {
        (0..count).map(|_| self.number(what, bounds.clone())).collect()
    }

    /// A token of `length` characters, all from `alphabet`.
    pub fn word(&mut self, what: &str, length: usize, alphabet: &str) -> Result<String, Invalid> {
        let token = self.token(what)?;
        if token.len() == length && token.chars().all(|letter| alphabet.contains(letter)) {
            return Ok(token.to_owned());
        }
        Err(self.mismatch(format!("{what} must be {length} characters out of {alphabet:?}"), token))
    }

    /// `height` words of `width` characters.
    pub fn board(&mut self, height: usize, width: usize, alphabet: &str) -> Result<Board, Invalid> {
        let row = |_| Ok(self.word("a row", width, alphabet)?.chars().collect());
        (0..height).map(row).collect::<Result<_, _>>().map(Board::from_rows)
    }

    /// `height` rows of `width` integers.
    pub fn number_board<T: FromStr + PartialOrd + Display + Clone>(
        &mut self,
        what: &str,
        height: usize,
        width: usize,
        bounds: RangeInclusive<T>,
    ) -> Result<Board<T>, Invalid> {
        let row = |_| self.numbers(what, width, bounds.clone());
        (0..height).map(row).collect::<Result<_, _>>().map(Board::from_rows)
    }

    /// Checks one of the statement's promises, such as "there must be exactly one start".
    pub fn require(&self, holds: bool, rule: impl Display) -> Result<(), Invalid> {
        holds.then_some(()).ok_or_else(|| self.invalid(rule))
    }

    /// The error that `rule` is broken at the line that was read last.
    pub fn invalid(&self, rule: impl Display) -> Invalid {
        Invalid(format!("line {}: {rule}", self.line))
    }

    pub(crate) fn mismatch(&self, rule: impl Display, token: &str) -> Invalid {
        let beginning: String = token.chars().take(40).collect();
        self.invalid(format!("{rule}, not {beginning:?}"))
    }
}
