//! The scanner's characters and rows of them.

use super::error::Quoted;
use super::input::is_separator;
use super::{Error, Input, Print, Result};

/// The bytes that one vector instruction compares.
const LANES: usize = 16;

/// The characters that a row may hold.
pub(super) struct Alphabet {
    letters: &'static str,
    is_foreign: [bool; 256],
}

impl Alphabet {
    #[cold]
    pub(super) fn new(letters: &'static str) -> Self {
        let mut is_foreign = [true; 256];
        letters.bytes().for_each(|byte| is_foreign[usize::from(byte)] = false);
        Alphabet { letters, is_foreign }
    }

    #[inline]
    fn spells(&self, mut row: &[u8]) -> bool {
        let mut has_foreign = false;
        // Comparisons vectorise and look-ups do not.
        if let [one, other] = *self.letters.as_bytes() {
            let (blocks, rest) = row.split_at(row.len() / LANES * LANES);
            has_foreign =
                blocks.iter().fold(false, |any, &byte| any | (byte != one) & (byte != other));
            row = rest;
        }
        !row.iter().fold(has_foreign, |any, &byte| any | self.is_foreign[usize::from(byte)])
    }
}

impl Input {
    /// Reads a token of exactly `width` characters, all from `alphabet`.
    ///
    /// If the alphabet holds a space, it reads the next [`line`](Self::line) that is not empty. A
    /// short one is filled up with spaces, since editors remove those at the end of a line.
    ///
    /// # Errors
    /// If the input is at its end, or the row has another length or character.
    pub fn row(&mut self, width: usize, alphabet: &'static str) -> Result<&[u8]> {
        if !std::ptr::eq(alphabet, self.alphabet.letters) {
            self.alphabet = Alphabet::new(alphabet);
        }
        if !self.alphabet.is_foreign[usize::from(b' ')] {
            return self.row_with_spaces(width);
        }
        self.skip_separators()?;
        let (start, end) = (self.position, self.position.saturating_add(width));
        let is_whole = end < self.whole && is_separator(self.buffer[end]);
        if is_whole && self.alphabet.spells(&self.buffer[start..end]) {
            self.position = end;
            return Ok(&self.buffer[start..end]);
        }
        let start = self.take_token()?;
        Err(self.bad_row(width, &self.buffer[start..self.position]))
    }

    /// Reads one character from `alphabet`. Characters may be separated or run together.
    ///
    /// # Errors
    /// If the input is at its end, or the character is another.
    pub fn character(&mut self, alphabet: &'static str) -> Result<u8> {
        if !self.is_at_end()? && alphabet.as_bytes().contains(&self.buffer[self.position]) {
            self.position += 1;
            return Ok(self.buffer[self.position - 1]);
        }
        let start = self.take_token()?;
        let expected: [&dyn Print; 2] = [&"a character out of ", &Quoted(alphabet.as_bytes())];
        Err(self.bad_token(&expected, start))
    }

    #[inline(never)]
    fn row_with_spaces(&mut self, width: usize) -> Result<&[u8]> {
        let mut row = Vec::new();
        while row.is_empty() {
            row = self.line_bytes()?.ok_or_else(|| self.bad_row(width, &[]))?;
        }
        // Blanks that do not fit are no part of the row: first those after it, then those before.
        while row.len() > width && is_separator(row[row.len() - 1]) {
            row.pop();
        }
        let indent = row.iter().take_while(|&&byte| is_separator(byte)).count();
        if row.len() == indent + width {
            row.drain(..indent);
        }
        if row.len() > width || !self.alphabet.spells(&row) {
            return Err(self.bad_row(width, &row));
        }
        row.resize(width, b' ');
        self.spaced_row = row;
        Ok(&self.spaced_row)
    }

    #[cold]
    fn bad_row(&self, width: usize, found: &[u8]) -> Error {
        let alphabet = Quoted(self.alphabet.letters.as_bytes());
        let expected: [&dyn Print; 3] = [&width, &" characters out of ", &alphabet];
        self.error(expected, Quoted(found))
    }
}
