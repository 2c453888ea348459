//! Buffered output, without `core::fmt`.

use super::{platform, Print};

const FLUSH_AT: usize = 1 << 14;
const CLOSED_OUTPUT_STATUS: i32 = 1;

/// Standard output, as [`run`](super::run) hands it to each case.
pub struct Output {
    text: Vec<u8>,
    /// How much of `text` belongs to finished cases. A case that fails prints nothing.
    finished: usize,
    cases_done: u32,
}

impl Output {
    pub(super) fn new() -> Self {
        Output { text: Vec::new(), finished: 0, cases_done: 0 }
    }

    /// Writes a value.
    #[inline]
    pub fn put(&mut self, value: impl Print) -> &mut Self {
        value.print(&mut self.text);
        self
    }

    /// Writes a value and ends the line.
    #[inline]
    pub fn line(&mut self, value: impl Print) -> &mut Self {
        self.put(value).put('\n')
    }

    /// Writes the answer or, if there is none, `otherwise`, and ends the line.
    #[inline]
    pub fn line_or(&mut self, answer: Option<impl Print>, otherwise: &str) -> &mut Self {
        match answer {
            Some(answer) => self.line(answer),
            None => self.line(otherwise),
        }
    }

    /// Writes the values with a space between them, and ends the line.
    pub fn spaced_line(&mut self, values: impl IntoIterator<Item = impl Print>) -> &mut Self {
        let mut separator = "";
        for value in values {
            self.put(separator).put(value);
            separator = " ";
        }
        self.put('\n')
    }

    /// Writes the number of the present case, counted from 1.
    pub fn case_number(&mut self) -> &mut Self {
        self.put(self.cases_done + 1)
    }

    /// How many cases came before the present one.
    pub fn cases_done(&self) -> u32 {
        self.cases_done
    }

    pub(super) fn finish_case(&mut self) {
        self.cases_done += 1;
        self.finished = self.text.len();
        if self.finished >= FLUSH_AT {
            self.flush();
        }
    }

    pub(super) fn flush(&mut self) {
        if self.finished > 0 && !platform::write(&self.text[..self.finished]) {
            platform::exit(CLOSED_OUTPUT_STATUS);
        }
        self.text.clear();
        self.finished = 0;
    }
}
