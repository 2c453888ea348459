//! The scanner's whole lines, in which spaces count.

use super::input::{is_separator, CTRL_Z};
use super::{Input, Result};

/// Whether a byte is part of a line, and not a mark that Windows adds.
fn is_text(byte: &u8) -> bool {
    !matches!(*byte, b'\r' | CTRL_Z)
}

impl Input {
    /// Reads a line with all its spaces, and without its line end. `what` names it in the error.
    ///
    /// After a token it gives the rest of that line, from the next token on. If there is none, it
    /// gives the next line, which may be empty. [`run`](super::run) skips empty and blank lines
    /// before a case, unless the cases are `Single` or `Counted`.
    ///
    /// ```
    /// use gridkit::prelude::*;
    ///
    /// let mut input = Input::from_text("2\r\n  a b\r\n7 dwarfs and a prince\r\n");
    /// assert_eq!(input.number("the number of lines", 1..=9)?, 2);
    /// assert_eq!(input.line("a line")?, "  a b");
    /// assert_eq!(input.number("a count", 1..=9)?, 7);
    /// assert_eq!(input.line("a name")?, "dwarfs and a prince");
    /// # Ok::<(), gridkit::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the input is at its end, or the line is not UTF-8.
    pub fn line(&mut self, what: &str) -> Result<String> {
        let line = self.line_bytes()?.ok_or_else(|| self.error(what, "the end of the input"))?;
        String::from_utf8(line).map_err(|_| self.error(what, "text that is not saved as UTF-8"))
    }

    /// `None` at the end of the input.
    pub(super) fn line_bytes(&mut self) -> Result<Option<Vec<u8>>> {
        if let Some(indent) = self.indent() {
            return self.rest_of_line(indent);
        }
        let rest = self.rest_of_line(Vec::new())?.unwrap_or_default();
        match rest.iter().position(|&byte| !is_separator(byte)) {
            Some(first) => Ok(Some(rest[first..].to_vec())),
            None => self.rest_of_line(Vec::new()),
        }
    }

    /// The blanks of the present line that have been skipped, unless a token of it has been read.
    pub(super) fn indent(&self) -> Option<Vec<u8>> {
        let read = &self.buffer[..self.position];
        match read.iter().rposition(|&byte| byte == b'\n' || !is_separator(byte)) {
            Some(last) => (read[last] == b'\n').then(|| read[last + 1..].to_vec()),
            None => self.indent_before_window.as_ref().map(|earlier| [earlier, read].concat()),
        }
    }

    /// Adds all up to the next line end to `line`, and moves past that.
    fn rest_of_line(&mut self, mut line: Vec<u8>) -> Result<Option<Vec<u8>>> {
        loop {
            let rest = &self.buffer[self.position..self.whole];
            let end = rest.iter().position(|&byte| byte == b'\n');
            line.extend_from_slice(&rest[..end.unwrap_or(rest.len())]);
            self.position = end.map_or(self.whole, |end| self.position + end + 1);
            // The last line end is the scanner's own, so nothing before it is no line at all.
            let is_last = self.is_exhausted && self.position == self.whole;
            if end.is_some() || is_last {
                line.retain(is_text);
                return Ok((!is_last || !line.is_empty()).then_some(line));
            }
            self.refill()?;
        }
    }
}
