//! The streaming scanner: its window, tokens and line numbers.

use super::error::Quoted;
use super::rows::Alphabet;
use super::{platform, Error, Print, Result};
use crate::words::{leading_visible, word_at};

/// The bytes that are held at once. Only a longer token makes the window grow.
const WINDOW: usize = 1 << 15;
/// The window until a read has filled it, so that a small input touches little memory.
const FIRST_WINDOW: usize = 1 << 13;
const LARGEST_WINDOW: usize = 1 << 24;
const LONGEST_INDENT: usize = 1 << 20;
/// Room after the text for a closing line end, and for reading a whole word at any place.
const SLACK: usize = 128;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
pub(super) const CTRL_Z: u8 = 0x1a;

/// A stream of tokens that knows its line number. A token must be shorter than 16 MiB.
///
/// ```
/// use gridkit::io::Input;
///
/// let mut input = Input::from_text("3\n.#.\n.#\n");
/// let width = input.number("the width", 1..=20)?;
/// assert_eq!(input.row(width, ".#")?, b".#.");
/// assert_eq!(
///     input.row(width, ".#").unwrap_err().to_string(),
///     r#"line 3: expected 3 characters out of ".#", found ".#""#
/// );
/// # Ok::<(), gridkit::io::Error>(())
/// ```
pub struct Input {
    /// The window: `position <= whole <= filled`. Every token before `whole` is followed by
    /// a separator there, so none needs a refill half way.
    pub(super) buffer: Vec<u8>,
    pub(super) position: usize,
    pub(super) whole: usize,
    filled: usize,
    pub(super) is_exhausted: bool,
    is_at_first_byte: bool,
    /// Lines are counted a window at a time, which keeps counting out of the token loops.
    lines_before_window: u64,
    /// The line of the last token before the window.
    last_token_line: u64,
    /// If the window begins before the first token of a line: that line's blanks before the window.
    pub(super) indent_before_window: Option<Vec<u8>>,
    /// The alphabet of the last row.
    pub(super) alphabet: Alphabet,
    /// The last row, if its alphabet holds a space.
    pub(super) spaced_row: Vec<u8>,
}

#[inline]
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | CTRL_Z)
}

fn count_lines(text: &[u8]) -> u64 {
    // Byte-wide sums vectorise, and 240 of them cannot overflow.
    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.chunks(240).map(|chunk| u64::from(in_chunk(chunk))).sum()
}

impl Input {
    pub(super) fn from_stdin() -> Self {
        Self::with_window(FIRST_WINDOW)
    }

    /// Reads from a string, for tests and examples.
    pub fn from_text(text: &str) -> Self {
        let mut input = Self::with_window(text.len());
        input.buffer[..text.len()].copy_from_slice(text.as_bytes());
        input.filled = text.len();
        input.close();
        input.blank_byte_order_mark();
        input
    }

    fn with_window(size: usize) -> Self {
        Input {
            buffer: vec![0; size + SLACK],
            position: 0,
            whole: 0,
            filled: 0,
            is_exhausted: false,
            is_at_first_byte: true,
            lines_before_window: 0,
            last_token_line: 1,
            indent_before_window: Some(Vec::new()),
            alphabet: Alphabet::new(""),
            spaced_row: Vec::new(),
        }
    }

    /// Reads a token and converts it with `parse`. `what` is what the error says was expected.
    ///
    /// # Errors
    /// If the input is at its end, or `parse` gives `None`.
    #[inline]
    pub fn token<T>(&mut self, what: &str, parse: impl FnOnce(&[u8]) -> Option<T>) -> Result<T> {
        let start = self.take_token()?;
        let token = &self.buffer[start..self.position];
        let value = if token.is_empty() { None } else { parse(token) };
        value.ok_or_else(|| self.bad_token(&what, start))
    }

    /// An error at the line that was read last, for a rule that no single token breaks.
    #[cold]
    pub fn error(&self, expected: impl Print, found: impl Print) -> Error {
        Error::new(self.line_number(), &expected, &found)
    }

    /// Checks a rule that no single token breaks.
    ///
    /// # Errors
    /// Unless `holds`, with what was `expected` and what was `found`.
    #[inline]
    pub fn require(&self, holds: bool, expected: &str, found: &str) -> Result<()> {
        if holds {
            Ok(())
        } else {
            Err(self.error(expected, found))
        }
    }

    /// Whether no token is left.
    ///
    /// # Errors
    /// If standard input cannot be read.
    #[inline]
    pub fn is_at_end(&mut self) -> Result<bool> {
        self.skip_separators()?;
        Ok(self.position == self.whole)
    }

    pub(super) fn expect_end(&mut self) -> Result<()> {
        let start = self.take_token()?;
        if start == self.position {
            return Ok(());
        }
        Err(self.bad_token(&"the end of the input after the last case", start))
    }

    /// Takes the tokens of `sentinel` if all of them come next, and otherwise nothing. Call it at a
    /// token's start.
    pub(super) fn take_sentinel(&mut self, sentinel: &str) -> Result<bool> {
        if sentinel.as_bytes().first() != self.buffer.get(self.position) {
            return Ok(false);
        }
        // Counted from `position`, which a refill moves.
        let mut ahead = 0;
        for word in sentinel.as_bytes().split(|&byte| byte == b' ') {
            loop {
                let rest = &self.buffer[self.position + ahead..self.whole];
                match rest.first() {
                    Some(&byte) if is_separator(byte) => ahead += 1,
                    Some(_) if rest.starts_with(word) && is_separator(rest[word.len()]) => break,
                    None if !self.is_exhausted => self.refill()?,
                    _ => return Ok(false),
                }
            }
            ahead += word.len();
        }
        self.position += ahead;
        Ok(true)
    }

    /// Whether the next token has yet to arrive.
    #[inline]
    pub(super) fn is_drained(&self) -> bool {
        !self.is_visible(1)
            && self.buffer[self.position..self.whole].iter().all(|&byte| is_separator(byte))
    }

    /// Moves past the next token and gives its start. At the end of the input it is empty.
    pub(super) fn take_token(&mut self) -> Result<usize> {
        self.skip_separators()?;
        let (start, mut end) = (self.position, self.position);
        while end < self.whole && !is_separator(self.buffer[end]) {
            end += 1 + leading_visible(word_at(&self.buffer, end + 1));
        }
        self.position = end;
        Ok(start)
    }

    #[cold]
    pub(super) fn bad_token(&self, expected: &dyn Print, start: usize) -> Error {
        Error::new(self.line_number(), expected, &Quoted(&self.buffer[start..self.position]))
    }

    /// The line of the last token that was read.
    #[inline(never)]
    fn line_number(&self) -> u64 {
        match self.buffer[..self.position].iter().rposition(|&byte| !is_separator(byte)) {
            Some(last) => self.lines_before_window + count_lines(&self.buffer[..last]) + 1,
            None => self.last_token_line,
        }
    }

    /// Whether there is a visible character so many bytes ahead.
    #[inline]
    fn is_visible(&self, ahead: usize) -> bool {
        self.position + ahead < self.whole && self.buffer[self.position + ahead] > b' '
    }

    #[inline]
    pub(super) fn skip_separators(&mut self) -> Result<()> {
        // Tidy input has one separator, or none if it has just been skipped.
        if self.is_visible(1) && matches!(self.buffer[self.position], b' ' | b'\n') {
            self.position += 1;
        } else if !self.is_visible(0) {
            return self.skip_any_separators();
        }
        Ok(())
    }

    #[inline(never)]
    fn skip_any_separators(&mut self) -> Result<()> {
        loop {
            let rest = &self.buffer[self.position..self.whole];
            if let Some(skipped) = rest.iter().position(|&byte| !is_separator(byte)) {
                self.position += skipped;
                return Ok(());
            }
            self.position = self.whole;
            if self.is_exhausted {
                return Ok(());
            }
            self.refill()?;
        }
    }

    /// Drops what has been read, keeps the rest, and reads on.
    #[inline(never)]
    pub(super) fn refill(&mut self) -> Result<()> {
        // The cap keeps a huge file of blanks from being held in memory.
        self.indent_before_window = self.indent().filter(|indent| indent.len() < LONGEST_INDENT);
        let read = &self.buffer[..self.position];
        let blank_from = read.iter().rposition(|&byte| !is_separator(byte));
        if let Some(last) = blank_from {
            self.lines_before_window += count_lines(&read[..last]);
            self.last_token_line = self.lines_before_window + 1;
        }
        self.lines_before_window += count_lines(&read[blank_from.unwrap_or(0)..]);

        if self.filled + SLACK == self.buffer.len() && self.filled < WINDOW {
            self.buffer.resize(WINDOW + SLACK, 0);
        }
        self.buffer.copy_within(self.position..self.filled, 0);
        self.filled -= self.position;
        (self.position, self.whole) = (0, self.whole - self.position);
        let line = self.lines_before_window + 1;
        if self.filled == LARGEST_WINDOW {
            let token = Quoted(&self.buffer[..self.filled]);
            return Err(Error::new(line, &"a token of less than 16 MiB", &token));
        }
        if self.filled + SLACK == self.buffer.len() {
            self.buffer.resize(2 * self.filled + SLACK, 0);
        }
        let end = self.buffer.len() - SLACK;
        match platform::read(&mut self.buffer[self.filled..end]) {
            None => return Err(Error::new(line, &"text", &"that the input cannot be read")),
            Some(0) => self.close(),
            Some(count) => {
                let fresh = &self.buffer[self.filled..][..count];
                let last = fresh.iter().rposition(|&byte| is_separator(byte));
                self.whole = last.map_or(self.whole, |last| self.filled + last + 1);
                self.filled += count;
            }
        }
        self.blank_byte_order_mark();
        Ok(())
    }

    fn close(&mut self) {
        self.is_exhausted = true;
        self.buffer[self.filled] = b'\n';
        self.filled += 1;
        self.whole = self.filled;
    }

    fn blank_byte_order_mark(&mut self) {
        if self.is_at_first_byte && self.whole > 0 {
            self.is_at_first_byte = false;
            if self.buffer.starts_with(BYTE_ORDER_MARK) {
                // Not spaces, which would be part of the first line.
                self.buffer[..BYTE_ORDER_MARK.len()].fill(b'\r');
            }
        }
    }
}
